package constrained_test

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kinds/constrained"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

// crescent is feasible on about a fifth of its box, and its objective presses against a constraint.
const crescent = "unknown a, b in [0, 1]\nminimize a + 2*b\nsubject to a + b >= 1.001\nsubject to a^2 + b^2 <= 0.9"

func exactAt(t *testing.T, text string, T float64, states []float64) (problem.Boltzmann, error) {
	t.Helper()
	reference, err := engine.NewExact(small(text))
	if err != nil {
		return problem.Boltzmann{}, err
	}
	return reference.At(T, problem.ExactQuery{States: states})
}

// midpointRule integrates over the unit square, where the energy is +Inf at infeasible states.
func midpointRule(energy func(a, b float64) float64, T float64) (mean, logZ float64) {
	const side = 1500
	var mass, moment float64
	for i := range side {
		for j := range side {
			if f := energy((float64(i)+0.5)/side, (float64(j)+0.37)/side); !math.IsInf(f, 1) {
				mass, moment = mass+math.Exp(-f/T), moment+f*math.Exp(-f/T)
			}
		}
	}
	return moment / mass, math.Log(mass / side / side)
}

func onlyIf(isFeasible bool, energy float64) float64 {
	if isFeasible {
		return energy
	}
	return math.Inf(1)
}

func TestTheExactReferenceIsTheRestrictedDistribution(t *testing.T) {
	const T, square = 0.5, "unknown a, b in [0, 1]\n"
	for text, energy := range map[string]func(a, b float64) float64{
		crescent: func(a, b float64) float64 { return onlyIf(a+b >= 1.001 && a*a+b*b <= 0.9, a+2*b) },
		square + "maximize sin(2*pi*a)*b/3\nsubject to a < 0.3 or not(b < 0.6 and a < 0.9)": func(a, b float64) float64 {
			return onlyIf(a < 0.3 || b >= 0.6 || a >= 0.9, -math.Sin(2*math.Pi*a)*b/3)
		},
		square + "minimize max(a, b, 0.2) + abs(a - b)\nsubject to floor(3*a) == 1": func(a, b float64) float64 {
			return onlyIf(math.Floor(3*a) == 1, max(a, b, 0.2)+math.Abs(a-b))
		},
		square + "minimize hypot(a, b) + exp(-a)": func(a, b float64) float64 { return math.Hypot(a, b) + math.Exp(-a) },
	} {
		got, err := exactAt(t, text, T, nil)
		must(t, err)
		if mean, logZ := midpointRule(energy, T); math.Abs(got.Mean-mean) > 1e-3 || math.Abs(got.LogZ-logZ) > 5e-3 {
			t.Errorf("%s: got %v and %v, want %v and %v", text, got.Mean, got.LogZ, mean, logZ)
		}
	}
}

func TestTheExactReferenceIsWithdrawn(t *testing.T) {
	for text, code := range map[string]fault.Code{
		ring: fault.ExactEquality,
		"unknown a in [0, 1]\nminimize a\nsubject to a >= 2":                 fault.ExactInfeasible,
		"unknown a, b in [0, 1]\nminimize a\nsubject to 1.2 <= a + b <= 1.1": fault.ExactInfeasible,
		"unknown a, b, c in [0, 1]\nminimize a\nsubject to a >= b + c":       fault.ExactDimension,
	} {
		_, err := exactAt(t, text, 1, nil)
		wantFault(t, err, code)
	}
}

// isInEquilibrium compares the chains' marginals and their mean energy with the exact ones.
func isInEquilibrium(t *testing.T, res *result.Result, T float64) bool {
	t.Helper()
	law, err := exactAt(t, crescent, T, res.States)
	must(t, err)
	sigmas := (diagnose.Mean(res.Energies) - law.Mean) / math.Sqrt(law.Variance/float64(len(res.Energies)))
	return law.Departure.Verdict != "differs" && math.Abs(sigmas) < 4
}

func sampling(T float64, proposal scene.Proposal) scene.Scene {
	return scene.Scene{Problem: problemOf(crescent), Chains: new(2048), Sweeps: new(300), Schedule: held(T), Proposal: proposal}
}

func TestOneTemperatureSamplesTheRestrictedDistribution(t *testing.T) {
	scenes := []scene.Scene{sampling(1e12, scene.Proposal{Kind: "gaussian"})}
	for _, kind := range constrained.Kind.Proposals {
		scenes = append(scenes, sampling(0.2, scene.Proposal{Kind: kind}))
	}
	for _, s := range scenes {
		res, T := finish(t, s), *s.Schedule.Temperature
		if worst := slices.Max(res.Violations); worst > 0 || !isInEquilibrium(t, res, T) {
			t.Errorf("%s at %v: the mean is %v and the worst violation %v", s.Proposal.Kind, T, diagnose.Mean(res.Energies), worst)
		}
	}
}

func TestChainsFindTheirWayInFromAnInfeasibleStart(t *testing.T) {
	s := sampling(0.2, scene.Proposal{})
	s.Start = []float64{0, 0}
	if res := finish(t, s); slices.Max(res.Violations) > 0 || !isInEquilibrium(t, res, 0.2) {
		t.Errorf("the mean is %v", diagnose.Mean(res.Energies))
	}
}

func TestWrongSamplersFail(t *testing.T) {
	uncorrected := sampling(0.2, scene.Proposal{Kind: "drift", Hastings: new(false)})
	// Once the temperature has changed at all, the chains feel a penalty in place of the walls.
	penalised := sampling(0.2, scene.Proposal{})
	penalised.Schedule = scene.Schedule{Kind: "geometric", From: new(0.2001), To: new(0.2)}
	for _, s := range []scene.Scene{uncorrected, penalised} {
		if isInEquilibrium(t, finish(t, s), 0.2) {
			t.Errorf("%+v passes", s.Proposal)
		}
	}
}

func TestEachRungOfTemperingSamplesTheRestrictedDistribution(t *testing.T) {
	s := scene.Scene{Problem: problemOf(crescent), Method: "tempering", Rungs: new(4), Chains: new(512), Sweeps: new(800)}
	s.Schedule = scene.Schedule{Kind: "geometric", From: new(1.0), To: new(0.05)}
	ladder := finish(t, s).Tempering
	for rung, T := range ladder.Temperature {
		law, err := exactAt(t, crescent, T, nil)
		must(t, err)
		// Each of the 128 ladders gives at least ten independent samples.
		if math.Abs(ladder.Mean[rung]-law.Mean) > 4*math.Sqrt(law.Variance/1280) {
			t.Errorf("at %v the mean is %v, want %v", T, ladder.Mean[rung], law.Mean)
		}
	}
}
