package constrained

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// scales is what random states show of a model's units. It depends on the model alone, so that a filled-in scene replays.
type scales struct {
	// change is a typical difference in the objective, or 1 if it has none.
	change float64
	// weights make a typical difference in each group's violation cost as much. They are the first that chains feel.
	weights     []float64
	evaluations int
}

func measureScales(m *graph.Model) scales {
	const maxStates, minStates, budget, extreme = 256, 16, 1_000_000, 1e100
	if len(m.Groups) == 0 {
		return scales{change: 1}
	}
	terms := m.Roots()
	count := min(maxStates, max(minStates, budget/workOf(m, terms...)))
	changes := typicalChanges(m, terms, count)
	s := scales{change: changes[0], evaluations: count}
	if s.change == 0 {
		s.change = 1
	}
	// A group that no random state violates is taken to be in the units of the others.
	usual := medianAbove0(slices.Clone(changes[1:]))
	for _, change := range changes[1:] {
		switch {
		case change > 0:
		case usual > 0:
			change = usual
		default:
			change = 1
		}
		s.weights = append(s.weights, min(max(s.change/change, 1/extreme), extreme))
	}
	return s
}

// typicalChanges has each node's median difference between random states, among those that are finite and not 0.
func typicalChanges(m *graph.Model, nodes []graph.Node, states int) []float64 {
	random, evaluator := numeric.NewSplitMix(-1, numeric.ForPilot), m.NewEvaluator(nodes...) // no scene has that seed
	var interpolators []func(float64) float64
	for _, axis := range axesOf(m) {
		interpolators = append(interpolators, axis.Interpolator())
	}
	state, values := make([]float64, m.Dimension), make([][]float64, len(nodes))
	for range states {
		for k, interpolate := range interpolators {
			state[k] = interpolate(random.Unit())
		}
		evaluator.At(state)
		for i, n := range nodes {
			if value := evaluator.Values[n]; check.IsFinite(value) {
				values[i] = append(values[i], value)
			}
		}
	}
	changes := make([]float64, len(nodes))
	for i, series := range values {
		var differences []float64
		for j := 1; j < len(series); j++ {
			differences = append(differences, min(math.Abs(series[j]-series[j-1]), math.MaxFloat64))
		}
		changes[i] = medianAbove0(differences)
	}
	return changes
}

// medianAbove0 is 0 if no size is above that. It overwrites the sizes.
func medianAbove0(sizes []float64) float64 {
	if sizes = slices.DeleteFunc(sizes, func(size float64) bool { return size == 0 }); len(sizes) == 0 {
		return 0
	}
	slices.Sort(sizes)
	return sizes[len(sizes)/2]
}
