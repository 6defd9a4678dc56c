package fit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"

	"github.com/anneal/anneal/engine/internal/kinds/fit/lsq"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// curves evaluates a model between the rows. With several inputs there is no curve, and its predictor is nil.
type curves struct {
	*predictor
	points []float64
	// sortedInput is the input of every row, rising.
	sortedInput []float64
}

// newCurves places points across the range of the input, and more where the rows are dense. They are unevenly spaced,
// so that no period can hide between them.
func newCurves(c *compiled, r *rows) *curves {
	const across, amongRows, goldenRatio = 400, 100, 0.6180339887498949
	if len(r.x) > 1 {
		return &curves{}
	}
	sorted := slices.Sorted(slices.Values(r.x[0]))
	low, high := sorted[0], sorted[len(sorted)-1]
	points := []float64{low, high}
	for i := range across {
		turns := float64(float64(i) * goldenRatio)
		jitter := turns - math.Floor(turns)
		points = append(points, min(low+float64((high-low)*((float64(i)+jitter)/across)), high))
	}
	for i := range amongRows {
		points = append(points, sorted[i*len(sorted)/amongRows])
	}
	slices.Sort(points)
	points = slices.Compact(points)
	return &curves{c.at([][]float64{points}), points, sorted}
}

func (c *curves) of(state []float64) []float64 {
	if c.predictor == nil {
		return nil
	}
	return c.predict(state, c.newColumn())
}

// totalVariation is how far a curve travels up and down. It is infinite if the curve has a gap.
func totalVariation(curve []float64) (total float64) {
	for i := 1; i < len(curve); i++ {
		total += math.Abs(curve[i] - curve[i-1])
	}
	if math.IsNaN(total) {
		return math.Inf(1)
	}
	return total
}

// swingsBetweenRows reports whether a curve travels much farther than its values at the rows show.
func (p *fit) swingsBetweenRows(state []float64) bool {
	const ratio = 3
	if p.curves.predictor == nil {
		return false
	}
	atRows := p.curves.at([][]float64{p.curves.sortedInput})
	seen := totalVariation(atRows.predict(state, atRows.newColumn()))
	return totalVariation(p.curves.of(state)) > ratio*seen
}

// band is the half-width of the pointwise 95% confidence band, by the delta method, or nil if there is none.
func (c *curves) band(e *estimate) []float64 {
	if c.predictor == nil || math.IsNaN(e.deviation) {
		return nil
	}
	centre, scratch, derivatives := c.of(e.state), c.newColumn(), make([][]float64, len(e.state))
	for j := range derivatives {
		derivatives[j] = c.newColumn()
		c.differentiate(e.state, j, e.steps[j], centre, derivatives[j], scratch)
	}
	factor := e.deviation * normalQuantile
	if e.sigma == nil {
		factor = e.deviation * studentQuantile(e.dof)
	}
	band := c.newColumn()
	for i := range band {
		components := make([]float64, len(e.root[0]))
		for j, row := range e.root {
			for k, x := range row {
				components[k] += float64(derivatives[j][i] * x)
			}
		}
		band[i] = factor * lsq.Norm(components)
	}
	return band
}

// normalQuantile and studentQuantile leave 2.5% in each tail.
const normalQuantile = 1.959963984540054

// studentQuantile is rounded, since the library's last digits may differ between platforms.
func studentQuantile(dof int) float64 {
	x := mathext.InvRegIncBeta(float64(dof)/2, 0.5, 0.05)
	return schedule.Rounded(math.Sqrt(float64(dof)*(1/x-1)), 6)
}

// prediction is the model's value at every row, for one state and one setting of the sliders.
type prediction struct{ state, sliders, values []float64 }

// fitted predicts the rows afresh only if the state or a slider has changed. Most snapshots have the same best state
// as the one before.
func (p *fit) fitted(state []float64) []float64 {
	if last := p.lastFitted; !slices.Equal(last.state, state) || !slices.Equal(last.sliders, p.final.sliders) {
		p.lastFitted = prediction{slices.Clone(state), slices.Clone(p.final.sliders), p.final.predict(state, p.final.newColumn())}
	}
	return slices.Clone(p.lastFitted.values)
}

// AddToResult draws the best state and the first chains.
func (p *fit) AddToResult(res *result.Result) {
	const maxCurves = 32
	res.Curves = &result.Curves{
		Fitted: p.fitted(res.Best.State), At: slices.Clone(p.curves.points), Best: p.curves.of(res.Best.State),
	}
	for state := range slices.Chunk(res.States[:min(len(res.States), maxCurves*p.Dimension())], p.Dimension()) {
		res.Curves.Chains = append(res.Curves.Chains, p.curves.of(state)...)
	}
}
