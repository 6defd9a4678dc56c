package continuous

import (
	"math"
	"slices"
	"sync"

	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/basin"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/result"
)

// analysis is a finished run in a box. Throughout it, a gap is an energy minus the run's best.
type analysis struct {
	*diagnose.Run
	box         *Box
	isPenalised bool
	// These two are computed when a finding first needs them. randomEnergies are in rising order, and
	// localMinimum is where a descent from the best state ends.
	randomEnergies func() []float64
	localMinimum   func() basin.Minimum
	// temperature is the mean over the last span of the trace, since chains cannot follow a sudden last drop.
	// It is 0 for a method that does not follow the schedule.
	temperature float64
}

// Diagnosis is what a box cannot tell of a run from its own energy.
type Diagnosis struct {
	// HasFixedRanges is true if the bounds are part of the problem, and no guess at where its answer lies.
	HasFixedRanges bool
	// IsPenalised is true if the energy may hold a penalty that changed during the run, and the best state was polished.
	IsPenalised bool
}

// Diagnose judges the chains that the box has placed itself.
func (p *Box) Diagnose(run *diagnose.Run) {
	run.Walled = p.population.Walled()
	a := p.analyse(run, Diagnosis{})
	if run.Scene.Polish {
		bottom := a.localMinimum()
		run.ReplaceBest(bottom.State, bottom.Energy, int64(bottom.Evaluations))
	}
}

// DiagnoseWith judges chains that were placed by another kind.
func (p *Box) DiagnoseWith(run *diagnose.Run, known Diagnosis) { p.analyse(run, known) }

func (p *Box) analyse(run *diagnose.Run, known Diagnosis) *analysis {
	a := &analysis{Run: run, box: p, isPenalised: known.IsPenalised}
	a.randomEnergies, a.localMinimum = sync.OnceValue(a.sampleRandomEnergies), sync.OnceValue(a.descend)

	a.report(known)
	return a
}

// report gives causes before their effects, and lists the minima if the chains have converged.
func (a *analysis) report(known Diagnosis) {
	a.CheckUndefined()
	if a.CheckFlat(a.randomEnergies) || a.checkUnbounded() {
		return
	}
	if a.Method.FollowsSchedule() {
		a.temperature = a.Trace.Temperature[len(a.Trace.Temperature)-1]
	}
	// A run at one positive temperature is sampling, so it has no cooling to judge and does not end in minima.
	// To look for them anyway would cost as much as a short run does.
	cooled := diagnose.HasCooled(a.Result)
	sampling := !cooled && a.temperature > 0
	stalled := !a.Method.OwnSteps && a.checkStep()
	if cooled {
		a.checkWastedHeat()
	}
	hot := a.isHot()
	var minima []result.Minimum
	if !hot && !sampling && !stalled && !a.Method.NeverSettles {
		minima = a.findMinima()
	}
	if cooled && hot {
		a.ReportEndedHot(a.temperature, a.remedySchedule(min(slices.Max(a.Trace.Temperature), a.mixingTemperature())))
	}
	if cooled && !stalled {
		a.checkFrozen(minima)
	}
	if !known.HasFixedRanges {
		a.checkBoundary()
	}
	a.Minima = selectMinima(minima)
}

func (a *analysis) energy() *lane.Function { return a.box.energy(a.Backend) }

// sampleRandomEnergies draws states on a random stream that the run does not use.
func (a *analysis) sampleRandomEnergies() []float64 {
	const maxSamples, minSamples, budget = 1024, 64, 10_000_000
	count := min(maxSamples, max(minSamples, budget/max(a.box.space.Work, 1)))
	drawn, err := a.box.space.Draw(a.energy(), numeric.NewSplitMix(*a.Scene.Seed, numeric.ForPilot), count)
	if err != nil {
		// The defined region is too small to be hit at random, so the chains serve as the sample.
		drawn.Energies = slices.Clone(a.Energies[:min(count, len(a.Energies))])
	}
	slices.Sort(drawn.Energies)
	return drawn.Energies
}

// dimension counts the coordinates that are free to move.
func (a *analysis) dimension() float64 { return float64(len(a.box.proposal.Free)) }

// thermalGap is how far above its local minimum the temperature may keep a chain. In a quadratic well of n dimensions
// the mean is nT/2, and this allows some standard deviations more.
func (a *analysis) thermalGap(deviations float64) float64 {
	n := a.dimension()
	thermal := float64(n/2) + float64(deviations*math.Sqrt(n/2))
	return float64(a.temperature * thermal)
}

// expectedGap is how far above its local minimum a converged chain may be.
func (a *analysis) expectedGap(deviations float64) float64 {
	return a.thermalGap(deviations) + a.roundingGap()
}

// roundingGap allows for rounding, since an energy may be a small difference of larger terms. It also allows for
// chains that lag behind a very low temperature, if the lag is negligible beside the range of the energy.
func (a *analysis) roundingGap() float64 {
	const rounding, negligible, maxRange = 1e-13, 1e-7, 1e5
	// A poor run may end above many random states, and in a huge box their gaps far exceed the depth of any well.
	energyRange := min(max(0, a.randomGap(0.01)), maxRange*tolerance(a.Best.Energy))
	lag := min(float64(3*a.MedianGap()), float64(negligible*energyRange))
	return float64(rounding*max(math.Abs(a.Best.Energy), energyRange)) + lag
}

// randomGap is the gap at this quantile of the random states.
func (a *analysis) randomGap(quantile float64) float64 {
	random := a.randomEnergies()
	return min(random[int(quantile*float64(len(random)))]-a.Best.Energy, math.MaxFloat64)
}
