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

// Violations summarises those of one group over some chains.
type Violations struct {
	count, total, least, most float64
}

// Add counts one chain's.
func (v *Violations) Add(violation float64) {
	if violation < v.least || v.count == 0 {
		v.least = violation
	}
	if violation > v.most {
		v.most = violation
	}
	v.count, v.total = v.count+1, v.total+violation
}

// IsAny reports whether some chain violates the group.
func (v Violations) IsAny() bool { return v.most > 0 }

// Steer is Adapt for one group, and guards against two states that the mean alone does not show. A few frozen chains
// may be far from meeting the group, while the rest meet it. And a weight that is far too small also keeps w·V below T,
// but no chain then comes near to meeting the group, as some do where V is due to heat.
func (w Weights) Steer(group int, v Violations, temperature, factor float64) {
	const near, fewChains, fewComparisons, mostHaste = 0.25, 4, 2, 12
	typical := max(v.total/v.count, near*v.most)
	felt, allowance := w.Values[group]*typical, w.allowances[group]
	switch areAllFar := v.count >= fewChains && v.least > near*typical; {
	case areAllFar && (allowance <= fewComparisons || felt < temperature):
		// The weight may be many orders of magnitude too small. The more chains say so, the less likely it is chance.
		w.Scale(group, 1+float64((factor-1)*min(v.count/2, mostHaste)))
	case felt > allowance*temperature:
		w.Scale(group, factor)
	case !areAllFar:
		w.Scale(group, 1/factor)
	}
}

// Scale multiplies one weight, within its limits.
func (w Weights) Scale(group int, factor float64) {
	floor := w.floors[group]
	w.Values[group] = min(max(w.Values[group]*factor, floor), maxRise*floor)
}
