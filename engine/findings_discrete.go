//go:build !continuous

package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
)

// examine judges a finished run's temperatures against the ends of the automatic schedule.
func (p *discreteProblem) examine(e *ending, backend lane.Backend) {
	e.checkUndefined()
	// Chains that stood still in one minimum have seen nothing of the rest.
	const mostFlips = 0.5
	if average(e.Trace.Acceptance) > mostFlips && slices.Max(e.Trace.Variance) == 0 && e.checkFlat() {
		return
	}
	hottest := slices.Max(e.Trace.Temperature)
	if cooled := methods[e.Scene.Method].followsSchedule() && hottest > e.Temperature; !cooled {
		return
	}
	if p.cooled == nil {
		p.cooled, _, _ = p.cool(*e.Scene.Seed, backend)
	}
	if p.cooled == nil {
		return // there is nothing to judge by
	}
	hot, cold := p.cooled[0][1], p.cooled[len(p.cooled)-1][1]
	const farAbove = 10 // the temperature at which the energy begins to matter
	e.checkTimeAbove(farAbove*hot, e.coolBetween(hot, cold))
	if !e.checkStillHot(min(hottest, hot), cold) {
		e.checkColdStart(hottest, hot)
	}
}

func (e *ending) coolBetween(from, to float64) Schedule {
	return Schedule{Kind: "geometric", From: new(brief(max(from, to))), To: new(brief(to)), Hold: copyOf(e.Scene.Schedule.Hold)}
}

// checkStillHot holds when the run ended well above the cold end, and most chains above their own bests.
func (e *ending) checkStillHot(from, cold float64) bool {
	const wellAbove = 3
	lifted := 0
	for chain, energy := range e.Energies {
		if energy > e.Bests[chain] {
			lifted++
		}
	}
	// Chains that are cooled fast end at their bests however hot they are, but are still on the move.
	const restless = 0.1
	moving := e.Trace.Acceptance[len(e.Trace.Acceptance)-1] > restless
	hot := e.Temperature > wellAbove*cold && e.typicalGap() > 0 && (2*lifted > len(e.Energies) || moving)
	if hot {
		args := fault.Args{"temperature": brief(e.Temperature), "gap": brief(e.typicalGap()), "to": brief(cold)}
		e.report(fault.EndedHot, args, withSchedule(e.coolBetween(from, cold)))
	}
	return hot
}

// checkColdStart looks for a run that was never warm enough, and left most chains above the best.
func (e *ending) checkColdStart(hottest, hot float64) {
	const farBelow = 8
	if hottest > hot/farBelow || e.typicalGap() <= 0 {
		return
	}
	stuck, commonest, counts := 0, 0.0, map[float64]int{}
	for _, energy := range e.Energies {
		if gap := brief(energy - e.Best.Energy); gap > 0 {
			stuck++
			if counts[gap]++; counts[gap] > counts[commonest] {
				commonest = gap
			}
		}
	}
	args := fault.Args{"percent": percent(float64(stuck) / float64(len(e.Energies))), "gap": commonest, "from": brief(hottest)}
	e.report(fault.FrozeEarly, args, withSchedule(Schedule{}))
}
