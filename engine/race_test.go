package engine_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"runtime"
	"testing"

	"github.com/anneal/anneal/engine"
)

const ripples = "20 + x^2 + y^2 - 10cos(2pi*x) - 10cos(2pi*y)"

func onSquare(energy string) engine.Scene {
	return engine.Scene{Problem: formula(energy, [2]float64{-5, 5}, [2]float64{-5, 5})}
}

func terms(evaluations int64, runs int, entrants ...engine.Entrant) engine.Race {
	return engine.Race{Entrants: entrants, Evaluations: &evaluations, Runs: &runs}
}

func raced(t testing.TB, scene engine.Scene, race engine.Race) *engine.RaceResult {
	t.Helper()
	result, err := engine.RunRace(t.Context(), scene, race)
	must(t, err)
	return result
}

func TestEveryRunOfARaceSpendsTheBudget(t *testing.T) {
	const budget = 12_000
	each := engine.Proposal{Kind: "gaussian", Coordinatewise: new(true)}
	// Half the box is undefined, so the starts cost more than one evaluation each.
	scene := onSquare(ripples + " + 0sqrt(x + 0.5)")
	result := raced(t, scene, terms(budget, 8,
		engine.Entrant{}, engine.Entrant{Method: "gradient"},
		engine.Entrant{Method: "tempering", Rungs: new(40), Schedule: held(1)},
		engine.Entrant{Chains: new(7), Schedule: held(0.5), Proposal: each}))

	for i, entrant := range result.Race.Entrants {
		for _, got := range result.Standings[i].Runs {
			if (got.PilotEvaluations > 0) != (i == 0) || got.Evaluations > budget {
				t.Fatalf("entrant %d: %+v", i, got)
			}
			if i == 0 {
				continue // its schedule is the pilot's
			}
			scene.Method, scene.Rungs, scene.Chains = entrant.Method, entrant.Rungs, entrant.Chains
			scene.Schedule, scene.Proposal, scene.Seed, scene.Sweeps = entrant.Schedule, entrant.Proposal, &got.Seed, &got.Sweeps
			alone := run(t, scene)
			share := 0.0
			for _, best := range alone.Bests {
				share += indicator(best-result.Target <= result.Tolerance) / float64(len(alone.Bests))
			}
			if got.Best != alone.Best.Energy || got.Evaluations != alone.Evaluations || math.Abs(got.ChainShare-share) > 1e-12 {
				t.Errorf("entrant %d: %+v, but alone %v after %d, with the share %v", i, got, alone.Best.Energy, alone.Evaluations, share)
			}
			if got.Evaluations+alone.Steps/int64(alone.Sweep) <= budget {
				t.Errorf("entrant %d could afford another sweep after %d", i, got.Evaluations)
			}
		}
	}
}

func TestAPilotIsPaidFromTheBudget(t *testing.T) {
	const budget, chains = 50_000, 32
	scene, entrant := onSquare(ripples), engine.Entrant{Chains: new(chains), Proposal: gaussian(1)}
	got := raced(t, scene, terms(budget, 8, entrant, entrant)).Standings[0].Runs[0]
	scene.Chains, scene.Sweeps, scene.Proposal, scene.Seed = new(chains), new(budget/chains), gaussian(1), &got.Seed
	if pilot := start(t, scene, engine.Options{}).Result().PilotEvaluations; pilot == 0 || got.PilotEvaluations != pilot ||
		got.Evaluations != pilot+chains*int64(1+got.Sweeps) || got.Evaluations > budget || got.Evaluations <= budget-chains {
		t.Errorf("%+v, with a pilot of %d", got, pilot)
	}
}

func TestARaceIsTheSameOnOneCoreAndCanBeCancelled(t *testing.T) {
	race := terms(2000, 8, engine.Entrant{Method: "greedy"}, engine.Entrant{Method: "random"})
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	onThree := raced(t, onSquare(ripples), race)
	if runtime.GOMAXPROCS(1); !reflect.DeepEqual(raced(t, onSquare(ripples), race), onThree) {
		t.Error("the results differ")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := engine.RunRace(ctx, onSquare(ripples), race); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// drawing is random search with one draw a sweep, so that its sweeps end on round numbers of evaluations.
func drawing(chains int) engine.Entrant {
	return engine.Entrant{Method: "random", Chains: &chains, Proposal: gaussian(1)}
}

// A random point of the unit interval is within ε of the minimum with chance ε.
func TestRandomSearchSucceedsAsTheClosedFormSays(t *testing.T) {
	slow(t)
	const budget, tolerance = 1000, 5e-4
	race := terms(budget, 400, drawing(10), drawing(100))
	race.Minimum, race.Tolerance = new(0.0), new(tolerance)
	result := raced(t, engine.Scene{Problem: formula("x", unit)}, race)
	chance := func(draws float64) float64 { return 1 - math.Pow(1-tolerance, draws) }
	for i, s := range result.Standings {
		for _, c := range []struct {
			name     string
			estimate [3]float64
			want     float64
		}{
			{"per run", s.PerRun, chance(budget)},
			{"per chain", s.PerChain, chance(budget / float64(*race.Entrants[i].Chains))},
			{"needed", s.Needed, math.Log(0.01) / math.Log(1-tolerance)},
		} {
			// The interval is about four standard errors wide.
			if value, low, high := c.estimate[0], c.estimate[1], c.estimate[2]; math.Abs(value-c.want) > high-low ||
				value < low || value > high || high-low > value/2 {
				t.Errorf("entrant %d, %s: %v, want %v", i, c.name, c.estimate, c.want)
			}
		}
		for _, at := range []int{9, 24, 49} {
			for q, quartile := range s.Quartiles {
				below, want := 1-math.Pow(1-quartile[at], result.Checkpoints[at]), float64(q+1)/4
				if math.Abs(below-want) > 4*math.Sqrt(want*(1-want)/400) {
					t.Errorf("entrant %d: quartile %d at %v is the quantile %v", i, q+1, result.Checkpoints[at], below)
				}
			}
		}
	}
}

func TestVerdictsAndTheEndsOfTheScale(t *testing.T) {
	cools := engine.Entrant{Chains: new(8), Schedule: engine.Schedule{Kind: "geometric", From: new(10.0), To: new(1e-8)}}
	race := terms(8000, 12, engine.Entrant{Method: "random"}, cools, engine.Entrant{Method: "gradient", Chains: new(8)})
	race.Minimum, race.Tolerance = new(0.0), new(1e-7)
	result := raced(t, engine.Scene{Problem: bowl}, race)
	for i, want := range []engine.Comparison{{Ahead: 1, Verdict: "lower"}, {Ahead: 2, Verdict: "lower"}, {Ahead: 2, Behind: 1, Verdict: "sooner"}} {
		if want.P = result.Comparisons[i].P; result.Comparisons[i] != want || want.P > 0.001 {
			t.Errorf("got %+v, want %+v", result.Comparisons[i], want)
		}
	}
	// Wilson's interval for 0 of 12 ends at 0.2425, which needs 17 repeats; its complement needs 4.
	if none, all := result.Standings[0].Needed, result.Standings[2].Needed; none != [3]float64{math.Inf(1), 17 * 8000, math.Inf(1)} ||
		all != [3]float64{8000, 8000, 4 * 8000} {
		t.Errorf("with no success %v, and with no failure %v", none, all)
	}
}

func TestTheUsualToleranceFollowsScalingAndShifting(t *testing.T) {
	race := terms(2000, 8, engine.Entrant{Method: "greedy"}, engine.Entrant{Method: "random"})
	plain, changed := raced(t, onSquare(ripples), race), raced(t, onSquare("1000("+ripples+") - 77"), race)
	if plain.Target != plain.BestSeen || plain.Tolerance <= 0 || math.Abs(changed.Tolerance/plain.Tolerance-1000) > 1e-6 {
		t.Errorf("the tolerances are %v and %v", plain.Tolerance, changed.Tolerance)
	}
	for i, s := range plain.Standings {
		if other := changed.Standings[i]; s.PerRun != other.PerRun || s.PerChain != other.PerChain {
			t.Errorf("entrant %d succeeds with %v and with %v", i, s.PerRun, other.PerRun)
		}
	}
}

func TestTuningBeatsAQuenchOnFreshSeeds(t *testing.T) {
	slow(t)
	scene := onSquare(ripples)
	scene.Chains, scene.Schedule, scene.Proposal = new(4), held(0), gaussian(0.01)
	result, err := engine.Tune(t.Context(), scene, terms(6000, 12))
	must(t, err)
	winner, verdict := result.Standings[1], result.Comparisons[0]
	if !reflect.DeepEqual(result.Race.Entrants[0].Proposal, scene.Proposal) || verdict.Ahead != 1 || verdict.Verdict != "lower" ||
		len(winner.Runs) != 12 || winner.PerRun[0] < 0.75 || winner.Runs[0].PilotEvaluations != 0 {
		t.Errorf("%+v, with %+v", verdict, winner)
	}
}

func TestTuningRefusesABudgetBelowThePresentPilot(t *testing.T) {
	scene := engine.Scene{Problem: bowl, Chains: new(4)}
	if _, err := engine.Tune(t.Context(), scene, terms(1000, 8)); refusal(err) != "race.evaluations budget-too-small" {
		t.Errorf("got %v", err)
	}
}

func TestBadRacesAreRefusedAtOnce(t *testing.T) {
	for _, c := range []struct {
		race, want string
		// inLink is true of a fault that holds for any problem.
		inLink bool
	}{
		{`{"entrants": [{}]}`, "race.entrants length-range", true},
		{`{"entrants": [{}, {}, {}, {}, {}]}`, "race.entrants length-range", true},
		{`{"entrants": [{}, {}], "runs": 501}`, "race.runs out-of-range", true},
		{`{"entrants": [{}, {}], "evaluations": 999}`, "race.evaluations out-of-range", true},
		{`{"entrants": [{}, {}], "tolerance": -1}`, "race.tolerance negative", true},
		{`{"entrants": [{}, {"method": "odd"}]}`, "race.entrants[1].method unknown-kind", true},
		{`{"entrants": [{"proposal": {"scale": [1, 0]}}, {}]}`, "race.entrants[0].proposal.scale[1] not-positive", true},
		{`{"entrants": [{}, {"schedule": {"kind": "formula", "formula": "t +"}}]}`, "race.entrants[1].schedule.formula expected-value-after", true},
		{`{"entrants": [{"proposal": {"scale": [1, 2, 3]}}, {}]}`, "race.entrants[0].proposal.scale wrong-length", false},
		{`{"entrants": [{"chains": 600}, {}], "evaluations": 1000}`, "race.evaluations budget-too-small", false},
		{`{"entrants": [{}, {}], "evaluations": 1000000000, "runs": 500}`, "race.evaluations race-too-costly", false},
	} {
		var linked engine.Scene
		must(t, json.Unmarshal([]byte(`{"problem": {"kind": ""}, "view": {"race": `+c.race+`}}`), &linked))
		if _, err := engine.RunRace(t.Context(), onSquare(ripples), *linked.View.Race); refusal(err) != c.want {
			t.Errorf("%s: got %v, want %s", c.race, err, c.want)
		}
		linked.Problem = bowl
		if _, err := engine.Describe(linked); (err != nil) != c.inLink || (c.inLink && refusal(err) != "view."+c.want) {
			t.Errorf("%s in a link: got %v", c.race, err)
		}
	}
}
