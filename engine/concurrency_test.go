package engine_test

import (
	"reflect"
	"sync"
	"testing"

	"github.com/anneal/anneal/engine"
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
