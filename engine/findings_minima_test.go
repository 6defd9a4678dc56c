package engine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
)

func TestMinimaAreCountedWhateverTheirShape(t *testing.T) {
	slow(t)
	wide := [2]float64{-5, 5}
	twelve := slices.Repeat([][2]float64{plane}, 12)
	for _, c := range []struct {
		shape   string
		problem engine.Problem
		want    int
	}{
		{"a bowl", bowl, 1},
		{"four tied wells", formula("(x^2+y-11)^2 + (x+y^2-7)^2", wide, wide), 4},
		{"evenly spaced wells", formula("sin(pi*x)^2", [2]float64{-2.5, 2.5}), 5},
		{"close wells", formula("(|x| - 0.01)^2 + y^2", plane, plane), 2},
		{"wells closer than a heap is wide", formula("1e4(|x| - 0.5)^2 + y^2", [2]float64{-1e5, 1e5}, plane), 2},
		{"a flat bottom", formula("max(0, x^2+y^2-1)", plane, plane), 1},
		{"two flat bottoms", formula("floor(2abs(|x| - 1))", plane), 2},
		{"a ring", formula("(x^2+y^2-1)^2", plane, plane), 1},
		{"two rings", formula("r = hypot(x, y)\n((r-0.8)*(r-1.6))^2", plane, plane), 2},
		{"a shell", formula("(x^2+y^2+z^2-1)^2", plane, plane, plane), 1},
		{"a narrow curved valley", formula("1e4(y-x^2)^2 + (1-x)^2", plane, plane), 1},
		{"wells parted by a wall", formula("if(|x| < 0.5, inf, (|x|-1)^2)", plane), 2},
		{"a bowl in 12-D", formula("sum(i=1..n, i*x[i]^2)", twelve...), 1},
		{"four wells in 12-D", formula("(x1^2-1)^2 + (x2^2-1)^2 + sum(i=3..n, x[i]^2)", twelve...), 4},
	} {
		scene := modest(c.problem, cooling(1, 1e-8), engine.Proposal{Kind: "cauchy", Coordinatewise: new(len(c.problem.Bounds) > 3)})
		scene.Chains = new(128)
		minima, total := run(t, scene).Minima, 0.0
		for _, m := range minima {
			total += m.Share
		}
		if len(minima) != c.want || math.Abs(total-1) > 1e-12 {
			t.Errorf("%s: want %d minima, got %+v", c.shape, c.want, minima)
		}
	}
}

// The automatic run ends so cold that the shortest chord between two of its chains climbs out of the valley.
func TestAValleyIsOneMinimumHoweverCold(t *testing.T) {
	slow(t)
	for energy, want := range map[string]int{"(x^2+y^2-1)^2": 1, "|x^2+y^2-1|": 1, "(x*y - 0.5)^2": 2} {
		if minima := run(t, engine.Scene{Problem: formula(energy, plane, plane), Sweeps: new(150)}).Minima; len(minima) != want {
			t.Errorf("%s: want %d minima, got %+v", energy, want, minima)
		}
	}
}

func TestSharesCountTheChainsInEachMinimum(t *testing.T) {
	for _, c := range []struct {
		scene  engine.Scene
		inBest func(x float64) bool
	}{
		{modest(tiltedWells, cooling(0.02, 0.001), gaussian(0.05)), func(x float64) bool { return x < 0 }},
		// Chains lost on a plateau have not found the hole in it, although no barrier is in their way.
		{modest(formula("x > -1.5", plane), held(0), gaussian(0.06)), func(x float64) bool { return x <= -1.5 }},
	} {
		result, share := run(t, c.scene), 0.0
		for _, x := range result.States {
			share += indicator(c.inBest(x)) / float64(len(result.States))
		}
		minima := result.Minima
		if len(minima) != 2 || minima[0].Share != share || minima[0].Energy != result.Best.Energy || !c.inBest(minima[0].State[0]) {
			t.Errorf("%s: %v of the chains are in the best minimum, but got %+v", c.scene.Problem.Energy, share, minima)
		}
	}
}

func TestAHotRunNamesNoMinima(t *testing.T) {
	for _, schedule := range []engine.Schedule{cooling(10, 5), held(1)} {
		if minima := run(t, modest(tiltedWells, schedule, gaussian(1))).Minima; len(minima) > 0 {
			t.Errorf("%s: %+v", schedule.Kind, minima)
		}
	}
}

func TestManyChainsInManyMinimaTakeBoundedWork(t *testing.T) {
	slow(t)
	calls := 0
	ripples := func(x []float64) float64 {
		calls++
		return math.Abs(x[0]-math.Round(x[0])) + math.Abs(x[1]-math.Round(x[1])) + (x[0]*x[0]+x[1]*x[1])/1000
	}
	side := [2]float64{-20.5, 20.5}
	live := start(t, engine.Scene{
		Problem: engine.Problem{Kind: "function", Func: ripples, Bounds: [][2]float64{side, side}},
		Chains:  new(30_000), Sweeps: new(19), Schedule: held(0), Proposal: gaussian(0.15),
	}, engine.Options{})
	live.Advance(19)
	calls = 0
	minima := live.Result().Minima
	rising := slices.IsSortedFunc(minima, func(a, b engine.Minimum) int { return int(math.Copysign(1, a.Energy-b.Energy)) })
	if len(minima) != 12 || !rising || calls > 200_000 {
		t.Errorf("%d evaluations gave %+v", calls, minima)
	}
}
