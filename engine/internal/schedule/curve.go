// Package schedule gives the temperature of each sweep, with the same bits on every platform.
//
// A run of S sweeps that holds each temperature for h has n = ⌈S/h⌉ levels. Level k, from 0,
// is at progress t = k/(n-1), so the first and last temperatures are exactly those asked for.
package schedule

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
)

// Point is a temperature and the progress at which it is reached.
type Point = [2]float64

// Timing divides a run's sweeps into levels of Hold sweeps each.
type Timing struct{ Sweeps, Hold int }

// Levels is at least 1, so that a run of no sweeps still has a temperature.
func (p Timing) Levels() int { return max(1, (p.Sweeps+p.Hold-1)/p.Hold) }

func (p Timing) progress(level int) float64 { return float64(level) / float64(max(1, p.Levels()-1)) }

// Curve is a schedule for one run. It is not safe for concurrent use.
type Curve struct {
	Timing
	// function is nil for a constant, whose temperature is that of its one corner.
	function *lane.Function
	locate   func(level int, inputs []float64)
	// corners, if not nil, are points from which [Through] builds the same curve.
	corners []Point

	cached      []float64
	firstCached int
}

// SpeedUp moves a curve from the interpreter to a faster back end, if it has enough levels to repay compiling.
func (c *Curve) SpeedUp(backend lane.Backend) {
	const manyLevels = 5000
	if c.function != nil && c.Levels() >= manyLevels {
		c.function.MoveTo(backend)
	}
}

// At returns the temperature of a sweep. Sweeps past the end keep the last one.
func (c *Curve) At(sweep int) float64 {
	const batch = 256
	if c.function == nil {
		return math.Abs(c.corners[0][1]) // never -0, as in compute
	}
	level := c.level(sweep)
	if level < c.firstCached || level >= c.firstCached+len(c.cached) {
		c.cached, c.firstCached = c.levels(level, batch), level
	}
	return c.cached[level-c.firstCached]
}

func (c *Curve) level(sweep int) int { return min(sweep/c.Hold, c.Levels()-1) }

// levels computes up to count temperatures, from level first on.
func (c *Curve) levels(first, count int) []float64 {
	return c.compute(min(count, c.Levels()-first), func(i int) int { return first + i })
}

// compute never returns -0, which would flip the sign of a quotient.
func (c *Curve) compute(count int, level func(i int) int) []float64 {
	if c.function == nil {
		return slices.Repeat([]float64{c.At(0)}, count)
	}
	temperatures := make([]float64, count)
	c.function.Map(temperatures, func(i int, inputs []float64) { c.locate(level(i), inputs) })
	for i, temperature := range temperatures {
		if temperature == 0 {
			temperatures[i] = 0
		}
	}
	return temperatures
}

// Sample returns the temperatures of count evenly spaced sweeps, from the first to the last.
func (c *Curve) Sample(count int) []float64 {
	return c.compute(count, func(i int) int {
		return c.level(int(math.Round(float64(i) * float64(max(0, c.Sweeps-1)) / float64(count-1))))
	})
}
