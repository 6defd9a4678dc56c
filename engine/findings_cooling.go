package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// settledGap is the height above the best within which chains count as settled: that of the best few random
// states, fewer in more dimensions, and a small part of the way up to a typical one.
func (e *ending) settledGap() float64 {
	const ofTypical = 0.05
	fewest := [...]float64{0.15, 0.03, 0.005}[min(int(e.dimension()), 3)-1]
	if gap := e.randomGap(fewest); gap > 0 {
		return min(gap, ofTypical*e.randomGap(0.5))
	}
	return ofTypical * e.roamingTemperature() // the minimum is a wide plateau
}

// roamingTemperature is one at which chains reach most of the space.
func (e *ending) roamingTemperature() float64 {
	if gap := e.randomGap(0.5); gap > 0 {
		return gap
	}
	return e.randomGap(0.999)
}

// typicalGap is how far the median chain ended above the best.
func (e *ending) typicalGap() float64 {
	const mostChains = 1024
	var energies []float64
	for i := 0; i < len(e.Energies); i += len(e.Energies)/mostChains + 1 {
		energies = append(energies, e.Energies[i])
	}
	slices.Sort(energies)
	return energies[len(energies)/2] - e.Best.Energy
}

// isHot holds when heat alone keeps the chains from settling. It lifts them by about T/2 for each dimension,
// so any more than that is the fault of the wells they are in.
func (e *ending) isHot() bool {
	lift := min(e.typicalGap(), e.temperature*e.dimension()/2)
	return (lift > 0 && lift >= e.settledGap()) || e.isBestLifted()
}

// coolFrom is a schedule that ends where the run did, or colder if that was too hot.
func (e *ending) coolFrom(from float64) Schedule {
	const margin, coldest = 30, 1e-300
	to := e.Temperature
	if to == 0 || to >= from || e.isHot() {
		gap := min(e.settledGap(), 10*tolerance(e.bottom().Energy))
		to = brief(max(min(gap/e.dimension(), from)/margin, coldest))
	}
	return Schedule{Kind: "geometric", From: new(max(brief(from), to)), To: &to, Hold: copyOf(e.Scene.Schedule.Hold)}
}

func (e *ending) reportEndedHot() {
	cooling := e.coolFrom(min(slices.Max(e.Trace.Temperature), e.roamingTemperature()))
	args := fault.Args{"temperature": brief(e.temperature), "gap": brief(e.typicalGap()), "to": *cooling.To}
	e.report(fault.EndedHot, args, withSchedule(cooling))
}

// checkWastedHeat looks for time spent so far above the energy's range that p_T was all but uniform.
func (e *ending) checkWastedHeat() {
	const ranges = 3
	if limit := ranges * max(e.randomGap(0.9), e.roamingTemperature()); limit > 0 {
		e.checkTimeAbove(limit, e.coolFrom(e.roamingTemperature()))
	}
}

// checkTimeAbove reports wasted heat if much of the run was above a temperature. The remedy is a geometric schedule.
func (e *ending) checkTimeAbove(limit float64, cooling Schedule) {
	const worthTelling = 0.4
	above := 0
	for _, temperature := range e.Trace.Temperature {
		if temperature > limit {
			above++
		}
	}
	if share := float64(above) / float64(len(e.Trace.Temperature)); share >= worthTelling {
		args := fault.Args{"percent": percent(share), "temperature": brief(limit), "from": *cooling.From}
		e.report(fault.WastedHeat, args, withSchedule(cooling))
	}
}

func withSchedule(mended Schedule) func(*Scene) { return func(s *Scene) { s.Schedule = mended } }
