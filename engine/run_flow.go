package engine

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// flow counts single steps between the regions A and B. In equilibrium, detailed balance makes Forward and Backward
// equal but for noise. A coordinatewise sweep is balanced step by step, though not as a whole.
type flow struct {
	// Forward counts the moves from A to B, and Backward those from B to A.
	Forward  int64 `json:"forward"`
	Backward int64 `json:"backward"`
	// Steps counts the steps of all chains, and InA and InB those that began in each region.
	InA   int64 `json:"inA"`
	InB   int64 `json:"inB"`
	Steps int64 `json:"steps"`
	// Noise is the standard error of Forward - Backward.
	Noise float64 `json:"noise"`
}

// countFlow starts counting the moves between two regions, or stops if given none.
// The count starts afresh at each call, rewind and preview. It never changes the run.
func (r *LiveRun) countFlow(regions []Region) error {
	if len(regions) == 0 {
		r.loop.CountFlow(nil)
		return nil
	}
	var c checker
	c.continuous("regions", "countFlow", r.scene.Problem.Kind)
	c.length("regions", len(regions), 2)
	for i := 0; i < len(regions) && c.err == nil; i++ {
		c.region(fault.Item("regions", i), regions[i], r.problem.dimension())
	}
	if c.err != nil {
		return publish(c.err)
	}
	a, b := regions[0].clone(), regions[1].clone()
	if a.overlaps(b) {
		return publish(fault.In("regions", fault.RegionsOverlap, nil))
	}
	r.loop.CountFlow(func(state []float64) sampler.Place {
		switch {
		case a.holds(state):
			return sampler.InA
		case b.holds(state):
			return sampler.InB
		}
		return sampler.Elsewhere
	})
	return nil
}

// flow is nil unless it is being counted.
func (r *LiveRun) flow() *flow {
	f := r.loop.Flow()
	if f == nil {
		return nil
	}
	return &flow{
		Forward: f.Forward, Backward: f.Backward, InA: f.Begun[sampler.InA], InB: f.Begun[sampler.InB],
		Steps: f.Steps(), Noise: f.Noise(),
	}
}
