package engine

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// Finding is something that limited a run.
type Finding struct {
	// Code is "flat", "undefined-region" or "other-revision".
	// With Args it is enough to word the finding in another language.
	Code    string         `json:"code"`
	Args    map[string]any `json:"args"`
	Message string         `json:"message"`
}

func diagnose(r *Result, accepted int64) []Finding {
	var findings []Finding
	report := func(code fault.Code, args fault.Args) {
		findings = append(findings, Finding{Code: code.Name, Args: args, Message: code.Word(args)})
	}
	if made := *r.Scene.Revision; made != samplerRevision {
		report(fault.OtherRevision, fault.Args{"made": made, "known": samplerRevision})
	}
	if isFlat(r, accepted) {
		report(fault.FlatFinding, nil)
	}
	const worthTelling = 1 // percent
	if percent := 100 * float64(r.Rejected.Undefined) / float64(r.Steps); percent >= worthTelling {
		report(fault.UndefinedRegion, fault.Args{"percent": math.Round(percent)})
	}
	return findings
}

// isFlat holds when enough moves were made, none of them failed the test, and no energy ever differed.
func isFlat(r *Result, accepted int64) bool {
	const enoughMoves = 100
	differs := func(energy float64) bool { return energy != r.Best.Energy }
	return accepted >= enoughMoves && accepted+r.Rejected.Outside+r.Rejected.Undefined == r.Steps &&
		!slices.ContainsFunc(r.Trace.Mean, differs) && !slices.ContainsFunc(r.Energies, differs)
}
