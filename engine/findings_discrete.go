//go:build !continuous

package engine

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// examine judges a finished run's temperatures against the ends of the automatic schedule.
func (p *discreteProblem) examine(e *ending, whole problem) {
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
		p.cooled, _, _ = p.cool(*e.Scene.Seed, e.backend)
	}
	if p.cooled == nil {
		return // there is nothing to judge by
	}
	hot, cold := p.cooled[0][1], p.cooled[len(p.cooled)-1][1]
	const farAbove = 10 // the temperature at which the energy begins to matter
	e.checkTimeAbove(farAbove*hot, e.coolBetween(hot, cold))
	if !e.checkStillHot(min(hottest, hot), cold) {
		e.checkFrozenStates(whole, hottest, hot)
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

// checkFrozenStates compares the chains with the exact distribution, where the states are few enough to list.
// Among more states some chains always end above the best, so there most must have, in a run that was never warm
// enough or was far shorter than an automatic one.
func (e *ending) checkFrozenStates(whole problem, hottest, hot float64) {
	const farBelow, farShorter = 8, 10
	startedCold := hottest <= hot/farBelow
	stuck, gap := e.chainsAboveBest()
	if law, isKnown := e.enumeratedLaw(whole); isKnown {
		if stuck = e.shareAbove(law); gap == 0 {
			gap = brief(e.Best.Energy - law.Mean)
		}
	} else if _, usual := whole.usualSize(); stuck < 0.5 || (!startedCold && e.Sweep*farShorter > usual) {
		return
	}
	if stuck < leastFrozen {
		return
	}
	e.report(fault.FrozeEarly, fault.Args{"percent": percent(stuck), "gap": gap, "from": brief(hottest)}, func(s *Scene) {
		if startedCold {
			s.Schedule = Schedule{}
		} else {
			coolMoreSlowly(s, whole)
		}
	})
}

// chainsAboveBest returns their share, and their commonest height above it.
func (e *ending) chainsAboveBest() (share, commonest float64) {
	above, counts := 0, map[float64]int{}
	for _, energy := range e.Energies {
		if gap := brief(energy - e.Best.Energy); gap > 0 {
			above++
			if counts[gap]++; counts[gap] > counts[commonest] {
				commonest = gap
			}
		}
	}
	return float64(above) / float64(len(e.Energies)), commonest
}

// enumeratedLaw returns p_T at the end of the run, compared with the chains, if that is quick to find.
func (e *ending) enumeratedLaw(whole problem) (law Boltzmann, isKnown bool) {
	const mostStates, budget = 1 << 16, 50_000_000
	listed, is := whole.(enumerable)
	work, _ := whole.cost()
	size := whole.dimension()
	states := math.Ldexp(1, size)
	if !is || states > mostStates || states*work/float64(size) > budget || len(e.States) != size*len(e.Energies) {
		return law, false
	}
	at, err := listed.enumerate(e.Scene.Problem, e.backend)
	if err == nil {
		law, err = at(e.Trace.Temperature[len(e.Trace.Temperature)-1], ExactQuery{States: e.States})
	}
	return law, err == nil
}

// shareAbove is the least share of the chains that would have to move for them to follow a law. It is 0 unless
// their mean energy is above the law's by more than sampling noise, and by a hundredth of the way that they cooled.
func (e *ending) shareAbove(law Boltzmann) float64 {
	const deviations, rounding, ofCooling = 4, 1e-12, 0.01
	independent := e.independentAmong(len(e.Energies))
	noise := float64(deviations*math.Sqrt(law.Variance/independent)) + float64(rounding*math.Abs(law.Mean))
	if average(e.Energies)-law.Mean <= max(noise, ofCooling*(slices.Max(e.Trace.Mean)-law.Mean)) {
		return 0
	}
	return law.Departure.Distance
}
