package engine_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
)

func pickOne[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// Tiny, frozen and overheated runs reach the corners of the findings, the pilot and the coupled methods.
func TestOddScenesGiveAResultOrANamedError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	count := 400
	if testing.Short() {
		count = 40
	}
	for range count {
		energy := pickOne(random, "x^2 - 10cos(7x)", "1", "floor(x)", "sqrt(x - 4)", "1e300*x", "1e-300*x^2", "log(abs(x))",
			"if(x > 4.99, -1, 0)", "sum(i=1..n, abs(x[i])) - 1e15", "exp(100x)", "-x")
		sides := slices.Repeat([][2]float64{{-5, 5}}, pickOne(random, 1, 2, 5))
		scene := engine.Scene{
			Problem: formula(energy, sides...),
			Method:  pickOne(random, "anneal", "anneal", "population", "tempering", "greedy", "gradient", "random"),
			Chains:  new(pickOne(random, 1, 2, 4, 33)), Sweeps: new(pickOne(random, 0, 1, 2, 7, 150)), Seed: new(random.Int64N(1000)),
			Schedule: pickOne(random, engine.Schedule{}, engine.Schedule{Kind: "constant", Temperature: new(0.0)},
				engine.Schedule{Kind: "geometric", From: new(1e300), To: new(1e-300)},
				engine.Schedule{Kind: "linear", From: new(0.0), To: new(5.0)}),
			Proposal: pickOne(random, engine.Proposal{}, engine.Proposal{Kind: "gaussian", Scale: []float64{1e-3}},
				engine.Proposal{Kind: "uniform", Scale: []float64{1e6}}, engine.Proposal{Kind: "drift", Coordinatewise: new(true)}),
		}
		result, err := engine.Run(t.Context(), scene)
		if _, isNamed := errors.AsType[*engine.Error](err); isNamed {
			continue
		}
		must(t, err)
		if slices.ContainsFunc(slices.Concat(result.Energies, result.Trace.Mean, result.Trace.Variance), math.IsNaN) {
			t.Errorf("%s under %s has a NaN", energy, scene.Method)
		}
		for _, finding := range result.Findings {
			if finding.Remedy == nil {
				continue
			}
			if _, err := engine.Describe(*finding.Remedy); err != nil {
				t.Errorf("%s under %s: the remedy for %s is refused: %v", energy, scene.Method, finding.Code, err)
			}
		}
	}
}
