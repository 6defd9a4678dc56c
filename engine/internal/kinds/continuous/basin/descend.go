package basin

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
)

// Minimum is where a descent ended.
type Minimum struct {
	State  []float64
	Energy float64
	// IsPole is true if the energy falls without limit toward State.
	IsPole bool
	// Evaluations were spent on getting there.
	Evaluations int
}

// Descend minimises from a state by compass search, with a step for each coordinate. It ends when no step changes the
// energy by more than Tolerance or can be shortened further, or when Budget is spent.
//
// Kolda, Lewis and Torczon, "Optimization by direct search: new perspectives on some classical and modern methods",
// SIAM Review 45, 2003.
func (t Landscape) Descend(state []float64, energy float64, steps []float64) Minimum {
	c := &compass{Landscape: t, state: slices.Clone(state), energy: energy, steps: slices.Clone(steps)}
	free := walk.Free(t.Axes)
	for searching := true; searching; {
		if c.Budget <= 0 {
			return Minimum{State: c.state, Energy: c.energy, Evaluations: t.Budget - c.Budget}
		}
		searching = false
		for _, k := range free {
			if c.search(k) {
				searching = true
			}
		}
	}
	spent := t.Budget - c.Budget
	return Minimum{State: c.state, Energy: c.energy, Evaluations: spent, IsPole: c.isAtPole()}
}

type compass struct {
	Landscape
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
		if fall := c.energy - finiteOrInf(energy); fall > c.Tolerance {
			c.state[k], c.energy, c.steps[k] = x, energy, longer*step
			return true
		} else if fall < -c.Tolerance {
			isLevel = false
		}
	}
	if isLevel || math.Abs(c.steps[k]) <= c.resolution(k) {
		return false
	}
	c.steps[k] /= shorter
	return true
}

// resolution is the shortest useful step. It has a floor, since near 0 a float64 allows a thousand more halvings.
func (c *compass) resolution(k int) float64 {
	axis := c.Axes[k]
	return max(0x1p-52*math.Abs(c.state[k]), 0x1p-120*min(1, axis.High-axis.Low))
}

func (c *compass) energyWith(k int, x float64) float64 {
	present := c.state[k]
	c.state[k] = x
	energy := c.Energy.At(c.state...)
	c.state[k] = present
	c.Budget--
	return energy
}

func (c *compass) isAtPole() bool {
	if c.overflowed && c.energy < -math.MaxFloat64/2 {
		return true
	}
	for _, k := range walk.Free(c.Axes) {
		if c.diverges(k, 1) || c.diverges(k, -1) {
			return true
		}
	}
	return false
}

// diverges reports whether the energy falls without limit as coordinate k approaches the state from one side. Each
// probe is 64 times closer. The decreases shrink toward a finite minimum, however sharp, stay equal toward a
// logarithmic pole, and grow toward any other pole.
func (c *compass) diverges(k int, side float64) bool {
	const ratio, approaches, nearlyEqual, aboveRounding = 64, 4, 0.98, 1000
	distance := c.resolution(k) * ratio * ratio * ratio * ratio * ratio
	if x := c.state[k] + float64(side*distance); x < c.Axes[k].Low || x > c.Axes[k].High {
		return false
	}
	energy, minFall := c.energyWith(k, c.state[k]+float64(side*distance)), aboveRounding*c.Tolerance
	for range approaches {
		distance /= ratio
		closer := c.energyWith(k, c.state[k]+float64(side*distance))
		fall := energy - closer
		if !(fall > minFall) || math.IsInf(fall, 0) {
			return false
		}
		energy, minFall = closer, nearlyEqual*fall
	}
	return true
}
