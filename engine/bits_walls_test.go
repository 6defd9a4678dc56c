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
	result := run(t, engine.Scene{Problem: tenOfForty, Chains: new(2), Sweeps: new(1000)})
	if result.Best.Energy != want || len(result.Findings) > 0 {
		t.Errorf("got %v, want %v, with %+v", result.Best.Energy, want, result.Findings)
	}
	single := run(t, engine.Scene{Problem: tenOfForty, Chains: new(2), Sweeps: new(result.Sweep), Proposal: engine.Proposal{Kind: "flip"}})
	if single.Best.Energy == want {
		t.Error("as many single flips do as well, so this problem shows nothing")
	}
}

func TestSingleFlipsAreTheChoiceWhileTheStatesCanBeListed(t *testing.T) {
	for n, want := range map[int]string{20: "flip", 21: "mixed"} {
		scene := engine.Scene{Problem: bitsOf(n, "sum(i=1..n, x[i])"), Schedule: held(1)}
		if got := start(t, scene, engine.Options{}).Scene().Proposal.Kind; got != want {
			t.Errorf("%d bits get %s", n, got)
		}
	}
}

func TestThePilotOfACostlyFormulaMakesOnlyPartOfEachSweep(t *testing.T) {
	slow(t)
	costly := bitsOf(1000, "s = sum(i=1..n, x[i])\nsum(i=1..4000, sin(i*s))")
	if spent := start(t, engine.Scene{Problem: costly}, engine.Options{}).Result().PilotEvaluations; spent > 16*2000 {
		t.Errorf("the pilot made %d evaluations", spent)
	}
}
