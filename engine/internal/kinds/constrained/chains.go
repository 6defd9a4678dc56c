package constrained

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
	"github.com/anneal/anneal/engine/internal/penalty"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// chains is a penalised population that steers its own weights.
//
// Until its temperature first changes it is restricted: a feasible chain stays feasible, and so samples p_T on the
// feasible states, while rising weights drive the others in. The schedule's kind does not decide that, since the scene
// that steering a run gives has another kind, and must replay it.
type chains struct {
	*walk.Penalised
	problem *constrained
	// factor is that by which a weight changes in one adaptation while the chains cool.
	factor     float64
	isTempered bool
	// means is a buffer for each group's mean violation.
	means []float64
	chainsState
}

var (
	_ problem.Population  = (*chains)(nil)
	_ problem.Constrained = (*chains)(nil)
)

// chainsState is what changes during a run, besides the population.
type chainsState struct {
	sweeps           int
	firstTemperature float64
	// hasCooled is true once the temperature has changed, in either direction.
	hasCooled bool
	weights   penalty.Weights
}

// newChains lets a weight cross many decades within so many sweeps.
func newChains(p *constrained, population *walk.Penalised, sweeps int) *chains {
	const wholeChange, leastChange, mostChange = 100, 0.01, 0.5
	c := &chains{Penalised: population, problem: p, factor: 1 + min(max(wholeChange/float64(sweeps), leastChange), mostChange)}
	c.resetWeights()
	return c
}

// pilot is chains that report the energies which they feel, since the schedule has to suit those.
type pilot struct{ *chains }

func newPilot(p *constrained, population *walk.Penalised) pilot {
	c := newChains(p, population, 1)
	c.hasCooled = true
	c.resetWeights()
	return pilot{c}
}

func (p pilot) ReadEnergies(energies, bests []float64) (outside, undefined int64) {
	return p.Population.ReadEnergies(energies, bests)
}

func (c *chains) isRestricted() bool { return !c.hasCooled && c.problem.hasVolume() }

// resetWeights returns to the first ones, which are also the least.
func (c *chains) resetWeights() {
	first := c.problem.scales().weights
	c.weights, c.means = penalty.New(c.problem.model.Model, first), make([]float64, len(first))
	c.SetWeights(first)
	c.Restrict(c.isRestricted())
}

func (c *chains) Shape() sampler.Shape {
	shape := c.Penalised.Shape()
	shape.Burst, shape.Constrained = 0, c.problem.hasConstraints()
	return shape
}

func (c *chains) Step(part int, temperature float64) {
	if part == 0 {
		c.beginSweep(temperature)
	}
	c.Penalised.Step(part, temperature)
}

func (c *chains) beginSweep(temperature float64) {
	const window = 2
	if c.sweeps == 0 {
		c.firstTemperature = temperature
	}
	if temperature != c.firstTemperature && !c.hasCooled {
		c.hasCooled = true
		c.resetWeights()
	}
	if c.sweeps++; c.sweeps%window != 0 || len(c.means) == 0 {
		return
	}
	if c.isRestricted() {
		c.driveIn(temperature)
	} else {
		c.balance(temperature)
	}
}

// driveIn raises the weight of each group that some chain still violates. No feasible chain feels a weight, so that
// biases none. Where the temperature is far above the objective's range, the weights must keep up with it.
func (c *chains) driveIn(temperature float64) {
	const factor, mostHeat = 1.3, 1e100
	heat := min(max(1, temperature/c.problem.scales().change), mostHeat)
	c.MeanViolations(c.means)
	for g, mean := range c.means {
		if mean > 0 {
			c.weights.Scale(g, factor)
		}
		c.means[g] = heat * c.weights.Values[g]
	}
	c.SetWeights(c.means)
}

// balance steers each weight toward twice its multiplier. That of an inequality doubles when it is far too low, as when
// chains have found a deep well beyond it: they would otherwise come back only when it is too cold to search. That of an
// equality does not, since the chains always lag behind one, and a wall on both sides would stop them.
func (c *chains) balance(temperature float64) {
	const farTooLow = 5
	if c.isTempered {
		c.ColdestViolations(c.means, temperature)
	} else {
		c.MeanViolations(c.means)
	}
	c.weights.Adapt(c.means, temperature, c.factor)
	for g, group := range c.problem.model.Groups {
		if !group.IsEquality && c.weights.Values[g]*c.means[g] > farTooLow*float64(group.Comparisons)*temperature {
			c.weights.Scale(g, 2)
		}
	}
	c.SetWeights(c.weights.Values)
}

// SetParams compiles the model again, since its parameters are folded into it.
func (c *chains) SetParams(values []float64) error {
	p := c.problem
	next, err := p.withParams(values)
	if err != nil {
		return err
	}
	population, err := c.WithTerms(next.penalisedSpace(next.scales().weights), next.terms())
	if err != nil {
		return err
	}
	adapted := slices.Clone(c.weights.Values)
	c.Penalised, p.compiled, p.Box = population, next, p.WithSpace(next.objectiveSpace())
	if c.resetWeights(); len(adapted) == len(c.means) && !c.isRestricted() {
		// Cold chains would fall out of the feasible states if their weights dropped.
		for g, weight := range adapted {
			c.weights.Scale(g, weight/c.weights.Values[g])
		}
		c.SetWeights(c.weights.Values)
	}
	return nil
}

type savedChains struct {
	chainsState
	population sampler.State
}

func (c *chains) Save() sampler.State { return savedChains{c.clone(), c.Penalised.Save()} }

func (c *chains) Restore(state sampler.State) {
	saved := state.(savedChains)
	c.chainsState = saved.clone()
	c.Penalised.Restore(saved.population)
}

func (s chainsState) clone() chainsState {
	s.weights = s.weights.Clone()
	return s
}
