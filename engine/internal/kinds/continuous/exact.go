package continuous

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/exact"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/problem"
)

const (
	maxHints    = 256
	maxGrids    = 8
	maxGridSide = 1000 // since every leaf of the mesh visits each row and column of a grid that crosses it
	maxWells    = 16
)

// quadrature is the exact reference of a formula in one or two dimensions.
type quadrature struct {
	*Box
	energy *exact.Energy
}

func (p *Box) Exact(backend lane.Backend) (problem.Exact, error) {
	var c check.Checker
	dimension, work := len(p.proposal.Free), p.space.Work
	c.Require(p.space.Func == nil, "problem.kind", fault.ExactKind, fault.Args{"kind": functionKind})
	c.Require(dimension <= exact.MaxDimension, "problem.bounds", fault.ExactDimension,
		fault.Args{"dimension": dimension, "limit": exact.MaxDimension})
	c.Require(work <= exact.MaxWork, "problem.energy", fault.ExactTooCostly, fault.Args{"work": work, "limit": exact.MaxWork})
	if c.Err != nil {
		return nil, c.Err
	}
	return &quadrature{p, exact.NewEnergy(p.space, backend)}, nil
}

func (e *quadrature) At(T float64, query problem.ExactQuery) (problem.Boltzmann, error) {
	if err := e.checkQuery(query); err != nil {
		return problem.Boltzmann{}, err
	}
	space := e.space
	var hints [][]float64
	for _, hint := range query.Hints {
		hints = append(hints, space.Project(hint))
	}
	d, err := e.energy.At(T, hints)
	if err != nil {
		return problem.Boltzmann{}, err
	}
	s := d.Summary()
	b := problem.Boltzmann{Mean: s.Mean, Variance: s.Variance, HeatCapacity: s.HeatCapacity, LogZ: s.LogZ, Error: s.Error}
	states := space.Project(query.States)
	if !query.OmitWells {
		b.Wells = publishWells(d.Wells(maxWells, states), space, states != nil)
	}
	if query.Grids != nil {
		b.Masses = [][]float64{}
	}
	for _, grid := range query.Grids {
		var axes []int
		for _, k := range grid.Axes {
			axes = append(axes, slices.Index(e.proposal.Free, k))
		}
		b.Masses = append(b.Masses, d.GridMass(axes, grid.Window, grid.Size))
	}
	if states != nil {
		b.Departure = problem.NewDeparture(d.Distance(states), d.SamplingNoise(states))
	}
	return b, nil
}

func publishWells(found []exact.Well, space walk.Space, withChains bool) []problem.Well {
	wells := make([]problem.Well, len(found))
	for i, well := range found {
		wells[i] = problem.Well{State: space.Embed(well.State), Energy: well.Energy, Share: well.Share}
		if withChains {
			wells[i].Chains = &well.Chains
		}
	}
	return wells
}

func (e *quadrature) checkQuery(query problem.ExactQuery) error {
	var c check.Checker
	space := e.space
	dimension := len(space.Axes)
	c.LengthWithin("hints", len(query.Hints), 0, maxHints)
	for i := 0; i < len(query.Hints) && c.Err == nil; i++ {
		c.State(fault.Item("hints", i), query.Hints[i], dimension)
	}
	if query.States != nil {
		c.Length("states", len(query.States), max(1, len(query.States)/dimension)*dimension)
	}
	for _, x := range query.States {
		c.Finite("states", x)
	}
	c.LengthWithin("grids", len(query.Grids), 0, maxGrids)
	space.Work = 1 // no cell costs an evaluation
	for i := 0; i < len(query.Grids) && c.Err == nil; i++ {
		c.Err = checkGrid(query.Grids[i], space, maxGridSide)
		for _, k := range query.Grids[i].Axes {
			c.Require(slices.Contains(e.proposal.Free, k), "grid.axes", fault.ExactFixed, fault.Args{"axis": k})
		}
	}
	return c.Err
}

var exactNoises = map[string]exact.Quantile{
	"gaussian": exact.Gaussian, "uniform": exact.Uniform, "cauchy": exact.Cauchy, "drift": exact.Gaussian,
}

func (e *quadrature) OneStep(startT float64, temperatures []float64) ([]float64, error) {
	noise, isKnown := exactNoises[e.proposalKind]
	if !isKnown {
		return nil, fault.In("proposal.kind", fault.ExactProposal, fault.Args{"kind": e.proposalKind})
	}
	start, err := e.energy.At(startT, nil)
	if err != nil {
		return nil, err
	}
	p, space := e.proposal, e.space
	return start.OneStep(exact.Proposal{
		Noise: noise, Scale: space.Project(p.Scale), Drift: space.Project(p.Drift),
		Hastings: p.Hastings, Coordinatewise: p.Coordinatewise,
	}, temperatures)
}
