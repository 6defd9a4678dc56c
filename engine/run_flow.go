package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// Region is a box in one or two coordinates, counted from 0, whatever the others are.
// Each range of Window includes its low end and not its high one, so regions may touch.
type Region struct {
	Axes   []int        `json:"axes"`
	Window [][2]float64 `json:"window"`
}

// Flow counts single steps between the regions A and B. In equilibrium, detailed balance makes Forward and Backward
// equal but for noise. A coordinatewise sweep is balanced step by step, though not as a whole.
type Flow struct {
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

// CountFlow starts counting the moves between two regions into [Result.Flow], or stops if given none.
// The count starts afresh at each call, rewind and preview. It never changes the run.
func (r *LiveRun) CountFlow(regions []Region) error {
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

func (c *checker) region(field string, r Region, dimension int) {
	c.lengthWithin(field+".axes", len(r.Axes), 1, 2)
	c.indexes(field+".axes", r.Axes, dimension)
	c.length(field+".window", len(r.Window), len(r.Axes))
	for i := 0; i < len(r.Window) && c.err == nil; i++ {
		c.interval(fault.Item(field+".window", i), r.Window[i], false)
	}
}

func (r Region) clone() Region { return Region{slices.Clone(r.Axes), slices.Clone(r.Window)} }

func (r Region) holds(state []float64) bool {
	for i, k := range r.Axes {
		if state[k] < r.Window[i][0] || state[k] >= r.Window[i][1] {
			return false
		}
	}
	return true
}

func (r Region) overlaps(other Region) bool {
	for i, k := range r.Axes {
		j := slices.Index(other.Axes, k)
		if j >= 0 && (r.Window[i][1] <= other.Window[j][0] || other.Window[j][1] <= r.Window[i][0]) {
			return false
		}
	}
	return true
}

func publishFlow(f *sampler.Flow) *Flow {
	if f == nil {
		return nil
	}
	return &Flow{
		Forward: f.Forward, Backward: f.Backward, InA: f.Begun[sampler.InA], InB: f.Begun[sampler.InB],
		Steps: f.Steps(), Noise: f.Noise(),
	}
}
