// Package exact integrates the Boltzmann distribution p_T ∝ exp(-f/T) of a formula in one or two coordinates.
//
// The box is split into cells, each sampled by a Gauss-Legendre rule, until the estimated error is small.
// Interval bounds on the formula say what the samples could have missed.
// They find a needle between the nodes, which the decay of a cell's Legendre coefficients cannot show.
// The cells' errors are added with no cancellation, so the moments are usually far closer than the estimate says.
//
// A point is a state in integration coordinates: log x on a logarithmic axis, and otherwise x. The base measure is
// uniform over points. A 1-D problem has a dummy second axis, from 0 to 1, that is never sampled or split.
//
// Small functions that are used all over are marked go:noinline, which keeps the download small.
package exact

import (
	"math"

	"github.com/anneal/anneal/engine/internal/interval"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
	"github.com/anneal/anneal/engine/internal/lane"
)

// Limits on the problem.
const (
	MaxDimension = 2
	MaxWork      = 100_000 // operations in one evaluation
)

var infinity = math.Inf(1)

type point = [2]float64

type box struct{ low, high point }

func (b *box) width(k int) float64 { return b.high[k] - b.low[k] }

func (b *box) contains(p point) bool {
	return b.low[0] <= p[0] && p[0] <= b.high[0] && b.low[1] <= p[1] && p[1] <= b.high[1]
}

// along is the coordinate at a fraction of side k.
func (b *box) along(k int, fraction float64) float64 { return b.low[k] + fraction*b.width(k) }

// node is where sample i lies. The first axis varies fastest.
func (b *box) node(i int) point { return point{b.along(0, nodes[i%order]), b.along(1, nodes[i/order])} }

// Energy is a formula prepared for integration at any temperature. It is not safe for concurrent use.
type Energy struct {
	box
	axes []walk.Axis
	// maxCells bounds the mesh at each temperature.
	maxCells int
	work     int
	function *lane.Function
	bounds   *interval.Program
	negated  bool
	// rowWeights has the weight of each row of a cell's samples.
	rowWeights []float64
}

// NewEnergy prepares a space within MaxDimension and MaxWork. Its methods' states omit the fixed coordinates.
func NewEnergy(space walk.Space, backend lane.Backend) *Energy {
	e := &Energy{
		box: box{high: point{1, 1}}, work: space.Work, rowWeights: weights[:],
		function: space.FreeFunction(backend), bounds: interval.Compile(space.Flatten()), negated: space.Maximize,
	}
	free := walk.Free(space.Axes)
	for _, k := range free {
		e.axes = append(e.axes, space.Axes[k])
	}
	e.bounds.Restrict(free, space.Embed(make([]float64, len(free))))
	for k, axis := range e.axes {
		e.low[k], e.high[k] = e.toPoint(k, axis.Low), e.toPoint(k, axis.High)
	}
	if len(e.axes) == 1 {
		e.rowWeights = []float64{1}
	}
	e.Limit(maxCells, maxTotalWork)
	return e
}

// Limit caps the cells and the formula operations spent on one temperature.
func (e *Energy) Limit(cells, operations int) {
	e.maxCells = min(cells, operations/(e.work*e.perLeaf()))
}

//go:noinline
func (e *Energy) toPoint(k int, x float64) float64 {
	if e.axes[k].Log {
		return math.Log(x)
	}
	return x
}

//go:noinline
func (e *Energy) toState(k int, t float64) float64 {
	if axis := &e.axes[k]; axis.Log {
		return min(max(math.Exp(t), axis.Low), axis.High)
	}
	return t
}

// pointOf converts the first of some concatenated states.
//
//go:noinline
func (e *Energy) pointOf(states []float64) (p point) {
	for k := range e.axes {
		p[k] = e.toPoint(k, states[k])
	}
	return p
}

func (e *Energy) state(p point) []float64 {
	state := make([]float64, len(e.axes))
	for k := range state {
		state[k] = e.toState(k, p[k])
	}
	return state
}

// undefinedToInf maps NaN and -Inf, which the sampler rejects, to +Inf, so that those states have no weight.
func undefinedToInf(energy float64) float64 {
	if energy >= -math.MaxFloat64 {
		return energy
	}
	return infinity
}

// at returns the energies at some points, and +Inf for those outside the box.
func (e *Energy) at(points []point) []float64 {
	energies := make([]float64, len(points))
	e.function.Map(energies, func(i int, state []float64) {
		for k := range state {
			state[k] = e.toState(k, points[i][k])
		}
	})
	for i, p := range points {
		energies[i] = undefinedToInf(energies[i])
		if !e.contains(p) {
			energies[i] = infinity
		}
	}
	return energies
}

// sample returns the formula's values at a box's nodes.
func (e *Energy) sample(b *box) []float64 {
	var xs vector
	for i, node := range nodes {
		xs[i] = e.toState(0, b.along(0, node))
	}
	var ys vector
	for j := 0; j < order && len(e.axes) == 2; j++ {
		ys[j] = e.toState(1, b.along(1, nodes[j]))
	}
	values := make([]float64, e.perLeaf())
	e.function.Table(values, xs[:], ys[:len(e.rowWeights)])
	return values
}

func (e *Energy) perLeaf() int { return order * len(e.rowWeights) }

// bound encloses the energy over a box, with derivatives taken in integration coordinates.
func (e *Energy) bound(b *box) interval.Bound {
	var inputs [2]interval.Bound
	for k, axis := range e.axes {
		covers := interval.Range{Low: e.toState(k, b.low[k]), High: e.toState(k, b.high[k])}
		slope := interval.Range{Low: 1, High: 1}
		if axis.Log {
			slope = covers
		}
		inputs[k] = interval.Coordinate(k, covers, slope)
	}
	return e.bounds.Over(&inputs, e.negated)
}
