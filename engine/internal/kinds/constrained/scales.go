package constrained

import (
	"cmp"
	"math"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/penalty"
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
	change := cmp.Or(changes[0], 1)
	return scales{change: change, weights: penalty.FirstWeights(changes[1:], change, extreme), evaluations: count}
}

// typicalChanges has each node's median difference between random states, among those that are finite and not 0.
func typicalChanges(m *graph.Model, nodes []graph.Node, states int) []float64 {
	random, evaluator := numeric.NewSplitMix(-1, numeric.ForPilot), m.NewEvaluator(nodes...) // no scene has that seed
	values := make([][]float64, len(nodes))
	for range states {
		evaluator.At(m.RandomState(random))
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
			if series[j] != series[j-1] {
				differences = append(differences, min(math.Abs(series[j]-series[j-1]), math.MaxFloat64))
			}
		}
		changes[i] = penalty.Median(differences, 0)
	}
	return changes
}
