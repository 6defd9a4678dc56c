package engine

import (
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
)

// checkStep reports whether a fixed step kept the chains from moving. Its acceptance is bound to fall as
// the run cools, so the evidence is that of the whole run.
func (e *ending) checkStep() bool {
	const leastSweeps = 20
	if e.box.proposal.Adapt || e.Sweep < leastSweeps {
		return false
	}
	free := e.box.proposal.Free
	longest, shortest := free[0], free[0]
	relative := func(k int) float64 { return e.box.proposal.Scale[k] / e.box.space.Axes[k].Width() }
	for _, k := range free {
		if relative(k) > relative(longest) {
			longest = k
		}
		if relative(k) < relative(shortest) {
			shortest = k
		}
	}
	switch accepted := average(e.Trace.Acceptance); {
	case e.isStepTooLarge(accepted):
		e.reportStep(fault.StepTooLarge, longest, accepted)
	case e.isStepTooSmall(accepted, relative(shortest)):
		e.reportStep(fault.StepTooSmall, shortest, accepted)
	default:
		return false
	}
	return true
}

// reportStep blames the step of coordinate k.
func (e *ending) reportStep(code fault.Code, k int, accepted float64) {
	args := fault.Args{"percent": percent(accepted), "scale": brief(e.box.proposal.Scale[k]), "name": e.box.coordinates()[k]}
	e.report(code, args, func(s *Scene) { s.Proposal = Proposal{} })
}

// isStepTooLarge allows for a descent, which accepts next to nothing once it has arrived.
func (e *ending) isStepTooLarge(accepted float64) bool {
	const rare, mostlyOutside = 0.02, 0.9
	descends := e.Scene.Method == "greedy" || average(e.Trace.Temperature) == 0
	return accepted < rare && (!descends || float64(e.Rejected.Outside) > mostlyOutside*float64(e.Steps))
}

// isStepTooSmall holds when the chains accept nearly everything and still cannot diffuse across the range, or
// are still creeping downhill at the end, when they accept about half.
func (e *ending) isStepTooSmall(accepted, relativeStep float64) bool {
	const nearlyAll, nearlyHalf, farAboveHeat = 0.9, 0.4, 10
	if relativeStep*math.Sqrt(float64(e.Sweep)) > 0.25 {
		return false
	}
	t := e.Trace
	late := len(t.Mean) * 3 / 4
	fall, heat := t.Mean[late]-t.Mean[len(t.Mean)-1], t.Temperature[late]*e.dimension()
	if e.Scene.Method == "greedy" {
		heat = 0
	}
	return accepted > nearlyAll || (average(t.Acceptance[late:]) > nearlyHalf && fall > farAboveHeat*heat)
}
