package walk

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// Chain reads one chain, and appends its state to a buffer.
func (p *Population) Chain(chain int, buffer []float64) (sampler.Chain, []float64) {
	row := p.memory.Row(chain)
	return sampler.Chain{
		Energy: row.Get(p.columns.energy), Best: row.Get(p.columns.bestEnergy),
		Accepted: row.Count(p.columns.accepted), Outside: row.Count(p.columns.outside), Undefined: row.Count(p.columns.undefined),
	}, p.appendState(buffer, p.columns.state, chain)
}

// LastProposal reads what one chain tried in the latest step, and appends that state to a buffer.
func (p *Population) LastProposal(chain int, buffer []float64) (sampler.Proposal, []float64) {
	row := p.memory.Row(chain)
	tried := p.appendState(buffer, p.columns.tried, chain)
	if p.proposal.Coordinatewise {
		tried[len(buffer)+p.lastPart] = row.Get(p.columns.triedPart)
	}
	return sampler.Proposal{
		Energy:      row.Get(p.columns.triedEnergy),
		Temperature: p.temperatureOf(chain),
		LogRatio:    row.Get(p.columns.logRatio),
		Draw:        row.Get(p.columns.draw),
	}, tried
}

// Best returns the lowest energy that any chain has held, and where. The first chain wins a tie.
func (p *Population) Best() (energy float64, state []float64) {
	chain, energy := p.bestChain()
	return energy, p.appendState(nil, p.columns.bestState, chain)
}

func (p *Population) bestChain() (chain int, lowest float64) {
	lowest = math.Inf(1)
	for tile := range p.memory.Tiles() {
		for i, word := range p.memory.Tile(p.columns.bestEnergy, tile) {
			if energy := math.Float64frombits(word); energy < lowest {
				chain, lowest = tile*lane.Width+i, energy
			}
		}
	}
	return chain, lowest
}

func (p *Population) appendState(buffer []float64, first lane.Column, chain int) []float64 {
	row := p.memory.Row(chain)
	for k := range p.space.Axes {
		buffer = append(buffer, row.Get(first.At(k)))
	}
	return buffer
}

// acceptanceSince returns the proposals accepted and the steps made since a mark, and moves the mark to now.
func (p *Population) acceptanceSince(last *mark) (accepted, steps float64) {
	now := mark{steps: p.steps}
	for tile := range p.memory.Tiles() {
		for _, count := range p.memory.Tile(p.columns.accepted, tile) {
			now.accepted += int64(count)
		}
	}
	accepted, steps = float64(now.accepted-last.accepted), float64(now.steps-last.steps)
	*last = now
	return accepted, steps
}

// Tally summarises the steps since it was last called. Sums are taken in chain order, and one that
// overflows is reported as the largest number, so a statistic is always finite.
func (p *Population) Tally() sampler.Tally {
	accepted, steps := p.acceptanceSince(&p.lastTally)
	chains := float64(p.memory.Lanes)
	centre := p.memory.Get(p.columns.energy, 0)
	perStep, perChain := 1/steps, 1/chains

	var mean, meanSquare float64 // about centre
	for tile := range p.memory.Tiles() {
		origins := p.memory.Tile(p.columns.origin, tile)
		sums, squares := p.memory.Tile(p.columns.sum, tile), p.memory.Tile(p.columns.sumOfSquares, tile)
		for i, origin := range origins {
			shift := math.Float64frombits(origin) - centre
			own := float64(math.Float64frombits(sums[i]) * perStep)
			ownSquare := float64(math.Float64frombits(squares[i]) * perStep)
			mean += float64(sampler.Saturate(shift+own) * perChain)
			meanSquare += float64((ownSquare + float64(shift*(shift+own+own))) * perChain)
		}
		copy(origins, p.memory.Tile(p.columns.energy, tile))
		clear(sums)
		clear(squares)
	}
	_, best := p.bestChain()
	return sampler.Tally{
		Mean:       sampler.Saturate(centre + mean),
		Variance:   max(0, sampler.Saturate(math.Abs(meanSquare)-float64(sampler.Saturate(mean*mean)))),
		Acceptance: accepted / (steps * chains),
		Best:       best,
	}
}
