package engine

import (
	"slices"
	"testing"
)

func TestATuningNarrowsItsFieldAndNeverRepeatsASeed(t *testing.T) {
	scene := Scene{Problem: Problem{Kind: "formula", Energy: "x^2", Bounds: [][2]float64{{-1, 1}}}, Method: "greedy", Chains: new(4)}
	c, err := newTuning(scene, Race{Evaluations: new(int64(2000)), Runs: new(8)}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	var fields []int
	seeds := map[int64]bool{}
	for r := c.nextRound(); len(r.Scenes) > 0; r = c.nextRound() {
		fields = append(fields, len(r.Scenes))
		runs, err := r.play(t.Context(), 1)
		if err != nil {
			t.Fatal(err)
		}
		for i, run := range slices.Backward(runs) {
			c.report(i/r.Runs, i%r.Runs, run)
			seeds[*r.Scenes[i/r.Runs].Seed+int64(i%r.Runs)] = true
		}
	}
	if !slices.Equal(fields, []int{24, 8, 3, 2}) || len(seeds) != c.allRuns {
		t.Errorf("rounds of %v used %d seeds for %d runs", fields, len(seeds), c.allRuns)
	}
}
