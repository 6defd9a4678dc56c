package fit

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/formula"
)

// aliasFilter recognises a curve that oscillates faster than evenly spaced rows can show. A slower one fits them just
// as well, so the chains lose nothing by avoiding it, and their curves stay those that a reader would draw.
type aliasFilter struct {
	atRows  *predictor
	between *curves
}

// newAliasFilter is nil unless the model is periodic in its one input and the rows are evenly spaced. It is also nil if
// an unknown has a range, since the user may then want a high frequency.
func newAliasFilter(c *compiled, between *curves, all, sample *rows) *aliasFilter {
	steps, _ := c.symbolic.Flatten(c.sliders)
	isPeriodic := func(step formula.Step) bool { return step.Name == "sin" || step.Name == "cos" }
	hasRange := func(ends [2]float64) bool { return ends != unbounded }
	if len(all.x) > 1 || !slices.ContainsFunc(steps, isPeriodic) || slices.ContainsFunc(c.ranges, hasRange) || !isEvenlySpaced(between.sortedInput) {
		return nil
	}
	return &aliasFilter{c.at([][]float64{slices.Sorted(slices.Values(sample.x[0]))}), between}
}

// isEvenlySpaced allows repeated values, and up to half the places to be missing.
func isEvenlySpaced(sorted []float64) bool {
	const slack = 0.01
	places := slices.Compact(slices.Clone(sorted))
	spacing := math.Inf(1)
	for i := 1; i < len(places); i++ {
		spacing = min(spacing, places[i]-places[i-1])
	}
	for i := 1; i < len(places); i++ {
		if gaps := (places[i] - places[i-1]) / spacing; math.Abs(gaps-math.Round(gaps)) > slack {
			return false
		}
	}
	return places[len(places)-1]-places[0] <= 2*float64(len(places))*spacing
}

// catches is false for a nil filter.
func (f *aliasFilter) catches(state []float64) bool {
	if f == nil {
		return false
	}
	const spare = 8
	seen := turningPoints(f.atRows.predict(state, f.atRows.newColumn()))
	return turningPoints(f.between.of(state)) > seen+seen/2+spare
}

func turningPoints(curve []float64) (count int) {
	for i := 2; i < len(curve); i++ {
		if (curve[i] > curve[i-1]) != (curve[i-1] > curve[i-2]) {
			count++
		}
	}
	return count
}
