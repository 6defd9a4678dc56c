package racestats

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// searched is a random search of the unit interval, with 20 draws before each checkpoint.
func searched(random *rand.Rand) *Run {
	run, best := new(Run), math.Inf(1)
	for at := range run.Curve {
		for range 20 {
			best = min(best, random.Float64())
		}
		run.Curve[at] = best
	}
	return run
}

func TestIdenticalEntrantsAreRarelyCalledDifferent(t *testing.T) {
	const races = 300
	random, alarms := rand.New(rand.NewPCG(1, 2)), 0
	for range races {
		entrants := make([][]*Run, 4)
		for i := range 4 * 32 {
			entrants[i%4] = append(entrants[i%4], searched(random))
		}
		if slices.ContainsFunc(Goal{Tolerance: 5e-4, Budget: 1000}.Compare(entrants), func(c Comparison) bool { return c.Verdict != "noise" }) {
			alarms++
		}
	}
	t.Logf("%d false alarms in %d races", alarms, races)
	if most := 0.05*races + 3*math.Sqrt(races*0.05*0.95); float64(alarms) > most {
		t.Error("too many")
	}
}

// falling is eight runs that fall from 9 to an energy at one checkpoint.
func falling(at int, energy float64) []*Run {
	run := new(Run)
	for i := range run.Curve {
		if run.Curve[i] = 9; i >= at {
			run.Curve[i] = energy
		}
	}
	return slices.Repeat([]*Run{run}, 8)
}

func TestEndingLowerOutranksSucceedingSooner(t *testing.T) {
	entrants := [][]*Run{falling(0, 5), falling(40, 0), falling(0, 2), falling(10, 0.5), falling(10, 0)}
	if got := (Goal{Tolerance: 1, Budget: 1000}).Rank(entrants); !slices.Equal(got, []int{3, 4, 1, 2, 0}) {
		t.Errorf("got %v", got)
	}
}

// infeasible is eight runs that never came nearer to meeting the constraints than a violation.
func infeasible(violation float64) []*Run {
	runs := falling(0, math.Inf(1))
	runs[0].Violation, runs[0].Chains = violation, []float64{math.MaxFloat64}
	return runs
}

func TestInfeasibleRunsRankLastAndByTheirViolations(t *testing.T) {
	entrants := [][]*Run{infeasible(3), falling(0, 1e300), infeasible(0.1), falling(0, 0)}
	if got := (Goal{Tolerance: 1, Budget: 1000}).Rank(entrants); !slices.Equal(got, []int{3, 1, 2, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestAnInfeasibleRunNeverSucceeds(t *testing.T) {
	far, near := infeasible(3), infeasible(1)
	for _, goal := range []Goal{{Target: math.Inf(1)}, {Target: 1e308, Tolerance: 1e308}} {
		if goal.PerRun(far)[0] != 0 || goal.PerChain(far)[0] != 0 || !math.IsInf(goal.Reached(far[0]), 1) {
			t.Errorf("a success under %+v", goal)
		}
		if got := goal.Compare([][]*Run{far, near})[0]; got.Ahead != 1 || got.Verdict != "lower" {
			t.Errorf("got %+v under %+v", got, goal)
		}
	}
}

func TestAPackedRunUnpacksToItself(t *testing.T) {
	run := searched(rand.New(rand.NewPCG(1, 2)))
	run.Sweeps, run.Evaluations, run.PilotEvaluations, run.Violation, run.Chains = 7, 1e9, 3, 0.5, []float64{2, 1}
	if got := Unpack(run.Pack()); !reflect.DeepEqual(got, run) {
		t.Errorf("got %+v", got)
	}
}
