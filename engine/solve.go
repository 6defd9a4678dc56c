package engine

import (
	"context"
	"runtime"
	"time"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/solve"
)

// SolveOptions say when [Solve] ends.
type SolveOptions struct {
	// Duration is the time to search for. The default is 10 seconds. One short run is finished however long it takes.
	Duration time.Duration
	// Target, unless it is nil, ends the search when a feasible state has this energy or less.
	Target *float64
	// OnProgress, unless it is nil, is called after each run, on the caller's goroutine.
	OnProgress func(Solution)
}

// Solution is the best of some independent runs.
type Solution struct {
	// Result is that of the winning run, which its Scene replays.
	*Result
	// Runs counts those that finished, and Agreeing those of them that reached the best. No infeasible run agrees.
	Runs, Agreeing int
}

// Solve makes independent runs of a scene's problem on automatic settings, longer as time allows, and polishes the best
// state of each. It uses every core, except that a problem's Func is never called twice at once.
//
// If ctx ends first, it returns that error together with the solution so far, which is nil if no run has finished.
func Solve(ctx context.Context, s Scene, options SolveOptions) (*Solution, error) {
	began := time.Now()
	terms := solve.Terms{Target: options.Target, Workers: runtime.GOMAXPROCS(0)}
	if s.Problem.Func != nil {
		terms.Workers = 1
	}
	if options.Duration != 0 {
		terms.Seconds = new(options.Duration.Seconds())
	}
	search, err := solve.New(withAllKinds(Options{}), s, terms)
	if err != nil {
		return nil, fault.Publish(err)
	}

	runs := newTimedRuns(ctx)
	defer runs.stop()
	var solution *Solution
	var timeUp <-chan time.Time
	for {
		for runs.running < terms.Workers {
			next := search.Next(time.Since(began).Seconds())
			if next == nil {
				break
			}
			runs.start(*next)
		}
		if runs.running == 0 {
			return solution, nil
		}
		select {
		case <-timeUp:
			return solution, nil
		case finished := <-runs.finished:
			runs.running--
			if finished.err != nil {
				return solution, finished.err
			}
			outcome := solve.OutcomeOf(finished.result)
			outcome.Seconds = finished.took.Seconds()
			tally := search.Report(outcome)
			if solution == nil {
				solution = &Solution{}
				timeUp = time.After(time.Duration(search.Seconds()*float64(time.Second)) - time.Since(began))
			}
			if tally.IsBest {
				solution.Result = finished.result
			}
			solution.Runs, solution.Agreeing = tally.Runs, tally.Agreeing
			if options.OnProgress != nil {
				options.OnProgress(*solution)
			}
			if tally.HasMetTarget {
				return solution, nil
			}
		}
	}
}

// timedRuns makes runs on goroutines of their own. Whoever receives from finished takes 1 from running.
type timedRuns struct {
	ctx      context.Context
	cancel   context.CancelFunc
	finished chan timedRun
	running  int
}

type timedRun struct {
	result *Result
	err    error
	took   time.Duration
}

func newTimedRuns(ctx context.Context) *timedRuns {
	ctx, cancel := context.WithCancel(ctx)
	return &timedRuns{ctx: ctx, cancel: cancel, finished: make(chan timedRun)}
}

func (r *timedRuns) start(s Scene) {
	r.running++
	go func() {
		began := time.Now()
		res, err := Run(r.ctx, s)
		r.finished <- timedRun{res, err, time.Since(began)}
	}()
}

// stop waits for the runs to end, so that a problem's Func is not called after [Solve] has returned.
func (r *timedRuns) stop() {
	r.cancel()
	for ; r.running > 0; r.running-- {
		<-r.finished
	}
}
