package models

import (
	"slices"
	"sync"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kinds/models/search"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
)

const maxExactStates = 1 << limit.ExactBits

// latestSpectrum saves listing the states again for each temperature of a curve.
var latestSpectrum struct {
	sync.Mutex
	model    *graph.Model
	energies []float64
}

// listedSpace is that of the exact reference, in which no start frees an unknown that a constraint fixes.
func (p *modelProblem) listedSpace() *search.Space {
	if p.scene.Start == nil {
		return p.moves.Space
	}
	return p.moves.NewSpace(nil)
}

// Exact lists the states, and gives the infeasible ones no probability.
func (p *modelProblem) Exact(backend lane.Backend) (problem.Exact, error) {
	space := p.listedSpace()
	states, work := space.StateCount(), space.EvaluationWork()
	switch {
	case space.HasReal():
		return nil, fault.In("problem", fault.ExactReal, nil)
	case states > maxExactStates && p.scene.Problem.N != nil:
		return nil, fault.In("problem", fault.ExactBits, fault.Args{"size": p.model.Dimension, "limit": limit.ExactBits})
	case states > maxExactStates:
		return nil, fault.In("problem", fault.ExactStates, fault.Args{"limit": maxExactStates})
	case states*float64(work) > limit.Work:
		return nil, fault.In("problem.energy", fault.ExactTooCostly, fault.Args{"work": work, "limit": int(limit.Work / states)})
	}

	latestSpectrum.Lock()
	defer latestSpectrum.Unlock()
	if latestSpectrum.model != p.model.Model {
		latestSpectrum.model, latestSpectrum.energies = p.model.Model, space.Spectrum(backend)
	}
	energies := latestSpectrum.energies
	if isEmpty := !slices.ContainsFunc(energies, check.IsFinite); isEmpty && len(p.model.Groups) > 0 {
		return nil, fault.In("problem.energy", fault.ExactNoFeasible, fault.Args{"states": len(energies)})
	} else if isEmpty {
		return nil, fault.In("problem.energy", fault.NoDefinedState, fault.Args{"tries": len(energies)})
	}

	proposal := p.scene.Proposal
	digits := discrete.Digits{
		Radices: space.Radices(), Dimension: p.model.Dimension,
		AreBits: p.scene.Problem.N != nil && space.Free() == p.model.Dimension, FlipEach: scene.Fill(&proposal.Probability, 0),
		Index: func(c *check.Checker, states []float64, first int) int {
			if p.checkStateAt(c, "states", states, first); c.Err != nil {
				return 0
			}
			return space.Index(states[first:][:p.model.Dimension])
		},
	}
	return &discrete.Enumeration{Kind: p.scene.Problem.Kind, Proposal: proposal.Kind, Energies: energies, Backend: backend, Extend: digits.Extend}, nil
}
