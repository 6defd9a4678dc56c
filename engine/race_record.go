package engine

import (
	"math"

	"github.com/anneal/anneal/engine/internal/sampler"
)

// record is all that a race keeps of one run. It is a flat list, so that it crosses between workers cheaply.
type record []float64

const (
	// checkpoints divide a budget equally.
	checkpoints = 50
	// recordedChains bounds a record. The first chains are as good a sample as any.
	recordedChains = 1024
)

// The places in a record. From curveAt on it has the run's lowest energy by each checkpoint, which is infinite
// until the trace begins, and from chainsAt on each chain's own lowest.
const (
	sweepsAt = iota
	evaluationsAt
	pilotAt
	curveAt
	chainsAt = curveAt + checkpoints
)

// Record sums up a finished run that [StartWithin] began with these evaluations. Only [Contest.Report] reads it.
func (r *LiveRun) Record(evaluations int64) []float64 {
	kept := make(record, chainsAt+min(*r.scene.Chains, recordedChains))
	kept[sweepsAt], kept[pilotAt] = float64(r.Sweep()), float64(r.piloting)
	kept[evaluationsAt] = float64(r.preparing + r.stepsIn(r.Sweep()))

	trace, best := r.loop.Trace(), math.Inf(1)
	for i := range checkpoints {
		for len(trace) > 0 && r.preparing+r.stepsIn(trace[0].Sweep) <= checkpoint(i, evaluations) {
			best, trace = trace[0].Best, trace[1:]
		}
		kept[curveAt+i] = best
	}

	var chain sampler.Chain
	var state []float64
	for i := range kept[chainsAt:] {
		chain, state = r.population.Chain(i, state[:0])
		kept[chainsAt+i] = chain.Best
	}
	return kept
}

func checkpoint(i int, budget int64) int64 { return budget * int64(i+1) / checkpoints }

func (r record) best() float64 { return r[chainsAt-1] }

// goal says what counts as a success.
type goal struct {
	target, tolerance float64
	budget            int64
}

func (g *goal) isMet(energy float64) bool { return energy-g.target <= g.tolerance }

// miss is 0 for a success, and otherwise the gap in whole tolerances, so that runs which ended in one well tie.
func (g *goal) miss(r record) float64 {
	gap := r.best() - g.target
	if g.isMet(r.best()) {
		return 0
	} else if steps := gap / g.tolerance; steps < 1<<53 {
		return math.Ceil(steps) * g.tolerance
	}
	return gap
}

// reached is the evaluations at the first checkpoint by which a run had succeeded, or else infinite.
func (g *goal) reached(r record) float64 {
	for i, energy := range r[curveAt:chainsAt] {
		if g.isMet(energy) {
			return float64(checkpoint(i, g.budget))
		}
	}
	return math.Inf(1)
}

func (g *goal) chainShare(r record) float64 {
	met := 0.0
	for _, energy := range r[chainsAt:] {
		if g.isMet(energy) {
			met++
		}
	}
	return met / float64(len(r)-chainsAt)
}
