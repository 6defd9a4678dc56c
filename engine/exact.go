package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/exact"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/walk"
)

const (
	maxHints        = 256
	maxGrids        = 8
	maxGridSide     = 1000 // since every leaf of the mesh visits each row and column of a grid that crosses it
	maxTemperatures = 256
	maxWells        = 16
)

// Exact is the Boltzmann distribution p_T ∝ exp(-f/T) of a scene's formula, in one or two dimensions, found by
// quadrature, or of up to 20 bits or 9 cities, found by enumeration. docs/exact.md describes the method.
// It is not safe for concurrent use.
//
// What cannot be trusted is withdrawn, with an [*Error] whose code begins with "exact-".
type Exact struct {
	problem      *formulaProblem
	proposalKind string
	energy       *exact.Energy
	// enumerated, unless it is nil, takes the place of the rest.
	enumerated exactLaw
	size       int
}

type exactLaw func(T float64, query ExactQuery) (Boltzmann, error)

// enumerable is a problem whose states can be listed, if they are few.
type enumerable interface {
	enumerate(given Problem, backend lane.Backend) (exactLaw, error)
}

// ExactQuery asks for more than the moments of p_T.
type ExactQuery struct {
	// Hints are states that may lie in wells, such as the chains' best. Those outside the bounds are ignored.
	Hints [][]float64
	// Grids are where the probability is wanted. A coordinate that a grid leaves out is summed over, so one
	// axis gives a marginal and Through has no effect. There may be 8, with up to 1,000 cells along an axis.
	Grids []Grid
	// States are chains to compare with p_T, one after another.
	States []float64
	// OmitWells saves the search for wells.
	OmitWells bool
}

// Boltzmann is p_T at one temperature.
type Boltzmann struct {
	// Mean is F(T), and HeatCapacity is Variance/T².
	Mean         float64 `json:"mean"`
	Variance     float64 `json:"variance"`
	HeatCapacity float64 `json:"heatCapacity"`
	// LogZ is the logarithm of the integral of exp(-f/T), taken in log x along a logarithmic coordinate.
	LogZ float64 `json:"logZ"`
	// Error estimates the error in any region's probability, in the mean as a share of the standard
	// deviation, and in the variance as a share of itself. It is at most 0.005.
	Error float64 `json:"error"`
	// Wells has up to 16 of those that hold the most probability or the most chains, by falling share.
	Wells []Well `json:"wells"`
	// Masses has, for each grid, the probability of each cell, in the order of [Landscape].
	Masses    [][]float64 `json:"masses,omitzero"`
	Departure *Departure  `json:"departure,omitzero"`
	// Probabilities has an entry for each state of up to 10 bits, at the index Σ x[i]·2^i, and Frequencies has the
	// share of the chains in each. Transitions is the matrix, row by row, of one move of up to 6 bits.
	Probabilities []float64 `json:"probabilities,omitzero"`
	Frequencies   []float64 `json:"frequencies,omitzero"`
	Transitions   []float64 `json:"transitions,omitzero"`
}

// Well is the states from which steepest descent leads to one bottom.
type Well struct {
	// State and Energy are those of the bottom.
	State  []float64 `json:"state"`
	Energy float64   `json:"energy"`
	// Share is the well's probability, and Chains is its share of the chains, if any were given.
	Share  float64  `json:"share"`
	Chains *float64 `json:"chains,omitzero"`
}

// Departure says how far some chains are from p_T.
type Departure struct {
	// Distance is the largest Kolmogorov-Smirnov distance between a marginal of the chains and that of p_T.
	Distance float64 `json:"distance"`
	// Noise is the distance that as many independent draws from p_T stay below at least 95 times in 100.
	Noise float64 `json:"noise"`
}

// NewExact checks a scene, and refuses a problem that has no exact reference at any temperature.
func NewExact(scene Scene, options Options) (*Exact, error) {
	plan, err := newPlan(scene)
	if err != nil {
		return nil, publish(err)
	}
	backends, size := &backends{load: options.LoadKernel}, plan.problem.dimension()
	if listed, is := plan.problem.(enumerable); hasDiscrete && is {
		law, err := listed.enumerate(plan.scene.Problem, backends.prepare)
		if err != nil {
			return nil, publish(err)
		}
		return &Exact{proposalKind: plan.scene.Proposal.Kind, enumerated: law, size: size}, nil
	}
	problem, isFormula := plan.problem.(*formulaProblem)
	if !isFormula {
		return nil, publish(fault.In("problem.kind", fault.ExactKind, fault.Args{"kind": plan.scene.Problem.Kind}))
	}

	var c checker
	dimension, work := len(problem.proposal.Free), problem.space.Work
	c.require(dimension <= exact.MaxDimension, "problem.bounds", fault.ExactDimension,
		fault.Args{"dimension": dimension, "limit": exact.MaxDimension})
	c.require(work <= exact.MaxWork, "problem.energy", fault.ExactTooCostly, fault.Args{"work": work, "limit": exact.MaxWork})
	if c.err != nil {
		return nil, publish(c.err)
	}
	energy := exact.NewEnergy(problem.space, backends.prepare)
	return &Exact{problem: problem, proposalKind: plan.scene.Proposal.Kind, energy: energy, size: size}, nil
}

// At resolves p_T, or withdraws it. Only an enumerated problem has one at T = 0. The result depends on no earlier call.
func (e *Exact) At(T float64, query ExactQuery) (Boltzmann, error) {
	if T == 0 {
		T = 0 // and not -0
	}
	if hasDiscrete && e.enumerated != nil {
		b, err := e.enumerated(T, query)
		return b, publish(err)
	}
	if err := e.checkQuery(T, query); err != nil {
		return Boltzmann{}, publish(err)
	}
	space := e.problem.space
	var hints [][]float64
	for _, hint := range query.Hints {
		hints = append(hints, space.Project(hint))
	}
	d, err := e.energy.At(T, hints)
	if err != nil {
		return Boltzmann{}, publish(err)
	}
	s := d.Summary()
	b := Boltzmann{Mean: s.Mean, Variance: s.Variance, HeatCapacity: s.HeatCapacity, LogZ: s.LogZ, Error: s.Error}
	states := space.Project(query.States)
	if !query.OmitWells {
		b.Wells = publishWells(d.Wells(maxWells, states), space, states != nil)
	}
	for _, grid := range query.Grids {
		var axes []int
		for _, k := range grid.Axes {
			axes = append(axes, slices.Index(e.problem.proposal.Free, k))
		}
		b.Masses = append(b.Masses, d.GridMass(axes, grid.Window, grid.Size))
	}
	if states != nil {
		b.Departure = &Departure{d.Distance(states), d.SamplingNoise(states)}
	}
	return b, nil
}

func publishWells(found []exact.Well, space walk.Space, withChains bool) []Well {
	wells := make([]Well, len(found))
	for i, well := range found {
		wells[i] = Well{State: space.Embed(well.State), Energy: well.Energy, Share: well.Share}
		if withChains {
			wells[i].Chains = &well.Chains
		}
	}
	return wells
}

func (c *checker) exactTemperature(field string, T float64) {
	c.notNegative(field, T)
	c.within(field, T, 0, exact.Hottest)
}

func (e *Exact) checkQuery(T float64, query ExactQuery) error {
	var c checker
	c.exactTemperature("temperature", T)
	space := e.problem.space
	dimension := len(space.Axes)
	c.lengthWithin("hints", len(query.Hints), 0, maxHints)
	for i := 0; i < len(query.Hints) && c.err == nil; i++ {
		c.state(fault.Item("hints", i), query.Hints[i], dimension)
	}
	if query.States != nil {
		c.length("states", len(query.States), max(1, len(query.States)/dimension)*dimension)
	}
	for _, x := range query.States {
		c.finite("states", x)
	}
	c.lengthWithin("grids", len(query.Grids), 0, maxGrids)
	space.Work = 1 // no cell costs an evaluation
	for i := 0; i < len(query.Grids) && c.err == nil; i++ {
		c.err = checkGrid(query.Grids[i], space, maxGridSide)
		for _, k := range query.Grids[i].Axes {
			c.require(slices.Contains(e.problem.proposal.Free, k), "grid.axes", fault.ExactFixed, fault.Args{"axis": k})
		}
	}
	return c.err
}

var exactNoises = map[string]exact.Quantile{
	"gaussian": exact.Gaussian, "uniform": exact.Uniform, "cauchy": exact.Cauchy, "drift": exact.Gaussian,
}

// OneStep returns G at each of up to 256 temperatures: the mean energy after one sweep of the scene's proposal,
// from equilibrium at startT. A step that adapts has its first scale.
func (e *Exact) OneStep(startT float64, temperatures []float64) ([]float64, error) {
	var c checker
	c.exactTemperature("startT", startT)
	c.lengthWithin("temperatures", len(temperatures), 0, maxTemperatures)
	for i := 0; i < len(temperatures) && c.err == nil; i++ {
		c.exactTemperature(fault.Item("temperatures", i), temperatures[i])
	}
	noise, isKnown := exactNoises[e.proposalKind]
	c.require(isKnown, "proposal.kind", fault.ExactProposal, fault.Args{"kind": e.proposalKind})
	if c.err != nil {
		return nil, publish(c.err)
	}
	start, err := e.energy.At(startT, nil)
	if err != nil {
		return nil, publish(err)
	}
	p, space := e.problem.proposal, e.problem.space
	means, err := start.OneStep(exact.Proposal{
		Noise: noise, Scale: space.Project(p.Scale), Drift: space.Project(p.Drift),
		Hastings: p.Hastings, Coordinatewise: p.Coordinatewise,
	}, temperatures)
	return means, publish(err)
}
