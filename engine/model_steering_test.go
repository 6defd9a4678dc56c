package engine_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
)

func TestASteeredDiscreteModelReplaysAsItWasSeen(t *testing.T) {
	const hot = 500 // far above the objective's changes, so that the weights depend on it
	falling := engine.Schedule{Kind: "points", Points: [][2]float64{{0, 64}, {1, 64 - 1.0/1024}}}
	for _, c := range []struct {
		method   string
		schedule engine.Schedule
		steers   map[int]float64 // by sweep
	}{
		{"anneal", held(hot), map[int]float64{10: 3}},
		{"anneal", held(hot), map[int]float64{10: hot, 15: 0, 20: hot}},
		{"anneal", held(0), map[int]float64{2: 30}},
		{"anneal", held(hot), map[int]float64{0: 3}},
		{"anneal", held(hot), map[int]float64{1: 3}},
		{"anneal", falling, map[int]float64{0: 3, 9: 20}},
		{"anneal", falling, map[int]float64{1: 64}},
		{"population", held(hot), map[int]float64{10: 100}},
	} {
		scene := briefly(modelScene(smallKnapsack), 65)
		scene.Method, scene.Schedule = c.method, c.schedule
		live := start(t, scene, engine.Options{})
		for sweep := range 30 {
			if temperature, isSteered := c.steers[sweep]; isSteered {
				var err error
				scene, err = live.Steer(temperature)
				must(t, err)
			}
			live.Advance(1)
		}
		replay := start(t, scene, engine.Options{})
		replay.Advance(30)
		seen, again := live.Result(), replay.Result()
		if !slices.Equal(seen.States, again.States) || !slices.Equal(seen.Trace.Mean, again.Trace.Mean) || seen.Steps != again.Steps {
			t.Errorf("%s from %+v, steered as %v, replays as another run", c.method, c.schedule, c.steers)
		}
	}
}

func TestBothKindsOfModelAreRestrictedUntilTheTemperatureChanges(t *testing.T) {
	for _, text := range []string{smallKnapsack, "unknown a, b in [0, 1]\nmaximize a + b\nsubject to a + b <= 1.5"} {
		scene := modelScene(text)
		scene.Chains, scene.Sweeps, scene.Schedule = new(200), new(100), held(30)
		live := start(t, scene, engine.Options{})
		violationAfter := func(temperature float64, sweeps int) float64 {
			_, err := live.Steer(temperature)
			must(t, err)
			live.Advance(sweeps)
			return slices.Max(live.Result().Violations)
		}
		live.Advance(10)
		if kept, changed := violationAfter(30, 60), violationAfter(31, 5); kept > 0 || changed == 0 {
			t.Errorf("%s: the worst violation is %v at the first temperature, and %v at another", text, kept, changed)
		}
	}
}

func TestAnUndefinedStartBlamesWhatIsUndefined(t *testing.T) {
	for _, unknowns := range []string{"unknown a, b in [-3, 3]", "unknown a, b in -3..3"} {
		scene := briefly(modelScene(unknowns+"\nminimize sqrt(a)\nsubject to a >= 2\nsubject to sqrt(b) <= 1\nsubject to b >= 1"), 2)
		for _, scene.Schedule = range []engine.Schedule{{}, held(1)} {
			scene.Start = []float64{-1, -1}
			_, err := engine.Start(scene, engine.Options{})
			wantFault(t, err, "start undefined-start")

			scene.Start = []float64{1, -1}
			_, err = engine.Start(scene, engine.Options{})
			wantFault(t, err, "start undefined-constraint")
			const want = "the constraint on line 4 is undefined at the start, or is missed there by too much to measure"
			if bad, is := errors.AsType[*engine.Error](err); is && bad.Reason != want {
				t.Errorf("got %q", bad.Reason)
			}
		}
	}
}
