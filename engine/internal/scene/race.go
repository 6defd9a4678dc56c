package scene

import (
	"errors"
	"strings"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/limit"
)

// Race describes a comparison of settings on a scene's problem and start, over many seeds at equal evaluations.
// Whatever is left out is chosen automatically. docs/races.md explains the result.
type Race struct {
	// Two to four. A tuning takes none, since it finds its own.
	Entrants []Entrant `json:"entrants,omitzero"`
	// The budget of each run, which also pays for its pilot and its starts.
	Evaluations *int64 `json:"evaluations,omitzero"`
	// The number of runs that each entrant makes. The default is 32.
	Runs *int `json:"runs,omitzero"`
	// The lowest energy there is. Without it, the target is the best that any run has seen.
	Minimum *float64 `json:"minimum,omitzero"`
	// How far above the target an energy still counts as a success.
	Tolerance *float64 `json:"tolerance,omitzero"`
}

// Entrant holds the settings that a race compares. One that is left out is automatic, whatever the scene says.
// The sweeps follow from the budget.
type Entrant struct {
	Method   string   `json:"method,omitzero"`
	Rungs    *int     `json:"rungs,omitzero"`
	Chains   *int     `json:"chains,omitzero"`
	Schedule Schedule `json:"schedule,omitzero"`
	Proposal Proposal `json:"proposal,omitzero"`
}

// EntrantOf returns a scene's settings.
func EntrantOf(s *Scene) Entrant { return Entrant{s.Method, s.Rungs, s.Chains, s.Schedule, s.Proposal} }

// WithEntrant returns a scene with an entrant's settings, and the problem, start and seed of another.
func WithEntrant(s *Scene, e Entrant) *Scene {
	return &Scene{
		Problem: s.Problem, Start: s.Start, Seed: s.Seed,
		Method: e.Method, Rungs: e.Rungs, Chains: e.Chains, Schedule: e.Schedule, Proposal: e.Proposal,
	}
}

// CheckRace checks what the entrants have in common, and that there are from least to most of them.
func CheckRace(c *check.Checker, field string, r *Race, least, most int) {
	c.LengthWithin(field+".entrants", len(r.Entrants), least, most)
	if r.Evaluations != nil {
		c.Within(field+".evaluations", float64(*r.Evaluations), limit.MinEvaluations, limit.Evaluations)
	}
	if r.Runs != nil {
		c.Whole(field+".runs", *r.Runs, limit.MinRuns, limit.Runs)
	}
	if r.Minimum != nil {
		c.Finite(field+".minimum", *r.Minimum)
	}
	if r.Tolerance != nil {
		c.NotNegative(field+".tolerance", *r.Tolerance)
	}
}

// InEntrant moves a fault in a scene's settings to the entrant that they came from.
func InEntrant(err error, race string, entrant int) error {
	if f, isFault := errors.AsType[*fault.Error](err); isFault && !strings.HasPrefix(f.Field, race) {
		f.Field = fault.Item(race+".entrants", entrant) + "." + f.Field
	}
	return err
}
