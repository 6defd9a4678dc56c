package engine

import (
	"context"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/run"
)

// Run anneals a scene to its end. If ctx ends first, it stops after the sweep in hand, or after a millisecond's worth
// of short ones, and returns that error.
func Run(ctx context.Context, s Scene) (*Result, error) {
	started, err := withAllKinds(Options{}).Start(s)
	if err == nil {
		err = finish(ctx, started)
	}
	if err != nil {
		return nil, fault.Publish(err)
	}
	return started.Result(), nil
}

func finish(ctx context.Context, started *run.Run) error {
	slice := started.SweepsInBurst()
	for ctx.Err() == nil {
		if started.Advance(slice) == 0 {
			return nil
		}
	}
	return ctx.Err()
}

// LiveRun is a run that moves only when it is asked to.
//
// [LiveRun.Preview] and [LiveRun.Steer] change it in mid-run, so that it no longer follows its scene.
// It can then advance past its last sweep, and cannot rewind.
type LiveRun struct{ run *run.Run }

// Start checks a scene, makes its automatic choices and places the chains. The run it returns is at sweep 0.
func Start(s Scene, options Options) (*LiveRun, error) {
	started, err := withAllKinds(options).Start(s)
	if err != nil {
		return nil, fault.Publish(err)
	}
	return &LiveRun{started}, nil
}

// Scene returns the scene with every automatic choice filled in. It replays to the same bits.
func (r *LiveRun) Scene() Scene { return r.run.Scene() }

// Sweep is the number of sweeps done.
func (r *LiveRun) Sweep() int { return r.run.Sweep() }

// Result describes the run as it stands.
func (r *LiveRun) Result() *Result { return r.run.Result() }

// Advance does up to this many more sweeps, and returns how many it did, which is fewer only at the end.
func (r *LiveRun) Advance(sweeps int) int { return r.run.Advance(sweeps) }

// Rewind goes to a moment at or before a sweep, from which advancing to it is quick. It needs Options.Rewindable.
func (r *LiveRun) Rewind(sweep int) error { return fault.Publish(r.run.Rewind(sweep)) }

// Watch chooses the chains whose moves are recorded from now on. It never changes the run.
// A discrete problem records none.
func (r *LiveRun) Watch(chains []int) error { return fault.Publish(r.run.Watch(chains)) }

// Preview gives the living chains new values for some parameters, or for a lattice's "coupling" and "field".
// The best found under the old values is forgotten, and chains left where the energy is undefined start afresh.
// After an error nothing has changed.
func (r *LiveRun) Preview(values map[string]float64) error {
	return fault.Publish(r.run.Preview(values))
}

// Steer holds a temperature from now on. It returns the scene that records the run's temperatures so far as a
// "points" schedule, lengthened if little of the run is left. Only "anneal" and "population" can be steered.
func (r *LiveRun) Steer(temperature float64) (Scene, error) {
	return published(r.run.Steer(temperature))
}
