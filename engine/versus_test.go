package engine_test

import (
	"errors"
	"testing"

	"github.com/anneal/anneal/engine"
)

func TestASecondRunIsCheckedAsASceneOfItsOwn(t *testing.T) {
	const accepted = ""
	for changes, want := range map[string]string{
		`"view": {"versus": {}}`:                                             accepted,
		`"view": {"versus": {"sweeps": 50}, "pauseAt": 50}`:                  accepted,
		`"view": {"versus": {"sweeps": 5}, "pauseAt": 10, "follow": 3}`:      accepted,
		`"method": "tempering", "rungs": 2, "view": {"versus": {"seed": 1}}`: accepted,

		`"method": "tempering", "rungs": 2, "view": {"versus": {"method": "greedy"}}`:      accepted,
		`"view": {"versus": {"method": "tempering", "rungs": 8, "automatic": ["chains"]}}`: accepted,

		`"view": {"versus": {"method": "tempering", "rungs": 8}}`: "view.versus.chains too-few-chains",
		`"view": {"versus": {"sweeps": 50}, "pauseAt": 51}`:       "view.pauseAt out-of-range",
		`"view": {"versus": {"chains": 0}}`:                       "view.versus.chains out-of-range",
		`"view": {"versus": {"rungs": 2}}`:                        "view.versus.rungs not-for-method",
		`"view": {"versus": {"method": "newton"}}`:                "view.versus.method unknown-kind",
		`"view": {"versus": {"proposal": "flip"}}`:                "view.versus.proposal.kind unknown-kind",
		`"view": {"versus": {"start": [0]}}`:                      "view.versus.start wrong-length",
		`"view": {"versus": {"problem": {}}}`:                     "view.versus.problem unknown-field",
		`"proposal": "flip", "view": {"versus": {}}`:              "proposal.kind unknown-kind",
	} {
		got := accepted
		if bad, isRefused := errors.AsType[*engine.Error](startChanged(t, changes)); isRefused {
			got = bad.Field + " " + bad.Code
		}
		if got != want {
			t.Errorf("%s\n got %q\nwant %q", changes, got, want)
		}
	}
}

func TestASecondRunChangesNothingOfTheFirst(t *testing.T) {
	const first = `{"problem": {"kind": "formula", "energy": "x^2", "bounds": [[-1, 1]]}, "sweeps": 20`
	beside := run(t, parse(t, first+`, "view": {"versus": {"method": "population", "seed": 5, "chains": 8}}}`))
	beside.Scene.View = engine.View{}
	sameRun(t, beside, run(t, parse(t, first+"}")))
}
