package engine_test

import (
	"reflect"
	"sync"
	"testing"

	"github.com/anneal/anneal/engine"
	"github.com/anneal/anneal/engine/internal/kerneltest"
)

// Runs share the parsed data of a file, the tables made from it and the latest list of states.
func TestConcurrentCallersGetTheResultsOfOneCaller(t *testing.T) {
	type outcome struct {
		Result *engine.Result
		Exact  engine.Boltzmann
	}
	solve := func(problem engine.Problem) (o outcome) {
		scene := engine.Scene{Problem: problem, Chains: new(4), Sweeps: new(20)}
		var err error
		if o.Result, err = engine.Run(t.Context(), scene); err != nil {
			t.Error(err)
		}
		reference, err := engine.NewExact(scene, engine.Options{})
		if err == nil {
			o.Exact, err = reference.At(1, engine.ExactQuery{})
		}
		if err != nil {
			t.Error(err)
		}
		return o
	}
	problems := []engine.Problem{
		tiltedWells, bitsOf(5, "sum(i=1..n, (i - 3)*x[i])"), lattice(3, 1, 0), smallCut, smallQUBO,
		{Kind: "tsp", Data: "x,y\n0,0\n0,1\n1,0\n1,1\n3,2\n2,5"}, {Kind: "tsp", Data: "x,y\n0,0\n0,2\n4,0\n1,1\n3,3"},
	}

	const callers = 3
	outcomes := make([]outcome, callers*len(problems))
	var group sync.WaitGroup
	for i := range outcomes {
		group.Go(func() { outcomes[i] = solve(problems[i/callers]) })
	}
	group.Wait()
	for i, got := range outcomes {
		if problem := problems[i/callers]; !reflect.DeepEqual(got, solve(problem)) {
			t.Errorf("%+v gave another result beside other callers", problem)
		}
	}
}

// These runs are long enough to be compiled, and share their kernels.
func TestConcurrentRunsOnKernelsGiveWhatTheInterpreterDoes(t *testing.T) {
	kerneltest.SkipInWasm(t)
	for _, energy := range []string{
		"unknown a, b in [-2, 2]\nminimize a^4 - a*b + b^2",
		"unknown a, b in [-2, 2]\nminimize a + b\nsubject to a^2 + b^2 <= 1",
		"unknown p in permutation(6)\nminimize sum(i=1..5, abs(p[i] - p[i+1])*i)",
	} {
		scene := engine.Scene{Problem: formula(energy), Chains: new(200), Sweeps: new(300), Schedule: cooling(1, 0.01)}
		results := make([]*engine.Result, 4)
		var group sync.WaitGroup
		for i := range results {
			group.Go(func() { results[i] = run(t, scene) })
		}
		group.Wait()
		want := interpreted(t, scene)
		for _, got := range results {
			sameRun(t, got, want)
		}
	}
}
