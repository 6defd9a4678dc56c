package engine_test

import (
	"math"
	"testing"

	"github.com/anneal/anneal/engine"
)

func toRace(model string) engine.Scene {
	return engine.Scene{Problem: engine.Problem{Kind: "formula", Energy: model}}
}

// coolingFrom needs no pilot, so its runs can be replayed.
func coolingFrom(temperature float64, chains int) engine.Entrant {
	return engine.Entrant{Chains: &chains, Schedule: engine.Schedule{Kind: "geometric", From: &temperature, To: new(temperature / 1000)}}
}

// Nearly every state has a lower energy than the optimum, and is infeasible.
func TestOnlyFeasibleStatesCountInARace(t *testing.T) {
	scene := toRace("unknown k[1..6] in 0..9\nminimize sum(i=1..6, k[i])\nsubject to sum(i=1..6, k[i]) >= 52")
	result := raced(t, scene, terms(10_000, 8, coolingFrom(5, 8), coolingFrom(1, 16)))
	if result.Target != 52 || !(0 <= result.Tolerance && result.Tolerance < 1) {
		t.Fatalf("the target is %v ± %v", result.Target, result.Tolerance)
	}
	for i, standing := range result.Standings {
		for _, lower := range standing.Quartiles[0] {
			if lower < 52 {
				t.Fatalf("entrant %d is credited with %v", i, lower)
			}
		}
		got, entrant := standing.Runs[0], result.Race.Entrants[i]
		scene.Chains, scene.Schedule, scene.Seed, scene.Sweeps = entrant.Chains, entrant.Schedule, &got.Seed, &got.Sweeps
		if alone := run(t, scene).Best; !alone.Feasible || got.Best != alone.Energy || got.Violation != 0 {
			t.Errorf("entrant %d: %+v, but alone %+v", i, got, alone)
		}
	}
}

// A random matrix costs some 2,000 more than the best assignment, and the next best only 1 more.
func TestTheToleranceIsTightWhereRandomStatesAreInfeasible(t *testing.T) {
	race := terms(15_000, 8, coolingFrom(100, 4), coolingFrom(50, 4))
	race.Minimum = new(8*70.0 + 120)
	result := raced(t, toRace(`unknown x[1..8, 1..8] in 0..1
minimize sum(i=1..8, j=1..8, (70 + i*j)*x[i, j])
subject to sum(j=1..8, x[i, j]) == 1 for i=1..8
subject to sum(i=1..8, x[i, j]) == 1 for j=1..8`), race)
	if !(0 < result.Tolerance && result.Tolerance < 1) {
		t.Errorf("the tolerance is %v", result.Tolerance)
	}
}

func TestARaceWithNoFeasibleStateHasNoSuccess(t *testing.T) {
	for _, domain := range []string{"0..3", "[0, 3]"} {
		for _, minimum := range []*float64{nil, new(100.0)} {
			race := terms(6000, 8, coolingFrom(1, 4), coolingFrom(2, 4))
			race.Minimum = minimum
			result := raced(t, toRace("unknown a, b in "+domain+"\nminimize a\nsubject to a + b >= 7"), race)
			if !math.IsInf(result.BestSeen, 1) || math.IsNaN(result.Tolerance) || math.IsInf(result.Tolerance, 0) {
				t.Errorf("in %s the best is %v, and the tolerance %v", domain, result.BestSeen, result.Tolerance)
			}
			for _, s := range result.Standings {
				if got := s.Runs[0]; s.PerRun[0] != 0 || s.PerChain[0] != 0 || !math.IsInf(got.Best, 1) || !(got.Violation > 0) {
					t.Errorf("in %s: %v of the runs and %v of the chains succeed, and one is %+v", domain, s.PerRun, s.PerChain, got)
				}
			}
		}
	}
}

func TestAPuzzleRacesOnReachingFeasibility(t *testing.T) {
	queens := toRace("unknown q in permutation(12)\nsubject to abs(q[i] - q[j]) != j - i for i=1..12, j=i+1..12")
	// With 2,000 chains the budget pays for one sweep, which is little better than guessing.
	result := raced(t, queens, terms(40_000, 8, engine.Entrant{Chains: new(2000), Schedule: coolingFrom(1, 1).Schedule}, engine.Entrant{Chains: new(4)}))
	guessing, annealing, verdict := result.Standings[0], result.Standings[1], result.Comparisons[0]
	if result.Target != 0 || result.Tolerance != 0 || annealing.PerRun[0] != 1 || guessing.PerChain[0] > 0.1 {
		t.Errorf("%v ± %v is reached by %v of the runs, and by %v of the guesses", result.Target, result.Tolerance, annealing.PerRun, guessing.PerChain)
	}
	if verdict.Ahead != 1 || verdict.Verdict == "noise" {
		t.Errorf("got %+v", verdict)
	}
}

// No chain meets a real equality to the last digits, so only the polish can succeed.
func TestAPolishedBestCountsInARace(t *testing.T) {
	race := terms(5000, 8, coolingFrom(1, 8), coolingFrom(2, 8))
	race.Minimum, race.Tolerance = new(-math.Sqrt2), new(1e-7)
	result := raced(t, toRace("unknown a, b in [-2, 2]\nminimize a + b\nsubject to a^2 + b^2 == 1"), race)
	for i, s := range result.Standings {
		if s.PerRun[0] != 1 {
			t.Errorf("entrant %d: %+v", i, s.Runs)
		}
	}
}
