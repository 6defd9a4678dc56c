package walk

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// Penalised is a population that feels the energy f + Σ w·V of some [Terms], and reports f alone. Of two states the
// less violating is the better, and of two that violate equally, the lower.
type Penalised struct {
	*Population
	layout penaltyLayout
	config StepConfig
	// given is the proposal before a search has replaced it.
	given Proposal
	terms *termProgram
}

var _ sampler.Penalised = (*Penalised)(nil)

// PopulatePenalised is [StepConfig.Populate] for a space whose energy is the sum of the terms.
func (m StepConfig) PopulatePenalised(space Space, terms Terms, proposal Proposal, starts States, chains int, seed int64, backend lane.Backend) *Penalised {
	step := newStepWriter(space, proposal, m)
	step.propose()
	w := penaltyWriter{step, reservePenalty(&step.Builder, terms.Weights)}
	w.Pass(func() { w.evaluate(terms) })
	w.Pass(w.decide)
	p := &Penalised{
		Population: m.populate(step, proposal, starts, chains, seed, backend),
		layout:     w.penaltyLayout, config: m, given: proposal, terms: newTermProgram(terms, len(space.Axes)),
	}
	p.measure()
	p.memory.SetShared(p.settings.energyShift, p.Objective(0))
	return p
}

// termProgram computes the terms of states that no step has led to, one tile at a time. It is interpreted, since it runs
// too seldom to repay compiling.
type termProgram struct {
	run     lane.Runner
	memory  *lane.Memory
	state   lane.Column
	results termColumns
}

func newTermProgram(terms Terms, dimension int) *termProgram {
	b := new(lane.Builder)
	t := &termProgram{state: b.Columns(dimension), results: termColumns{b.Columns(termCount(len(terms.Weights)))}}
	b.Pass(func() { t.results.store(b, terms, t.state) })
	program := b.Finish()
	t.run, t.memory = lane.Interpret(program), program.NewMemory(lane.Width)
	return t
}

// measure must follow the placing of the chains. It finds their terms, and makes each state its chain's best.
func (p *Penalised) measure() {
	t, l := p.terms, &p.layout
	for tile := range p.memory.Tiles() {
		for k := range p.space.Axes {
			copy(t.memory.Tile(t.state.At(k), 0), p.memory.Tile(p.columns.state.At(k), tile))
		}
		t.run(t.memory)
		for i := range termCount(l.groups) {
			copy(p.memory.Tile(l.held.first.At(i), tile), t.memory.Tile(t.results.first.At(i), 0))
		}
		copy(p.memory.Tile(p.columns.bestEnergy, tile), t.memory.Tile(t.results.objective(), 0))
		copy(p.memory.Tile(l.bestViolation, tile), t.memory.Tile(t.results.violation(), 0))
	}
}

// WithTerms returns the same chains under another energy on the same axes, as [Population.SetParams] would leave them.
// p does not change.
func (p *Penalised) WithTerms(space Space, terms Terms) (*Penalised, error) {
	states, err := p.statesIn(space)
	if err != nil {
		return nil, err
	}
	next := p.config.PopulatePenalised(space, terms, p.given, states, p.memory.Lanes, p.seed, p.backend)
	next.populationState = p.clone()
	// The two programs have the same columns up to those that only some spaces need.
	for tile := range p.memory.Tiles() {
		for c := range p.columns.end {
			copy(next.memory.Tile(c, tile), p.memory.Tile(c, tile))
		}
	}
	for k := range lane.Slot(len(space.Axes)) {
		next.memory.SetShared(next.settings.scale+k, p.memory.Shared(p.settings.scale+k))
	}
	next.memory.SetShared(next.settings.energyShift, p.memory.Shared(p.settings.energyShift))
	for chain := range p.memory.Lanes {
		state, energy := states.At(chain)
		next.place(chain, state, energy)
	}
	next.measure()
	return next, nil
}

// SetWeights takes effect at the next step.
func (p *Penalised) SetWeights(weights []float64) {
	for g, weight := range weights {
		p.memory.SetShared(p.layout.weights+lane.Slot(g), weight)
	}
}

// Restrict says whether a feasible chain must stay feasible.
func (p *Penalised) Restrict(restricted bool) {
	if p.memory.SetShared(p.layout.restricted, 0); restricted {
		p.memory.SetShared(p.layout.restricted, 1)
	}
}

// MeanViolations fills in the chains' mean violation of each group.
func (p *Penalised) MeanViolations(means []float64) {
	for g := range means {
		means[g] = p.memory.Sum(p.layout.held.ofGroup(g)) / float64(p.memory.Lanes)
	}
}

// ColdestViolations is [Penalised.MeanViolations] for the tempered chains that are at one temperature.
func (p *Penalised) ColdestViolations(means []float64, temperature float64) {
	clear(means)
	count := 0.0
	for chain := range p.memory.Lanes {
		if row := p.memory.Row(chain); row.Get(p.columns.ownTemperature) == temperature {
			count++
			for g := range means {
				means[g] += (row.Get(p.layout.held.ofGroup(g)) - means[g]) / count
			}
		}
	}
}

// ReadViolations fills in each chain's violation, and returns that of the best state.
func (p *Penalised) ReadViolations(violations []float64) (ofBest float64) {
	p.memory.Gather(p.layout.held.violation(), violations, 1)
	return p.memory.Get(p.layout.bestViolation, p.bestChain())
}

// ReadEnergies gives the largest finite number as the best of a chain that has never been feasible.
func (p *Penalised) ReadEnergies(energies, bests []float64) (outside, undefined int64) {
	outside, undefined = p.Population.ReadEnergies(energies, bests)
	p.memory.Gather(p.layout.held.objective(), energies, 1)
	for chain := range bests {
		if p.memory.Get(p.layout.bestViolation, chain) > 0 {
			bests[chain] = math.MaxFloat64
		}
	}
	return outside, undefined
}

// Objective implements [sampler.Penalised].
func (p *Penalised) Objective(chain int) float64 {
	return p.memory.Get(p.layout.held.objective(), chain)
}

// Chain reads one chain, and appends its state to a buffer.
func (p *Penalised) Chain(chain int, buffer []float64) (sampler.Chain, []float64) {
	found, state := p.Population.Chain(chain, buffer)
	if found.Energy = p.Objective(chain); p.memory.Get(p.layout.bestViolation, chain) > 0 {
		found.Best = math.MaxFloat64
	}
	return found, state
}

// LastProposal reads what one chain tried in the latest step, and appends that state to a buffer.
func (p *Penalised) LastProposal(chain int, buffer []float64) (sampler.Proposal, []float64) {
	proposal, tried := p.Population.LastProposal(chain, buffer)
	row := p.memory.Row(chain)
	proposal.Energy = row.Get(p.layout.proposed.objective())
	if wasTested := !math.IsNaN(row.Get(p.columns.triedEnergy)); wasTested {
		proposal.PenaltyRise = row.Get(p.layout.penaltyRise)
	}
	return proposal, tried
}

// bestChain is the first whose best state is the best of all.
func (p *Penalised) bestChain() int {
	chain, least := p.memory.Least(p.layout.bestViolation)
	lowest := p.memory.Get(p.columns.bestEnergy, chain)
	for other := chain + 1; other < p.memory.Lanes; other++ {
		if row := p.memory.Row(other); row.Get(p.columns.bestEnergy) < lowest && row.Get(p.layout.bestViolation) == least {
			chain, lowest = other, row.Get(p.columns.bestEnergy)
		}
	}
	return chain
}

// Best returns the best state that any chain has held, and its objective.
func (p *Penalised) Best() (energy float64, state []float64) {
	chain := p.bestChain()
	return p.memory.Get(p.columns.bestEnergy, chain), p.appendState(nil, p.columns.bestState, chain)
}

// Tally has the objective over the steps since it was last called, and the violations as they are now.
func (p *Penalised) Tally() sampler.Tally {
	tally := p.Population.Tally()
	p.memory.SetShared(p.settings.energyShift, p.Objective(0))
	best, feasible, chains := p.memory.Row(p.bestChain()), 0.0, float64(p.memory.Lanes)
	for chain := range p.memory.Lanes {
		if p.memory.Get(p.layout.held.violation(), chain) == 0 {
			feasible++
		}
	}
	tally.Best, tally.BestViolation = best.Get(p.columns.bestEnergy), best.Get(p.layout.bestViolation)
	tally.Violation, tally.Feasible = sampler.Saturate(p.memory.Sum(p.layout.held.violation())/chains), feasible/chains
	return tally
}

// Copy gives one chain the state and the terms of another.
func (p *Penalised) Copy(to, from int) {
	p.Population.Copy(to, from)
	child, parent := p.memory.Row(to), p.memory.Row(from)
	for i := range termCount(p.layout.groups) {
		child.Set(p.layout.held.first.At(i), parent.Get(p.layout.held.first.At(i)))
	}
}

// Retry is [Population.Retry] under the current weights.
func (p *Penalised) Retry(chain int, state []float64, energy float64, count int) sampler.Population {
	again := *p
	again.Population = p.prepareRetry(chain, state, energy, count)
	again.measure()
	again.Step(p.lastPart, p.temperatureOf(chain))
	return &again
}
