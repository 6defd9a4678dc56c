// Package diagnose has the findings, and the measures behind them, that apply to every kind of problem.
// Each kind decides which to look for, and adds its own. docs/tuning.md lists them all.
package diagnose

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// MinFrozenShare is the share of the chains from which freezing is reported. A few freeze at any finite speed.
const MinFrozenShare = 0.1

// Run is a finished run that is being diagnosed. Findings and minima are added to its result.
type Run struct {
	*result.Result
	Method  scene.Method
	Backend lane.Backend
	// Walled counts those of the undefined proposals that met a wall which the formula puts there on purpose.
	Walled int64
	// DefaultSweeps is the length of an automatic run of the same problem.
	DefaultSweeps int
	// AutomaticSchedule returns the points that the engine chose or would have chosen, or nil if it cannot choose.
	AutomaticSchedule func() []schedule.Point
}

// Report adds a finding. Unless mend is nil, it is given a copy of the scene to turn into the remedy.
func (r *Run) Report(code fault.Code, args fault.Args, mend func(*scene.Scene)) {
	finding := result.Finding{Code: code.Name, Args: args, Message: code.Word(args)}
	if mend != nil {
		finding.Remedy = new(scene.Clone(r.Scene))
		mend(finding.Remedy)
	}
	r.Findings = append(r.Findings, finding)
}

// ReplaceBest records the outcome of a polish, and counts it as part of the last span of the trace.
func (r *Run) ReplaceBest(state []float64, energy float64, evaluations int64) {
	r.Best.State, r.Best.Energy = slices.Clone(state), energy
	r.Evaluations += evaluations
	last := len(r.Trace.Best) - 1
	r.Trace.Best[last], r.Trace.Evaluations[last] = energy, r.Evaluations
}

// HasCooled reports whether the chains followed the schedule down from a higher temperature than their present one.
func HasCooled(r *result.Result) bool {
	isHotter := func(temperature float64) bool { return temperature > r.Temperature }
	return scene.MethodNamed(r.Scene.Method).FollowsSchedule() && slices.ContainsFunc(r.Trace.Temperature, isHotter)
}

// CheckUndefined reports proposals that were lost where the energy is undefined.
func (r *Run) CheckUndefined() {
	const minShare = 0.01
	if share := float64(r.Rejected.Undefined-r.Walled) / float64(r.Steps); share >= minShare {
		r.Report(fault.UndefinedRegion, fault.Args{"percent": Percent(share)}, nil)
	}
}

// CheckFlat reports an energy that was the same in every chain, and at the states that otherEnergies samples.
func (r *Run) CheckFlat(otherEnergies func() []float64) bool {
	varies := func(energies []float64) bool {
		return slices.ContainsFunc(energies, func(energy float64) bool { return energy != r.Best.Energy })
	}
	if varies(r.Trace.Mean) || varies(r.Energies) || varies(otherEnergies()) {
		return false
	}
	r.Report(fault.FlatFinding, fault.Args{"energy": r.Best.Energy}, nil)
	return true
}

// CheckWastedHeat reports a run that spent much of its time above a temperature. The remedy is a geometric schedule.
func (r *Run) CheckWastedHeat(threshold float64, remedy scene.Schedule) {
	const minShare = 0.4
	above := 0
	for _, temperature := range r.Trace.Temperature {
		if temperature > threshold {
			above++
		}
	}
	if share := float64(above) / float64(len(r.Trace.Temperature)); share >= minShare {
		args := fault.Args{"percent": Percent(share), "temperature": Round(threshold), "from": *remedy.From}
		r.Report(fault.WastedHeat, args, func(s *scene.Scene) { s.Schedule = remedy })
	}
}

// ReportEndedHot reports a run that ended at too high a temperature. The remedy is a geometric schedule.
func (r *Run) ReportEndedHot(temperature float64, remedy scene.Schedule) {
	args := fault.Args{"temperature": Round(temperature), "gap": Round(r.MedianGap()), "to": *remedy.To}
	r.Report(fault.EndedHot, args, func(s *scene.Scene) { s.Schedule = remedy })
}

// Geometric is a schedule for a remedy. It keeps the scene's hold.
func (r *Run) Geometric(from, to float64) scene.Schedule {
	return scene.Schedule{Kind: "geometric", From: &from, To: &to, Hold: scene.Clone(r.Scene.Schedule.Hold)}
}

// CoolMoreSlowly gives a scene the automatic schedule, over four times its sweeps and at least a quarter of
// an automatic run's.
func (r *Run) CoolMoreSlowly(s *scene.Scene) {
	const factor = 4
	*s.Sweeps = max(factor*min(*s.Sweeps, limit.Sweeps/factor), r.DefaultSweeps/factor)
	s.Schedule = scene.Schedule{}
}

// MedianGap is how far the median chain ended above the best energy.
func (r *Run) MedianGap() float64 {
	const maxChains = 1024
	var energies []float64
	for i := 0; i < len(r.Energies); i += len(r.Energies)/maxChains + 1 {
		energies = append(energies, r.Energies[i])
	}
	slices.Sort(energies)
	return energies[len(energies)/2] - r.Best.Energy
}

// EffectiveSampleSize is how many independent samples so many chains are worth. Resampled chains share ancestors.
func (r *Run) EffectiveSampleSize(chains int) float64 {
	if r.Population == nil {
		return float64(chains)
	}
	return min(float64(chains), r.Population.EffectiveFamilies)
}

// Percent is whole, except that a share below 1% keeps one digit.
func Percent(share float64) float64 {
	if share < 0.01 {
		return schedule.Rounded(100*share, 1)
	}
	return math.Round(100 * share)
}

// Round keeps two significant digits, for a message or a remedy.
func Round(x float64) float64 { return schedule.Rounded(x, 2) }

// Mean divides before it adds, so that it cannot overflow.
func Mean(values []float64) float64 {
	mean := 0.0
	for _, x := range values {
		mean += x / float64(len(values))
	}
	return mean
}
