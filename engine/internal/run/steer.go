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
	r.loop.Temperature = func(int) float64 { return temperature }
	r.leaveScene()

	s := r.Scene()
	const minLeft = 2
	if planned := *s.Sweeps; planned-r.Sweep() < max(planned/4, minLeft) {
		*s.Sweeps = min(r.Sweep()+max(planned/2, minLeft), limit.Sweeps)
	}
	s.Schedule = scene.Schedule{Kind: "points", Points: r.steering.Points(*s.Sweeps)}
	return s, nil
}

func (r *Run) leaveScene() {
	r.hasLeftScene = true
	r.loop.DropCheckpoints()
}
