//go:build !continuous

package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/anneal/anneal/engine"
)

func lawOf(t *testing.T, scene engine.Scene, temperature float64, states []float64) engine.Boltzmann {
	t.Helper()
	reference, err := engine.NewExact(scene, engine.Options{})
	must(t, err)
	law, err := reference.At(temperature, engine.ExactQuery{States: states})
	must(t, err)
	return law
}

// plausibility is the p-value of Pearson's test that independent chains were drawn from the law.
// States too rare to test on their own are pooled.
func plausibility(law engine.Boltzmann, chains float64) float64 {
	var chiSquare, cells, rare, seenRare float64
	for state, p := range law.Probabilities {
		switch seen := law.Frequencies[state]; {
		case p == 0 && seen > 0:
			return 0
		case p*chains < 10:
			rare, seenRare = rare+p, seenRare+seen
		default:
			chiSquare, cells = chiSquare+chains*(seen-p)*(seen-p)/p, cells+1
		}
	}
	if rare > 0 {
		chiSquare, cells = chiSquare+chains*(seenRare-rare)*(seenRare-rare)/rare, cells+1
	}
	return distuv.ChiSquared{K: cells - 1}.Survival(chiSquare)
}

const (
	testedChains = 4096
	implausible  = 1e-4
)

func checkLaw(t *testing.T, scene engine.Scene, temperature float64) {
	t.Helper()
	scene.Chains = new(testedChains)
	if p := plausibility(lawOf(t, scene, temperature, run(t, scene).States), testedChains); p < implausible {
		t.Errorf("%s by %q at T = %v: p = %v", scene.Problem.Kind, scene.Proposal.Kind, temperature, p)
	}
}

func TestEveryMoveOfBitsKeepsTheLaw(t *testing.T) {
	slow(t)
	for _, problem := range []engine.Problem{
		smallCut, smallQUBO, lattice(2, 0.2, 0), lattice(3, -0.4, 0.3), lattice(3, 0.15, 0), bitsOf(5, "abs(x1 + 2x2 - 3x3) + sqrt(x4 + x5 - 1)"),
	} {
		checkLaw(t, engine.Scene{Problem: problem, Schedule: held(0.8), Sweeps: new(40)}, 0.8)
		checkLaw(t, engine.Scene{Problem: problem, Schedule: held(0.8), Sweeps: new(120), Proposal: flipEach}, 0.8)
	}
}

func TestSweepsDoNotCycleOnTies(t *testing.T) {
	slow(t)
	for _, c := range []struct {
		problem     engine.Problem
		temperature float64
	}{
		{lattice(2, 0, 0), 0}, {bitsOf(4, "1"), 0}, {engine.Problem{Kind: "maxcut", Data: "4 1\n1 2 0"}, 0},
		{lattice(2, 1, 0), 1e12}, {bitsOf(4, "x1"), 1e12}, {smallQUBO, 1e12},
	} {
		checkLaw(t, engine.Scene{Problem: c.problem, Start: make([]float64, 4), Schedule: held(c.temperature), Sweeps: new(30)}, c.temperature)
	}
}

func TestTiedMinimaEndEquallyLikely(t *testing.T) {
	slow(t)
	// No symmetry maps the minimum 0001 to 1010 or 0110.
	sums := bitsOf(4, "abs(x1 + x2 + 2x3 + 3x4 - 3)")
	ring := engine.Problem{Kind: "maxcut", Data: "a b 0.1\nb c 0.1\nc d 0.1\nd e 0.1\ne a 0.1"}
	toZero := engine.Schedule{Kind: "points", Points: [][2]float64{{0, 1}, {0.7, 0}}}
	for _, problem := range []engine.Problem{sums, ring} {
		// Single flips would have to climb between the minima, and would freeze with the shares of a warmer law.
		proposal := engine.Proposal{Kind: "flip-each", Probability: new(0.4)}
		checkLaw(t, engine.Scene{Problem: problem, Proposal: proposal, Sweeps: new(300), Schedule: toZero}, 0)
	}
	checkLaw(t, engine.Scene{Problem: ring, Sweeps: new(100), Schedule: toZero}, 0)
}

// The wrong sampler takes every descent but ascents logistically, which breaks detailed balance.
func TestTheLawExposesAWrongSampler(t *testing.T) {
	const n, temperature = 5, 0.8
	scene := engine.Scene{Problem: smallCut}
	probabilities := lawOf(t, scene, temperature, nil).Probabilities
	sample := func(chance func(ratio float64) float64) engine.Boltzmann {
		random := rand.New(rand.NewPCG(1, 2))
		var states []float64
		for range testedChains {
			state := random.IntN(1 << n)
			for range 100 {
				next := state ^ 1<<random.IntN(n)
				if ratio := probabilities[next] / probabilities[state]; ratio >= 1 || random.Float64() < chance(ratio) {
					state = next
				}
			}
			for k := range n {
				states = append(states, float64(state>>k&1))
			}
		}
		return lawOf(t, scene, temperature, states)
	}
	right, wrong := sample(func(r float64) float64 { return r }), sample(func(r float64) float64 { return r / (1 + r) })
	if p := plausibility(right, testedChains); p < implausible || right.Departure.Distance > right.Departure.Noise {
		t.Errorf("the right sampler has p = %v and %+v", p, right.Departure)
	}
	if p := plausibility(wrong, testedChains); p > implausible || wrong.Departure.Distance < wrong.Departure.Noise {
		t.Errorf("the wrong sampler has p = %v and %+v", p, wrong.Departure)
	}
}

// A height within a slice of the byte test is rare in the tests above, so free bits are held at such heights for long.
func TestFlipsAreAcceptedAtTheExactRate(t *testing.T) {
	slow(t)
	const bits, sweeps = 1000, 4000
	var diagonal strings.Builder
	for i := range bits {
		fmt.Fprintln(&diagonal, i, i, 1)
	}
	for _, height := range []float64{4.45, 5, 6.5} {
		r := run(t, engine.Scene{
			Problem: engine.Problem{Kind: "qubo", Data: diagonal.String()},
			Start:   make([]float64, bits), Schedule: held(1 / height), Chains: new(1), Sweeps: new(sweeps),
		})
		if off := sigmasOff(r.Trace.Mean[1:], bits/(1+math.Exp(height))); off > 4 {
			t.Errorf("at Δf/T = %v the mean is %.1f standard errors off", height, off)
		}
	}
}

func TestALargeLatticeHasOnsagersEnergy(t *testing.T) {
	slow(t)
	const perSpinAtThree = -0.8173096 // of the infinite lattice, which these match since correlations span two sites
	for _, side := range []int{64, 67} {
		r := run(t, engine.Scene{Problem: lattice(side, 1, 0), Schedule: held(3), Chains: new(64), Sweeps: new(100)})
		if off := sigmasOff(r.Energies, perSpinAtThree*float64(side*side)); off > 4 {
			t.Errorf("side %d is %.1f standard errors off", side, off)
		}
	}
}

func TestCoupledChainsOfBitsKeepTheLaw(t *testing.T) {
	slow(t)
	scene := engine.Scene{
		Problem: lattice(4, 1, 0), Method: "population", Chains: new(2048), Sweeps: new(100),
		Schedule: engine.Schedule{Kind: "geometric", From: new(10.0), To: new(2.0)},
	}
	law := lawOf(t, scene, 2, nil)
	if p := run(t, scene).Population; math.Abs(*p.LogZ-law.LogZ) > 4**p.LogZError || math.Abs(p.Mean-law.Mean) > 4**p.MeanError {
		t.Errorf("log Z is %v ± %v, not %v, or the mean %v is not %v", *p.LogZ, *p.LogZError, law.LogZ, p.Mean, law.Mean)
	}
	scene.Method, scene.Rungs = "tempering", new(4)
	r := run(t, scene)
	if off := sigmasOff(onColdestRung(r), law.Mean); off > 4 || r.Trace.Magnetisation[99] < 0.8 {
		t.Errorf("the coldest rung is %.1f standard errors off, with |m| = %v", off, r.Trace.Magnetisation[99])
	}
}

func TestEnumeration(t *testing.T) {
	if law := lawOf(t, engine.Scene{Problem: lattice(4, 1, 0)}, 2, nil); math.Abs(law.Mean/16+1.755380288777) > 1e-11 ||
		math.Abs(law.HeatCapacity/16-0.605532657210) > 1e-11 || law.Probabilities != nil {
		t.Errorf("%+v", law)
	}
	law := lawOf(t, engine.Scene{Problem: bitsOf(2, "1e6 - log(3)*x1")}, 1, []float64{1, 0, 1, 0, 1, 0, 0, 1})
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
	if !slices.EqualFunc(law.Probabilities, []float64{0.125, 0.375, 0.125, 0.375}, near) || !near(law.LogZ+1e6, math.Log(8)) ||
		!slices.Equal(law.Frequencies, []float64{0, 0.75, 0.25, 0}) || !near(law.Departure.Distance, 0.25) ||
		!slices.EqualFunc(law.Transitions[4:8], []float64{1.0 / 6, 1.0 / 3, 0, 0.5}, near) {
		t.Errorf("%+v", law)
	}
}

func TestTransitionsAreBalancedAndAreThoseOfTheChains(t *testing.T) {
	const count = 32
	for _, proposal := range []engine.Proposal{{Kind: "flip"}, flipEach} {
		law := lawOf(t, engine.Scene{Problem: smallCut, Proposal: proposal}, 0.8, nil)
		for from, p := range law.Probabilities {
			total := 0.0
			for to, q := range law.Transitions[from*count:][:count] {
				if total += q; math.Abs(p*q-law.Probabilities[to]*law.Transitions[to*count+from]) > 1e-15 {
					t.Fatalf("%s: the flows between %d and %d differ", proposal.Kind, from, to)
				}
			}
			if math.Abs(total-1) > 1e-14 {
				t.Errorf("%s: row %d sums to %v", proposal.Kind, from, total)
			}
		}
	}
	scene := engine.Scene{
		Problem: smallCut, Proposal: flipEach, Start: []float64{1, 0, 1, 0, 0}, Schedule: held(0.8), Chains: new(testedChains), Sweeps: new(1),
	}
	law := lawOf(t, scene, 0.8, run(t, scene).States)
	if law.Probabilities = law.Transitions[0b101*count:][:count]; plausibility(law, testedChains) < implausible {
		t.Errorf("one move gave %v, not %v", law.Frequencies, law.Probabilities)
	}
}
