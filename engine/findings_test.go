package engine_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine"
)

var tiltedWells = formula("(x^2-1)^2 + 0.3x", plane)

func cooling(from, to float64) engine.Schedule {
	return engine.Schedule{Kind: "geometric", From: &from, To: &to}
}

func modest(problem engine.Problem, schedule engine.Schedule, proposal engine.Proposal) engine.Scene {
	return engine.Scene{Problem: problem, Chains: new(64), Sweeps: new(400), Schedule: schedule, Proposal: proposal}
}

// hurried is cooled over the right range, in too few sweeps.
func hurried(problem engine.Problem, proposal engine.Proposal) engine.Scene {
	return engine.Scene{Problem: problem, Chains: new(256), Sweeps: new(20), Schedule: cooling(1.5, 0.02), Proposal: proposal}
}

func automatically(problem engine.Problem) engine.Scene {
	return modest(problem, engine.Schedule{}, engine.Proposal{})
}

func codes(result *engine.Result) string {
	var names []string
	for _, finding := range result.Findings {
		names = append(names, finding.Code)
	}
	return strings.Join(names, " ")
}

func TestEachFaultIsFoundAndItsRemedyClearsIt(t *testing.T) {
	logarithmic := formula("log(x/3000)^2", [2]float64{1, 100})
	logarithmic.Log = []bool{true}
	for _, c := range []struct {
		code  string
		scene engine.Scene
	}{
		{"froze-early", modest(tiltedWells, cooling(0.02, 0.001), gaussian(0.05))},
		{"froze-early", modest(formula("x^2/8 + 2sin(2x)^2", [2]float64{-6, 6}), cooling(4, 0.01), gaussian(0.08))},
		{"froze-early", hurried(tiltedWells, gaussian(0.45))},
		{"froze-early", hurried(formula("(x^2-1)^2 + 0.3x + y^2 + z^2", plane, plane, plane), engine.Proposal{Kind: "gaussian", Scale: []float64{0.3}, Coordinatewise: new(true)})},
		{"ended-hot", modest(formula("(x-1)^2 + (y+2)^2", square(1e10)...), cooling(1e19, 6e4), engine.Proposal{})},
		{"ended-hot", modest(tiltedWells, cooling(10, 5), gaussian(1))},
		{"ended-hot", modest(formula("sum(i=1..n, x[i]^2)", slices.Repeat([][2]float64{plane}, 6)...), cooling(2, 0.5), engine.Proposal{})},
		{"step-too-large", modest(bowl, cooling(1, 0.001), gaussian(100))},
		{"step-too-large", modest(bowl, held(1e-5), gaussian(1))},
		{"step-too-small", modest(bowl, cooling(1, 0.001), gaussian(1e-6))},
		{"step-too-small", modest(bowl, held(0), gaussian(1e-4))},
		{"wasted-heat", modest(bowl, cooling(1e9, 0.001), engine.Proposal{})},
		{"best-on-boundary", automatically(formula("(x-3)^2 + (y+4)^2", plane, plane))},
		{"best-on-boundary", automatically(logarithmic)},
	} {
		result := run(t, c.scene)
		if codes(result) != c.code || result.Findings[0].Remedy == nil {
			t.Errorf("%s: want %s with a remedy, got %+v", c.scene.Problem.Energy, c.code, result.Findings)
			continue
		}
		finding := result.Findings[0]
		if mended := run(t, *finding.Remedy); len(mended.Findings) > 0 {
			t.Errorf("%s: the remedy for %s leaves %+v", c.scene.Problem.Energy, c.code, mended.Findings)
		}
		if len(finding.Args) < 2 || strings.Contains(finding.Message, "  ") || strings.Contains(finding.Message, " .") {
			t.Errorf("evidence is missing from %q, given %v", finding.Message, finding.Args)
		}
	}
}

// These lie in the formula, which no setting can mend.
func TestFaultsOfTheEnergyHaveNoRemedy(t *testing.T) {
	for _, c := range []struct {
		code    string
		problem engine.Problem
		args    map[string]any
	}{
		{"flat", formula("7", unit), map[string]any{"energy": 7.0}},
		{"undefined-region", formula("sqrt(x)", plane), nil},
		{"best-on-boundary", formula("sqrt(y) + x^2", plane, unit), map[string]any{"name": "y", "bound": 0.0}},
	} {
		result := run(t, automatically(c.problem))
		if codes(result) != c.code || result.Findings[0].Remedy != nil || (c.args != nil && !reflect.DeepEqual(result.Findings[0].Args, c.args)) {
			t.Errorf("%s: %+v", c.problem.Energy, result.Findings)
		}
	}
}

func TestHealthyRunsHaveNoFindings(t *testing.T) {
	slow(t)
	wide := [2]float64{-5, 5}
	scenes := []engine.Scene{
		modest(tiltedWells, cooling(1.5, 0.02), gaussian(0.7)),
		modest(bowl, cooling(1, 0.001), gaussian(0.2)),
		modest(tiltedWells, engine.Schedule{Kind: "linear"}, engine.Proposal{}),
		// Sampling, whether hot or trapped, and descent.
		modest(tiltedWells, held(1000), gaussian(1)),
		modest(tiltedWells, held(0.01), gaussian(0.05)),
		modest(bowl, held(0), gaussian(0.3)),
	}
	for _, problem := range []engine.Problem{
		bowl, tiltedWells,
		formula("(x^2+y-11)^2 + (x+y^2-7)^2", wide, wide),
		formula("100(y-x^2)^2 + (1-x)^2", wide, wide),
		formula("floor(|x|) + floor(|y|)", wide, wide),
		formula("max(0, |x| - 1.5)", plane),
		formula("(x^2+y^2-1)^2", plane, plane),
		formula("(x-1.99)^2 + 0y", plane, plane),
		formula("sum(i=1..n, i*|x[i]|)", wide, wide, wide, wide),
	} {
		for _, units := range []string{"f", "1e-9f", "1e6f - 1e7"} {
			scaled := problem
			scaled.Energy = "f = " + problem.Energy + "\n" + units
			scenes = append(scenes, automatically(scaled))
		}
	}
	for _, scene := range scenes {
		if result := run(t, scene); len(result.Findings) > 0 {
			t.Errorf("%s, %s: %+v", scene.Problem.Energy, scene.Schedule.Kind, result.Findings)
		}
	}
}

func TestARunIsJudgedOnlyAtTheEndOfItsScene(t *testing.T) {
	live := start(t, modest(tiltedWells, cooling(0.02, 0.001), gaussian(0.05)), engine.Options{})
	judged := func() bool { return len(live.Result().Findings)+len(live.Result().Minima) > 0 }
	if live.Advance(399); judged() {
		t.Error("it was judged before its end")
	}
	if live.Advance(1); !judged() {
		t.Error("it was not judged at its end")
	}
	_, err := live.Steer(1)
	if must(t, err); judged() {
		t.Error("it was judged by a schedule that it had left")
	}
}

func TestFreezingIsMeasuredAgainstTheExactShares(t *testing.T) {
	slow(t)
	result := run(t, hurried(tiltedWells, gaussian(0.45)))
	upper := 0.0
	for _, x := range result.States {
		upper += indicator(x > 0.075) / float64(len(result.States))
	}
	if args := result.Findings[0].Args; args["percent"] != math.Round(100*upper) || args["gap"] != 0.6 {
		t.Errorf("%v of the chains are in the upper well, but got %v", upper, args)
	}

	fromOneSide := modest(formula("(x^2-1)^2", plane), cooling(0.1, 0.02), gaussian(0.1))
	fromOneSide.Start = []float64{-1}
	stillHot := hurried(tiltedWells, gaussian(0.45))
	stillHot.Schedule = cooling(1.5, 0.15)
	const needle = "x^2/10 - 0.8exp(-((x-1)/1e-7)^2)"
	for name, c := range map[string]struct {
		scene engine.Scene
		want  string
	}{
		"tied wells, one of them empty":      {fromOneSide, "froze-early"},
		"frozen, and still too hot":          {stillHot, "ended-hot froze-early"},
		"left on the walls of a huge bowl":   {engine.Scene{Problem: formula("(x-1)^2 + (y+2)^2", square(1e10)...), Sweeps: new(50)}, "froze-early"},
		"rounding on a flat top":             {automatically(formula("-(1 - cos(x))/x^2", [2]float64{-5, 5})), ""},
		"a needle that no chain found":       {modest(formula(needle, plane), cooling(1, 0.002), gaussian(0.2)), "froze-early"},
		"wells far below a huge box's walls": {modest(formula(tiltedWells.Energy, [2]float64{-1e4, 1e4}), cooling(0.02, 1e-3), engine.Proposal{Kind: "gaussian"}), "froze-early"},
	} {
		if got := codes(run(t, c.scene)); got != c.want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAPoleIsToldFromADeepWell(t *testing.T) {
	slow(t)
	six := slices.Repeat([][2]float64{plane}, 6)
	maximised := formula("1/x^2", plane)
	maximised.Maximize = true
	for near, problems := range map[string][]engine.Problem{
		"x = 0": {
			formula("x + 1/x", [2]float64{-5, 5}), formula("log(|x|)", plane), formula("log(x)", unit), formula("-1/x^20", plane),
			formula("1e-20/x", plane), maximised,
		},
		"x = 0.3":                         {formula("1/(x - 0.3)", plane), formula("log(|x - 0.3|) + 1000", plane)},
		"x = 1.571":                       {formula("tan(x)", [2]float64{0, 3})},
		"x = 1, y = -0.5":                 {formula("-1/hypot(x - 1, y + 0.5)", plane, plane)},
		"x1 = 0.1, x2 = 0.2, x3 = 0.3, …": {formula("-1/sum(i=1..n, (x[i] - i/10)^2)", six...)},
		"": {
			formula("-1/(x^2 + 1e-30)", plane), formula("|x - 0.3|^0.05", plane), formula("sin(1/x)", plane), formula("-exp(100x)", plane),
			formula("x*log(|x|)", plane), formula("1/x^2 + x^2", plane), formula("if(x > 0.3, x, inf)", plane), formula("mod(x, 0.7)", plane),
			formula("(1 - cos(x))/x^2", plane), formula("x + y - log(1 - x^2 - y^2)", plane, plane),
		},
	} {
		for _, problem := range problems {
			for _, schedule := range []engine.Schedule{{}, held(1)} {
				got := ""
				for _, finding := range run(t, modest(problem, schedule, engine.Proposal{})).Findings {
					if finding.Code == "unbounded" {
						got = finding.Args["near"].(string)
					}
				}
				if got != near {
					t.Errorf("%s, %s: got a pole near %q, want %q", problem.Energy, schedule.Kind, got, near)
				}
			}
		}
	}
}
