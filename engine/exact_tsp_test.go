//go:build !continuous

package engine_test

import (
	"errors"
	"math"
	"testing"

	"github.com/anneal/anneal/engine"
)

func lawOfTours(t *testing.T, problem engine.Problem, T float64, states []float64) engine.Boltzmann {
	t.Helper()
	exact, err := engine.NewExact(engine.Scene{Problem: problem}, engine.Options{})
	must(t, err)
	law, err := exact.At(T, engine.ExactQuery{States: states})
	must(t, err)
	return law
}

// One tour of a square follows its sides, and two cross it.
func TestTheLawOfToursOfASquare(t *testing.T) {
	const T, extra = 0.5, 2*math.Sqrt2 - 2
	crossing := 2 * math.Exp(-extra/T)
	share := crossing / (1 + crossing)
	law := lawOfTours(t, gridOfCities(2, 1), T, []float64{0, 1, 3, 2})
	for name, gap := range map[string]float64{
		"mean": law.Mean - (4 + share*extra), "variance": law.Variance - share*(1-share)*extra*extra,
		"log Z": law.LogZ - (math.Log(1+crossing) - 4/T), "departure": law.Departure.Distance - share,
	} {
		if !(math.Abs(gap) < 1e-14) {
			t.Errorf("the %s is off by %v", name, gap)
		}
	}
	_, err := engine.NewExact(engine.Scene{Problem: randomCities(10, 1)}, engine.Options{})
	if e, is := errors.AsType[*engine.Error](err); !is || e.Code != "exact-cities" {
		t.Errorf("ten cities: %v", err)
	}
}

func TestOnlyTheMoveThatIsNotSearchOnlySamplesTours(t *testing.T) {
	slow(t)
	const T = 0.2
	for _, move := range tourMoves {
		r := run(t, engine.Scene{
			Problem: randomCities(9, 1), Proposal: engine.Proposal{Kind: move}, Schedule: held(T), Chains: new(4000), Sweeps: new(60),
		})
		described, err := engine.Describe(r.Scene)
		must(t, err)
		law := lawOfTours(t, r.Scene.Problem, T, r.States)
		// Twice the noise is exceeded less than once in a million.
		off, departure := sigmasOff(r.Energies, law.Mean), law.Departure.Distance/law.Departure.Noise
		if samples := off < 5 && departure < 2; samples == described.SearchOnly {
			t.Errorf("%s: the mean is %v standard errors off, and the departure is %v times the noise", move, off, departure)
		}
	}
}

// onColdestRung returns the energies of the chains that tempering left there.
func onColdestRung(r *engine.Result) (energies []float64) {
	for chain, rung := range r.Tempering.RungOf {
		if rung == r.Tempering.Coldest {
			energies = append(energies, r.Energies[chain])
		}
	}
	return energies
}

func TestCoupledToursAgreeWithTheLaw(t *testing.T) {
	slow(t)
	const cold = 0.15
	scene := engine.Scene{
		Problem: randomCities(8, 1), Proposal: engine.Proposal{Kind: "two-opt"}, Method: "population", Chains: new(2000), Sweeps: new(60),
		Schedule: engine.Schedule{Kind: "geometric", From: new(2.0), To: new(cold)},
	}
	law, found := lawOfTours(t, scene.Problem, cold, nil), run(t, scene).Population
	if math.Abs(*found.LogZ-law.LogZ) > 5**found.LogZError || math.Abs(found.Mean-law.Mean) > 5**found.MeanError {
		t.Errorf("log Z is %v, not %v, and the mean %v, not %v", *found.LogZ, law.LogZ, found.Mean, law.Mean)
	}

	scene.Method, scene.Rungs = "tempering", new(4)
	if off := sigmasOff(onColdestRung(run(t, scene)), law.Mean); !(off < 5) {
		t.Errorf("the coldest rung's mean is %v standard errors off", off)
	}
}
