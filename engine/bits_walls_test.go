//go:build !continuous

package engine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
)

// tenOfForty asks for the ten lowest of forty values.
var tenOfForty = bitsOf(40, "v = sum(i=1..n, (mod(37i^2, 101) - 50)*x[i])\nv + 1000(sum(i=1..n, x[i]) - 10)^2")

func TestAnAutomaticRunCrossesThePenaltyOfAConstraint(t *testing.T) {
	slow(t)
	var values []float64
	for i := 1.0; i <= 40; i++ {
		values = append(values, math.Mod(37*i*i, 101)-50)
	}
	slices.Sort(values)
	want := 0.0
	for _, value := range values[:10] {
		want += value
	}
	live := start(t, engine.Scene{Problem: tenOfForty, Chains: new(2)}, onKernel(t))
	live.Advance(math.MaxInt32)
	result := live.Result()
	if result.Best.Energy != want || len(result.Findings) > 0 {
		t.Errorf("got %v, want %v, with %+v", result.Best.Energy, want, result.Findings)
	}
	single := start(t, engine.Scene{Problem: tenOfForty, Chains: new(2), Sweeps: new(result.Sweep / 40)}, onKernel(t))
	if single.Advance(math.MaxInt32); single.Result().Best.Energy == want {
		t.Error("as many single flips do as well, so this problem shows nothing")
	}
}

func TestSingleFlipsStayTheChoiceWhereNoWallIsSeen(t *testing.T) {
	for i, c := range []struct {
		scene engine.Scene
		want  string
	}{
		{engine.Scene{Problem: tenOfForty}, "flip-each"},
		{engine.Scene{Problem: bitsOf(30, "sum(i=1..n, i*x[i]) + if(sum(i=1..n, x[i]) < 14, inf, 0)")}, "flip-each"},
		{engine.Scene{Problem: tenOfForty, Sweeps: new(100)}, "flip"},
		{engine.Scene{Problem: tenOfForty, Proposal: engine.Proposal{Kind: "flip"}}, "flip"},
		{engine.Scene{Problem: bitsOf(40, "sum(i=1..n, (i - 20.5)*x[i])")}, "flip"},
		{engine.Scene{Problem: bitsOf(40, "sum(i=1..n-1, (2x[i] - 1)*(2x[i+1] - 1))")}, "flip"},
	} {
		if got := start(t, c.scene, engine.Options{}).Scene().Proposal.Kind; got != c.want {
			t.Errorf("case %d gets %s", i, got)
		}
	}
}
