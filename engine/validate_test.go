package engine_test

import (
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine"
)

// startChanged starts a small scene with some of its fields, or of its problem's, replaced.
func startChanged(t *testing.T, changes string) error {
	problem := map[string]any{"kind": "formula", "energy": "x + y", "bounds": []any{[]any{0.0, 1.0}, []any{0.0, 1.0}}}
	value := map[string]any{"chains": 4.0, "sweeps": 10.0}
	must(t, json.Unmarshal([]byte("{"+changes+"}"), &value))
	if changed, ok := value["problem"].(map[string]any); ok {
		maps.Copy(problem, changed)
	}
	value["problem"] = problem
	scene, err := engine.DecodeScene(value)
	if err != nil {
		return err
	}
	_, err = engine.Start(scene, engine.Options{})
	return err
}

func TestBadScenesNameTheFieldAndTheCause(t *testing.T) {
	boundsOf := func(n int) string { return `"bounds": [` + strings.Repeat("[0, 1], ", n-1) + `[0, 1]]` }
	for changes, want := range map[string]string{
		`"chians": 5`:           "chians unknown-field",
		`"Chains": 5`:           "Chains unknown-field",
		`"view": {"zoom": 1}`:   "view.zoom unknown-field",
		`"version": 2`:          "version newer-version",
		`"version": 0`:          "version out-of-range",
		`"method": "quantum"`:   "method unknown-kind",
		`"chains": 0`:           "chains out-of-range",
		`"chains": 1e9`:         "chains out-of-range",
		`"chains": 1e30`:        "chains out-of-range",
		`"chains": 2.5`:         "chains want-whole",
		`"chains": "4"`:         "chains want-whole",
		`"chains": null`:        "chains want-whole",
		`"sweeps": -1`:          "sweeps out-of-range",
		`"seed": -1`:            "seed out-of-range",
		`"start": []`:           "start wrong-length",
		`"start": [0.5, 2]`:     "start[1] out-of-range",
		`"start": [0.5, "a"]`:   "start[1] want-number",
		`"view": {"follow": 4}`: "view.follow out-of-range",

		`"view": {"axes": [1, 1]}`:             "view.axes repeated",
		`"view": {"axes": [0, 2]}`:             "view.axes[1] out-of-range",
		`"view": {"window": [[0, 1], [1, 1]]}`: "view.window[1] not-rising",

		`"problem": {"kind": "maze"}`:                              "problem.kind unknown-kind",
		`"problem": {"energy": "x +"}`:                             "problem.energy expected-value-after",
		`"problem": {"energy": "0/0"}`:                             "problem.energy undefined-everywhere",
		`"problem": {"energy": "1/x"}, "start": [0, 0]`:            "start undefined-start",
		`"problem": {"bounds": []}`:                                "problem.bounds length-range",
		`"problem": {` + boundsOf(101) + `}`:                       "problem.bounds length-range",
		`"problem": {"bounds": [0, 1]}`:                            "problem.bounds[0] want-list",
		`"problem": {"bounds": [[0, 1, 2]]}`:                       "problem.bounds[0] wrong-length",
		`"problem": {"bounds": [[0, 1], [1, 0]]}`:                  "problem.bounds[1] not-rising",
		`"problem": {"bounds": [[-1e308, 1e308]]}`:                 "problem.bounds[0] out-of-range",
		`"problem": {"log": [true, false]}`:                        "problem.bounds[0] log-not-positive",
		`"problem": {"log": [false]}`:                              "problem.log wrong-length",
		`"problem": {"names": ["x"]}`:                              "problem.names wrong-length",
		`"problem": {"names": ["x", "x"]}`:                         "problem.names[1] name-taken",
		`"problem": {"names": ["x", "a b"]}`:                       "problem.names[1] bad-name",
		`"problem": {"names": ["", "y"]}`:                          "problem.names[0] bad-name",
		`"problem": {"params": {"y": 1}}`:                          "problem.params.y name-taken",
		`"problem": {"params": {"x_2": 1}}`:                        "problem.params.x_2 name-taken",
		`"problem": {"params": {"and": 1}}`:                        "problem.params.and bad-name",
		`"problem": {"params": {"A": {"min": 0}}}`:                 "problem.params.A.value missing",
		`"problem": {"params": {"A": {"value": 2, "max": 1}}}`:     "problem.params.A.value out-of-range",
		`"problem": {"params": {"A": {"value": 2, "step": 0}}}`:    "problem.params.A.step not-positive",
		`"problem": {` + boundsOf(100) + `}, "chains": 100000`:     "chains too-much-memory",
		`"problem": {"energy": "sum(i=1..5e5, x)"}, "chains": 1e5`: "chains sweep-too-costly",

		`"schedule": "exponential"`:                                      "schedule.kind unknown-kind",
		`"schedule": 5`:                                                  "schedule want-object",
		`"schedule": {"hold": 0}`:                                        "schedule.hold out-of-range",
		`"schedule": {"from": 3}`:                                        "schedule.from not-for-kind",
		`"schedule": {"kind": "constant", "temperature": -1}`:            "schedule.temperature negative",
		`"schedule": {"kind": "geometric", "to": 0}`:                     "schedule.to not-positive",
		`"schedule": "points"`:                                           "schedule.points missing",
		`"schedule": {"kind": "points", "points": []}`:                   "schedule.points length-range",
		`"schedule": {"kind": "points", "points": [[0.5, 1], [0.5, 2]]}`: "schedule.points[1] not-rising",
		`"schedule": {"kind": "points", "points": [[0, 1], [10, 2]]}`:    "schedule.points[1] out-of-range",
		`"schedule": {"kind": "formula", "formula": "x"}`:                "schedule.formula unknown-name",
		`"schedule": {"kind": "formula", "formula": "1/k"}`:              "schedule.formula bad-temperature",
		`"schedule": {"kind": "formula", "formula": "0.5 - t"}`:          "schedule.formula bad-temperature",
		`"schedule": {"kind": "formula", "formula": "t"}, "sweeps": 1e9`: "schedule.formula schedule-too-costly",
		`"version": 2, "novelty": 1`:                                     "version newer-version",
		`"revision": 0`:                                                  "revision not-positive",
		`"title": "` + strings.Repeat("能", 201) + `"`:                    "title text-too-long",
		`"view": {"pauseAt": 11}`:                                        "view.pauseAt out-of-range",
		`"proposal": "flip"`:                                             "proposal.kind unknown-kind",
		`"proposal": {"scale": 0}`:                                       "proposal.scale not-positive",
		`"proposal": {"scale": [1, -1]}`:                                 "proposal.scale[1] not-positive",
		`"proposal": {"scale": [1, 1, 1]}`:                               "proposal.scale wrong-length",
		`"proposal": {"kind": "uniform", "drift": 1}`:                    "proposal.drift not-for-kind",
		`"proposal": {"kind": "drift", "drift": [1, 2, 3]}`:              "proposal.drift wrong-length",
		`"proposal": {"kind": "drift", "drift": 1e200, "scale": 1e-200}`: "proposal.drift out-of-range",
	} {
		bad, ok := errors.AsType[*engine.Error](startChanged(t, changes))
		if !ok {
			t.Errorf("%.80s was accepted", changes)
		} else if got := bad.Field + " " + bad.Code; got != want || strings.Contains(bad.Reason, "{") {
			t.Errorf("%.80s\n got %s (%v)\nwant %s", changes, got, bad, want)
		}
	}
}

func TestNumbersThatJSONCannotHoldAreRefused(t *testing.T) {
	for _, x := range []float64{math.NaN(), math.Inf(1)} {
		withParam := formula("a", unit)
		withParam.Params = map[string]engine.Param{"a": {Value: x}}
		for _, scene := range []engine.Scene{
			{Problem: formula("x", [2]float64{0, x})}, {Problem: withParam}, {Problem: bowl, Start: []float64{0, x}},
			{Problem: bowl, Schedule: held(x)}, {Problem: bowl, Proposal: gaussian(x)},
		} {
			_, err := engine.Describe(scene)
			if bad, ok := errors.AsType[*engine.Error](err); !ok || bad.Code != "want-number" {
				t.Errorf("%+v gives %v", scene, err)
			}
		}
	}
}

func TestASceneFromAnotherSamplerRunsAndSaysSo(t *testing.T) {
	own := run(t, engine.Scene{Problem: bowl, Chains: new(4), Sweeps: new(10)})
	scene := own.Scene
	*scene.Revision++
	other := run(t, scene)
	if len(own.Findings) != 0 || len(other.Findings) != 1 || other.Findings[0].Code != "other-revision" {
		t.Errorf("the findings are %v and then %v", own.Findings, other.Findings)
	}
}

func TestTheLargestDimensionRuns(t *testing.T) {
	problem := formula("sum(i=1..n, (x[i] - i/100)^2)", slices.Repeat([][2]float64{plane}, 100)...)
	for _, coordinatewise := range []bool{true, false} {
		scene := engine.Scene{Problem: problem, Chains: new(9), Sweeps: new(12), Schedule: held(0.01), Proposal: engine.Proposal{Coordinatewise: &coordinatewise}}
		live := startOnKernels(t, scene, engine.Options{})
		first := live.Result().Best.Energy
		last := finished(live)
		if sameRun(t, last, interpreted(t, scene)); last.Best.Energy > first {
			t.Error("the best rose")
		}
	}
}
