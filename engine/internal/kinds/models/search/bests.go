package search

import (
	"math"
	"slices"
)

// noBest stands for the best energy of a chain that has never been feasible.
const noBest = math.MaxFloat64

// Best returns the energy and the state of the best one held. The earliest wins a tie.
func (c *Chains) Best() (energy float64, state []float64) {
	return c.best.Energy, slices.Clone(c.bestState)
}

func (c *Chains) resetBests() {
	c.bests, c.best = slices.Repeat([]float64{noBest}, c.Lanes), Score{math.Inf(1), math.Inf(1)}
	for chain := range c.Lanes {
		c.Set(c.candidateEnergy, chain, noBest)
	}
	c.updateBests()
}

// updateBests considers the state that each chain is in. If a chain has passed through a lower one, that is evaluated
// afresh before it is believed.
func (c *Chains) updateBests() {
	const rounding = 1e-12
	anyPassedLower := false
	for chain := range c.Lanes {
		c.wasFeasible[chain] = c.consider(chain).Violation == 0
		best := c.bests[chain]
		anyPassedLower = anyPassedLower || c.Get(c.candidateEnergy, chain) < best-float64(rounding*math.Abs(best))
	}
	if anyPassedLower {
		c.queueCommand(c.tryCandidate)
		c.play(c.measure)
		for chain := range c.Lanes {
			if c.Get(c.candidateEnergy, chain) < c.bests[chain] {
				c.consider(chain)
			}
		}
		c.queueCommand(c.tryCurrent)
		c.play(c.measure)
	}
	for chain, best := range c.bests {
		c.Set(c.candidateEnergy, chain, best)
	}
}

// consider updates the bests from a chain's trial state, which has just been measured.
func (c *Chains) consider(chain int) Score {
	score := c.score(chain)
	if !score.IsDefined() {
		return score
	}
	if score.Violation == 0 && score.Energy < c.bests[chain] {
		c.bests[chain] = score.Energy
	}
	if score.Beats(c.best) {
		c.best, c.bestState = score, c.appendState(c.bestState[:0], c.unknown(0).At(trial), chain)
	}
	return score
}
