package solve_test

import (
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/kinds"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/solve"
)

var (
	bowl    = scene.Problem{Kind: "formula", Energy: "x^2", Bounds: [][2]float64{{-1, 1}}}
	lattice = scene.Problem{Kind: "ising", Size: new(4)}
)

func open(t *testing.T, s scene.Scene, terms solve.Terms) *solve.Search {
	t.Helper()
	search, err := solve.New(run.Engine{Kinds: kinds.All}, s, terms)
	if err != nil {
		t.Fatal(err)
	}
	return search
}

// simulate makes a search on one worker, whose sweeps take a fixed time. It returns the scenes and the time spent.
func simulate(search *solve.Search, secondsPerSweep float64) (scenes []*scene.Scene, elapsed float64) {
	for next := search.Next(0); next != nil; next = search.Next(elapsed) {
		took := float64(float64(*next.Sweeps) * secondsPerSweep)
		search.Report(solve.Outcome{Sweeps: *next.Sweeps, Seconds: took})
		scenes, elapsed = append(scenes, next), elapsed+took
	}
	return scenes, elapsed
}

func TestRunsLengthenAndFillTheTime(t *testing.T) {
	scenes, elapsed := simulate(open(t, scene.Scene{Problem: lattice}, solve.Terms{Seconds: new(30.0)}), 1e-3)
	var sweeps []int
	seeds := map[int64]bool{}
	for _, s := range scenes {
		sweeps, seeds[*s.Seed] = append(sweeps, *s.Sweeps), true
	}
	if want := []int{1000, 1000, 1000, 1000, 2000, 2000, 2000, 2000, 4000, 4000, 4000}; !slices.Equal(sweeps[:len(want)], want) {
		t.Errorf("the sweeps are %v", sweeps)
	}
	if elapsed > 30 || elapsed < 27 || len(seeds) != len(scenes) {
		t.Errorf("%d runs with %d seeds take %v of 30 seconds", len(scenes), len(seeds), elapsed)
	}
}

func TestACostlyProblemBeginsWithAShortRun(t *testing.T) {
	huge := scene.Scene{Problem: scene.Problem{Kind: "ising", Size: new(512)}}
	automatic, err := run.Engine{Kinds: kinds.All}.Plan(huge)
	if err != nil {
		t.Fatal(err)
	}
	scenes, _ := simulate(open(t, huge, solve.Terms{Seconds: new(1000.0)}), 1e-3)
	if first, second, full := *scenes[0].Sweeps, *scenes[1].Sweeps, *automatic.Scene.Sweeps; first > full/4 || second != full {
		t.Errorf("the runs have %d and %d sweeps, and an automatic one %d", first, second, full)
	}
}

func TestOnlyTheProblemAndTheSeedAreKept(t *testing.T) {
	plain := open(t, scene.Scene{Problem: bowl}, solve.Terms{}).Next(0)
	taught := open(t, scene.Scene{Problem: bowl, Method: "greedy", Chains: new(1), Start: []float64{1}}, solve.Terms{}).Next(0)
	if taught.Method != "" || taught.Start != nil || *taught.Chains != *plain.Chains || *taught.Seed != *plain.Seed {
		t.Errorf("the run is %+v", taught)
	}
	if other := open(t, scene.Scene{Problem: bowl, Seed: new(int64(1))}, solve.Terms{}).Next(0); *other.Seed-*plain.Seed == 1 {
		t.Error("neighbouring seeds share runs")
	}

	speck := bowl
	speck.Energy = "sqrt(1e-20 - x^2)"
	if next := open(t, scene.Scene{Problem: speck, Start: []float64{0}}, solve.Terms{}).Next(0); next.Start == nil {
		t.Error("the only defined start was dropped")
	}
}

func TestWhichRunsAgree(t *testing.T) {
	type outcome = solve.Outcome
	cases := []struct {
		name        string
		problem     scene.Problem
		best, other outcome
		agreeing    int
	}{
		{"one well", bowl, outcome{Energy: 0, Spread: 80}, outcome{Energy: 1e-9}, 2},
		{"a large offset", bowl, outcome{Energy: -1e9, Spread: 80}, outcome{Energy: -1e9 + 1}, 1},
		{"a tiny scale", bowl, outcome{Energy: 0, Spread: 8e-8}, outcome{Energy: 1e-9}, 1},
		{"steep walls", bowl, outcome{Energy: 0, Spread: 1e12}, outcome{Energy: 0.01}, 1},
		{"whole numbers", lattice, outcome{Energy: 7e6, Spread: 5e8}, outcome{Energy: 7e6 + 1}, 1},
		{"rounding", lattice, outcome{Energy: 0.3, Spread: 1}, outcome{Energy: 0.30000000000000004}, 2},
		{"lower but infeasible", lattice, outcome{Energy: 5}, outcome{Energy: 4, Violation: 1}, 1},
		{"none feasible", lattice, outcome{Energy: 5, Violation: 1}, outcome{Energy: 4, Violation: 2}, 0},
	}
	for _, c := range cases {
		search := open(t, scene.Scene{Problem: c.problem}, solve.Terms{})
		search.Report(c.other)
		if got, want := search.Report(c.best), (solve.Tally{IsBest: true, Runs: 2, Agreeing: c.agreeing}); got != want {
			t.Errorf("%s: %+v", c.name, got)
		}
		if search.Report(c.other).IsBest {
			t.Errorf("%s: the worse run is the best", c.name)
		}
	}
}

func TestOnlyAFeasibleRunMeetsTheTarget(t *testing.T) {
	search := open(t, scene.Scene{Problem: lattice}, solve.Terms{Target: new(2.0)})
	for _, outcome := range []solve.Outcome{{Energy: 1, Violation: 1}, {Energy: 3}} {
		if search.Report(outcome).HasMetTarget {
			t.Errorf("%+v meets the target", outcome)
		}
	}
	if !search.Report(solve.Outcome{Energy: 2, Sweeps: 1, Seconds: 1e-9}).HasMetTarget || search.Next(0) != nil {
		t.Error("the search goes on past its target")
	}
}
