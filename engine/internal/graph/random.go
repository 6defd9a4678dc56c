package graph

import "github.com/anneal/anneal/engine/internal/numeric"

// Draw gives the entries of a state at some positions uniformly random values of the domain. Those of a permutation
// share out the given values, one each.
func (d *Domain) Draw(state []float64, positions []int, values []float64, random *numeric.SplitMix) {
	switch d.Kind {
	case Real:
		interpolate := numeric.Interpolator(d.Low, d.High, d.Log)
		for _, position := range positions {
			state[position] = interpolate(random.Unit())
		}
	case Whole:
		for _, position := range positions {
			state[position] = d.Low + float64(random.Below(int(d.High-d.Low)+1))
		}
	case Listed:
		for _, position := range positions {
			state[position] = d.Values[random.Below(len(d.Values))]
		}
	case Permutation:
		// This is the inside-out form of the Fisher-Yates shuffle.
		for i, position := range positions {
			other := positions[random.Below(i+1)]
			state[position] = state[other]
			state[other] = values[i]
		}
	}
}

// RandomState is uniform over the domains, whatever the constraints.
func (m *Model) RandomState(random *numeric.SplitMix) []float64 {
	state := make([]float64, m.Dimension)
	for _, u := range m.Unknowns {
		positions, values := make([]int, u.Count), make([]float64, u.Count)
		for i := range u.Count {
			positions[i], values[i] = u.First+i, float64(i+1)
		}
		u.Domain.Draw(state, positions, values, random)
	}
	return state
}
