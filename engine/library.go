//go:build !lean

// What only Go programs call. The site's engine is built with the tag lean, since these imports would
// lengthen its download.

package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"runtime"
	"sync"

	"github.com/anneal/anneal/engine/internal/referee"
)

// Run anneals a scene to its end, on the interpreter. If ctx ends first, it stops after the sweep
// in hand and returns that error.
func Run(ctx context.Context, scene Scene) (*Result, error) {
	run, err := Start(scene, Options{})
	if err == nil {
		err = run.finish(ctx)
	}
	if err != nil {
		return nil, err
	}
	return run.Result(), nil
}

func (r *LiveRun) finish(ctx context.Context) error {
	for ctx.Err() == nil {
		if r.Advance(1) == 0 {
			return nil
		}
	}
	return ctx.Err()
}

// RunRace runs each entrant many times on a scene's problem and start, and compares them. It uses every core,
// except that a [Problem.Func] is never called twice at once. The result does not depend on the cores.
// If ctx ends first, it returns that error.
func RunRace(ctx context.Context, scene Scene, race Race) (*RaceResult, error) {
	c, err := newRace(scene, race, Options{})
	if err != nil {
		return nil, publish(err)
	}
	return c.hold(ctx)
}

// Tune searches for good settings on the terms of a race without entrants, and runs as [RunRace] does.
// Its result is that of a last race on fresh seeds: entrant 0 is the scene's own settings, and entrant 1 the best found.
func Tune(ctx context.Context, scene Scene, terms Race) (*RaceResult, error) {
	c, err := newTuning(scene, terms, Options{})
	if err != nil {
		return nil, publish(err)
	}
	return c.hold(ctx)
}

func (c *contest) hold(ctx context.Context) (*RaceResult, error) {
	workers := runtime.GOMAXPROCS(0)
	if c.scene.Problem.Func != nil {
		workers = 1
	}
	for r := c.nextRound(); len(r.Scenes) > 0; r = c.nextRound() {
		runs, err := r.play(ctx, workers)
		if err != nil {
			return nil, publish(err)
		}
		for i, run := range runs {
			c.report(i/r.Runs, i%r.Runs, run)
		}
	}
	return c.result(), nil
}

// play returns a round's runs, scene after scene, or the error of the first that failed.
func (r *round) play(ctx context.Context, workers int) ([]*referee.Run, error) {
	runs, errs := make([]*referee.Run, len(r.Scenes)*r.Runs), make([]error, len(r.Scenes)*r.Runs)
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < len(runs); i += workers {
				if runs[i], errs[i] = r.playOne(ctx, r.Scenes[i/r.Runs], i%r.Runs); errs[i] != nil {
					return
				}
			}
		})
	}
	group.Wait()
	return runs, cmp.Or(errs...)
}

func (r *round) playOne(ctx context.Context, scene Scene, number int) (*referee.Run, error) {
	scene.Seed = new(*scene.Seed + int64(number))
	run, err := startWithin(scene, r.Evaluations, Options{})
	if err == nil {
		err = run.finish(ctx)
	}
	if err != nil {
		return nil, err
	}
	return run.record(r.Evaluations), nil
}

// UnmarshalJSON reads a scene strictly: an unknown field or a value of the wrong type is an [*Error] that names it.
// After an error the scene is unchanged.
func (s *Scene) UnmarshalJSON(data []byte) error {
	var value any
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	var decoded Scene
	if err := decode(value, &decoded); err != nil {
		return err
	}
	*s = decoded
	return nil
}
