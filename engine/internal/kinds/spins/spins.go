// Package spins has the kinds whose state is a vector of bits: the Ising lattice, Max-Cut and QUBO.
package spins

import (
	"math"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/kinds/spins/spin"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/sampler"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

var proposals = []string{"flip", "flip-each"}

func example(scene.Proposal) scene.Problem { return scene.Problem{Kind: "ising", Size: new(4)} }

// base is what the kinds have in common. Each embeds it and adds Describe.
type base struct {
	given        scene.Problem
	proposalKind string
	model        spin.Model
	move         spin.Move
	start        []float64
}

// newBase checks the start and fills in the proposal, once [discrete.CheckScene] has passed the scene.
func newBase(s *scene.Scene, model spin.Model) (base, error) {
	p := base{given: s.Problem, proposalKind: s.Proposal.Kind, model: model, start: s.Start}
	var c check.Checker
	if s.Start != nil {
		checkBits(&c, "start", s.Start, model.Size())
	}
	p.move.Each = discrete.FillProbability(&c, &s.Proposal, model.Size())
	return p, c.Err
}

// checkBits checks that a state has so many entries, each 0 or 1.
func checkBits(c *check.Checker, field string, state []float64, size int) {
	c.Length(field, len(state), size)
	for k, x := range state {
		discrete.CheckBit(c, field, k, x)
	}
}

func (p *base) Dimension() int { return p.model.Size() }

func (p *base) states() float64 { return math.Ldexp(1, p.model.Size()) }

func (p *base) Landscape() problem.Landscape { return nil }

func (p *base) AddToResult(*result.Result) {}

// Cost counts the chain's place in a result too, which is the larger part of its bytes.
func (p *base) Cost() (work float64, bytes int) {
	work, bytes = p.model.Cost(p.move)
	return work, bytes + 8*p.model.Size()
}

// DefaultSize gives a large problem few chains: a long run does more for it, and each result copies them all.
func (p *base) DefaultSize() (chains, sweeps int) {
	const maxBits, maxSweeps = 1 << 15, 1_000_000
	n := p.model.Size()
	chains = 1024
	for chains > 1 && chains*n > maxBits {
		chains /= 2
	}
	sweeps = min(max(1000, 10*n), 10_000)
	if p.move.Each > 0 {
		sweeps = min(sweeps*n/4+sweeps, maxSweeps)
	}
	return chains, sweeps
}

func (p *base) Evaluate(state []float64) (float64, error) {
	var c check.Checker
	if checkBits(&c, "state", state, p.model.Size()); c.Err != nil {
		return 0, c.Err
	}
	return p.model.Place(spin.StateOf(state)).Energy(), nil
}

func (p *base) AutomaticSchedule(s *scene.Scene, _ lane.Backend) ([]schedule.Point, int64, error) {
	walkers := spin.Draw(p.model, spin.PilotChains(p.model), numeric.NewSplitMix(*s.Seed, numeric.ForPilot))
	// No scene has a negative seed, so no run shares these random streams.
	points, evaluations := spin.Cooling(p.model, p.move, walkers, ^*s.Seed)
	return points, evaluations + int64(len(walkers)), nil
}

func (p *base) Populate(chains int, seed int64, _ lane.Backend) (problem.Start, error) {
	var walkers []discrete.Walker
	start := problem.Start{Origin: problem.UnknownOrigin(chains), Evaluations: 1}
	if p.start == nil {
		walkers = spin.Draw(p.model, chains, numeric.NewSplitMix(seed, numeric.ForStarts))
		start.Origin, start.Evaluations = sampler.Origin{Distinct: chains, LogVolume: float64(p.model.Size()) * math.Ln2}, int64(chains)
	} else {
		for first := p.model.Place(spin.StateOf(p.start)); len(walkers) < chains; {
			walkers = append(walkers, first.Clone())
		}
	}
	start.Population = discrete.NewWalkers(walkers, p.model.Moves(p.move), seed)
	return start, nil
}

func (p *base) WithSliders(given scene.Problem, values map[string]float64) (scene.Problem, []float64, error) {
	return scene.WithParamValues(given, values)
}
