package race

import (
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/kinds"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/scene"
)

func TestATuningNarrowsItsFieldAndNeverRepeatsASeed(t *testing.T) {
	engine := run.Engine{Kinds: kinds.All}
	bowl := scene.Scene{Problem: scene.Problem{Kind: "formula", Energy: "x^2", Bounds: [][2]float64{{-1, 1}}}, Method: "greedy", Chains: new(4)}
	c, err := NewTuning(engine, bowl, scene.Race{Evaluations: new(int64(2000)), Runs: new(8)})
	if err != nil {
		t.Fatal(err)
	}
	var fields []int
	seeds := map[int64]bool{}
	for r := c.NextRound(); len(r.Scenes) > 0; r = c.NextRound() {
		fields = append(fields, len(r.Scenes))
		for i := len(r.Scenes)*r.Runs - 1; i >= 0; i-- {
			s := r.Scenes[i/r.Runs]
			s.Seed = new(*s.Seed + int64(i%r.Runs))
			started, err := StartWithin(engine, s, r.Evaluations)
			if err != nil {
				t.Fatal(err)
			}
			started.Advance(limit.Sweeps)
			c.Report(i/r.Runs, i%r.Runs, Record(started, r.Evaluations))
			seeds[*s.Seed] = true
		}
	}
	if !slices.Equal(fields, []int{24, 8, 3, 2}) || len(seeds) != c.allRuns {
		t.Errorf("rounds of %v used %d seeds for %d runs", fields, len(seeds), c.allRuns)
	}
}

func TestATuningTriesEveryProposalOfItsProblem(t *testing.T) {
	for _, c := range []struct {
		problem scene.Problem
		want    []string
	}{
		{scene.Problem{Kind: "formula", Energy: "x^2", Bounds: [][2]float64{{-1, 1}}}, []string{"gaussian", "uniform", "cauchy", "drift"}},
		{scene.Problem{Kind: "formula", Energy: "unknown p in permutation(6)\nminimize sum(i=1..6, i*p[i])"}, []string{"swap", "insert", "reverse"}},
	} {
		contest, err := NewTuning(run.Engine{Kinds: kinds.All}, scene.Scene{Problem: c.problem}, scene.Race{Evaluations: new(int64(200_000))})
		if err != nil {
			t.Fatal(err)
		}
		scenes := contest.NextRound().Scenes
		for _, kind := range c.want {
			if !slices.ContainsFunc(scenes, func(s scene.Scene) bool { return s.Proposal.Kind == kind }) {
				t.Errorf("%q is not tried on %q", kind, c.problem.Energy)
			}
		}
	}
}
