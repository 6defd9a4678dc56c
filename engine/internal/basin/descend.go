package basin

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/walk"
)

// Bottom is where a descent ended.
type Bottom struct {
	State  []float64
	Energy float64
	// IsPole is true if the energy falls without limit toward State.
	IsPole bool
}

// Descend goes downhill from a state by compass search (Kolda, Lewis and Torczon, SIAM Review 45, 2003), with a step
// for each coordinate. It ends when no step changes the energy by more than Slack or can be shortened further,
// or when Budget is spent.
func (t Terrain) Descend(state []float64, energy float64, steps []float64) Bottom {
	c := &compass{Terrain: t, state: slices.Clone(state), energy: energy, steps: slices.Clone(steps)}
	free := walk.Free(t.Axes)
	for searching := true; searching; {
		if c.Budget <= 0 {
			return Bottom{State: c.state, Energy: c.energy}
		}
		searching = false
		for _, k := range free {
			if c.search(k) {
				searching = true
			}
		}
	}
	return Bottom{State: c.state, Energy: c.energy, IsPole: c.isAtPole()}
}

type compass struct {
	Terrain
	state, steps []float64
	energy       float64
	// overflowed is true once a step has met an energy of -Inf.
	overflowed bool
}

// search tries a step each way along coordinate k. It reports whether another try could gain anything.
func (c *compass) search(k int) bool {
	const longer, shorter = 2, 4
	isLevel := true
	for _, step := range []float64{c.steps[k], -c.steps[k]} {
		x := min(max(c.state[k]+step, c.Axes[k].Low), c.Axes[k].High)
		energy := c.energyWith(k, x)
		c.overflowed = c.overflowed || math.IsInf(energy, -1)
		if fall := c.energy - orWall(energy); fall > c.Slack {
			c.state[k], c.energy, c.steps[k] = x, energy, longer*step
			return true
		} else if fall < -c.Slack {
			isLevel = false
		}
	}
	if isLevel || math.Abs(c.steps[k]) <= c.resolution(k) {
		return false
	}
	c.steps[k] /= shorter
	return true
}

// resolution is the shortest step worth taking. Near 0 the numbers themselves would allow a thousand more halvings.
func (c *compass) resolution(k int) float64 {
	axis := c.Axes[k]
	return max(0x1p-52*math.Abs(c.state[k]), 0x1p-120*min(1, axis.High-axis.Low))
}

func (c *compass) energyWith(k int, x float64) float64 {
	state := slices.Clone(c.state)
	state[k] = x
	c.Budget--
	return c.Energy.At(state...)
}

func (c *compass) isAtPole() bool {
	if c.overflowed && c.energy < -math.MaxFloat64/2 {
		return true
	}
	for _, k := range walk.Free(c.Axes) {
		if c.fallsSteadily(k, 1) || c.fallsSteadily(k, -1) {
			return true
		}
	}
	return false
}

// fallsSteadily approaches the state along one coordinate, 64 times closer at each step, down to its last digits.
// Toward a finite bottom, however sharp, the falls shrink. Toward a logarithm's pole they are equal, and toward
// any other they grow.
func (c *compass) fallsSteadily(k int, side float64) bool {
	const ratio, approaches, nearlyEqual, aboveRounding = 64, 4, 0.98, 1000
	distance := c.resolution(k) * ratio * ratio * ratio * ratio * ratio
	if x := c.state[k] + float64(side*distance); x < c.Axes[k].Low || x > c.Axes[k].High {
		return false
	}
	energy, leastFall := c.energyWith(k, c.state[k]+float64(side*distance)), aboveRounding*c.Slack
	for range approaches {
		distance /= ratio
		closer := c.energyWith(k, c.state[k]+float64(side*distance))
		fall := energy - closer
		if !(fall > leastFall) || math.IsInf(fall, 0) {
			return false
		}
		energy, leastFall = closer, nearlyEqual*fall
	}
	return true
}
