package engine_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
	"github.com/anneal/anneal/engine/internal/kerneltest"
)

// Each recorded move is judged again here from its own numbers, and the Hastings term from the densities.
func TestTrailsRecordWhatHappened(t *testing.T) {
	const scale, drift = 0.6, 0.2
	for _, coordinatewise := range []bool{false, true} {
		scene := small(formula("sqrt(x) + y^2", [2]float64{-1, 1}, [2]float64{-1, 1}))
		scene.Schedule = engine.Schedule{Kind: "geometric", From: new(2.0), To: new(0.1)}
		scene.Proposal = engine.Proposal{Kind: "drift", Scale: []float64{scale}, Drift: []float64{drift}, Coordinatewise: &coordinatewise}
		live := start(t, scene, engine.Options{})
		must(t, live.Watch([]int{70, 2}))
		live.Advance(100)
		live.Advance(3)
		result, seen := live.Result(), map[string]bool{}

		for _, trail := range result.Trails {
			if len(trail.Verdicts) != 64 || !slices.Equal(trail.States[128:], result.States[2*trail.Chain:][:2]) {
				t.Fatalf("%d moves, ending at %v", len(trail.Verdicts), trail.States[len(trail.States)-2:])
			}
			for i, verdict := range trail.Verdicts {
				from, tried, after := trail.States[2*i:][:2], trail.Tried[2*i:][:2], trail.States[2*i+2:][:2]
				energy, err := engine.Evaluate(scene, tried)
				must(t, err)
				logRatio := 0.0
				for k := range from {
					step := tried[k] - from[k]
					there, back := step-drift, -step-drift
					logRatio += (there*there - back*back) / (2 * scale * scale)
				}
				want, wantAfter := "rejected", from
				switch {
				case max(math.Abs(tried[0]), math.Abs(tried[1])) > 1:
					want = "outside"
				case math.IsNaN(energy):
					want = "undefined"
				case energy-trail.Energies[i] <= trail.Temperatures[i]*(logRatio+trail.Draws[i]):
					want, wantAfter = "accepted", tried
				}
				if verdict != want || !slices.Equal(after, wantAfter) || !kerneltest.Same(energy, trail.TriedEnergies[i]) || math.Abs(logRatio-trail.LogRatios[i]) > 1e-12 {
					t.Fatalf("move %d from %v to %v was %s, want %s", i, from, tried, verdict, want)
				}
				if moved := indicator(tried[0] != from[0]) + indicator(tried[1] != from[1]); moved != 2-indicator(coordinatewise) {
					t.Fatalf("move %d changed %v coordinates", i, moved)
				}
				seen[verdict] = true
			}
		}
		if len(seen) != 4 {
			t.Errorf("saw only %v", seen)
		}
	}
}

func TestTheBestIsTheLowestOfEveryStep(t *testing.T) {
	scene := engine.Scene{Problem: formula("x^2 + y^2 + z^2", plane, plane, plane), Chains: new(5), Sweeps: new(20), Schedule: held(3)}
	scene.Proposal.Coordinatewise = new(true)
	live := start(t, scene, engine.Options{})
	must(t, live.Watch([]int{0, 1, 2, 3, 4}))
	live.Advance(20)
	result, lowest := live.Result(), math.Inf(1)
	for _, trail := range result.Trails {
		lowest = min(lowest, slices.Min(trail.Energies))
	}
	if atBest, _ := engine.Evaluate(scene, result.Best.State); result.Best.Energy != lowest || atBest != lowest || result.Steps != 5*20*3 {
		t.Errorf("best %+v after %d steps, but the lowest held was %v", result.Best, result.Steps, lowest)
	}
}

func TestPreviewReweighsTheLivingChains(t *testing.T) {
	scene := small(formula("sqrt(x - a)", unit))
	scene.Problem.Params = map[string]engine.Param{"a": {Value: 0}}
	live := start(t, scene, engine.Options{Rewindable: true})
	live.Advance(120)
	before := live.Result()
	for _, bad := range []map[string]float64{{"a": 2}, {"b": 0}, {"a": math.NaN()}} {
		if live.Preview(bad) == nil {
			t.Errorf("%v was accepted", bad)
		}
		sameRun(t, live.Result(), before)
	}

	must(t, live.Preview(map[string]float64{"a": 0.5}))
	after := live.Result()
	for i, x := range after.States {
		if after.Energies[i] != math.Sqrt(x-0.5) || (before.States[i] >= 0.5 && before.States[i] != x) {
			t.Fatalf("chain %d went from %v to %v, with energy %v", i, before.States[i], x, after.Energies[i])
		}
	}
	if after.Best.Energy != slices.Min(after.Energies) || live.Rewind(0) == nil || live.Advance(5) != 5 {
		t.Error("the run still behaves as if it followed its scene")
	}
	if slices.Min(live.Result().States) < 0.5 {
		t.Error("the chains move under the old parameter")
	}
}

func TestSteeringIsRecordedAsASchedule(t *testing.T) {
	for _, schedule := range []engine.Schedule{{}, {Kind: "geometric"}, held(1)} {
		live := start(t, engine.Scene{Problem: bowl, Chains: new(70), Sweeps: new(200), Schedule: schedule}, engine.Options{})
		var recorded engine.Scene
		for _, move := range []struct {
			after       int
			temperature float64
		}{{150, 2}, {0, 3}, {1, 0.5}, {30, 0}, {40, 0.25}} {
			live.Advance(move.after)
			var err error
			recorded, err = live.Steer(move.temperature)
			must(t, err)
		}
		live.Advance(10)
		replay := start(t, recorded, engine.Options{})
		replay.Advance(live.Sweep())
		if got := replay.Result(); got.Sweep != 231 || got.Temperature != 0.25 || !slices.Equal(got.States, live.Result().States) {
			t.Errorf("%q: the replay is at sweep %d, T = %v, or took other paths", schedule.Kind, got.Sweep, got.Temperature)
		}
	}
}

func TestEndlessSteeringStaysAValidScene(t *testing.T) {
	live := start(t, engine.Scene{Problem: bowl, Chains: new(1), Sweeps: new(0), Schedule: engine.Schedule{Kind: "linear"}}, engine.Options{})
	var recorded engine.Scene
	for i := range 1500 {
		recorded, _ = live.Steer(float64(i))
		live.Advance(3)
	}
	if curve := engine.Temperatures(start(t, recorded, engine.Options{})); curve[0] != 0 || curve[200] != 1499 || !slices.IsSorted(curve) {
		t.Errorf("the curve is %v", curve)
	}
}

func TestRunStopsWhenItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := engine.Run(ctx, engine.Scene{Problem: bowl, Sweeps: new(1_000_000_000)}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLandscapeEvaluatesCellCentres(t *testing.T) {
	problem := formula("100x + 10y + z", plane, plane, [2]float64{1, 100})
	problem.Log = []bool{false, false, true}
	for _, c := range []struct {
		grid engine.Grid
		want []float64
	}{
		{engine.Grid{Axes: []int{1, 0}, Window: [][2]float64{{0, 6}, {0, 4}}, Size: []int{3, 2}, Through: []float64{9, 9, 7}}, []float64{117, 137, 157, 317, 337, 357}},
		{engine.Grid{Axes: []int{2}, Window: [][2]float64{{1, 1e4}}, Size: []int{2}}, []float64{10, 1000}},
		{engine.Grid{Axes: []int{0}, Window: [][2]float64{{0, 2}}, Size: []int{1}}, []float64{110}},
	} {
		got, err := engine.Landscape(problem, c.grid, engine.Options{})
		must(t, err)
		if !slices.EqualFunc(got, c.want, func(a, b float64) bool { return math.Abs(a/b-1) < 1e-14 }) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
	if _, err := engine.Landscape(bowl, engine.Grid{Axes: []int{0, 1}, Window: [][2]float64{unit, unit}, Size: []int{2001, 2000}}, engine.Options{}); err == nil {
		t.Error("a grid past the limit was evaluated")
	}
}
