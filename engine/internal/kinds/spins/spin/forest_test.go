package spin

import (
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/formats/pairs"
	"github.com/anneal/anneal/engine/internal/numeric"
)

func TestOneRoundSolvesATree(t *testing.T) {
	const size = 12
	random := numeric.NewSplitMix(1, numeric.ForPolish)
	for trial := range 50 {
		// Odd trials have weights too wide for an int16. Every edge is listed twice.
		weight := func() float64 { return float64((random.Below(41) - 20) * (1 + trial%2*100_000)) }
		terms := []pairs.Term{{I: 0, J: 0, Weight: weight()}}
		for bit := int32(1); bit < size; bit++ {
			parent := int32(random.Below(int(bit)))
			terms = append(terms,
				pairs.Term{I: bit, J: bit, Weight: weight()},
				pairs.Term{I: parent, J: bit, Weight: weight()},
				pairs.Term{I: bit, J: parent, Weight: 0.5},
			)
		}
		q, state := NewQUBO(size, terms), randomState(size, random)
		f := newForest(q)
		f.grow(random)
		f.minimise(state, random)
		if got, want := energyOf(terms, state), slices.Min(q.Spectrum()); got != want {
			t.Fatalf("trial %d ends at %v, and the minimum is %v", trial, got, want)
		}
	}
}

func TestARoundFindsTheMinimumThatTheOtherBitsAllow(t *testing.T) {
	const size = 10
	terms, random := randomTerms(size, 24, 9), numeric.NewSplitMix(2, numeric.ForPolish)
	f := newForest(NewQUBO(size, terms))
	for range 50 {
		state := randomState(size, random)
		f.grow(random)
		trial, lowest := slices.Clone(state), energyOf(terms, state)
		for choice := range 1 << len(f.members) {
			for place, bit := range f.members {
				trial[bit] = uint8(choice >> place & 1)
			}
			lowest = min(lowest, energyOf(terms, trial))
		}
		if f.minimise(state, random); energyOf(terms, state) != lowest {
			t.Fatalf("on the bits %v it ends at %v, and the minimum is %v", f.members, energyOf(terms, state), lowest)
		}
	}
}
