package continuous

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/scene"
)

// convergedGap is the energy above the best within which chains count as converged. It is a low quantile of the
// random states' gaps, lower in more dimensions, and at most a twentieth of their median.
func (a *analysis) convergedGap() float64 {
	const ofTypical = 0.05
	fewest := [...]float64{0.15, 0.03, 0.005}[min(int(a.dimension()), 3)-1]
	if gap := a.randomGap(fewest); gap > 0 {
		return min(gap, ofTypical*a.randomGap(0.5))
	}
	return ofTypical * a.mixingTemperature() // the minimum is a wide plateau
}

// mixingTemperature is one at which chains reach most of the space.
func (a *analysis) mixingTemperature() float64 {
	if gap := a.randomGap(0.5); gap > 0 {
		return gap
	}
	return a.randomGap(0.999)
}

// isHot holds when the temperature alone keeps the chains from converging. By equipartition it raises their energy
// by about T/2 for each dimension. Any gap beyond that comes from the wells that they are in.
func (a *analysis) isHot() bool {
	lift := min(a.MedianGap(), a.temperature*a.dimension()/2)
	return (lift > 0 && lift >= a.convergedGap()) || a.isBestAboveMinimum()
}

// remedySchedule is a schedule that ends where the run did, or colder if that was too hot.
func (a *analysis) remedySchedule(from float64) scene.Schedule {
	const margin, coldest = 30, 1e-300
	to := a.Temperature
	if to == 0 || to >= from || a.isHot() {
		gap := min(a.convergedGap(), 10*tolerance(a.localMinimum().Energy))
		to = diagnose.Round(max(min(gap/a.dimension(), from)/margin, coldest))
	}
	return a.Geometric(max(diagnose.Round(from), to), to)
}

// checkWastedHeat looks for time spent so far above the energy's range that p_T was all but uniform.
func (a *analysis) checkWastedHeat() {
	const ranges = 3
	threshold := ranges * max(a.randomGap(0.9), a.mixingTemperature())
	if a.isPenalised && slices.Max(a.Trace.Temperature) > threshold {
		// The last weights say little of how hot the first ones needed the chains to be.
		if automatic := a.AutomaticSchedule(); automatic != nil {
			threshold = max(threshold, automatic[0][1])
		}
	}
	if threshold > 0 {
		a.CheckWastedHeat(threshold, a.remedySchedule(a.mixingTemperature()))
	}
}
