package discrete

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// analysis is a finished run of a discrete problem.
type analysis struct {
	*diagnose.Run
	problem problem.Problem
	states  float64
}

// Diagnose judges a finished run's temperatures against the first and last points of a reference schedule.
// If reference returns nil, they are not judged. The chains are compared with the exact law if its states are few. Their
// number is infinite if the chains are not meant to follow it.
func Diagnose(run *diagnose.Run, p problem.Problem, states float64, reference func() []schedule.Point) {
	a := &analysis{run, p, states}
	a.CheckUndefined()
	// Chains that stood still in one minimum show nothing about the other states.
	const minAcceptance = 0.5
	keptMoving := diagnose.Mean(a.Trace.Acceptance) > minAcceptance
	if keptMoving && slices.Max(a.Trace.Variance) == 0 && a.CheckFlat(func() []float64 { return nil }) {
		return
	}
	if !diagnose.HasCooled(a.Result) {
		return
	}
	points := reference()
	if points == nil {
		return
	}
	hottest, hot, cold := slices.Max(a.Trace.Temperature), points[0][1], points[len(points)-1][1]
	const farAbove = 10 // times the temperature at which the energy begins to matter
	a.CheckWastedHeat(farAbove*hot, a.coolBetween(hot, cold))
	if !a.checkStillHot(min(hottest, hot), cold) {
		a.checkFrozen(hottest, hot)
	}
}

func (a *analysis) coolBetween(from, to float64) scene.Schedule {
	return a.Geometric(diagnose.Round(max(from, to)), diagnose.Round(to))
}

// checkStillHot holds when the run ended well above the cold end, and most chains above their own bests.
func (a *analysis) checkStillHot(from, cold float64) bool {
	const wellAbove = 3
	aboveOwnBest := 0
	for chain, energy := range a.Energies {
		if energy > a.Bests[chain] {
			aboveOwnBest++
		}
	}
	// Chains that are cooled fast end at their bests however hot they are, but still accept many moves.
	const minAcceptance = 0.1
	moving := a.Trace.Acceptance[len(a.Trace.Acceptance)-1] > minAcceptance
	hot := a.Temperature > wellAbove*cold && a.MedianGap() > 0 && (2*aboveOwnBest > len(a.Energies) || moving)
	if hot {
		a.ReportEndedHot(a.Temperature, a.coolBetween(from, cold))
	}
	return hot
}

// checkFrozen compares the chains with the exact distribution, where the states are few enough to list.
// Among more states some chains always end above the best, so there most must have, in a run that was never warm
// enough or was far shorter than an automatic one.
func (a *analysis) checkFrozen(hottest, hot float64) {
	const farBelow, farShorter = 8, 10
	startedCold := hottest <= hot/farBelow
	stuck, gap := a.chainsAboveBest()
	if law, isKnown := a.enumeratedLaw(); isKnown {
		if stuck = a.shareAbove(law); gap == 0 {
			gap = diagnose.Round(a.Best.Energy - law.Mean)
		}
	} else if stuck < 0.5 || (!startedCold && a.Sweep*farShorter > a.DefaultSweeps) {
		return
	}
	if stuck < diagnose.MinFrozenShare {
		return
	}
	a.Report(fault.FrozeEarly, fault.Args{"percent": diagnose.Percent(stuck), "gap": gap, "from": diagnose.Round(hottest)}, func(s *scene.Scene) {
		if startedCold {
			s.Schedule = scene.Schedule{}
		} else {
			a.CoolMoreSlowly(s)
		}
	})
}

// chainsAboveBest returns their share, and their commonest height above it.
func (a *analysis) chainsAboveBest() (share, commonest float64) {
	above, counts := 0, map[float64]int{}
	for _, energy := range a.Energies {
		if gap := diagnose.Round(energy - a.Best.Energy); gap > 0 {
			above++
			if counts[gap]++; counts[gap] > counts[commonest] {
				commonest = gap
			}
		}
	}
	return float64(above) / float64(len(a.Energies)), commonest
}

// enumeratedLaw returns p_T at the end of the run, compared with the chains, if that is quick to find.
func (a *analysis) enumeratedLaw() (law problem.Boltzmann, isKnown bool) {
	const maxStates, budget = 1 << 16, 50_000_000
	work, _ := a.problem.Cost()
	size := a.problem.Dimension()
	if a.states > maxStates || a.states*work/float64(size) > budget || len(a.States) != size*len(a.Energies) {
		return law, false
	}
	reference, err := a.problem.Exact(a.Backend)
	if err == nil {
		law, err = reference.At(a.Trace.Temperature[len(a.Trace.Temperature)-1], problem.ExactQuery{States: a.States})
	}
	return law, err == nil
}

// shareAbove is the least share of the chains that would have to move for them to follow a law. It is 0 unless
// their mean energy is above the law's by more than sampling noise, and by a hundredth of its fall in the run.
func (a *analysis) shareAbove(law problem.Boltzmann) float64 {
	const deviations, rounding, ofCooling = 4, 1e-12, 0.01
	independent := a.EffectiveSampleSize(len(a.Energies))
	noise := float64(deviations*math.Sqrt(law.Variance/independent)) + float64(rounding*math.Abs(law.Mean))
	if diagnose.Mean(a.Energies)-law.Mean <= max(noise, ofCooling*(slices.Max(a.Trace.Mean)-law.Mean)) {
		return 0
	}
	return law.Departure.Distance
}
