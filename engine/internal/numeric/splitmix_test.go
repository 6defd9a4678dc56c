package numeric_test

import (
	"math"
	"testing"

	"github.com/anneal/anneal/engine/internal/numeric"
)

func TestBernoulliExpHasTheStatedProbability(t *testing.T) {
	const draws = 100_000
	random := numeric.NewSplitMix(0, numeric.ForMixing)
	for _, x := range []float64{0, 0.01, 0.5, 1, 2.7, 1e300, math.Inf(1)} {
		successes, want := 0.0, math.Exp(-x)
		for range draws {
			if random.BernoulliExp(x) {
				successes++
			}
		}
		if math.Abs(successes-draws*want) > 4*math.Sqrt(draws*want*(1-want)) {
			t.Errorf("%v of %d draws were true for x = %v", successes, draws, x)
		}
	}
}

func TestBelowIsUniform(t *testing.T) {
	const draws = 70_000
	random := numeric.NewSplitMix(0, numeric.ForMixing)
	for _, n := range []int{1, 2, 7} {
		counts := make([]float64, n)
		for range draws {
			counts[random.Below(n)]++
		}
		share := 1 / float64(n)
		for value, count := range counts {
			if math.Abs(count-draws*share) > 4*math.Sqrt(draws*share*(1-share)) {
				t.Errorf("%v of %d draws below %d were %d", count, draws, n, value)
			}
		}
	}
}
