package engine_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/anneal/anneal/engine"
)

func along(axis int, window [2]float64, size int) engine.Grid {
	return engine.Grid{Axes: []int{axis}, Window: [][2]float64{window}, Size: []int{size}}
}

func cellMasses(cdf func(float64) float64, window [2]float64, size int) []float64 {
	edges := mapped(floats.Span(make([]float64, size+1), window[0], window[1]), cdf)
	return floats.SubTo(make([]float64, size), edges[1:], edges[:size])
}

func TestMassesAreThoseOfANormalDistribution(t *testing.T) {
	for _, T := range []float64{0.08, 2e-6} { // wider than a cell, and far narrower
		x, y := distuv.Normal{Mu: 0.3, Sigma: math.Sqrt(T / 2)}, distuv.Normal{Mu: -0.5, Sigma: math.Sqrt(T / 8)}
		xs, ys := [2]float64{-3, 0.6}, [2]float64{-1, 1}
		got := boltzmannOf(t, formula("(x - 0.3)^2 + 4*(y + 0.5)^2", plane, plane), T, engine.ExactQuery{Grids: []engine.Grid{
			along(0, xs, 36), along(1, ys, 20), {Axes: []int{1, 0}, Window: [][2]float64{ys, xs}, Size: []int{20, 36}},
		}})
		want := [][]float64{cellMasses(x.CDF, xs, 36), cellMasses(y.CDF, ys, 20), nil}
		for _, column := range want[0] {
			want[2] = append(want[2], floats.ScaleTo(make([]float64, 20), column, want[1])...)
		}
		for i := range want {
			within(t, "the summed error in the masses", floats.Distance(got.Masses[i], want[i], 1), 0, got.Error)
		}
	}
}

func TestMassesAndDistanceFollowALogAxis(t *testing.T) {
	problem := formula("x > 10", [2]float64{1, 1000})
	problem.Log = []bool{true}
	got := boltzmannOf(t, problem, 1/math.Ln2, engine.ExactQuery{
		Grids: []engine.Grid{along(0, [2]float64{0.1, 100}, 3)}, States: []float64{2, 3, 50, 500},
	})
	within(t, "masses", floats.Distance(got.Masses[0], []float64{0, 0.5, 0.25}, 1), 0, got.Error)
	// Half the chains are at or below 3, where the probability is only log10(3)/2.
	within(t, "distance", got.Departure.Distance, 0.5-math.Log10(3)/2, got.Error)
}

func TestTiedWellsShareByTheirWidths(t *testing.T) {
	problem := formula("min((x + 1)^2 + y^2, 4*(x - 1)^2 + 4*(y - 1)^2, 5 + 9*(x - 1)^2 + 9*(y + 1.5)^2)", plane, plane)
	got := boltzmannOf(t, problem, 0.001, engine.ExactQuery{States: []float64{-1.3, 0.4, 1, 1.1, 0.9, 1, 1.05, -1.5}})
	want := []struct{ x, y, energy, share, chains float64 }{{-1, 0, 0, 0.8, 0.25}, {1, 1, 0, 0.2, 0.5}, {1, -1.5, 5, 0, 0.25}}
	if len(got.Wells) != len(want) {
		t.Fatalf("got the wells %+v", got.Wells)
	}
	for i, well := range got.Wells {
		within(t, "bottom", math.Hypot(well.State[0]-want[i].x, well.State[1]-want[i].y), 0, 1e-6)
		within(t, "energy", well.Energy, want[i].energy, 1e-9)
		within(t, "share", well.Share, want[i].share, got.Error)
		within(t, "chains", *well.Chains, want[i].chains, 0)
	}
}

func TestWellsAreCountedAsAReaderWould(t *testing.T) {
	side := [2]float64{-5, 5}
	for _, c := range []struct {
		problem engine.Problem
		T       float64
		want    int
	}{
		{formula("1", unit), 1, 1},
		{formula("floor(|x|)", side), 1, 1},
		{formula("cos(2*pi*x)", side), 100, 10},
		{formula("(x^2 + y - 11)^2 + (x + y^2 - 7)^2", side, side), 300, 4},
		{formula("(x^2 + y^2 - 1)^2", plane, plane), 0.05, 1},
		{formula("(1 - x)^2 + 100*(y - x^2)^2", plane, [2]float64{-1, 5}), 10, 1},
		{formula("(1 - x)^2 + 100*(y - x^2)^2", plane, [2]float64{-1, 5}), 0.01, 1},
		{formula("(1 - x)^2 + 100*(y - x^2)^2", plane, [2]float64{-1, 5}), 1e-5, 1},
		{formula("x^2 + y^2 - 10*cos(2*pi*x) - 10*cos(2*pi*y)", [2]float64{-1.4, 2.4}, [2]float64{-1.4, 1.4}), 0.01, 12},
	} {
		// Chains all over the box bring out wells that have no probability.
		var states []float64
		for i := range 1000 {
			for k, ends := range c.problem.Bounds {
				states = append(states, ends[0]+(ends[1]-ends[0])*math.Mod(float64(i)*math.Sqrt(float64(k+2)), 1))
			}
		}
		wells := boltzmannOf(t, c.problem, c.T, engine.ExactQuery{States: states}).Wells
		var share, chains float64
		for _, well := range wells {
			share, chains = share+well.Share, chains+*well.Chains
		}
		if len(wells) != c.want || math.Abs(share-1)+math.Abs(chains-1) > 1e-6 {
			t.Errorf("%s at T = %v: %d wells hold %v of the probability and %v of the chains, want %d with all", c.problem.Energy, c.T, len(wells), share, chains, c.want)
		}
	}
}

func TestNoiseIsPassedAboutOnceInTwenty(t *testing.T) {
	slow(t)
	const trials, chains = 400, 200
	reference, random := exactOf(t, engine.Scene{Problem: formula("x^2/2", [2]float64{-9, 9})}), rand.New(rand.NewPCG(1, 2))
	passed := func(deviation float64) (count float64) {
		for range trials {
			states := mapped(make([]float64, chains), func(float64) float64 { return deviation * random.NormFloat64() })
			got, err := reference.At(1, engine.ExactQuery{States: states, OmitWells: true})
			must(t, err)
			if got.Departure.Distance > got.Departure.Noise {
				count++
			}
		}
		return count
	}
	within(t, "departures in equilibrium", passed(1), 0.05*trials, 3*math.Sqrt(0.05*0.95*trials))
	within(t, "departures when twice too wide", passed(2), trials, 0)
}

func TestChainsDepartOnlyWhenQuenched(t *testing.T) {
	slow(t)
	problem := formula("(x^2 - 1)^2 + 0.3*x + y^2", plane, plane)
	for T, departs := range map[float64]bool{0.6: false, 0.02: true} {
		result := run(t, engine.Scene{Problem: problem, Schedule: held(T), Proposal: gaussian(0.3), Sweeps: new(600)})
		got := boltzmannOf(t, problem, T, engine.ExactQuery{States: result.States}).Departure
		// Noise alone passes 1.5 times its level less than once in a thousand times.
		if (got.Distance > 1.5*got.Noise) != departs {
			t.Errorf("at T = %v the departure is %+v", T, got)
		}
	}
}
