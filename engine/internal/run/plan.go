package run

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/autotune"
	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
)

// Plan is a scene that has passed every check which needs no chain to be drawn.
// All of it is filled in, except for the parts that come from the automatic schedule.
type Plan struct {
	Scene   scene.Scene
	Kind    *problem.Kind
	Problem problem.Problem

	isScheduleIncomplete bool
	// isSizeAutomatic is true if the scene left out both its chains and its sweeps.
	isSizeAutomatic bool
	// maximizes is nil until it is first needed, since finding it scans the formula.
	maximizes *bool
}

// Plan checks a copy of a scene.
func (e Engine) Plan(given scene.Scene) (*Plan, error) {
	p := &Plan{Scene: scene.Clone(given), isSizeAutomatic: given.Chains == nil && given.Sweeps == nil}
	s := &p.Scene
	err := scene.CheckHeader(s)
	if err != nil {
		return nil, err
	}
	if p.Kind, err = e.kindOf(s.Problem); err != nil {
		return nil, err
	}
	if p.Problem, err = newProblem(p.Kind, s); err != nil {
		return nil, err
	}
	autotune.FillSize(s, p.Problem)

	var c check.Checker
	if scene.MethodNamed(s.Method).Tempered {
		c.Err = autotune.FillRungs(s, p.Problem.Dimension(), given.Chains != nil)
	} else {
		scene.CheckForMethod(&c, s.Rungs == nil, "rungs", s)
	}
	p.checkSize(&c)
	if e.checkView(&c, p); c.Err != nil {
		return nil, c.Err
	}
	if p.isScheduleIncomplete, err = scene.CheckSchedule(&s.Schedule, *s.Sweeps); err != nil {
		return nil, err
	}
	return p, e.checkTimeline(p, given)
}

// checkTimeline checks the second run, if there is one, and that the view pauses within the longer run.
// It comes last, so that a fault in a setting which the runs share is the first run's.
func (e Engine) checkTimeline(p *Plan, given scene.Scene) error {
	sweeps := *p.Scene.Sweeps
	if given.View.Versus != nil {
		given.Chains, given.Sweeps = p.Scene.Chains, p.Scene.Sweeps
		second, err := e.Plan(scene.SecondOf(given))
		if err != nil {
			return scene.InVersus(err)
		}
		sweeps = max(sweeps, *second.Scene.Sweeps)
	}
	var c check.Checker
	c.Whole("view.pauseAt", scene.Fill(&given.View.PauseAt, 0), 0, sweeps)
	return c.Err
}

func (e Engine) kindOf(p scene.Problem) (*problem.Kind, error) {
	var names []string
	for _, kind := range e.Kinds {
		if kind.Name == p.Kind && kind.Variant != nil {
			return kind.Variant(p)
		} else if kind.Name == p.Kind {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	slices.Sort(names)
	var c check.Checker
	c.OneOf("problem.kind", p.Kind, names)
	return nil, c.Err
}

// newProblem refuses what a kind has not declared, and leaves the rest to it.
func newProblem(kind *problem.Kind, s *scene.Scene) (problem.Problem, error) {
	var c check.Checker
	if scene.CheckFields(&c, "problem", s.Problem, kind.Name, slices.Concat(kind.Required, kind.Optional)...); c.Err != nil {
		return nil, c.Err
	}
	if err := kind.CheckMethod(s.Method); err != nil {
		return nil, err
	}
	return kind.New(s)
}

// sign turns an energy into the value of the user's objective.
func (p *Plan) sign() int {
	if p.maximizes == nil {
		p.maximizes = new(p.Kind.Maximizes || p.Scene.Problem.Maximize || scene.Skim(p.Scene.Problem).Maximizes)
	}
	if *p.maximizes {
		return -1
	}
	return 1
}

func (p *Plan) checkSize(c *check.Checker) {
	work, bytes := p.Problem.Cost()
	chains, fitting := *p.Scene.Chains, limit.Megabytes*autotune.Megabyte/bytes
	c.Require(chains <= fitting, "chains", fault.TooMuchMemory, fault.Args{
		"need": math.Ceil(float64(chains) * float64(bytes) / autotune.Megabyte), "limit": limit.Megabytes, "chains": fitting,
	})
	c.Require(float64(chains)*work <= limit.Work, "chains", fault.SweepTooCostly, fault.Args{
		"need": float64(chains) * work, "limit": limit.Work, "chains": math.Floor(limit.Work / work),
	})
}

// checkView checks the parts of a view that are the same for every kind. A race's entrants are tried on a small
// example of the kind, so that no edit of the real problem can spoil a link. Starting the race checks them again.
func (e Engine) checkView(c *check.Checker, p *Plan) {
	view := p.Scene.View
	c.Whole("view.follow", scene.Fill(&view.Follow, 0), 0, *p.Scene.Chains-1)
	if view.Camera != nil {
		c.State("view.camera", view.Camera, 2)
	}
	if view.Race == nil {
		return
	}
	scene.CheckRace(c, "view.race", view.Race, limit.MinEntrants, limit.Entrants)
	for i := 0; i < len(view.Race.Entrants) && c.Err == nil; i++ {
		entrant := view.Race.Entrants[i]
		example := scene.WithEntrant(&scene.Scene{Problem: p.Kind.Example(entrant.Proposal)}, entrant)
		example.Sweeps = new(2)
		_, err := e.Plan(*example)
		c.Err = scene.InEntrant(err, "view.race", i)
	}
}
