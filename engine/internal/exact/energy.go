// Package exact integrates the Boltzmann distribution p_T ∝ exp(-f/T) of a formula in one or two coordinates.
//
// The box is split into cells, each sampled by a Gauss-Legendre rule, until the estimated error is small.
// Interval bounds on the formula say what the samples could have missed. docs/exact.md describes the method.
//
// A place is a state in the units of a step, so it holds log x for a logarithmic coordinate. The base measure is
// uniform over places. A problem in one coordinate has a second, from 0 to 1, that is never sampled or split.
//
// Small functions that are used all over are marked go:noinline, which keeps the download small.
package exact

import (
	"math"

	"github.com/anneal/anneal/engine/internal/interval"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/walk"
)

// Limits on the problem.
const (
	MaxDimension = 2
	MaxWork      = 100_000 // operations in one evaluation
)

var infinity = math.Inf(1)

type place = [2]float64

// box is the places from low to high.
type box struct{ low, high place }

func (b *box) width(k int) float64 { return b.high[k] - b.low[k] }

func (b *box) holds(p place) bool {
	return b.low[0] <= p[0] && p[0] <= b.high[0] && b.low[1] <= p[1] && p[1] <= b.high[1]
}

// along is the coordinate at a fraction of side k.
func (b *box) along(k int, fraction float64) float64 { return b.low[k] + fraction*b.width(k) }

// node is where sample i lies. The first axis varies fastest.
func (b *box) node(i int) place { return place{b.along(0, nodes[i%order]), b.along(1, nodes[i/order])} }

// Energy is a formula prepared for integration at any temperature. It is not safe for concurrent use.
type Energy struct {
	box
	axes []walk.Axis
	// mostCells bounds the mesh at each temperature.
	mostCells int
	work      int
	function  *lane.Function
	bounds    *interval.Program
	negated   bool
	// rowWeights has the weight of each row of a cell's samples.
	rowWeights []float64
}

// NewEnergy prepares a space that is within the limits. Every state that its methods take or give has only
// the free coordinates.
func NewEnergy(space walk.Space, backend lane.Backend) *Energy {
	e := &Energy{
		box: box{high: place{1, 1}}, work: space.Work, rowWeights: weights[:],
		function: space.FreeFunction(backend), bounds: interval.Compile(space.Formula, space.Params), negated: space.Maximize,
	}
	free := walk.Free(space.Axes)
	for _, k := range free {
		e.axes = append(e.axes, space.Axes[k])
	}
	e.bounds.Restrict(free, space.Embed(make([]float64, len(free))))
	for k, axis := range e.axes {
		e.low[k], e.high[k] = e.toPlace(k, axis.Low), e.toPlace(k, axis.High)
	}
	if len(e.axes) == 1 {
		e.rowWeights = []float64{1}
	}
	e.Limit(mostCells, mostWork)
	return e
}

// Limit bounds the cells, and the operations in evaluating the formula, that one temperature may take.
func (e *Energy) Limit(cells, operations int) {
	e.mostCells = min(cells, operations/(e.work*e.perLeaf()))
}

//go:noinline
func (e *Energy) toPlace(k int, x float64) float64 {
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

// placeAt is the place of the first of some states.
//
//go:noinline
func (e *Energy) placeAt(states []float64) (p place) {
	for k := range e.axes {
		p[k] = e.toPlace(k, states[k])
	}
	return p
}

func (e *Energy) state(p place) []float64 {
	state := make([]float64, len(e.axes))
	for k := range state {
		state[k] = e.toState(k, p[k])
	}
	return state
}

// refused is +Inf wherever the sampler would refuse to go, so that such states have no weight.
func refused(energy float64) float64 {
	if energy >= -math.MaxFloat64 {
		return energy
	}
	return infinity
}

// at returns the energies at some places, and +Inf for those outside the box.
func (e *Energy) at(places []place) []float64 {
	energies := make([]float64, len(places))
	e.function.Map(energies, func(i int, state []float64) {
		for k := range state {
			state[k] = e.toState(k, places[i][k])
		}
	})
	for i, p := range places {
		energies[i] = refused(energies[i])
		if !e.holds(p) {
			energies[i] = infinity
		}
	}
	return energies
}

// sample returns the formula's values at a box's nodes.
func (e *Energy) sample(b *box) []float64 {
	var xs line
	for i, node := range nodes {
		xs[i] = e.toState(0, b.along(0, node))
	}
	var ys line
	for j := 0; j < order && len(e.axes) == 2; j++ {
		ys[j] = e.toState(1, b.along(1, nodes[j]))
	}
	values := make([]float64, e.perLeaf())
	e.function.Table(values, xs[:], ys[:len(e.rowWeights)])
	return values
}

func (e *Energy) perLeaf() int { return order * len(e.rowWeights) }

// bound returns what interval arithmetic knows of the energy in a box, with slopes in the units of a place.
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
