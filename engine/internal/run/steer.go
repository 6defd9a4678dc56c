package run

import (
	"math"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// Preview gives the living chains new values for some sliders. After an error nothing has changed.
func (r *Run) Preview(values map[string]float64) error {
	changed, params, err := r.plan.Problem.WithSliders(r.plan.Scene.Problem, values)
	if err == nil {
		err = r.population.SetParams(params)
	}
	if err != nil {
		return err
	}
	r.plan.Scene.Problem, r.isPreviewed = changed, true
	r.loop.EnergyChanged()
	r.leaveScene()
	return nil
}

// Steer holds a temperature from now on. It returns the scene that records the run's temperatures so far as a
// "points" schedule, lengthened if little of the run is left.
func (r *Run) Steer(temperature float64) (scene.Scene, error) {
	var c check.Checker
	scene.CheckForMethod(&c, r.method.FollowsSchedule(), "temperature", &r.plan.Scene)
	if c.NotNegative("temperature", temperature); c.Err != nil {
		return scene.Scene{}, c.Err
	}
	temperature = math.Abs(temperature) // -0 passes the check
	if r.steering == nil {
		r.steering = schedule.NewRecorder(r.curve, r.Sweep())
	}
	r.steering.Set(r.Sweep(), temperature)

	s := r.Scene()
	const minLeft = 2
	if planned := *s.Sweeps; planned-r.Sweep() < max(planned/4, minLeft) {
		*s.Sweeps = min(r.Sweep()+max(planned/2, minLeft), limit.Sweeps)
	}
	s.Schedule = scene.Schedule{Kind: "points", Points: r.steering.Points(*s.Sweeps)}
	if r.Sweep() < 2 && r.Shape().Constrained && !r.plan.Kind.HasCoordinates && !r.isPreviewed {
		r.beginAgainAs(s)
	}
	r.loop.Temperature = func(int) float64 { return temperature }
	r.leaveScene()
	return s, nil
}

// beginAgainAs takes over the chains of a steered scene's own run. That scene would not otherwise replay a run that is
// steered before its second sweep, which can change whether it has a [problem.SteadyStart].
func (r *Run) beginAgainAs(s scene.Scene) {
	again, err := r.engine.Start(s)
	if err != nil {
		return // the scene cannot be replayed at all, and the chains can go on as they are
	}
	again.Advance(r.Sweep())
	r.plan.Problem, r.population, r.loop = again.plan.Problem, again.population, again.loop
	r.compiler, r.addMethodReport = again.compiler, again.addMethodReport
	r.SetupEvaluations = r.PilotEvaluations + again.SetupEvaluations
	r.loop.Watch(r.watched)
}

func (r *Run) leaveScene() {
	r.hasLeftScene = true
	r.loop.DropCheckpoints()
}
