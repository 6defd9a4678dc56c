package search

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
)

// Radices numbers the states of a space without real unknowns, in mixed radix with a digit for each free unknown.
// A digit is the rank of the unknown's value. In a permutation that is among the values not yet used: the Lehmer code.
func (s *Space) Radices() (radices []int) {
	for _, c := range s.classes {
		for i := range c.positions {
			if c.domain.Kind == graph.Permutation {
				radices = append(radices, len(c.positions)-i)
			} else {
				radices = append(radices, int(span(c.domain))+1)
			}
		}
	}
	return radices
}

// StateCount is the number of states. It is infinite if a real unknown is free, or if it overflows.
func (s *Space) StateCount() float64 {
	if s.HasReal() {
		return math.Inf(1)
	}
	count := 1.0
	for _, radix := range s.Radices() {
		count *= float64(radix)
	}
	return count
}

// Spectrum returns the energy of every state, by its number. An infeasible state's is infinite.
func (s *Space) Spectrum(backend lane.Backend) []float64 {
	energies, radices := make([]float64, int(s.StateCount())), s.Radices()
	state, unused := slices.Clone(s.fixed), []float64{}
	s.newMachine(lane.Width, backend).evaluate(len(energies), func(index int) []float64 {
		radices := radices
		for _, c := range s.classes {
			unused = append(unused[:0], c.values...)
			for _, position := range c.positions {
				digit := index % radices[0]
				index, radices = index/radices[0], radices[1:]
				if c.domain.Kind == graph.Permutation {
					state[position] = unused[digit]
					unused = slices.Delete(unused, digit, digit+1)
				} else {
					state[position] = valueAt(c.domain, digit)
				}
			}
		}
		return state
	}, func(index int, score Score) {
		if energies[index] = score.Energy; score.Violation != 0 {
			energies[index] = math.Inf(1)
		}
	})
	return energies
}

// Index returns the number of a state whose values lie in their domains. One that differs in a fixed unknown gets that
// of the state it would be without the difference.
func (s *Space) Index(given []float64) int {
	state, radices := slices.Clone(given), s.Radices()
	s.conform(state)
	index, place := 0, 1
	for _, c := range s.classes {
		unused := slices.Clone(c.values)
		for _, position := range c.positions {
			digit := rankOf(c.domain, state[position])
			if c.domain.Kind == graph.Permutation {
				digit = slices.Index(unused, state[position])
				unused = slices.Delete(unused, digit, digit+1)
			}
			index, place, radices = index+digit*place, place*radices[0], radices[1:]
		}
	}
	return index
}
