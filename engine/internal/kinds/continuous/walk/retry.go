package walk

import (
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// Retry repeats a chain's latest step from the given state in count new chains, each with different random numbers.
// They have their own memory, so p does not change.
func (p *Population) Retry(chain int, state []float64, energy float64, count int) sampler.Population {
	again := p.prepareRetry(chain, state, energy, count)
	again.Step(p.lastPart, p.temperatureOf(chain))
	return again
}

func (p *Population) prepareRetry(chain int, state []float64, energy float64, count int) *Population {
	again := *p
	again.proposal.Lines = false // the shared words still hold the latest line
	again.memory = p.program.NewMemory(count)
	copy(again.memory.Words, p.memory.Words[:p.program.SharedWords()])
	if p.lastAdapted.steps == p.steps {
		for k, scale := range p.scaleBefore {
			again.memory.SetShared(p.settings.scale+lane.Slot(k), scale)
		}
	}
	// Seeding by step and chain makes the result repeatable, and different at each step.
	random := numeric.NewSplitMix(p.seed^(p.steps*int64(p.memory.Lanes)+int64(chain)), numeric.ForInspection)
	for i := range count {
		again.seedChain(i, random)
		again.place(i, state, energy)
		if p.tempered {
			again.SetTemperature(i, p.temperatureOf(chain))
			again.setScale(i, p.ScaleOf(chain))
		}
	}
	return &again
}
