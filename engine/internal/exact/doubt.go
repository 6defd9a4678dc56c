package exact

import (
	"math"

	"github.com/anneal/anneal/engine/internal/interval"
)

// doubt is what interval bounds say that a cell's samples may have missed.
type doubt struct {
	// The energy lies between floor and ceiling. The ceiling is +Inf if it may be undefined somewhere.
	floor, ceiling float64
	// reach bounds the change in energy along each side. It is +Inf across a jump.
	reach [2]float64
	// hidden is the share of the cell in which the energy is taken to be anywhere within its bounds.
	hidden float64
	// noise is the energy's rounding error.
	noise float64
	// singular is set once a pole has been found integrable: it is the mass's error, as a multiple of the mass.
	singular float64
}

// isContinuous reports whether the energy is defined throughout the cell, with a bounded slope.
func (d *doubt) isContinuous() bool { return d.ceiling < infinity && d.reach[0]+d.reach[1] < infinity }

// mayHavePole reports whether the energy may fall without limit, in a way that has not been examined.
func (d *doubt) mayHavePole() bool { return d.floor == -infinity && d.singular == 0 }

// question compares a cell's samples with its bounds. They are believed only if the bounds leave no room for
// a well much deeper than they show, or for a slope much steeper.
func (c *cell) question(bound *interval.Bound, T float64) {
	const (
		steepness = 16   // a bound on a slope is often a few times too large
		slight    = 1e-3 // of T: a change that needs no explanation
		margin    = 0.03 // of a cell lies outside its outermost nodes, where a jump goes unseen
	)
	if bound.IsEmpty() || bound.Low == infinity || bound.High == -infinity {
		c.floor, c.ceiling = infinity, infinity
		return
	}
	c.floor, c.ceiling, c.noise = bound.Low, bound.High, bound.Noise
	if bound.Partial {
		c.ceiling = infinity
	}
	notch := 0.0 // the deepest that could lie between two nodes
	for k, slope := range bound.Slope {
		notch += (slope.High - slope.Low) * c.width(k) * widestGap / 4
		c.reach[k] = slope.Largest() * c.width(k)
	}

	reach := c.reach[0] + c.reach[1]
	if c.isContinuous() && c.lowest < infinity {
		// No point is further than half a gap from a node. Unlike the plain bounds, these tighten quadratically.
		c.floor = max(c.floor, c.lowest-reach*widestGap/2)
		c.ceiling = min(c.ceiling, c.highest+reach*widestGap/2)
	}
	switch {
	case c.floor < c.lowest-T:
		c.hidden = widestGap
	case !c.isContinuous():
		c.hidden = margin
	case reach > steepness*(c.highest-c.lowest)+slight*T:
		c.hidden = widestGap
	case bound.Kinked && c.floor < c.ceiling:
		c.hidden = widestGap / 2 * notch / (c.ceiling - c.floor)
	}
}

// heed doubts a cell's samples if the energy at a place within it differs from that of the nearest.
func (c *cell) heed(p place, energy, T float64) {
	const noticeable = 0.01 // of T
	if math.Abs(energy-c.energies[c.nearestSample(p)]) > noticeable*T {
		c.hidden, c.floor = widestGap, min(c.floor, energy)
	}
}
