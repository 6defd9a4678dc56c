package engine

import (
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// Race describes a comparison of settings on a scene's problem and start, over many seeds at equal evaluations.
// A nil field is chosen automatically. docs/races.md gives the method.
type Race struct {
	// Entrants are two to four. A tuning takes none, since it finds its own.
	Entrants []Entrant `json:"entrants,omitzero"`
	// Evaluations is the budget of each run, which also pays for its pilot and its starts.
	Evaluations *int64 `json:"evaluations,omitzero"`
	// Runs is the number that each entrant makes.
	Runs *int `json:"runs,omitzero"`
	// Minimum is the lowest energy there is. Without it, the target is the best that any run has seen.
	Minimum *float64 `json:"minimum,omitzero"`
	// Tolerance is how far above the target an energy still counts as a success.
	Tolerance *float64 `json:"tolerance,omitzero"`
}

// Entrant holds the fields of a [Scene] that a race compares. One that is left out is automatic,
// whatever the scene says. The sweeps follow from the budget.
type Entrant struct {
	Method   string   `json:"method,omitzero"`
	Rungs    *int     `json:"rungs,omitzero"`
	Chains   *int     `json:"chains,omitzero"`
	Schedule Schedule `json:"schedule,omitzero"`
	Proposal Proposal `json:"proposal,omitzero"`
}

const (
	leastEntrants, maxEntrants       = 2, 4
	leastRuns, usualRuns, maxRuns    = 8, 32, 500
	leastEvaluations, maxEvaluations = 1000, 1_000_000_000
	// maxRaceWork bounds the operations in all the runs together.
	maxRaceWork = 1e13
)

// entrantOf returns a scene's settings.
func entrantOf(s *Scene) *Entrant {
	return &Entrant{s.Method, s.Rungs, s.Chains, s.Schedule, s.Proposal}
}

// on returns a scene with this entrant's settings, and the problem, start and seed of another.
func (e *Entrant) on(s *Scene) *Scene {
	return &Scene{
		Problem: s.Problem, Start: s.Start, Seed: s.Seed,
		Method: e.Method, Rungs: e.Rungs, Chains: e.Chains, Schedule: e.Schedule, Proposal: e.Proposal,
	}
}

func (r *Race) clone() *Race {
	if r == nil {
		return nil
	}
	copied := &Race{make([]Entrant, len(r.Entrants)), copyOf(r.Evaluations), copyOf(r.Runs), copyOf(r.Minimum), copyOf(r.Tolerance)}
	for i := range r.Entrants {
		copied.Entrants[i] = *entrantOf(new(r.Entrants[i].on(new(Scene)).clone()))
	}
	return copied
}

// raceTerms checks what the entrants have in common.
func (c *checker) raceTerms(field string, r *Race, least, most int) {
	c.lengthWithin(field+".entrants", len(r.Entrants), least, most)
	if r.Evaluations != nil {
		c.within(field+".evaluations", float64(*r.Evaluations), leastEvaluations, maxEvaluations)
	}
	if r.Runs != nil {
		c.whole(field+".runs", *r.Runs, leastRuns, maxRuns)
	}
	if r.Minimum != nil {
		c.finite(field+".minimum", *r.Minimum)
	}
	if r.Tolerance != nil {
		c.notNegative(field+".tolerance", *r.Tolerance)
	}
}

// blameEntrant moves a fault in a scene's settings to the entrant that they came from.
func blameEntrant(err error, race string, entrant int) error {
	if f, isFault := err.(*fault.Error); isFault && !strings.HasPrefix(f.Field, race) { //nolint:errorlint // faults are never wrapped
		f.Field = fault.Item(race+".entrants", entrant) + "." + f.Field
	}
	return err
}
