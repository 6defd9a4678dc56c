package search

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// EnergyAndAccepted gives the penalised energy, since that is the one whose law the chains follow.
func (c *Chains) EnergyAndAccepted(chain int) (energy float64, accepted int64) {
	return c.penalisedEnergy(chain), int64(c.Get(c.accepted, chain))
}

// Objective implements [sampler.Penalised].
func (c *Chains) Objective(chain int) float64 { return c.score(chain).Energy }

func (c *Chains) penalisedEnergy(chain int) float64 {
	return sampler.Saturate(c.score(chain).Energy + c.Get(c.penalty, chain))
}

// Copy gives one chain the state of another.
func (c *Chains) Copy(to, from int) {
	target, source := c.Row(to), c.Row(from)
	for column := c.unknown(0); int(column) < c.program.Columns; column++ {
		target.Set(column, source.Get(column))
	}
	for _, column := range [...]lane.Column{c.violation, c.penalty, c.broken} {
		target.Set(column, source.Get(column))
	}
	c.wasFeasible[to] = c.wasFeasible[from]
}

// SetTemperature must be called for every chain or for none.
func (c *Chains) SetTemperature(chain int, temperature float64) {
	c.tempered = true
	c.Set(c.temperature, chain, temperature)
}

// Exchange swaps two chains' temperatures and steps.
func (c *Chains) Exchange(a, b int) {
	first, second := c.Row(a), c.Row(b)
	exchange := func(column lane.Column) {
		x := first.Get(column)
		first.Set(column, second.Get(column))
		second.Set(column, x)
	}
	exchange(c.temperature)
	for column := c.steps[0].column; column < c.unknown(0); column++ {
		exchange(column)
	}
}

// Adapt tunes the steps, which all chains share.
func (c *Chains) Adapt() { c.AdaptAmong(c.coldest, 0, 0) }

// AdaptAmong moves each step that has been tried enough toward the length at which a third of its proposals pass.
func (c *Chains) AdaptAmong(chains []int, _ int64, _ int) {
	const target, enoughTries, damping = 0.33, 24, 0.15
	for _, step := range c.steps[1:] {
		tried, accepted := 0.0, 0.0
		for _, chain := range chains {
			row := c.Row(chain)
			tried, accepted = tried+row.Get(step.column.At(stepTried)), accepted+row.Get(step.column.At(stepAccepted))
		}
		if tried < enoughTries {
			continue
		}
		length := c.Get(step.column, chains[0]) * ((accepted/tried + damping) / (target + damping))
		length = min(max(length, step.least), step.greatest)
		for _, chain := range chains {
			row := c.Row(chain)
			row.Set(step.column.At(stepLength), length)
			row.Set(step.column.At(stepTried), 0)
			row.Set(step.column.At(stepAccepted), 0)
		}
	}
}

// Scale is empty, since a scene cannot give a model's steps.
func (c *Chains) Scale() []float64 { return nil }

// ScaleOf is empty, like Scale.
func (c *Chains) ScaleOf(int) []float64 { return nil }

// firstDerived is the first column that follows from the others, by a fresh evaluation.
func (c *Chains) firstDerived() lane.Column { return c.unknown(c.Model.Dimension) }

type savedChains struct {
	chainsState
	words []uint64
}

func (s chainsState) clone() chainsState {
	s.weights, s.bests, s.bestState = s.weights.Clone(), slices.Clone(s.bests), slices.Clone(s.bestState)
	return s
}

// Save implements [sampler.Population].
func (c *Chains) Save() sampler.State {
	saved := savedChains{c.clone(), make([]uint64, 0, c.Lanes*int(c.firstDerived()))}
	for tile := range c.Tiles() {
		for column := range c.firstDerived() {
			saved.words = append(saved.words, c.Tile(column, tile)...)
		}
	}
	return saved
}

// Restore implements [sampler.Population].
func (c *Chains) Restore(state sampler.State) {
	saved := state.(savedChains)
	c.chainsState = saved.clone()
	for tile := range c.Tiles() {
		for column := range c.firstDerived() {
			saved.words = saved.words[copy(c.Tile(column, tile), saved.words):]
		}
	}
	c.applyWeights()
	c.applyCeiling()
	c.play(c.settle)
	for chain := range c.Lanes {
		c.wasFeasible[chain] = c.score(chain).Violation == 0
	}
}

// MoveTo puts the chains, as they are, on a model with the same unknowns, and resets every best. A chain whose state
// is undefined there is drawn again. After an error nothing has changed.
func (c *Chains) MoveTo(m *Moves, floors []float64, heat float64) error {
	states := slices.Collect(slices.Chunk(c.States(), c.Model.Dimension))
	var undefined []int
	m.newMachine(min(c.Lanes, lane.Width), c.settings.Backend).evaluate(len(states), func(chain int) []float64 {
		m.conform(states[chain])
		return states[chain]
	}, func(chain int, score Score) {
		if !score.IsDefined() {
			undefined = append(undefined, chain)
		}
	})
	if len(undefined) > 0 {
		random := c.picker
		drawn, err := m.Draw(len(undefined), &random, c.settings.Backend)
		if err != nil {
			return err
		}
		for i, chain := range undefined {
			states[chain] = drawn.States[i%len(drawn.States)]
		}
	}

	// The columns before the cells depend on the unknowns alone.
	old := c.machine
	c.settings.Floors, c.settings.Heat = floors, heat
	c.install(m)
	for tile := range c.Tiles() {
		for column := range c.unknown(0) {
			copy(c.Tile(column, tile), old.Tile(column, tile))
		}
	}
	for chain, state := range states {
		c.setTrial(chain, state)
	}
	c.play(c.settle)
	c.resetBests()
	c.settings.Polishes, c.sweeps = false, 0
	return nil
}
