package engine_test

import (
	"math"
	"slices"
	"testing"
)

func temperatures(t *testing.T, schedule, sweeps string) []float64 {
	problem := `{"kind": "formula", "energy": "x", "bounds": [[0, 1]]}`
	return run(t, parse(t, `{"problem": `+problem+`, "chains": 1, "sweeps": `+sweeps+`, "schedule": `+schedule+`}`)).Trace.Temperature
}

func TestSchedulesGiveTheirStatedTemperatures(t *testing.T) {
	logarithmic := func(k float64) float64 { return 16 / (1 + 15*math.Log(1+k)/math.Log(5)) }
	for schedule, want := range map[string][]float64{
		`{"kind": "constant", "temperature": 0.3}`:                  {0.3, 0.3, 0.3, 0.3, 0.3},
		`{"kind": "geometric", "from": 16, "to": 1}`:                {16, 8, 4, 2, 1},
		`{"kind": "geometric", "from": 1e-300, "to": 1e300}`:        {1e-300, 1e-150, 1, 1e150, 1e300},
		`{"kind": "geometric", "from": 16, "to": 1, "hold": 2}`:     {16, 16, 4, 4, 1},
		`{"kind": "geometric", "from": 16, "to": 1, "hold": 9}`:     {16, 16, 16, 16, 16},
		`{"kind": "linear", "from": 8, "to": 0}`:                    {8, 6, 4, 2, 0},
		`{"kind": "inverse", "from": 5, "to": 1}`:                   {5, 2.5, 5.0 / 3, 1.25, 1},
		`{"kind": "logarithmic", "from": 16, "to": 1}`:              {16, logarithmic(1), logarithmic(2), logarithmic(3), 1},
		`{"kind": "points", "points": [[0, 9], [0.5, 1], [1, 0]]}`:  {9, 3, 1, 0.5, 0},
		`{"kind": "points", "points": [[0.25, 4], [0.75, 1]]}`:      {4, 4, 2, 1, 1},
		`{"kind": "formula", "formula": "100n + 10k + t"}`:          {500, 510.25, 520.5, 530.75, 541},
		`{"kind": "formula", "formula": "100n + k + t", "hold": 2}`: {300, 300, 301.5, 301.5, 303},
	} {
		got := temperatures(t, schedule, "5")
		near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-12*b }
		if !slices.EqualFunc(got, want, near) || got[0] != want[0] || got[4] != want[4] {
			t.Errorf("%s\n got %v\nwant %v", schedule, got, want)
		}
	}
}

func TestEndsLeftOutAreChosenAndNeverHeat(t *testing.T) {
	for _, schedule := range []string{`"auto"`, `"geometric"`, `{"kind": "inverse", "to": 50}`, `{"kind": "linear", "from": 1e-20}`, `"constant"`} {
		got := temperatures(t, schedule, "50")
		if slices.Reverse(got); !slices.IsSorted(got) || got[0] <= 0 {
			t.Errorf("%s gives, last first, %v", schedule, got)
		}
	}
}

func TestTraceEntriesAverageEqualSpans(t *testing.T) {
	for sweeps, entries := range map[string]int{"1": 1, "250": 250, "300": 150, "5000": 250, "1001": 143} {
		got := temperatures(t, `{"kind": "formula", "formula": "k"}`, sweeps)
		span := 2*got[0] + 1
		for i, mean := range got {
			if len(got) != entries || math.Abs(mean-got[0]-span*float64(i)) > 1e-9 {
				t.Fatalf("%s sweeps: %d entries, and entry %d is %v", sweeps, len(got), i, mean)
			}
		}
	}
	if got := temperatures(t, `{"kind": "formula", "formula": "k"}`, "1009"); len(got) != 250 || got[249] != 1006 {
		t.Errorf("a prime number of sweeps gives %d entries, ending in %v", len(got), got[len(got)-1])
	}
}
