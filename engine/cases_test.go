package engine_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/anneal/anneal/engine"
)

func small(problem engine.Problem) engine.Scene {
	return engine.Scene{Problem: problem, Chains: new(101), Sweeps: new(120), Schedule: held(1), Proposal: gaussian(0.5)}
}

// allFinite relies on encoding/json, which refuses NaN and infinities.
func allFinite(t *testing.T, result *engine.Result) {
	t.Helper()
	if _, err := json.Marshal(result); err != nil {
		t.Errorf("%s: %v", result.Scene.Problem.Energy, err)
	}
}

func hasFinding(result *engine.Result, code string) bool {
	return slices.ContainsFunc(result.Findings, func(f engine.Finding) bool { return f.Code == code })
}

func TestUndefinedRegionsAreWallsAndAreCounted(t *testing.T) {
	for _, row := range []struct {
		energy                 string
		maximize, isDeliberate bool
	}{
		{energy: "sqrt(x)"},
		{energy: "if(x < 0, -inf, x)"},
		{energy: "x + if(x < 0, exp(1e300*abs(x)), 0)"},
		{energy: "if(x < -0.5, inf, sqrt(x))"},
		{energy: "if(x < 0, inf, -x)", maximize: true},
		{energy: "if(x < 0, inf, x)", isDeliberate: true},
		{energy: "wall = infinity\nx + if(x < 0, wall, 0)", isDeliberate: true},
		{energy: "if(x < 0, -inf, -x)", maximize: true, isDeliberate: true},
	} {
		energy, problem := row.energy, formula(row.energy, [2]float64{-1, 1})
		problem.Maximize = row.maximize
		result := run(t, small(problem))
		allFinite(t, result)
		if slices.Min(result.States) < 0 || result.Best.Energy < 0 || hasFinding(result, "undefined-region") == row.isDeliberate {
			t.Errorf("%s: lowest state %v, findings %v", energy, slices.Min(result.States), result.Findings)
		}
		if result.Rejected.Undefined == 0 || result.Rejected.Outside == 0 {
			t.Errorf("%s: counted %+v", energy, result.Rejected)
		}
	}
}

func TestStartsAreFoundInASmallDefinedRegion(t *testing.T) {
	for _, chains := range []int{1, 300} {
		result := run(t, engine.Scene{Problem: formula("sqrt(1e-3 - x)", unit), Chains: &chains, Sweeps: new(0)})
		if allFinite(t, result); slices.Max(result.States) > 1e-3 {
			t.Errorf("a chain starts at %v", slices.Max(result.States))
		}
	}
	needle := engine.Scene{Problem: formula("sqrt(1e-12 - x)", unit), Start: []float64{0}, Chains: new(4), Sweeps: new(10)}
	allFinite(t, run(t, needle))
}

func TestExtremeEnergiesGiveFiniteStatistics(t *testing.T) {
	for _, energy := range []string{"1e308*x", "exp(700x)", "-exp(709x)", "1/x", "1e-320*x", "1.7e308*sign(x)", "tan(1e9*x)"} {
		allFinite(t, run(t, engine.Scene{Problem: formula(energy, [2]float64{-1, 1}), Chains: new(20), Sweeps: new(300)}))
		hot := small(formula(energy, [2]float64{-1, 1}))
		hot.Schedule = held(math.MaxFloat64)
		allFinite(t, run(t, hot))
	}
	for _, bounds := range [][2]float64{{-1e300, 1e300}, {0, 5e-324}, {1, 1 + 0x1p-52}} {
		allFinite(t, run(t, engine.Scene{Problem: formula("x", bounds), Chains: new(20), Sweeps: new(300)}))
	}
}

func TestAFlatEnergyIsReported(t *testing.T) {
	for energy, flat := range map[string]bool{"1": true, "0*x": true, "x": false, "x > 0.9": false} {
		result := run(t, engine.Scene{Problem: formula(energy, unit), Chains: new(64), Sweeps: new(100)})
		if allFinite(t, result); hasFinding(result, "flat") != flat {
			t.Errorf("%s: findings %v", energy, result.Findings)
		}
	}
}

func TestHugeDifferencesAtTinyTemperaturesAreClean(t *testing.T) {
	scene := small(formula("1e6*(x > 0.5)", unit))
	scene.Schedule, scene.Start = held(1e-9), []float64{0.75}
	if result := run(t, scene); slices.Max(result.Energies) != 0 || !slices.IsSorted(mapped(result.Trace.Mean, func(x float64) float64 { return -x })) {
		t.Errorf("the mean energy went %v", result.Trace.Mean)
	}
}

func TestAnOffsetChangesNoPath(t *testing.T) {
	plain, offset := run(t, small(formula("x^2", plane))), run(t, small(formula("x^2 - 1e6", plane)))
	if !slices.Equal(plain.States, offset.States) {
		t.Error("the states differ")
	}
	for i, variance := range plain.Trace.Variance {
		if math.Abs(offset.Trace.Variance[i]-variance) > 1e-8 {
			t.Fatalf("variance %v became %v", variance, offset.Trace.Variance[i])
		}
	}
}

func TestZeroTemperatureIsGreedyAndAcceptsTies(t *testing.T) {
	scene := small(formula("floor(x)", [2]float64{0, 3}))
	scene.Schedule, scene.Start = held(0), []float64{0.5}
	result := run(t, scene)
	if slices.Max(result.Energies) != 0 || slices.Max(result.Trace.Mean) != 0 || slices.Contains(result.States, 0.5) {
		t.Errorf("energies up to %v, states %v", slices.Max(result.Energies), result.States)
	}
}

func TestZeroSweepsReturnTheStart(t *testing.T) {
	result := run(t, engine.Scene{Problem: bowl, Chains: new(2), Sweeps: new(0), Start: []float64{1, -0.5}})
	if !slices.Equal(result.States, []float64{1, -0.5, 1, -0.5}) || result.Best.Energy != 1.25 || result.Steps != 0 || len(result.Trace.Mean) != 0 {
		t.Errorf("got %+v", result)
	}
}

func TestTheBestIncludesTheStart(t *testing.T) {
	scene := small(bowl)
	scene.Schedule, scene.Start = held(100), []float64{0, 0}
	if result := run(t, scene); result.Best.Energy != 0 || !slices.Equal(result.Best.State, scene.Start) || slices.Min(result.Energies) == 0 {
		t.Errorf("best %+v", result.Best)
	}
}

func TestTheSeedDecidesTheRunAndChainsDiffer(t *testing.T) {
	scene := small(bowl)
	scene.Start, scene.Seed = []float64{1, 1}, new(int64(0))
	first := run(t, scene)
	sameRun(t, run(t, scene), first)
	scene.Seed = new(int64(1))
	energies := slices.Sorted(slices.Values(slices.Concat(first.Energies, run(t, scene).Energies)))
	if distinct := len(slices.Compact(energies)); distinct != 2**scene.Chains {
		t.Errorf("only %d paths differ", distinct)
	}
}

// The origin is where an unused lane would sit, and it is this energy's minimum.
func TestPaddingLanesCountInNothing(t *testing.T) {
	for _, chains := range []int{1, 3, 1001} {
		scene := small(formula("x^2 + y^2", [2]float64{1, 2}, [2]float64{1, 2}))
		scene.Chains = &chains
		result := finished(startOnKernels(t, scene, engine.Options{}))
		last := len(result.Trace.Mean) - 1
		mean, variance := stat.PopMeanVariance(result.Energies, nil)
		if len(result.Energies) != chains || result.Steps != int64(120*chains) || result.Best.Energy < 2 {
			t.Errorf("%d chains: %d energies, %d steps, best %v", chains, len(result.Energies), result.Steps, result.Best)
		}
		if math.Abs(result.Trace.Mean[last]-mean) > 1e-12 || math.Abs(result.Trace.Variance[last]-variance) > 1e-12 {
			t.Errorf("%d chains: the trace ends at %v ± %v, not %v ± %v", chains, result.Trace.Mean[last], result.Trace.Variance[last], mean, variance)
		}
	}
}

func TestAutomaticSettingsIgnoreTheEnergysUnits(t *testing.T) {
	slow(t)
	shareInGlobalWell := func(factor float64) float64 {
		problem := formula("c*((x^2-1)^2 + 0.1x + y^2)", plane, plane)
		problem.Params = map[string]engine.Param{"c": {Value: factor}}
		result := run(t, engine.Scene{Problem: problem, Chains: new(512)})
		if lowest := result.Best.Energy / factor; math.Abs(lowest+0.1006173766) > 1e-8 {
			t.Errorf("%v·f has its best at %v", factor, lowest)
		}
		return stat.Mean(mapped(result.Energies, func(e float64) float64 { return indicator(e < 0) }), nil)
	}
	if plain, tiny, huge := shareInGlobalWell(1), shareInGlobalWell(0.001), shareInGlobalWell(1e6); tiny != plain || huge != plain {
		t.Errorf("the shares are %v, %v and %v", plain, tiny, huge)
	}
}

func TestAutomaticStepsFitEachSide(t *testing.T) {
	slow(t)
	for _, c := range []struct {
		energy string
		ratio  float64
	}{{"(x-0.3)^2 + (y/1e6 - 0.7)^2", 1e6}, {"(x-0.3)^2 + (y/1e3 - 700)^2", 1e3}} {
		for _, coordinatewise := range []bool{false, true} {
			result := run(t, engine.Scene{
				Problem: formula(c.energy, unit, [2]float64{0, 1e6}), Chains: new(256), Proposal: engine.Proposal{Coordinatewise: &coordinatewise},
			})
			if ratio := result.Scale[1] / result.Scale[0] / c.ratio; ratio < 0.5 || ratio > 2 || result.Best.Energy > 1e-7 {
				t.Errorf("%s, coordinatewise %v: steps %v, best %v", c.energy, coordinatewise, result.Scale, result.Best)
			}
		}
	}
}

func TestMaximisingNegatesTheEnergy(t *testing.T) {
	problem := formula("3 - (x-1)^2", plane)
	problem.Maximize = true
	if best := run(t, engine.Scene{Problem: problem, Chains: new(32), Sweeps: new(300)}).Best; math.Abs(best.Energy+3) > 1e-8 {
		t.Errorf("best %+v", best)
	}
}

func TestACostlyFormulaGetsASmallerAutomaticRun(t *testing.T) {
	steps := func(energy string, dimension int) int {
		scene := start(t, engine.Scene{Problem: formula(energy, slices.Repeat([][2]float64{plane}, dimension)...), Schedule: held(1)}, engine.Options{}).Scene()
		return *scene.Chains * *scene.Sweeps
	}
	if cheap, costly := steps("x", 2), steps("sum(i=1..2000, sin(i*x))", 2); costly*10 > cheap {
		t.Errorf("%d steps against %d", costly, cheap)
	}
	if low, high := steps("sum(i=1..n, x[i]^2)", 3), steps("sum(i=1..n, x[i]^2)", 100); high*4 > low {
		t.Errorf("%d chain-sweeps in 100 dimensions against %d in 3", high, low)
	}
}
