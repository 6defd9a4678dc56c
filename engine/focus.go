package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/sampler"
)

// summariser is a population whose states are so long that it pays to read a chain without one.
type summariser interface {
	Summary(chain int) sampler.Chain
}

// bulkReader is a population that reads all its chains far faster than it reads them one by one.
type bulkReader interface {
	ReadAll(energies, bests []float64) (states []float64, outside, undefined int64)
}

// focus chooses the one chain whose state a result holds. Without a chain it takes the first of the coldest.
type focus struct{ chain *int }

func (f *focus) pick(t *Tempering) int {
	switch {
	case f.chain != nil:
		return *f.chain
	case t != nil:
		return slices.Index(t.RungOf, t.Coldest)
	default:
		return 0
	}
}

// readChains fills in what a result says of each chain. The method must have reported already.
func (r *LiveRun) readChains(result *Result) {
	if all, is := r.population.(bulkReader); is {
		result.States, result.Rejected.Outside, result.Rejected.Undefined = all.ReadAll(result.Energies, result.Bests)
		return
	}
	read := func(i int) (chain sampler.Chain) {
		chain, result.States = r.population.Chain(i, result.States)
		return chain
	}
	if brief, is := r.population.(summariser); hasDiscrete && is && r.focus != nil {
		result.Focus = new(r.focus.pick(result.Tempering))
		read(*result.Focus)
		read = brief.Summary
	} else {
		result.States = make([]float64, 0, len(result.Energies)*len(result.Best.State))
	}
	for i := range result.Energies {
		chain := read(i)
		result.Energies[i], result.Bests[i] = chain.Energy, chain.Best
		result.Rejected.Outside += chain.Outside
		result.Rejected.Undefined += chain.Undefined
	}
}
