package engine

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/race"
	"github.com/anneal/anneal/engine/internal/race/racestats"
	"github.com/anneal/anneal/engine/internal/scene"
)

type (
	// Race describes a comparison of settings on a scene's problem and start, over many seeds at equal evaluations.
	Race = scene.Race
	// Entrant holds the fields of a [Scene] that a race compares.
	Entrant = scene.Entrant
	// RaceResult is the outcome of a race, or of a tuning's last round.
	RaceResult = race.Result
	// Standing is how one entrant did.
	Standing = race.Standing
	// RaceRun is one run of an entrant.
	RaceRun = race.RunSummary
	// Comparison says whether two entrants differ by more than noise.
	Comparison = race.Comparison
	// Winner is the entrant that beat every other, and its lead.
	Winner = race.Winner
)

// RunRace runs each entrant many times on a scene's problem and start, and compares them. It uses every core,
// except that a problem's Func is never called twice at once. The result does not depend on the cores.
// If ctx ends first, it returns that error.
func RunRace(ctx context.Context, s Scene, described Race) (*RaceResult, error) {
	contest, err := race.New(withAllKinds(Options{}), s, described)
	if err != nil {
		return nil, fault.Publish(err)
	}
	return runContest(ctx, contest)
}

// Tune searches for good settings on the terms of a race without entrants, and runs as [RunRace] does.
// Its result is that of a last race on fresh seeds: entrant 0 is the scene's own settings, and entrant 1 the best found.
func Tune(ctx context.Context, s Scene, terms Race) (*RaceResult, error) {
	contest, err := race.NewTuning(withAllKinds(Options{}), s, terms)
	if err != nil {
		return nil, fault.Publish(err)
	}
	return runContest(ctx, contest)
}

func runContest(ctx context.Context, contest *race.Contest) (*RaceResult, error) {
	for round := contest.NextRound(); len(round.Scenes) > 0; round = contest.NextRound() {
		records, err := runRound(ctx, round)
		if err != nil {
			return nil, fault.Publish(err)
		}
		for i, record := range records {
			contest.Report(i/round.Runs, i%round.Runs, record)
		}
	}
	return contest.Result(), nil
}

// runRound returns a round's records, scene after scene, or the error of the first run that failed.
func runRound(ctx context.Context, round *race.Round) ([]*racestats.Run, error) {
	workers := runtime.GOMAXPROCS(0)
	if round.Scenes[0].Problem.Func != nil {
		workers = 1
	}
	count := len(round.Scenes) * round.Runs
	records, errs := make([]*racestats.Run, count), make([]error, count)
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < count; i += workers {
				s := round.Scenes[i/round.Runs]
				s.Seed = new(*s.Seed + int64(i%round.Runs))
				if records[i], errs[i] = runWithin(ctx, s, round.Evaluations); errs[i] != nil {
					return
				}
			}
		})
	}
	group.Wait()
	return records, cmp.Or(errs...)
}

func runWithin(ctx context.Context, s Scene, evaluations int64) (*racestats.Run, error) {
	started, err := race.StartWithin(withAllKinds(Options{}), s, evaluations)
	if err == nil {
		err = finish(ctx, started)
	}
	if err != nil {
		return nil, err
	}
	return race.Record(started, evaluations), nil
}
