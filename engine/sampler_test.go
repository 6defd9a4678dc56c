package engine_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/anneal/anneal/engine"
)

// closedForm is an energy whose Boltzmann distribution at T = 0.5 is known: cdf is its first coordinate's.
type closedForm struct {
	problem    engine.Problem
	cdf        func(float64) float64
	meanEnergy float64
}

const closedFormTemperature = 0.5

var closedForms = map[string]closedForm{
	"normal":     {formula("x^2", [2]float64{-6, 6}), distuv.Normal{Sigma: 0.5}.CDF, 0.25},
	"correlated": {formula("x^2 + (y-x)^2", [2]float64{-4, 4}, [2]float64{-5, 5}), distuv.Normal{Sigma: 0.5}.CDF, 0.5},
	"between walls": {
		formula("x", unit), func(x float64) float64 { return math.Expm1(-2*x) / math.Expm1(-2) }, 0.5 - 1/math.Expm1(2),
	},
	"a jump": {
		formula("if(x < 0, 0, log(3)/2)", [2]float64{-1, 1}),
		func(x float64) float64 { return 0.75*min(x+1, 1) + 0.25*max(x, 0) }, math.Log(3) / 8,
	},
	// The mean of log x under the gamma distribution of shape 2 and rate 2 is 1 - γ - log 2.
	"half undefined": {
		formula("x - log(x)/2", [2]float64{-3, 9}), distuv.Gamma{Alpha: 2, Beta: 2}.CDF, 1 - (1-0.5772156649015329-math.Ln2)/2,
	},
	"logarithmic": {
		engine.Problem{Kind: "formula", Energy: "log(x)^2", Bounds: [][2]float64{{0.01, 100}}, Log: []bool{true}},
		distuv.LogNormal{Sigma: 0.5}.CDF, 0.25,
	},
}

// misfit is the larger of two tests' statistics, each scaled so that a right sampler passes 1 about once in
// ten thousand runs: Kolmogorov's on the first coordinate, and the error of the mean energy.
// The chains are independent, so their final states are an independent sample.
func misfit(t *testing.T, form closedForm, proposal engine.Proposal, temperature float64) float64 {
	const chains = 6000
	result := run(t, engine.Scene{
		Problem: form.problem, Chains: new(chains), Sweeps: new(400), Schedule: held(temperature), Proposal: proposal,
	})
	var firsts []float64
	for state := range slices.Chunk(result.States, len(form.problem.Bounds)) {
		firsts = append(firsts, state[0])
	}
	slices.Sort(firsts)
	gap := 0.0
	for i, x := range firsts {
		gap = max(gap, math.Abs(form.cdf(x)-(float64(i)+0.5)/chains))
	}
	return max(gap*math.Sqrt(chains)/2.2, sigmasOff(result.Energies, form.meanEnergy)/3.9)
}

func TestChainsSampleTheBoltzmannDistribution(t *testing.T) {
	slow(t)
	step := engine.PerCoordinate{0.8}
	for proposalName, proposal := range map[string]engine.Proposal{
		"gaussian":             {Kind: "gaussian", Scale: step},
		"uniform":              {Kind: "uniform", Scale: step},
		"cauchy":               {Kind: "cauchy", Scale: step},
		"drift":                {Kind: "drift", Scale: step, Drift: engine.PerCoordinate{0.3}},
		"coordinatewise drift": {Kind: "drift", Scale: step, Drift: engine.PerCoordinate{-0.3}, Coordinatewise: new(true)},
		"adaptive drift":       {Kind: "drift"},
		"automatic":            {},
	} {
		t.Run(proposalName, func(t *testing.T) {
			t.Parallel()
			for formName, form := range closedForms {
				if m := misfit(t, form, proposal, closedFormTemperature); m > 1 {
					t.Errorf("%s: misfit %.2f", formName, m)
				}
			}
		})
	}
}

func TestWrongSamplersAreCaught(t *testing.T) {
	slow(t)
	uncorrected := engine.Proposal{Kind: "drift", Scale: engine.PerCoordinate{0.8}, Drift: engine.PerCoordinate{0.3}, Hastings: new(false)}
	for name, form := range closedForms {
		if m := misfit(t, form, uncorrected, closedFormTemperature); m <= 1 {
			t.Errorf("%s: a drift without the Hastings correction passes, with misfit %.2f", name, m)
		}
		if m := misfit(t, form, gaussian(0.8), 1.4*closedFormTemperature); m <= 1 {
			t.Errorf("%s: a sampler that is too hot passes, with misfit %.2f", name, m)
		}
	}
}

func TestScaleAndDriftHaveTheirStatedMeanings(t *testing.T) {
	slow(t)
	const chains = 40_000
	wide := [2]float64{-1e9, 1e9}
	for kind, upperQuartile := range map[string]float64{"gaussian": 0.6744897501960817, "uniform": 0.5, "cauchy": 1, "drift": 0.6744897501960817} {
		proposal, shift := engine.Proposal{Kind: kind, Scale: engine.PerCoordinate{2, 30}}, 0.0
		if kind == "drift" {
			proposal.Drift, proposal.Hastings, shift = engine.PerCoordinate{0, 7}, new(false), 7
		}
		result := run(t, engine.Scene{
			Problem: formula("0", wide, wide), Chains: new(chains), Sweeps: new(1), Start: []float64{0, 0}, Schedule: held(1), Proposal: proposal,
		})
		var belowX, belowY []float64
		for state := range slices.Chunk(result.States, 2) {
			belowX = append(belowX, indicator(state[0] < 2*upperQuartile))
			belowY = append(belowY, indicator(state[1] < shift-30*upperQuartile))
		}
		if sigmasOff(belowX, 0.75) > 4 || sigmasOff(belowY, 0.25) > 4 {
			t.Errorf("%s: the quartiles hold %.3f and %.3f", kind, stat.Mean(belowX, nil), stat.Mean(belowY, nil))
		}
	}
}

func indicator(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func TestWallsAddNoBias(t *testing.T) {
	slow(t)
	result := run(t, engine.Scene{Problem: formula("1", unit), Chains: new(40_000), Sweeps: new(50), Schedule: held(1), Proposal: gaussian(0.5)})
	if off := sigmasOff(mapped(result.States, func(x float64) float64 { return (x - 0.5) * (x - 0.5) }), 1.0/12); off > 4 {
		t.Errorf("the variance is %.1f standard errors from 1/12", off)
	}
	if slices.Contains(result.States, 0) || slices.Contains(result.States, 1) {
		t.Error("a chain sits on a wall")
	}
}

// For f = x² with a Gaussian step s, acceptance is (2/π)·atan(2σ/s), where σ² = T/2.
func TestTraceMatchesClosedForms(t *testing.T) {
	slow(t)
	trace := run(t, engine.Scene{
		Problem: formula("x^2 - 1e6", [2]float64{-8, 8}), Chains: new(4000), Sweeps: new(1000), Schedule: held(2), Proposal: gaussian(2),
	}).Trace
	// 3.2 million samples, at most ten sweeps per independent one: the standard errors are below 0.02.
	for name, c := range map[string]struct {
		values          []float64
		want, tolerance float64
	}{
		"mean":        {trace.Mean, 1 - 1e6, 0.01},
		"variance":    {trace.Variance, 2, 0.06},
		"acceptance":  {trace.Acceptance, 0.5, 0.004},
		"temperature": {trace.Temperature, 2, 0},
	} {
		if got := stat.Mean(c.values[50:], nil); math.Abs(got-c.want) > c.tolerance || len(c.values) != 250 {
			t.Errorf("%s is %v over %d entries, want %v", name, got, len(c.values), c.want)
		}
	}
}

func TestStepsAdaptAndThenStopAtAConstantTemperature(t *testing.T) {
	live := start(t, engine.Scene{Problem: formula("x^2", plane), Chains: new(256), Sweeps: new(600), Schedule: held(1e-4)}, engine.Options{})
	live.Advance(200)
	burntIn := live.Result().Scale
	live.Advance(400)
	result := live.Result()
	if !slices.Equal(result.Scale, burntIn) {
		t.Errorf("the step went on from %v to %v", burntIn, result.Scale)
	}
	if rate := stat.Mean(result.Trace.Acceptance[100:], nil); math.Abs(rate-0.44) > 0.06 {
		t.Errorf("acceptance settled at %v", rate)
	}
}
