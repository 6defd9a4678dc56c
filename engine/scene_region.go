package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// Region is a box in one or two coordinates, counted from 0, whatever the others are.
// Each range of Window includes its low end and not its high one, so regions may touch.
type Region struct {
	Axes   []int        `json:"axes"`
	Window [][2]float64 `json:"window"`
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
