package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/sampler"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// pilotSweeps is the number at each of a pilot's temperatures.
const pilotSweeps = 8

// automaticSchedule runs the pilot.
func (p *plan) automaticSchedule(backend lane.Backend) ([]schedule.Point, error) {
	if own, is := p.problem.(selfTuning); hasDiscrete && is {
		return own.cooling(*p.scene.Seed, backend)
	}
	random, chains, err := p.problem.(piloted).pilot(p.pilotChains(), *p.scene.Seed, backend)
	if err != nil {
		return nil, err
	}
	if chains == nil {
		return schedule.Automatic(random, nil, p.problem.dimension()), nil
	}
	pilot := &pilotRun{population: chains, firstScale: chains.Scale()}
	points := schedule.Automatic(random, pilot, p.problem.dimension())
	p.pilotSteps = pilot.steps
	return points, nil
}

// pilotChains keeps the pilot to a small part of the run, and brief, since it cannot be interrupted.
// It is 0 if too few chains can be afforded to learn anything from.
func (p *plan) pilotChains() int {
	const (
		most, least      = 64, 8
		shareOfRun       = 0.1
		budget, farthest = 5e7, 2e8 // operations: the second is allowed for the fewest chains
	)
	work, _ := p.problem.cost()
	sweeps := float64(pilotSweeps * schedule.UsualLevels)
	inRun := shareOfRun * float64(*p.scene.Chains) * float64(*p.scene.Sweeps)
	chains := most
	for chains > least && float64(chains)*sweeps > min(inRun, budget/work) {
		chains /= 2
	}
	if float64(chains)*sweeps > min(inRun, farthest/work) {
		return 0
	}
	return chains
}

// pilotRun implements [schedule.Pilot] for any kind of problem.
type pilotRun struct {
	population
	firstScale []float64
	steps      int64
}

func (r *pilotRun) Hold(temperature float64) []float64 {
	shape := r.Shape()
	for sweep := range pilotSweeps {
		for part := range shape.Parts {
			r.Step(part, temperature)
		}
		if shape.Adaptive && sweep%2 == 1 {
			r.Adapt()
		}
	}
	r.steps += int64(pilotSweeps * shape.Parts * shape.Chains)

	energies := make([]float64, shape.Chains)
	var chain sampler.Chain
	var state []float64
	for i := range energies {
		chain, state = r.Chain(i, state[:0])
		energies[i] = chain.Energy
	}
	return energies
}

// Settled looks at the median coordinate, since the step of one that the energy ignores never shrinks.
func (r *pilotRun) Settled() bool {
	const short = 1e-6
	shrinkage := r.Scale()
	for k := range shrinkage {
		shrinkage[k] /= r.firstScale[k]
	}
	slices.Sort(shrinkage)
	return len(shrinkage) == 0 || shrinkage[len(shrinkage)/2] < short
}
