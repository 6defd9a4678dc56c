package spin

import (
	"testing"

	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/numeric"
)

func BenchmarkSweep(b *testing.B) {
	for name, model := range map[string]Model{
		"lattice": &Lattice{Side: 64, Coupling: 1}, "quadratic": NewQUBO(1000, randomTerms(1000, 10_000, 3)),
	} {
		b.Run(name, func(b *testing.B) {
			chains := discrete.NewWalkers(Draw(model, 16, numeric.NewSplitMix(1, numeric.ForStarts)), model.Moves(Move{}), 1)
			for b.Loop() {
				chains.Step(0, 2)
			}
		})
	}
}
