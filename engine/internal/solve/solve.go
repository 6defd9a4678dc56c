// Package solve searches harder than one run can: it plans independent runs of a problem, longer as time allows, and
// counts those that reach the best. The chains of one run learn from each other, so their agreement proves little.
//
// It has no clock and makes no run. Its caller does both, on any threads.
package solve

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// DefaultSeconds is the length of a search that is given none.
const DefaultSeconds = 10

// Terms say when a search ends, and how many of its runs are made at once.
type Terms struct {
	Seconds *float64 `json:"seconds,omitzero"`
	// A feasible state with this energy or less ends the search.
	Target  *float64 `json:"target,omitzero"`
	Workers int      `json:"workers"`
}

// Search is the state of one search. It is not safe for concurrent use.
type Search struct {
	// template is the scene of every run, but for its seed and its sweeps.
	template scene.Scene
	// seconds is the time allowed.
	seconds float64
	// automaticSweeps are those of an automatic run, and probeSweeps those of a run that is begun before any is timed.
	automaticSweeps, probeSweeps int
	runsPerLength                int
	nextSeed                     int64
	// fullRuns counts those begun that are at least as long as an automatic one.
	fullRuns int
	// longest is the finished run with the most sweeps.
	longest Outcome

	target   *float64
	hasReals bool
	outcomes []Outcome
	best     Outcome
}

// New checks a scene and the terms. Of the scene it keeps the problem and the seed: settings may have been chosen to
// teach and not to solve, and runs that share a start are not independent. The start is used only if no random state
// is defined.
func New(engine run.Engine, s scene.Scene, terms Terms) (*Search, error) {
	var c check.Checker
	seconds := scene.Fill(&terms.Seconds, DefaultSeconds)
	c.Positive("seconds", seconds)
	if terms.Target != nil {
		c.Finite("target", *terms.Target)
	}
	if c.Err != nil {
		return nil, c.Err
	}
	details, err := engine.Describe(s)
	if err != nil {
		return nil, err
	}

	template := scene.Clone(scene.Scene{Problem: s.Problem, Seed: s.Seed, Polish: true})
	automatic, err := engine.Start(template)
	if err != nil && s.Start != nil {
		template.Start = slices.Clone(s.Start)
		automatic, err = engine.Start(template)
	}
	if err != nil {
		return nil, err
	}
	filled := automatic.Scene()
	template.Chains = filled.Chains
	if filled.Proposal.Probability != nil {
		template.Proposal = filled.Proposal // once sweeps are given, "flip-each" is no longer chosen automatically
	}
	plan, err := engine.Plan(filled)
	if err != nil {
		return nil, err
	}

	// Fewer runs of one length could not show that they agree.
	const minRunsPerLength = 4
	search := &Search{
		template: template, seconds: seconds, target: terms.Target, hasReals: hasReals(plan.Kind, details.Model),
		automaticSweeps: *filled.Sweeps, probeSweeps: probeSweeps(plan), runsPerLength: max(minRunsPerLength, terms.Workers),
		// Searches with neighbouring seeds share no runs. A seed has at most twelve digits, so a spreadsheet keeps it.
		nextSeed: int64(numeric.NewSplitMix(*filled.Seed, numeric.ForSearches).Next() >> 25),
	}
	if details.Model != nil && !details.Model.HasObjective {
		search.target = new(math.Inf(1)) // every feasible state is as good as another
	}
	return search, nil
}

func hasReals(kind *problem.Kind, model *problem.ModelDescription) bool {
	if model == nil {
		return kind.HasLandscape
	}
	return slices.ContainsFunc(model.Unknowns, func(u problem.Unknowns) bool { return u.Kind == "real" })
}

// probeSweeps shortens a costly run to some tenths of a second, so that a search has an answer early.
func probeSweeps(plan *run.Plan) int {
	const probeWork, minSweeps = 5e8, 10
	work, _ := plan.Problem.Cost()
	affordable := probeWork / (work * float64(*plan.Scene.Chains))
	return int(min(float64(*plan.Scene.Sweeps), max(minSweeps, affordable)))
}

// Seconds is the time allowed. Runs that have not finished by then are to be abandoned, unless none has.
func (s *Search) Seconds() float64 { return s.seconds }

// Next returns the scene of another run, or nil if none is worth beginning after so many seconds of the search.
//
// The length doubles after every few runs, so most of the time goes to the longest, and several of those can agree.
func (s *Search) Next(elapsed float64) *scene.Scene {
	sweeps := s.probeSweeps
	if len(s.outcomes) > 0 {
		// A run must fit with some time to spare, and one much shorter than the longest would only dilute the count.
		const usableShare, shortestShare = 0.8, 0.25
		wanted := math.Ldexp(float64(s.automaticSweeps), s.fullRuns/s.runsPerLength)
		affordable := usableShare * (s.seconds - elapsed) / s.longest.Seconds * float64(s.longest.Sweeps)
		if s.hasMetTarget() || !(affordable >= max(1, shortestShare*float64(s.longest.Sweeps))) {
			return nil
		}
		sweeps = int(min(wanted, schedule.Rounded(affordable, 2), limit.Sweeps))
	}
	if sweeps >= s.automaticSweeps {
		s.fullRuns++
	}
	next := scene.Clone(s.template)
	next.Sweeps, next.Seed = &sweeps, new(s.nextSeed)
	s.nextSeed++
	return &next
}
