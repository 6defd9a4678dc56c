package engine

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/sampler"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// automaticSchedule runs the pilot.
func (p *plan) automaticSchedule(backend lane.Backend) ([]schedule.Point, error) {
	if own, is := p.problem.(selfTuning); hasDiscrete && is {
		return own.cooling(*p.scene.Seed, backend)
	}
	size := p.pilotSize()
	problem := p.problem.(piloted)
	random, chains, err := problem.pilot(size.chains, *p.scene.Seed, backend)
	if err != nil {
		return nil, err
	}
	free := problem.freeCoordinates()
	if chains == nil {
		return schedule.Automatic(random, nil, len(free)), nil
	}
	pilot := &pilotRun{population: chains, free: free, sweeps: size.sweeps, firstScale: chains.Scale()}
	points := schedule.Automatic(random, pilot, len(free))
	p.pilotSteps = pilot.steps
	return points, nil
}

// pilotSize is a number of chains, and of sweeps at each temperature.
type pilotSize struct{ chains, sweeps int }

// pilotSize keeps the pilot to a small part of the run, and brief, since it cannot be interrupted.
// It is zero if too little can be afforded to learn anything from.
func (p *plan) pilotSize() pilotSize {
	const shareOfRun = 0.1
	work, _ := p.problem.cost()
	inRun := shareOfRun * float64(*p.scene.Chains) * float64(*p.scene.Sweeps)
	for _, option := range []struct {
		pilotSize
		operations float64
	}{
		{pilotSize{64, 8}, 5e7}, {pilotSize{32, 8}, 5e7}, {pilotSize{16, 8}, 5e7},
		{pilotSize{8, 8}, 2e8}, {pilotSize{8, 4}, 4e8}, {pilotSize{4, 4}, 4e8}, {pilotSize{4, 2}, 4e8},
	} {
		if sweeps := float64(option.chains * option.sweeps * schedule.UsualLevels); sweeps <= min(inRun, option.operations/work) {
			return option.pilotSize
		}
	}
	return pilotSize{}
}

// pilotRun implements [schedule.Pilot] for any kind of problem.
type pilotRun struct {
	population
	free       []int // the coordinates that move
	sweeps     int   // at each temperature
	firstScale []float64
	steps      int64
}

func (r *pilotRun) Hold(temperature float64) []float64 {
	shape := r.Shape()
	for sweep := range r.sweeps {
		for part := range shape.Parts {
			r.Step(part, temperature)
		}
		if shape.Adaptive && sweep%2 == 1 {
			r.Adapt()
		}
	}
	r.steps += int64(r.sweeps * shape.Parts * shape.Chains)

	energies := make([]float64, shape.Chains)
	var chain sampler.Chain
	var state []float64
	for i := range energies {
		chain, state = r.Chain(i, state[:0])
		energies[i] = chain.Energy
	}
	return energies
}

// Settled holds when a step changes neither six digits of a coordinate nor six of its decimals, and is a millionth
// of the first step. It looks at the median coordinate, since the step of one that the energy ignores never shrinks.
func (r *pilotRun) Settled() bool {
	const short = 1e-6
	_, best := r.Best()
	scale := r.Scale()
	var relative []float64
	for _, k := range r.free {
		relative = append(relative, scale[k]/min(r.firstScale[k], max(1, math.Abs(best[k]))))
	}
	slices.Sort(relative)
	return relative[len(relative)/2] < short
}
