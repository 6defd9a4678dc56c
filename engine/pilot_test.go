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
func TestTheScheduleFollowsUnitsOffsetsAndStretching(t *testing.T) {
	narrow := [2]float64{-0x1p-19, 0x1p-19}
	plain := chosenPoints(t, formula("u = x\nv = y\n"+rippled, plane, plane))
	for name, c := range map[string]struct {
		problem engine.Problem
		factor  float64
	}{
		"scaled down": {formula("u = x\nv = y\n1e-30("+rippled+")", plane, plane), 1e-30},
		"scaled up":   {formula("u = x\nv = y\n7300("+rippled+")", plane, plane), 7300},
		"shifted":     {formula("u = x\nv = y\n"+rippled+" - 100", plane, plane), 1},
		"squeezed":    {formula("u = x\nv = y*2^20\n"+rippled, plane, narrow), 1},
	} {
		points := chosenPoints(t, c.problem)
		// Each of the two temperatures was rounded to three digits.
		same := func(a, b [2]float64) bool { return a[0] == b[0] && math.Abs(a[1]/c.factor/b[1]-1) < 0.01 }
		if !slices.EqualFunc(points, plain, same) {
			t.Errorf("%s: %v, against %v", name, points, plain)
		}
	}

	// A longer axis has more decimals to settle, so only the cold end moves.
	stretched := chosenPoints(t, formula("u = x\nv = y/2^20\n"+rippled, plane, [2]float64{-0x1p21, 0x1p21}))
	if last := len(plain) - 1; stretched[0] != plain[0] || stretched[last][1] >= plain[last][1] {
		t.Errorf("stretched: %v, against %v", stretched, plain)
	}
}

func square(reach float64) [][2]float64 { return [][2]float64{{-reach, reach}, {-reach, reach}} }

func TestTheAnswerIsFoundWhateverTheSizeOfTheBox(t *testing.T) {
	slow(t)
	for _, c := range []struct {
		problem engine.Problem
		at      []float64
	}{
		{formula("(x-1)^2 + (y+2)^2", square(1e10)...), []float64{1, -2}},
		{formula("x^2 + y^2", square(1e15)...), []float64{0, 0}},
		{formula("1e-20((x-1)^2 + (y+2)^2)", square(1e10)...), []float64{1, -2}},
		{formula("(1e9x - 1)^2 + (1e9y - 2)^2", square(1)...), []float64{1e-9, 2e-9}},
		{formula("100(y-x^2)^2 + (1-x)^2", square(1e6)...), []float64{1, 1}},
		{formula("x^2 + y^2 - 10cos(2pi*x) - 10cos(2pi*y)", square(1e8)...), []float64{0, 0}},
		{formula("cosh(x-1) + cosh(y)", square(700)...), []float64{1, 0}},
	} {
		scene := engine.Scene{Problem: c.problem}
		minimum, err := engine.Evaluate(scene, c.at)
		must(t, err)
		best := run(t, scene).Best
		if best.Energy-minimum > 1e-6 || math.Hypot(best.State[0]-c.at[0], best.State[1]-c.at[1]) > 1e-3 {
			t.Errorf("%s: got %+v", c.problem.Energy, best)
		}
	}
}

// Random states have overlapping atoms, and a median energy in the thousands. The cluster melts near T = 0.3.
func TestAtomsAreCooledFromNearTheirMeltingPoint(t *testing.T) {
	slow(t)
	const cluster = `pair(i, j) = sum(k=0..2, (x[3i-k] - x[3j-k])^2)
		potential(s) = 4(s^-6 - s^-3)
		sum(i=1..13, sum(j=i+1..13, potential(pair(i, j))))`
	result := run(t, engine.Scene{Problem: formula(cluster, slices.Repeat([][2]float64{plane}, 39)...)})
	if hot := result.Scene.Schedule.Points[0][1]; hot < 0.5 || hot > 50 || math.Abs(result.Best.Energy+44.326801) > 1e-4 {
		t.Errorf("cooling from %v gave %v", hot, result.Best.Energy)
	}
}

func TestCoordinatesThatTheEnergyIgnoresDoNotCoolTheStart(t *testing.T) {
	for seed := range int64(5) {
		scene := engine.Scene{Problem: formula("(x-1)^2 + (y-2)^2", slices.Repeat([][2]float64{{-5, 5}}, 10)...), Seed: &seed}
		if hot := start(t, scene, engine.Options{}).Scene().Schedule.Points[0][1]; hot < 5 {
			t.Errorf("seed %d starts at %v", seed, hot)
		}
	}
}

func TestALongWayDownTradesOnlyAutomaticChainsForSweeps(t *testing.T) {
	size := func(scene engine.Scene) [2]int {
		filled := start(t, scene, engine.Options{}).Scene()
		_, err := engine.Describe(filled)
		must(t, err)
		return [2]int{*filled.Chains, *filled.Sweeps}
	}
	huge := formula("x^2 + y^2", square(1e10)...)
	got := [][2]int{
		size(engine.Scene{Problem: bowl}),
		size(engine.Scene{Problem: huge, View: engine.View{Follow: new(1000)}}),
		size(engine.Scene{Problem: huge, Chains: new(1024)}),
	}
	if want := [][2]int{{1024, 1000}, {256, 4000}, {1024, 1000}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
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
	costly := engine.Scene{Problem: formula("sum(i=1..5000, sin(i*x))", plane)}
	described, err := engine.Describe(costly)
	must(t, err)
	const mostOperations = 4e8
	if spent := start(t, costly, engine.Options{}).Result().PilotEvaluations; spent*int64(described.Work) > mostOperations {
		t.Errorf("a costly formula was evaluated %d times", spent)
	}
}
