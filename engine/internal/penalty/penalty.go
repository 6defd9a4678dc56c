// Package penalty chooses the weights w under which cooling chains cross infeasible ground. They then feel the energy
// f + Σ w·V, where V is the violation of one group of constraints.
//
// A weight must exceed its constraint's Lagrange multiplier λ, or the minimum would be infeasible, but a far larger
// one is a wall. Beyond an inequality the density falls as exp(-(w - λ)·V/T), so the mean of w·V equals T when w = 2λ.
// Each weight is therefore steered toward the value at which that holds.
package penalty

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
)

// maxRise bounds a weight, as a multiple of its floor, where a constraint cannot be met.
const maxRise = 1e12

// Weights has one for each group of a model.
type Weights struct {
	Values []float64
	// floors are the least values. Heat alone keeps the mean of w·V below allowances·T.
	floors, allowances []float64
}

// New starts each weight at its floor, which must be positive.
func New(m *graph.Model, floors []float64) Weights {
	w := Weights{Values: slices.Clone(floors), floors: floors}
	for _, group := range m.Groups {
		allowance := float64(min(group.Comparisons, m.Dimension))
		if group.IsEquality {
			allowance *= 2 // since it can fail on both sides
		}
		w.allowances = append(w.allowances, allowance)
	}
	return w
}

// Clone shares nothing that changes.
func (w Weights) Clone() Weights {
	w.Values = slices.Clone(w.Values)
	return w
}

// Adapt raises or lowers each weight by a factor above 1, given the chains' mean violation of each group.
func (w Weights) Adapt(meanViolations []float64, temperature, factor float64) {
	for group, violation := range meanViolations {
		if w.Values[group]*violation > w.allowances[group]*temperature {
			w.Scale(group, factor)
		} else {
			w.Scale(group, 1/factor)
		}
	}
}

// Scale multiplies one weight, within its limits.
func (w Weights) Scale(group int, factor float64) {
	floor := w.floors[group]
	w.Values[group] = min(max(w.Values[group]*factor, floor), maxRise*floor)
}
