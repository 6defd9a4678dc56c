package engine_test

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine"
	"github.com/anneal/anneal/engine/internal/kerneltest"
)

func function(f func([]float64) float64, bounds ...[2]float64) engine.Problem {
	return engine.Problem{Kind: "function", Func: f, Bounds: bounds}
}

// walled is NaN for x < 0 and infinite for y > 1, and uses only operations that are correctly rounded.
const walledFormula = "sqrt(x) + abs(y - z)/if(y > 1, 0, 1)"

func walled(x []float64) float64 {
	if x[1] > 1 {
		return math.Inf(1)
	}
	return math.Sqrt(x[0]) + math.Abs(x[1]-x[2])
}

var walledBounds = [][2]float64{{-1, 3}, plane, {0.1, 10}}

// refusal is the field and code of an error about input.
func refusal(err error) string {
	if bad, ok := errors.AsType[*engine.Error](err); ok {
		return bad.Field + " " + bad.Code
	}
	return "no refusal"
}

func TestAFunctionRunsAsTheSameFormulaDoes(t *testing.T) {
	for _, text := range []string{
		`{}`,
		`{"maximize": true, "log": [false, false, true], "names": ["x", "y", "z"]}`,
	} {
		for _, scene := range []engine.Scene{
			{},
			{Schedule: held(0.3), Proposal: gaussian(0.5), Start: []float64{1, 0, 1}},
			{Schedule: engine.Schedule{Kind: "geometric"}, Proposal: engine.Proposal{Kind: "drift", Coordinatewise: new(true)}},
			{Schedule: engine.Schedule{Kind: "linear"}, Proposal: engine.Proposal{Kind: "uniform"}},
		} {
			scene.Problem, scene.Chains, scene.Sweeps = formula(walledFormula, walledBounds...), new(70), new(60)
			must(t, json.Unmarshal([]byte(text), &scene.Problem))
			want := run(t, scene)
			scene.Problem.Kind, scene.Problem.Energy, scene.Problem.Func = "function", "", walled
			got := run(t, scene)
			got.Scene.Problem, got.Best.Values = want.Scene.Problem, want.Best.Values // only a formula has names
			for i := range min(len(got.Findings), len(want.Findings)) {
				got.Findings[i].Remedy = want.Findings[i].Remedy // which holds the problem too
			}
			if sameRun(t, got, want); got.Rejected.Outside == 0 || got.Rejected.Undefined == 0 {
				t.Errorf("no wall was met: %+v", got.Rejected)
			}
		}
	}
}

func TestAFunctionRunsBetweenKernels(t *testing.T) {
	scene := small(function(walled, walledBounds...))
	got, want := finished(startOnKernels(t, scene, engine.Options{})), interpreted(t, scene)
	got.Scene.Problem.Func, want.Scene.Problem.Func = nil, nil
	sameRun(t, got, want)
}

func TestAFunctionIsCalledOnceForEachProposalWithinTheBounds(t *testing.T) {
	calls := int64(0)
	scene := small(function(func(x []float64) float64 {
		if len(x) != 2 || min(x[0], x[1]) < 1 || max(x[0], x[1]) > 2 {
			t.Fatalf("called at %v", x)
		}
		calls++
		energy := x[0] + x[1]
		clear(x) // which it is allowed to do
		return energy
	}, [2]float64{1, 2}, [2]float64{1, 2}))
	scene.Schedule = engine.Schedule{}
	live := start(t, scene, engine.Options{})
	calls = 0
	live.Advance(50)
	must(t, live.Watch([]int{0}))
	live.Advance(50)
	if result := live.Result(); calls != result.Steps-result.Rejected.Outside || slices.Min(result.States) < 1 {
		t.Errorf("%d calls in %d steps, of which %d were outside", calls, result.Steps, result.Rejected.Outside)
	}
	must(t, live.Preview(nil))

	if energy, err := engine.Evaluate(scene, []float64{1, 1.5}); energy != 2.5 || err != nil {
		t.Errorf("evaluated to %v, %v", energy, err)
	}
	if _, err := engine.Evaluate(scene, []float64{1, 3}); refusal(err) != "state[1] out-of-range" {
		t.Errorf("outside the bounds: %v", err)
	}
	grid := engine.Grid{Axes: []int{0}, Window: [][2]float64{{0, 3}}, Size: []int{3}}
	energies, err := engine.Landscape(scene.Problem, grid, engine.Options{})
	if must(t, err); !slices.EqualFunc(energies, []float64{math.NaN(), 3, math.NaN()}, kerneltest.Same) {
		t.Errorf("the landscape is %v", energies)
	}
}

func TestASlowFunctionIsCancelledWithinASweep(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	const cancelAt = 500
	calls := 0
	scene := small(function(func([]float64) float64 {
		if calls++; calls == cancelAt {
			cancel()
		}
		return 0
	}, plane))
	if _, err := engine.Run(ctx, scene); !errors.Is(err, context.Canceled) || calls > cancelAt+*scene.Chains {
		t.Errorf("%v after %d calls", err, calls)
	}
}

func TestBadFunctionProblemsNameTheField(t *testing.T) {
	for want, change := range map[string]func(*engine.Problem){
		"problem.kind no-function":          func(p *engine.Problem) { p.Func = nil },
		"problem.energy not-for-kind":       func(p *engine.Problem) { p.Energy = "x" },
		"problem.params not-for-kind":       func(p *engine.Problem) { p.Params = map[string]engine.Param{"a": {}} },
		"problem.func not-for-kind":         func(p *engine.Problem) { p.Kind, p.Energy = "formula", "x" },
		"problem.func undefined-everywhere": func(p *engine.Problem) { p.Bounds = [][2]float64{{-2, -1}, unit, unit} },
		"problem.bounds length-range":       func(p *engine.Problem) { p.Bounds = nil },
		"problem.names wrong-length":        func(p *engine.Problem) { p.Names = []string{"a"} },
	} {
		scene := small(function(walled, walledBounds...))
		change(&scene.Problem)
		if _, err := engine.Start(scene, engine.Options{}); refusal(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestJSONHoldsNoFunction(t *testing.T) {
	text, err := json.Marshal(run(t, small(function(walled, walledBounds...))).Scene)
	must(t, err)
	if _, err = engine.Describe(parse(t, string(text))); refusal(err) != "problem.kind no-function" {
		t.Errorf("%s gives %v", text, err)
	}
	for _, key := range []string{"-", "Func"} {
		err := startChanged(t, `"problem": {"`+key+`": 1}`)
		if refusal(err) != "problem."+key+" unknown-field" || strings.Contains(err.Error(), ", -") {
			t.Errorf("the key %q gives %v", key, err)
		}
	}
}
