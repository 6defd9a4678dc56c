package search

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/penalty"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// Settings say how chains are run.
type Settings struct {
	Chains, Sweeps int
	Seed           int64
	// Floors are the least weights of the groups.
	Floors []float64
	// Restricted chains sample p_T on the feasible states, until their temperature first changes. Others cross
	// infeasible ground. While they are restricted, a Heat above 1 multiplies the floors.
	Restricted bool
	Heat       float64
	// Polishes is true if a search is to end with a polish, after its last sweep.
	Polishes bool
	Backend  lane.Backend
}

// Chains is the population of a model. Its step is a whole sweep, which ends with a fresh evaluation, so running sums
// never drift for long and every energy that it reports is that of its state.
type Chains struct {
	machine
	settings Settings
	moves    *scriptCache
	tempered bool
	chainsState

	// Scratch.
	sweep       []move
	state       []float64
	wasFeasible []bool
	coldest     []int
}

// chainsState is all that changes during a run, outside the machine's memory.
type chainsState struct {
	sweeps  int
	hottest float64
	// hasStepped is true from the first sweep on, and isRestricted until one has another temperature than that.
	hasStepped, isRestricted bool
	// picker draws the moves.
	picker  numeric.SplitMix
	weights penalty.Weights
	// ceiling is that of the guide.
	ceiling float64
	// bests has the lowest energy of a feasible state that each chain has held.
	bests     []float64
	best      Score
	bestState []float64
	sums
}

// sums accumulates the statistics of the next tally.
type sums struct {
	span    sampler.Moments
	tallied int64 // accepted proposals
	// These are over the coldest chains.
	samples, violationSum, feasible float64
}

// NewChains places chains at their starts.
func (m *Moves) NewChains(starts [][]float64, settings Settings) *Chains {
	c := &Chains{settings: settings, wasFeasible: make([]bool, settings.Chains)}
	c.settings.Restricted = settings.Restricted && len(m.groups) > 0
	c.isRestricted = c.settings.Restricted
	c.picker = *numeric.NewSplitMix(settings.Seed, numeric.ForLines)
	c.install(m)
	seeds := numeric.NewSplitMix(settings.Seed, numeric.ForChains)
	for chain := range c.Lanes {
		row := c.Row(chain)
		row.Set(c.random, math.Float64frombits(seeds.Next()))
		row.Set(c.random.At(1), math.Float64frombits(seeds.Next()))
		row.Set(c.moved, 1)
		for _, step := range c.steps {
			row.Set(step.column, max(step.least, step.greatest/4))
		}
		c.setTrial(chain, starts[chain%len(starts)])
	}
	c.play(c.settle)
	c.resetBests()
	return c
}

// install gives the chains a new machine, in which every column is 0.
func (c *Chains) install(m *Moves) {
	c.machine, c.moves = m.newMachine(c.settings.Chains, c.settings.Backend), m.newScriptCache()
	c.SetShared(c.flipProbability, m.probability)
	c.SetShared(c.withheldShare, m.withheld())
	c.ceiling = noCeiling
	c.resetWeights()
	c.applyCeiling()
}

// Shape describes the population to the run loop.
func (c *Chains) Shape() sampler.Shape {
	return sampler.Shape{
		Chains: c.Lanes, Parts: 1, Batch: c.proposals(), Bytes: lane.WordBytes * c.Lanes * int(c.firstDerived()),
		Adaptive: len(c.steps) > 1, Constrained: len(c.Model.Constraints) > 0,
	}
}

// proposals is the number in a sweep, which stays the same when a restriction ends.
func (c *Chains) proposals() int {
	if c.settings.Restricted {
		return 2 * c.moves.Proposals
	}
	return c.moves.Proposals
}

// Step makes a sweep in every chain.
//
// Under restricted sampling the sweep is a palindrome of moves, which is in detailed balance with the penalised law,
// and a feasible chain that ends it infeasible goes back to where it began. The whole sweep is then a proposal, in
// detailed balance with p_T on the feasible states. It can join feasible regions that no single move does.
func (c *Chains) Step(_ int, temperature float64) {
	temperature = c.setTemperatures(temperature)
	if c.isRestricted && c.hasStepped && temperature != c.hottest {
		c.isRestricted = false
		c.resetWeights()
	}
	if c.hasStepped = true; !c.isRestricted {
		c.adaptWeights(temperature)
		c.lowerCeiling()
	} else if slices.Contains(c.wasFeasible, false) {
		c.replaceLateChains()
	}
	c.sweep = c.moves.drawSweep(c.sweep[:0], &c.picker)
	if c.isRestricted {
		c.sweep = append(c.sweep, c.sweep...)
		slices.Reverse(c.sweep[len(c.sweep)/2:])
	} else if c.settings.Restricted {
		c.sweep = c.moves.drawSweep(c.sweep, &c.picker)
	}
	c.queueCommand(c.remember)
	for _, each := range c.sweep {
		c.Queue(c.moves.script(each))
	}
	c.play(c.settle)
	c.sweeps++

	if c.isRestricted {
		c.tuneExcursions()
	}
	c.undoFailedSweeps()
	c.updateBests()
	c.accumulate()
	c.hottest = max(c.hottest, temperature)
	isSampling := temperature == c.hottest && temperature > 0 && !c.tempered && (c.isRestricted || len(c.groups) == 0)
	if c.settings.Polishes && !isSampling {
		c.polishIfDue()
	}
}

// setTemperatures lists the coldest chains, and returns their temperature.
func (c *Chains) setTemperatures(temperature float64) float64 {
	if c.tempered {
		_, temperature = c.Least(c.temperature)
	}
	c.coldest = c.coldest[:0]
	for chain := range c.Lanes {
		if !c.tempered {
			c.Set(c.temperature, chain, temperature)
		}
		if !c.tempered || c.Get(c.temperature, chain) == temperature {
			c.coldest = append(c.coldest, chain)
		}
	}
	return temperature
}

// undoFailedSweeps also catches a state that the running sums took to be defined, and a fresh evaluation does not.
func (c *Chains) undoFailedSweeps() {
	anyUndone := false
	for chain := range c.Lanes {
		if score := c.score(chain); !score.IsDefined() || (c.isRestricted && c.wasFeasible[chain] && score.Violation > 0) {
			c.state, anyUndone = c.appendState(c.state[:0], c.previous, chain), true
			c.setTrial(chain, c.state)
		}
	}
	if anyUndone {
		c.play(c.settle)
	}
}

func (c *Chains) accumulate() {
	for chain := range c.Lanes {
		c.span.Add(c.score(chain).Energy, 0)
	}
	for _, chain := range c.coldest {
		c.samples++
		if violation := c.score(chain).Violation; violation > 0 {
			c.violationSum += violation
		} else {
			c.feasible++
		}
	}
}

// Tally summarises the sweeps since it was last called. Its violations are those of the coldest chains.
func (c *Chains) Tally() sampler.Tally {
	accepted := int64(c.Sum(c.accepted))
	c.span.Accepted = accepted - c.tallied
	tally := c.span.Tally(c.proposals())
	tally.Best, tally.BestViolation = c.best.Energy, c.best.Violation
	tally.Violation, tally.Feasible = sampler.Saturate(c.violationSum/c.samples), c.feasible/c.samples
	c.sums = sums{tallied: accepted}
	return tally
}

// Chain reads one chain, and appends its state to a buffer.
func (c *Chains) Chain(chain int, buffer []float64) (sampler.Chain, []float64) {
	read := sampler.Chain{
		Energy: c.score(chain).Energy, Best: c.bests[chain],
		Accepted: int64(c.Get(c.accepted, chain)), Undefined: int64(c.Get(c.undefined, chain)),
	}
	return read, c.appendState(buffer, c.unknown(0), chain)
}

// ReadEnergies fills in each chain's energy and its best, and counts the proposals that were undefined.
// Those that left a range are not counted.
func (c *Chains) ReadEnergies(energies, bests []float64) (outside, undefined int64) {
	c.Gather(c.cells.Column(c.cells.Energy), energies, 1)
	copy(bests, c.bests)
	return 0, int64(c.Sum(c.undefined))
}

// ReadViolations fills in each chain's violation, and returns that of the best state.
func (c *Chains) ReadViolations(violations []float64) float64 {
	c.Gather(c.violation, violations, 1)
	return c.best.Violation
}

// States returns those of all chains, one after another.
func (c *Chains) States() []float64 {
	n := c.Model.Dimension
	states := make([]float64, c.Lanes*n)
	for position := range n {
		c.Gather(c.unknown(position), states[position:], n)
	}
	return states
}

// LastProposal is empty: a sweep keeps none of its proposals, and so has no trails.
func (c *Chains) LastProposal(_ int, buffer []float64) (sampler.Proposal, []float64) {
	return sampler.Proposal{}, buffer
}

// Retry is nil, since a sweep has no single latest step.
func (c *Chains) Retry(int, []float64, float64, int) sampler.Population { return nil }
