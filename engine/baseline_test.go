package engine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
)

func by(method string, scene engine.Scene) engine.Scene {
	scene.Method = method
	return scene
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func TestBaselinesShareTheStartsAndTheBudget(t *testing.T) {
	scene := engine.Scene{Problem: formula("sqrt(x) + y^2 + z", plane, plane, plane), Chains: new(70), Sweeps: new(10), Seed: new(int64(3))}
	starts, annealed := start(t, scene, engine.Options{}).Result().States, withoutPilot(run(t, scene))
	for _, method := range []string{"greedy", "gradient", "random"} {
		live := start(t, by(method, scene), engine.Options{})
		if !slices.Equal(live.Result().States, starts) {
			t.Errorf("%s starts elsewhere", method)
		}
		live.Advance(10)
		result := live.Result()
		if !slices.Equal(result.Trace.Evaluations, annealed.Trace.Evaluations) || !slices.Equal(result.Energies, result.Bests) {
			t.Errorf("%s made %d evaluations against %d, or went uphill", method, result.Evaluations, annealed.Evaluations)
		}
		if _, err := live.Steer(1); faultOf(err) != "temperature not-for-method" {
			t.Errorf("steering %s gave %v", method, err)
		}
	}
}

func TestBaselinesEvaluateAsOftenAsTheySay(t *testing.T) {
	for _, method := range []string{"gradient", "random"} {
		calls := int64(0)
		problem := engine.Problem{Kind: "function", Bounds: [][2]float64{unit, {1e-3, 10}, unit}, Log: []bool{false, true, false}}
		problem.Func = func(x []float64) float64 {
			calls++
			return x[0] - x[1] + x[2]*x[2]
		}
		live := start(t, engine.Scene{Problem: problem, Method: method, Chains: new(9), Sweeps: new(50)}, engine.Options{})
		must(t, live.Watch([]int{0}))
		live.Advance(50)
		made := calls // before the findings look at the energy
		if _, err := engine.Inspect(live, 0); live.Result().Evaluations != made || faultOf(err) != "chain not-for-method" {
			t.Errorf("%s counted %d of %d evaluations; inspecting gave %v", method, live.Result().Evaluations, made, err)
		}
	}
}

func TestGreedyIsAnnealingAtZero(t *testing.T) {
	frozen := small(bowl)
	frozen.Schedule = held(0)
	if !slices.Equal(run(t, by("greedy", small(bowl))).States, run(t, frozen).States) {
		t.Error("the paths differ")
	}
}

// The least of m uniform draws has the mean 1/(m+1). The start is one of them.
func TestRandomSearchKeepsTheBestOfUniformDraws(t *testing.T) {
	problem := formula("log10(y)/4", unit, [2]float64{1, 1e4})
	problem.Log = []bool{false, true}
	result := run(t, engine.Scene{Problem: problem, Method: "random", Chains: new(4000), Sweeps: new(9), Proposal: gaussian(1)})
	var free []float64
	for state := range slices.Chunk(result.States, 2) {
		free = append(free, state[0]*state[0])
	}
	if best, spread := sigmasOff(result.Energies, 1.0/11), sigmasOff(free, 1.0/3); best > 4 || spread > 4 {
		t.Errorf("the best is %.1f standard errors off, and the free coordinate %.1f", best, spread)
	}
}

func TestGradientDescentWinsOnABowlAndLosesAmongWells(t *testing.T) {
	slow(t)
	side := [2]float64{-5, 5}
	for _, problem := range []engine.Problem{
		formula("(x-1)^2 + 3(y+2)^2 + (x-1)(y+2)", side, side),
		formula("sum(i=1..n, i*(x[i] - i/3)^2)", slices.Repeat([][2]float64{side}, 6)...),
	} {
		scene := engine.Scene{Problem: problem, Chains: new(32), Sweeps: new(300), Proposal: engine.Proposal{Kind: "cauchy", Coordinatewise: new(len(problem.Bounds) > 2)}}
		descended := run(t, by("gradient", scene))
		for _, rival := range []string{"anneal", "greedy", "random"} {
			other := run(t, by(rival, scene))
			t.Logf("%d-D medians: gradient %.2g, %s %.2g", len(problem.Bounds), median(descended.Bests), rival, median(other.Bests))
			if median(descended.Bests) >= other.Best.Energy {
				t.Errorf("%s reached %v, and a typical descent only %v", rival, other.Best.Energy, median(descended.Bests))
			}
		}
	}
	wells := engine.Scene{Problem: formula("20 + x^2 + y^2 - 10cos(2pi*x) - 10cos(2pi*y)", side, side), Chains: new(32), Sweeps: new(1000)}
	if descended, annealed := median(run(t, by("gradient", wells)).Bests), median(run(t, wells).Bests); descended < annealed+5 {
		t.Errorf("among wells descent reached %v and annealing %v", descended, annealed)
	}
}

func TestEveryDescentFindsTheBottomOfAnAwkwardWell(t *testing.T) {
	slow(t)
	logarithmic := formula("log(x/1e-5)^2 + (y-1)^2", [2]float64{1e-9, 1e3}, plane)
	logarithmic.Log = []bool{true, false}
	for name, c := range map[string]struct {
		problem engine.Problem
		bottom  [2]float64
	}{
		"on a bound":       {formula("x + (y-1)^2", [2]float64{1, 2}, plane), [2]float64{1, 1}},
		"by the undefined": {formula("sqrt(x-1) + (y-1)^2", plane, plane), [2]float64{1, 1}},
		"under a jump":     {formula("if(x < 1, 50 - x, x) + (y-1)^2", plane, plane), [2]float64{1, 1}},
		"in a crease":      {formula("|x-1| + 3|y+1|", plane, plane), [2]float64{1, -1}},
		"in a wide box":    {formula("(x-1)^2 + (y-1)^2", [2]float64{-1e9, 1e9}, [2]float64{-1e9, 1e9}), [2]float64{1, 1}},
		"with an offset":   {formula("1e6 + (x-1)^2 + (y-1)^2", plane, plane), [2]float64{1, 1}},
		"logarithmic":      {logarithmic, [2]float64{1e-5, 1}},
	} {
		result := run(t, engine.Scene{Problem: c.problem, Method: "gradient", Chains: new(16), Sweeps: new(2000)})
		for state := range slices.Chunk(result.States, 2) {
			if math.Abs(state[0]/c.bottom[0]-1) > 1e-3 || math.Abs(state[1]/c.bottom[1]-1) > 1e-3 {
				t.Errorf("%s: a chain ended at %v", name, state)
			}
		}
	}
}

// The factors are powers of two, so that rounding is the same too.
func TestDescentIgnoresUnits(t *testing.T) {
	descend := func(problem engine.Problem) []float64 {
		return run(t, engine.Scene{Problem: problem, Method: "gradient", Chains: new(8), Sweeps: new(100)}).States
	}
	plain := descend(formula("sin(3x) + x*y + y*y", plane, plane))
	scaled := descend(formula("v = y/1024\n(sin(3x) + x*v + v*v)/1099511627776", plane, [2]float64{-2048, 2048}))
	for i := 1; i < len(scaled); i += 2 {
		scaled[i] /= 1024
	}
	if !slices.Equal(plain, scaled) {
		t.Errorf("%v became %v", plain, scaled)
	}
}
