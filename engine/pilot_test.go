package engine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
)

const rippled = "u^2 + v^2 + 3sin(4u)^2 + 3sin(4v)^2"

func chosenPoints(t *testing.T, problem engine.Problem) [][2]float64 {
	return start(t, engine.Scene{Problem: problem}, engine.Options{}).Scene().Schedule.Points
}

// The stretch is a power of two. Any other rounds the states differently, which acts on the pilot as a new seed does.
func TestTheScheduleIgnoresUnitsOffsetsAndStretching(t *testing.T) {
	plain := chosenPoints(t, formula("u = x\nv = y\n"+rippled, plane, plane))
	for name, c := range map[string]struct {
		problem engine.Problem
		factor  float64
	}{
		"scaled down": {formula("u = x\nv = y\n1e-30("+rippled+")", plane, plane), 1e-30},
		"scaled up":   {formula("u = x\nv = y\n7300("+rippled+")", plane, plane), 7300},
		"shifted":     {formula("u = x\nv = y\n"+rippled+" - 100", plane, plane), 1},
		"stretched":   {formula("u = x\nv = y/2^20\n"+rippled, plane, [2]float64{-0x1p21, 0x1p21}), 1},
	} {
		points := chosenPoints(t, c.problem)
		// Each of the two temperatures was rounded to three digits.
		same := func(a, b [2]float64) bool { return a[0] == b[0] && math.Abs(a[1]/c.factor/b[1]-1) < 0.01 }
		if !slices.EqualFunc(points, plain, same) {
			t.Errorf("%s: %v, against %v", name, points, plain)
		}
	}
}

// Both energies have the same range, but one has wells a million times shallower than that.
func TestCoolingSlowsWhereChainsChooseTheirWells(t *testing.T) {
	timeAmongWells := func(energy string) float64 {
		curve := engine.Temperatures(start(t, engine.Scene{Problem: formula(energy, plane, plane)}, engine.Options{}))
		if !slices.IsSorted(mapped(curve, func(x float64) float64 { return -x })) || curve[0] < 1e6 {
			t.Errorf("%s: the temperatures are %v", energy, curve)
		}
		return float64(len(slices.DeleteFunc(curve, func(T float64) bool { return T > 1 || T < 1e-3 }))) / 201
	}
	smooth, rough := timeAmongWells("1e6(x^2 + y^2)"), timeAmongWells("1e6x^2 + 1e6max(0, |y| - 1)^2 + sin(40y)^2 + (y + 1)/3")
	if rough < 2*smooth || rough < 0.3 {
		t.Errorf("%v of the run goes to the wells' temperatures, and %v without any wells", rough, smooth)
	}
}

func TestANarrowWellIsNotQuenched(t *testing.T) {
	side := [2]float64{-300, 300}
	if points := chosenPoints(t, formula("-1/(1 + x^2 + y^2)^3", side, side)); points[0][1] < 0.1 || points[0][1] > 1 {
		t.Errorf("a well of depth 1 is cooled from %v", points[0][1])
	}
}

func TestThePilotIsBriefAndCounted(t *testing.T) {
	slow(t)
	calls := int64(0)
	problem := function(func(x []float64) float64 {
		calls++
		return x[0]*x[0] + x[1]*x[1]
	}, plane, plane)
	result := start(t, engine.Scene{Problem: problem}, engine.Options{}).Result()
	// A proposal outside the bounds counts, but calls nothing.
	if counted := result.Evaluations; counted < calls || counted > calls*5/4 || result.PilotEvaluations != counted-1024 || counted > 100_000 {
		t.Errorf("%d calls were counted as %d, of which %d by the pilot", calls, counted, result.PilotEvaluations)
	}
	costly := start(t, engine.Scene{Problem: formula("sum(i=1..5000, sin(i*x))", plane)}, engine.Options{}).Result()
	if costly.PilotEvaluations > 1000 {
		t.Errorf("a costly formula was evaluated %d times", costly.PilotEvaluations)
	}
}
