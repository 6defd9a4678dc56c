package search

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/penalty"
)

// resetWeights puts each at its floor.
func (c *Chains) resetWeights() {
	floors := slices.Clone(c.settings.Floors)
	for group := 0; group < len(floors) && c.isRestricted; group++ {
		floors[group] *= max(1, c.settings.Heat)
	}
	c.weights = penalty.New(c.Model, floors)
	c.applyWeights()
}

func (c *Chains) applyWeights() {
	for group, record := range c.groups {
		c.SetNumber(record, groupWeight, c.weights.Values[group])
	}
}

// adaptWeights steers those of chains that cross infeasible ground. A weight can change by many orders of magnitude in
// one run, however long. Without an objective there is nothing to balance, and the temperature does all the work.
func (c *Chains) adaptWeights(temperature float64) {
	if _, isConstant := c.Model.Value(c.Model.Energy); isConstant || len(c.groups) == 0 {
		return
	}
	const eFoldsInRun, slowest, fastest = 40, 0.002, 0.2
	factor := 1 + min(max(eFoldsInRun/float64(c.settings.Sweeps), slowest), fastest)
	isEnding := c.settings.Polishes && c.ending() <= c.sweeps && c.sweeps < c.settings.Sweeps
	for group, cell := range c.groupCells() {
		var violations penalty.Violations
		for _, chain := range c.coldest {
			violations.Add(c.Get(c.cells.Column(cell), chain))
		}
		if !isEnding {
			c.weights.Steer(group, violations, temperature, factor)
		} else if violations.IsAny() {
			c.weights.Scale(group, factor*factor*factor)
		}
	}
	c.applyWeights()
}

// ending is the sweep from which the weights only rise, so that the chains end feasible.
func (c *Chains) ending() int { return c.settings.Sweeps - c.settings.Sweeps/20 }

// tuneExcursions steers the weights of restricted chains, so that most sweeps end feasible and some still leave. The
// weights only shape the proposal, but one that kept following the chains would bias them, so they are fixed once the
// burn-in is over and every chain has become feasible.
func (c *Chains) tuneExcursions() {
	const burnIn, usualFailures, factor, slowFactor = 128, 0.25, 1.1, 1.02
	isBurningIn := c.sweeps <= burnIn
	if !isBurningIn && !slices.Contains(c.wasFeasible, false) {
		return
	}
	if !slices.Contains(c.wasFeasible, true) {
		c.seekFeasibleState()
		return
	}
	for group, cell := range c.groupCells() {
		failed, neverFeasible := 0.0, false
		for chain := range c.Lanes {
			if c.Get(c.cells.Column(cell), chain) > 0 {
				failed, neverFeasible = failed+1, neverFeasible || !c.wasFeasible[chain]
			}
		}
		switch {
		case isBurningIn && failed > usualFailures*float64(c.Lanes)/float64(len(c.groups)):
			c.weights.Scale(group, factor)
		case neverFeasible:
			c.weights.Scale(group, slowFactor)
		case isBurningIn:
			c.weights.Scale(group, 1/factor)
		}
	}
	c.applyWeights()
}

// seekFeasibleState anneals the violations again and again, by raising every weight slowly from its floor.
func (c *Chains) seekFeasibleState() {
	const period, factor = 400, 1.015
	for group := range c.groups {
		if c.sweeps%period == 0 {
			c.weights.Scale(group, 0)
		} else {
			c.weights.Scale(group, factor)
		}
	}
	c.applyWeights()
}

// replaceLateChains gives each chain that has still not been feasible the state of one that has. It may be stuck where
// no move lowers its violation, and it is no sample of the law until then.
func (c *Chains) replaceLateChains() {
	const patience = 24 // sweeps
	var feasible, late []int
	for chain, isFeasible := range c.wasFeasible {
		if isFeasible {
			feasible = append(feasible, chain)
		} else {
			late = append(late, chain)
		}
	}
	for i := 0; i < len(late) && len(feasible) > 0 && c.sweeps >= patience; i++ {
		c.Copy(late[i], feasible[c.picker.Below(len(feasible))])
	}
}
