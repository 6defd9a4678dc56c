package models

import (
	"maps"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kinds/models/search"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/model"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// starts draws up to count states, unless the scene gives one.
func (p *modelProblem) starts(count int, random *numeric.SplitMix, backend lane.Backend) (search.Starts, error) {
	if p.scene.Start == nil && p.isRestricted() {
		return p.moves.DrawFeasible(count, random, backend)
	} else if p.scene.Start == nil {
		return p.moves.Draw(count, random, backend)
	}
	given := p.moves.KeepDefined([][]float64{p.scene.Start}, backend)
	if len(given) == 0 {
		return search.Starts{}, p.model.UndefinedStart(p.scene.Start)
	}
	return search.Starts{States: given, Tries: 1}, nil
}

// measureScales does its work only once.
func (p *modelProblem) measureScales(backend lane.Backend) (err error) {
	if p.scales == nil {
		var scales search.Scales
		if scales, err = p.moves.MeasureScales(p.scene.Start, backend); err == nil {
			p.scales = &scales
		}
	}
	return err
}

func (p *modelProblem) AutomaticSchedule(s *scene.Scene, backend lane.Backend) ([]schedule.Point, int64, error) {
	// A pilot cannot be interrupted, so it is kept brief as well as small beside the run.
	const chains, shareOfRun, maxBudget = 16, 0.1, 1e9
	random := numeric.NewSplitMix(*s.Seed, numeric.ForPilot)
	drawn, err := p.moves.Draw(chains, random, backend)
	if err != nil && s.Start != nil {
		// The start may lie in a defined region too small to be hit at random.
		drawn, err = p.starts(chains, random, backend)
	}
	if err == nil {
		err = p.measureScales(backend)
	}
	if err != nil {
		return nil, 0, err
	}
	budget := min(maxBudget, shareOfRun*float64(*s.Chains)*float64(*s.Sweeps)*p.moves.Work)
	// No scene has a negative seed, so no run shares these random streams.
	points, proposals := p.moves.Cooling(drawn.States, *p.scales, search.Settings{Chains: chains, Seed: ^*s.Seed, Backend: backend}, budget)
	evaluations := int64(drawn.Tries) + proposals
	if len(p.model.Groups) == 0 {
		// Under constraints every run needs the scales, so they count among its starts.
		evaluations += p.scales.Evaluations
	}
	return points, evaluations, nil
}

func (p *modelProblem) Populate(chains int, seed int64, backend lane.Backend) (problem.Start, error) {
	drawn, err := p.starts(chains, numeric.NewSplitMix(seed, numeric.ForStarts), backend)
	if err != nil {
		return problem.Start{}, err
	}
	start := problem.Start{Origin: problem.UnknownOrigin(chains), Evaluations: int64(drawn.Tries)}
	settings := search.Settings{Chains: chains, Sweeps: *p.scene.Sweeps, Seed: seed, Restricted: p.isRestricted(), Polishes: true, Backend: backend}
	if len(p.model.Groups) > 0 {
		if err = p.measureScales(backend); err != nil {
			return problem.Start{}, err
		}
		settings.Floors, settings.Heat = p.scales.Floors, p.heat(p.scales)
		start.Evaluations += p.scales.Evaluations
	} else if p.scene.Start == nil {
		start.Origin = p.moves.Origin(drawn)
	}
	start.Population = population{p.moves.NewChains(drawn.States, settings), p, backend}
	return start, nil
}

// heat lets the weights of restricted chains keep up with a temperature that is far above the objective's changes.
func (p *modelProblem) heat(scales *search.Scales) float64 {
	const mostHeat = 1e100
	temperature, _ := problem.SteadyStart(p.scene.Schedule)
	return min(temperature/scales.Change, mostHeat)
}

// population lets sliders change the model under its chains.
type population struct {
	*search.Chains
	problem *modelProblem
	backend lane.Backend
}

// SetParams unrolls the model again, since a parameter may decide which terms there are.
func (c population) SetParams(values []float64) error {
	p := c.problem
	changed := p.scene.Problem
	changed.Params = maps.Clone(changed.Params)
	for i, name := range scene.ParamNames(changed.Params) {
		changed.Params[name] = scene.Param{Value: values[i]}
	}
	m, err := model.Read(changed)
	if err != nil {
		return err
	}
	isSame := func(a, b graph.Unknowns) bool {
		return slices.Equal(a.Shape, b.Shape) && search.SameDomain(&a.Domain, &b.Domain)
	}
	if !slices.EqualFunc(m.Unknowns, p.model.Unknowns, isSame) {
		return fault.In("problem.params", fault.UnknownsChanged, nil)
	}
	next, err := compile(m, p.scene.Proposal, nil)
	if err != nil {
		return err
	}
	var scales search.Scales
	if len(m.Groups) > 0 {
		if scales, err = next.moves.MeasureScales(p.scene.Start, c.backend); err != nil {
			return err
		}
	}
	if err = c.MoveTo(next.moves, scales.Floors, p.heat(&scales)); err == nil {
		p.compiled = next
	}
	return err
}
