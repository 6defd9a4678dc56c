package numeric_test

import (
	"math"
	"testing"

	"github.com/anneal/anneal/engine/internal/numeric"
)

func TestSurvivalFallsExponentially(t *testing.T) {
	const draws = 100_000
	random := numeric.NewSplitMix(0, numeric.ForMixing)
	for _, x := range []float64{0, 0.01, 0.5, 1, 2.7, 1e300, math.Inf(1)} {
		survived, want := 0.0, math.Exp(-x)
		for range draws {
			if random.Survives(x) {
				survived++
			}
		}
		if math.Abs(survived-draws*want) > 4*math.Sqrt(draws*want*(1-want)) {
			t.Errorf("%v of %d survived %v", survived, draws, x)
		}
	}
}
