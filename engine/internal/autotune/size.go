// Package autotune makes the automatic choices that are the same for every kind of problem: the numbers of chains,
// sweeps and rungs. It also has a pilot run, from which a kind can choose its temperatures.
package autotune

import (
	"math"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// Megabyte is in bytes.
const Megabyte = 1 << 20

// Budget is the operations in an automatic run, unless that would leave it fewer than MinSweeps.
const (
	Budget    = 4e9
	MinSweeps = 50
)

// FillSize keeps an automatic run to a few seconds: a costly problem gets fewer chains, then fewer sweeps.
func FillSize(s *scene.Scene, p problem.Problem) {
	const minChains = 16
	work, _ := p.Cost()
	chains, sweeps := p.DefaultSize()
	if s.Sweeps != nil {
		sweeps = *s.Sweeps
	}
	for chains > minChains && float64(chains)*work > Budget/float64(sweeps) {
		chains /= 2
	}
	chains = max(1, min(chains, MaxChains(p)))
	affordable := Budget / (float64(scene.Fill(&s.Chains, chains)) * work)
	if p.Landscape() != nil {
		// A short anneal of many coordinates freezes, and the SIMD kernel can afford more operations than plain Go.
		affordable *= 3
	}
	scene.Fill(&s.Sweeps, int(min(float64(sweeps), max(affordable, MinSweeps))))
}

// MaxChains is the number that the limits on memory and on the work of a sweep allow. It may be 0.
func MaxChains(p problem.Problem) int {
	work, bytes := p.Cost()
	return int(min(float64(limit.Megabytes*Megabyte/bytes), limit.Work/work))
}

// FillRungs chooses more rungs in more dimensions: in n of them, the energies at two temperatures overlap
// only if those are within about 1/√n of each other in their logarithm.
func FillRungs(s *scene.Scene, dimension int, chainsGiven bool) error {
	const minRungs, minDefault, perRoot = 2, 16, 8
	wanted := max(minDefault, perRoot*int(math.Ceil(math.Sqrt(float64(dimension)))))
	rungs := scene.Fill(&s.Rungs, max(minRungs, min(wanted, *s.Chains, limit.Rungs)))
	var c check.Checker
	if c.Whole("rungs", rungs, minRungs, limit.Rungs); c.Err == nil && !chainsGiven {
		*s.Chains = max(*s.Chains, rungs)
	}
	c.Require(*s.Chains >= rungs, "chains", fault.TooFewChains, fault.Args{"chains": *s.Chains, "rungs": rungs})
	return c.Err
}

// Lengthen trades chains for sweeps, at the same cost, if the automatic schedule spans about twice as many orders
// of magnitude as usual. The steps could not otherwise shrink as fast as it cools.
func Lengthen(s *scene.Scene, automatic []schedule.Point) {
	const wideRatio, factor, minChains = 1e-24, 4, 16
	hot, cold := automatic[0][1], automatic[len(automatic)-1][1]
	if cold >= wideRatio*hot || *s.Chains < factor*minChains || !scene.MethodNamed(s.Method).FollowsSchedule() {
		return
	}
	*s.Chains /= factor
	*s.Sweeps *= factor
	if s.View.Follow != nil {
		*s.View.Follow %= *s.Chains
	}
}
