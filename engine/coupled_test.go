package engine_test

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/anneal/anneal/engine"
)

// sealedWells has a wide well and a deeper narrow one. Below T = 0.5 or so, small steps no longer cross between them.
var sealedWells = formula("min(4(x+1)^2, 16(x-1)^2 - 0.5)", plane)

func boltzmann(t *testing.T, problem engine.Problem, temperature float64) engine.Boltzmann {
	t.Helper()
	exact, err := engine.NewExact(engine.Scene{Problem: problem}, engine.Options{})
	must(t, err)
	b, err := exact.At(temperature, engine.ExactQuery{OmitWells: true})
	must(t, err)
	return b
}

// If the estimates are right and their errors honest, the errors in units of those are standard normal.
func TestPopulationEstimatesAndTheirErrorsAreRight(t *testing.T) {
	slow(t)
	patchy := formula("log(x)^2 + sqrt(y)", [2]float64{0.01, 100}, [2]float64{-2, 1})
	patchy.Log = []bool{true, false}
	const seeds = 60
	for name, scene := range map[string]engine.Scene{
		"sealed wells":              {Problem: sealedWells, Schedule: cooling(4, 0.15), Proposal: gaussian(0.2)},
		"logarithmic and undefined": {Problem: patchy, Schedule: cooling(2, 0.2)},
		"cooled and heated":         {Problem: tiltedWells, Schedule: engine.Schedule{Kind: "points", Points: [][2]float64{{0, 2}, {0.6, 0.3}, {1, 0.6}}}},
	} {
		scene.Method, scene.Chains, scene.Sweeps = "population", new(500), new(40)
		want := boltzmann(t, scene.Problem, run(t, scene).Temperature)
		var logZs, means []float64
		for seed := range int64(seeds) {
			scene.Seed = &seed
			p := run(t, scene).Population
			logZs, means = append(logZs, (*p.LogZ-want.LogZ) / *p.LogZError), append(means, (p.Mean-want.Mean) / *p.MeanError)
		}
		for what, scores := range map[string][]float64{"log Z": logZs, "mean": means} {
			bias, spread := stat.MeanStdDev(scores, nil)
			t.Logf("%s, %s: bias %.2f, spread %.2f", name, what, bias, spread)
			if math.Abs(bias) > 4/math.Sqrt(seeds) || math.Abs(spread-1) > 4/math.Sqrt(2*seeds) {
				t.Errorf("%s: the %s is biased or its error is misjudged", name, what)
			}
		}
	}
}

func TestIndependentChainsFreezeInTheSealedWells(t *testing.T) {
	slow(t)
	for _, schedule := range []engine.Schedule{cooling(4, 0.15), held(0.15)} {
		result := run(t, engine.Scene{Problem: sealedWells, Chains: new(500), Sweeps: new(400), Schedule: schedule, Proposal: gaussian(0.2)})
		if off := sigmasOff(result.Energies, boltzmann(t, sealedWells, 0.15).Mean); off < 8 {
			t.Errorf("%s: they are only %.1f standard errors off, so these wells do not test the coupled methods", schedule.Kind, off)
		}
	}
}

func TestPopulationWithholdsWhatItCannotKnow(t *testing.T) {
	scene := by("population", small(bowl))
	started, reheated, flat := scene, scene, scene
	started.Start = []float64{1, 1}
	reheated.Schedule = engine.Schedule{Kind: "linear", From: new(0.0), To: new(1.0)}
	flat.Problem = formula("3", plane, unit)

	if p := start(t, scene, engine.Options{}).Result().Population; p.LogZ != nil || p.MeanError == nil {
		t.Errorf("before the first sweep: %+v", p)
	}
	if p := run(t, started).Population; p.LogZ != nil || p.MeanError == nil || slices.Min(p.Families) != 101 {
		t.Errorf("from a given start: %+v", p)
	}
	if p := run(t, reheated).Population; p.LogZ != nil || p.MeanError != nil || p.Families[0] != 1 || p.EffectiveSize[0] != 1 {
		t.Errorf("from T = 0: %+v", p)
	}
	if p := run(t, flat).Population; math.Abs(*p.LogZ-(math.Log(4)-3)) > 1e-14 || *p.LogZError != 0 || slices.Min(p.EffectiveSize) != 101 {
		t.Errorf("on a flat energy: %+v", p)
	}
	live := start(t, scene, engine.Options{})
	live.Advance(5)
	if must(t, live.Preview(nil)); live.Result().Population.LogZ != nil {
		t.Error("log Z outlives a preview")
	}
}

// Marshalling fails on any number that is not finite.
func TestCoupledMethodsSurviveExtremes(t *testing.T) {
	for _, method := range []string{"population", "tempering"} {
		for _, energy := range []string{"1.7e308*x/2", "1e-310*x", "1e15 + x", "0"} {
			for _, schedule := range []engine.Schedule{cooling(1e300, 1e-320), cooling(1e-320, 1e300), {Kind: "linear", From: new(1.0), To: new(0.0)}, held(0)} {
				result := run(t, engine.Scene{Problem: formula(energy, plane), Method: method, Chains: new(21), Sweeps: new(24), Schedule: schedule})
				if _, err := json.Marshal([]any{result.Population, result.Tempering, result.Trace, result.States, result.Scale}); err != nil {
					t.Errorf("%s of %s, %s: %v", method, energy, schedule.Kind, err)
				}
			}
		}
	}
}

// Trails and inspections must hold true steps, although chains are replaced or change temperature between them.
func TestCoupledChainsAreWatchedTruly(t *testing.T) {
	for _, method := range []string{"population", "tempering"} {
		scene := engine.Scene{Problem: bowl, Method: method, Chains: new(40), Sweeps: new(60), Schedule: cooling(5, 0.001), Proposal: engine.Proposal{Kind: "uniform"}}
		live := start(t, scene, engine.Options{})
		must(t, live.Watch([]int{7}))
		for live.Advance(1) == 1 {
			got, result := inspect(t, live, 7), live.Result()
			want := result.Temperature
			if ladders := result.Tempering; ladders != nil {
				want = ladders.Temperature[ladders.RungOf[7]]
			}
			end, reach := got.State, 0.0
			if got.Verdict == "accepted" {
				end = got.Tried
			}
			for i := range got.CloudProbabilities {
				reach = max(reach, math.Abs(got.Cloud[2*i]-got.State[0]))
			}
			if got.Temperature != want || (got.Draw <= got.Probability) != (got.Verdict == "accepted") ||
				!slices.Equal(end, result.States[14:16]) || math.Abs(got.Tried[0]-got.State[0]) > reach/0.9 {
				t.Fatalf("%s, sweep %d: %v to %v at T = %v was %s", method, result.Sweep, got.State, got.Tried, got.Temperature, got.Verdict)
			}
		}
	}
}

func TestEveryRungSamplesItsBoltzmannDistribution(t *testing.T) {
	slow(t)
	const rungs, ladders = 5, 200
	for name, scene := range map[string]engine.Scene{
		"fixed steps": {Problem: sealedWells, Schedule: cooling(4, 0.15), Proposal: gaussian(0.2), Sweeps: new(1600)},
		"adapted, coldest first": {
			Problem: formula("(x^2-1)^2 + 0.3x + (y-x)^2", plane, plane), Schedule: cooling(0.05, 2), Proposal: engine.Proposal{Kind: "gaussian", Coordinatewise: new(true)},
			Sweeps: new(400),
		},
	} {
		scene.Method, scene.Rungs, scene.Chains = "tempering", new(rungs), new(rungs*ladders+2)
		result := run(t, scene)
		measured := result.Tempering
		for rung, temperature := range measured.Temperature {
			want := boltzmann(t, scene.Problem, temperature)
			var final []float64
			for chain, energy := range result.Energies {
				if measured.RungOf[chain] == rung {
					final = append(final, energy)
				}
			}
			// The ladders are independent, and each has forgotten itself at least ten times since the burn-in.
			// A variance's relative error is about √(8/samples) for energies like these.
			const samples = 10 * ladders
			if sigmasOff(final, want.Mean) > 4 || math.Abs(measured.Mean[rung]-want.Mean) > 4*math.Sqrt(want.Variance/samples) ||
				math.Abs(measured.Variance[rung]/want.Variance-1) > 4*math.Sqrt(8.0/samples) {
				t.Errorf("%s, rung %d: mean %v and variance %v, want %v and %v", name, rung, measured.Mean[rung], measured.Variance[rung], want.Mean, want.Variance)
			}
		}
		late := result.Trace.Mean[len(result.Trace.Mean)/4:]
		if coldest := measured.Coldest; math.Abs(stat.Mean(late, nil)-measured.Mean[coldest]) > 1e-12 || result.Temperature != slices.Min(measured.Temperature) {
			t.Errorf("%s: the trace has the mean %v at T = %v, which is not the coldest rung's", name, stat.Mean(late, nil), result.Temperature)
		}
	}
}

// In a 2-D bowl the energy is exponential with mean T, so rungs whose temperatures are r apart swap 2/(1+r) of the time.
func TestRungsAdaptApartAndSwapAtTheKnownRate(t *testing.T) {
	scene := engine.Scene{Problem: bowl, Method: "tempering", Rungs: new(4), Chains: new(256), Sweeps: new(400), Schedule: cooling(0.1, 1e-4)}
	live := start(t, scene, engine.Options{})
	live.Advance(100)
	if early := live.Result().Tempering; early.BurnIn != 100 || early.Mean != nil {
		t.Errorf("it measured during the burn-in: %+v", early)
	}
	live.Advance(1)
	burntIn := live.Result().Scale
	live.Advance(299)
	result := live.Result()
	if !slices.Equal(result.Scale, burntIn) || burntIn[0] > 0.1 {
		t.Errorf("the coldest step went on from %v to %v", burntIn, result.Scale)
	}
	if rates := result.Tempering.Acceptance; slices.Min(rates) < 0.25 || slices.Max(rates) > 0.43 {
		t.Errorf("acceptance is %v, far from 0.337", rates)
	}
	for _, rate := range result.Tempering.SwapRates {
		const want, offers = 2.0 / 11, 64 * 150 / 4 // at least one in four is independent
		if math.Abs(rate-want) > 4*math.Sqrt(want*(1-want)/offers) {
			t.Errorf("a swap rate is %v, want %v", rate, want)
		}
	}
}

func TestRungsAreChosenOrRefused(t *testing.T) {
	for _, c := range []struct {
		method        string
		chains, rungs *int
		want          string
		filled        int
	}{
		{"tempering", nil, nil, "no fault", 16},
		{"tempering", new(7), nil, "no fault", 7},
		{"tempering", new(1), nil, "chains too-few-chains", 0},
		{"tempering", new(7), new(8), "chains too-few-chains", 0},
		{"tempering", nil, new(1), "rungs out-of-range", 0},
		{"anneal", nil, new(8), "rungs not-for-method", 0},
	} {
		live, err := engine.Start(engine.Scene{Problem: bowl, Method: c.method, Chains: c.chains, Rungs: c.rungs}, engine.Options{})
		if faultOf(err) != c.want || (err == nil && *live.Scene().Rungs != c.filled) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

// The jump from uniform starts to one temperature is plain importance sampling, which fails as that falls.
func TestLogZIsRightOrLeftOut(t *testing.T) {
	slow(t)
	given, withheld := 0, 0
	for _, T := range []float64{0.01, 0.1, 1, 10, 30, 100, 300} {
		for seed := range int64(20) {
			scene := engine.Scene{
				Problem: formula("x^2 + y^2", square(100)...), Method: "population", Schedule: held(T), Chains: new(1024), Sweeps: new(5), Seed: &seed,
			}
			p := run(t, scene).Population
			if p.LogZ == nil {
				withheld++
				continue
			}
			given++
			if want := math.Log(math.Pi * T); math.Abs(*p.LogZ-want) > 4**p.LogZError {
				t.Errorf("at T = %v log Z is %v ± %v, not %v", T, *p.LogZ, *p.LogZError, want)
			}
		}
	}
	if given < 40 || withheld < 40 {
		t.Errorf("log Z was given %d times and left out %d times", given, withheld)
	}
}
