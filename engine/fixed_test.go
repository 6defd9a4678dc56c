package engine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
)

// With y = 3 this is (x-1)^2 + (z+1)^2 + 1.
var withFixedY = formula("(x-1)^2 + (y-2)^2 + sum(i=3..n, (x[i] + y - 2)^2)", [2]float64{-9, 9}, [2]float64{3, 3}, [2]float64{-9, 9})

func TestEqualBoundsFixACoordinate(t *testing.T) {
	slow(t)
	logarithmic := withFixedY
	logarithmic.Log = []bool{false, true, false}
	scenes := []engine.Scene{automatically(withFixedY), automatically(logarithmic)}
	for _, method := range []string{"population", "tempering", "greedy", "gradient", "random"} {
		scenes = append(scenes, by(method, automatically(withFixedY)))
	}
	for _, proposal := range []engine.Proposal{gaussian(0.3), {Kind: "drift"}, {Kind: "cauchy", Coordinatewise: new(true)}} {
		scenes = append(scenes, modest(withFixedY, cooling(10, 1e-3), proposal))
	}
	for _, scene := range scenes {
		result := run(t, scene)
		checkResult(t, result)
		for state := range slices.Chunk(result.States, 3) {
			if state[1] != 3 {
				t.Fatalf("%s, %+v: a chain is at %v", scene.Method, scene.Proposal, state)
			}
		}
		if scene.Method != "random" && (result.Best.Energy > 1+1e-4 || len(result.Findings) > 0) {
			t.Errorf("%s, %+v: %+v with %+v", scene.Method, scene.Proposal, result.Best, result.Findings)
		}
	}
}

func TestASweepSpendsNoStepOnAFixedCoordinate(t *testing.T) {
	for kind, want := range map[string]int64{"mixed": 4, "cauchy": 2} {
		proposal := engine.Proposal{Kind: kind, Coordinatewise: new(kind == "cauchy")}
		scene := engine.Scene{Problem: withFixedY, Chains: new(1), Sweeps: new(1), Schedule: held(1), Proposal: proposal}
		live := start(t, scene, engine.Options{})
		must(t, live.Watch([]int{0}))
		live.Advance(1)
		result := live.Result()
		trail := result.Trails[0]
		if result.Steps != want || trail.Tried[0] == trail.States[0] || trail.Tried[5] == trail.States[5] {
			t.Errorf("%s: %d steps tried %v from %v", kind, result.Steps, trail.Tried, trail.States)
		}
	}
}

func TestTheLawIsThatOfTheFreeCoordinates(t *testing.T) {
	slow(t)
	const T = 0.5
	mean, logZ := 1+T, math.Log(math.Pi*T)-1/T
	scene := engine.Scene{Problem: withFixedY, Method: "population", Chains: new(2000), Sweeps: new(300), Schedule: cooling(50, T), Proposal: gaussian(1)}
	result := run(t, scene)
	if p := result.Population; math.Abs(p.Mean-mean) > 4**p.MeanError || math.Abs(*p.LogZ-logZ) > 4**p.LogZError {
		t.Errorf("the chains give a mean of %v and log Z = %v", p.Mean, *p.LogZ)
	}

	reference, err := engine.NewExact(scene, engine.Options{})
	must(t, err)
	belowMinusOne := engine.Grid{Axes: []int{2}, Window: [][2]float64{{-9, -1}}, Size: []int{1}}
	law, err := reference.At(T, engine.ExactQuery{States: result.States, Grids: []engine.Grid{belowMinusOne}})
	must(t, err)
	stepped, err := reference.OneStep(T, []float64{T})
	must(t, err)
	got := append([]float64{law.Mean, law.LogZ, law.Masses[0][0], stepped[0]}, law.Wells[0].State...)
	if want := []float64{mean, logZ, 0.5, mean, 1, 3, -1}; !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 0.005 }) {
		t.Errorf("got %v, want %v", got, want)
	}
	if law.Departure.Distance > law.Departure.Noise {
		t.Errorf("the chains depart by %+v", law.Departure)
	}

	belowMinusOne.Axes = []int{1}
	_, err = reference.At(T, engine.ExactQuery{Grids: []engine.Grid{belowMinusOne}})
	wantFault(t, err, "grid.axes exact-fixed")
}

func TestFixingEveryCoordinateIsRefused(t *testing.T) {
	_, err := engine.Describe(engine.Scene{Problem: formula("x", [2]float64{3, 3})})
	wantFault(t, err, "problem.bounds all-fixed")
}
