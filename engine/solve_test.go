package engine_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/anneal/anneal/engine"
)

// solveRuns stops a search after some runs, so that no test depends on the clock.
func solveRuns(t *testing.T, problem engine.Problem, runs int) *engine.Solution {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	solution, err := engine.Solve(ctx, engine.Scene{Problem: problem}, engine.SolveOptions{
		Duration: time.Hour,
		OnProgress: func(now engine.Solution) {
			if now.Runs == runs {
				cancel()
			}
		},
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("a cancelled search gives %v", err)
	}
	return solution
}

func TestConcurrentRunsAgreeAndTheWinnerReplays(t *testing.T) {
	solution := solveRuns(t, formula("(x^2-1)^2 + 0.3*x", [2]float64{-2, 2}), 2)
	x := -1.0
	for range 10 {
		x -= (4*x*(x*x-1) + 0.3) / (12*x*x - 4)
	}
	if want := (x*x-1)*(x*x-1) + 0.3*x; math.Abs(solution.Best.Energy-want) > 1e-12 || solution.Agreeing != solution.Runs {
		t.Errorf("%d of %d runs reach %v, and the minimum is %v", solution.Agreeing, solution.Runs, solution.Best.Energy, want)
	}
	if replay := run(t, solution.Scene); !reflect.DeepEqual(replay.Best, solution.Best) || !slices.Equal(replay.States, solution.States) {
		t.Errorf("the winner found %+v, and its scene finds %+v", solution.Best, replay.Best)
	}
}

func TestAPolishReachesTheBottomAndMovesNoChain(t *testing.T) {
	s := engine.Scene{Problem: formula("(x - 0.3)^2 + abs(y)", [2]float64{-2, 2}, [2]float64{-2, 2}), Chains: new(4), Sweeps: new(20), Schedule: held(1)}
	rough := run(t, s)
	s.Polish = true
	polished := run(t, s)
	if rough.Best.Energy < 1e-3 || polished.Best.Energy > 1e-12 || polished.Best.Values["x"] != polished.Best.State[0] {
		t.Errorf("the best is %+v, and polished %+v", rough.Best, polished.Best)
	}
	if !slices.Equal(rough.States, polished.States) || polished.Evaluations <= rough.Evaluations {
		t.Error("the polish moved the chains, or was free")
	}
}

func TestSolveCutsAPathWithGaussianWeights(t *testing.T) {
	const vertices = 200
	random, cut := rand.New(rand.NewPCG(1, 2)), 0.0
	var data strings.Builder
	fmt.Fprintln(&data, vertices, vertices-1)
	for i := 1; i < vertices; i++ {
		weight := math.Round(1000 * random.NormFloat64())
		fmt.Fprintln(&data, i, i+1, weight)
		cut += max(0, weight)
	}
	s := engine.Scene{Problem: engine.Problem{Kind: "maxcut", Data: data.String()}}
	solution, err := engine.Solve(t.Context(), s, engine.SolveOptions{Duration: time.Hour, Target: new(-cut)})
	must(t, err)
	energy, err := engine.Evaluate(s, solution.Best.State)
	must(t, err)
	if solution.Runs != 1 || solution.Best.Energy != -cut || energy != -cut {
		t.Errorf("%d runs find %v, whose energy is %v, and the cut is %v", solution.Runs, solution.Best.Energy, energy, cut)
	}
}

func TestSolveEndsAtTheFirstAnswerToAPuzzle(t *testing.T) {
	queens := formula("unknown q in permutation(4)\nsubject to abs(q[i] - q[j]) != j - i for i=1..4, j=i+1..4")
	solution, err := engine.Solve(t.Context(), engine.Scene{Problem: queens}, engine.SolveOptions{Duration: time.Hour})
	must(t, err)
	if !solution.Best.Feasible || solution.Runs != 1 {
		t.Errorf("%d runs give %+v", solution.Runs, solution.Best)
	}
}

func TestConcurrentSolveNeverCallsAFuncTwiceAtOnce(t *testing.T) {
	var inside, overlaps atomic.Int32
	problem := engine.Problem{Kind: "function", Bounds: [][2]float64{{-1, 1}}, Func: func(x []float64) float64 {
		if inside.Add(1) > 1 {
			overlaps.Add(1)
		}
		defer inside.Add(-1)
		return x[0] * x[0]
	}}
	// However short the time, one run finishes.
	solution, err := engine.Solve(t.Context(), engine.Scene{Problem: problem}, engine.SolveOptions{Duration: time.Nanosecond})
	must(t, err)
	if solution.Runs != 1 || solution.Best.Energy > 1e-12 || overlaps.Load() > 0 {
		t.Errorf("%d runs reach %v with %d overlaps", solution.Runs, solution.Best.Energy, overlaps.Load())
	}
}

func TestSolveNamesABadOption(t *testing.T) {
	s := engine.Scene{Problem: formula("x^2", [2]float64{-1, 1})}
	for field, options := range map[string]engine.SolveOptions{"seconds": {Duration: -1}, "target": {Target: new(math.NaN())}} {
		if _, err := engine.Solve(t.Context(), s, options); err == nil || !strings.HasPrefix(err.Error(), field+":") {
			t.Errorf("a bad %s gives %v", field, err)
		}
	}
}
