package engine_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/anneal/anneal/engine"
)

// randomEnergy is a bowl with waves, a kink and a jump. Every fourth has two coordinates.
func randomEnergy(seed int) engine.Problem {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	text := fmt.Sprintf("%.3f*x^2 + %.3f*sin(%.3f*x + %.3f) + %.3f*|x - %.3f| + %.3f*(x > %.3f)",
		between(0, 1), between(0, 1), between(1, 8), between(0, 6), between(0, 1), between(0, 1), between(0, 1), between(-1, 1))
	if seed%4 != 3 {
		return formula(text, plane)
	}
	return formula(fmt.Sprintf("%s + %.3f*y^2 + cos(%.3f*x*y + y)", text, between(0, 1), between(0, 2)), plane, plane)
}

func forRandomEnergies(t *testing.T, property func(t *testing.T, seed int, problem engine.Problem)) {
	count := 24
	if testing.Short() {
		count = 2
	}
	for seed := range count {
		problem := randomEnergy(seed)
		t.Run(problem.Energy, func(t *testing.T) { property(t, seed, problem) })
	}
}

func TestMeanEnergyRisesAtTheRateOfTheHeatCapacity(t *testing.T) {
	forRandomEnergies(t, func(t *testing.T, seed int, problem engine.Problem) {
		at := func(T float64) engine.Boltzmann {
			return boltzmannOf(t, problem, T, engine.ExactQuery{OmitWells: true})
		}
		low := 0.03 * math.Pow(2, float64(seed%7))
		cold, warm := at(low), at(1.5*low)
		if cold.Mean >= warm.Mean {
			t.Errorf("F falls from %v to %v", cold.Mean, warm.Mean)
		}
		// dF/dT = Var/T², integrated so that no difference quotient magnifies the errors.
		rise, slack := 0.0, cold.Error*math.Sqrt(cold.Variance)+warm.Error*math.Sqrt(warm.Variance)
		nodes, weights := panels(1, low, 1.5*low)
		for i, T := range nodes {
			b := at(T)
			within(t, "heat capacity", b.HeatCapacity, b.Variance/(T*T), 1e-12*b.HeatCapacity)
			rise, slack = rise+weights[i]*b.HeatCapacity, slack+weights[i]*b.HeatCapacity*b.Error
		}
		within(t, "the rise in F", warm.Mean-cold.Mean, rise, slack)
	})
}

func oneStep(t *testing.T, problem engine.Problem, proposal engine.Proposal, startT float64, temperatures ...float64) []float64 {
	t.Helper()
	means, err := exactOf(t, engine.Scene{Problem: problem, Proposal: proposal}).OneStep(startT, temperatures)
	must(t, err)
	return means
}

// stepTolerance is the error allowed in G, as a share of the standard deviation at the start.
const stepTolerance = 0.005

func TestOneStepRisesWithTemperatureThroughTheStartingMean(t *testing.T) {
	forRandomEnergies(t, func(t *testing.T, seed int, problem engine.Problem) {
		kinds := []string{"gaussian", "uniform", "cauchy", "drift", "gaussian"}
		proposal := engine.Proposal{Kind: kinds[seed%5], Scale: []float64{0.6}, Coordinatewise: new(seed%8 == 7)}
		startT := 0.2 * float64(1+seed%3)
		means := oneStep(t, problem, proposal, startT, 0, startT/2, startT, 2*startT, 100)
		for i := range means[1:] {
			if means[i] >= means[i+1] {
				t.Errorf("G does not rise: %v", means)
			}
		}
		start := boltzmannOf(t, problem, startT, engine.ExactQuery{OmitWells: true})
		within(t, "G at the starting temperature", means[2], start.Mean, stepTolerance*math.Sqrt(start.Variance))
	})
}

func tilted(x float64) float64 { return (x*x-1)*(x*x-1) + 0.3*x }

// stepOnLine is G for the tilted wells, by quadrature over the state and the proposals within reach of it.
func stepOnLine(density func(step float64) float64, reach float64, hastings bool, startT, T float64) float64 {
	nodes, weights := panels(12, plane[:]...)
	energies, start := mapped(nodes, tilted), onLine(tilted, startT, plane[:]...)
	mean := start.mean
	for i, from := range nodes {
		p := weights[i] * math.Exp(-energies[i]/startT-start.logZ)
		targets, widths := panels(8, max(plane[0], from-reach), from, min(plane[1], from+reach))
		for j, to := range targets {
			rise, ratio := tilted(to)-energies[i], 1.0
			if hastings {
				ratio = density(from-to) / density(to-from)
			}
			mean += p * widths[j] * density(to-from) * min(1, ratio*math.Exp(-rise/T)) * rise
		}
	}
	return mean
}

func TestOneStepMatchesAnotherQuadrature(t *testing.T) {
	slow(t)
	const energy, startT = "(x^2 - 1)^2 + 0.3*x", 0.5
	problem, scale, drift := formula(energy, plane), []float64{0.5}, []float64{0.4}
	start := onLine(tilted, startT, plane[:]...)
	tolerance := stepTolerance * math.Sqrt(start.variance)
	drifting := distuv.Normal{Mu: 0.4, Sigma: 0.5}.Prob
	for name, c := range map[string]struct {
		proposal engine.Proposal
		density  func(float64) float64
		reach    float64
		hastings bool
	}{
		"gaussian":    {gaussian(0.5), distuv.Normal{Sigma: 0.5}.Prob, 4, false},
		"uniform":     {engine.Proposal{Kind: "uniform", Scale: scale}, distuv.Uniform{Min: -0.5, Max: 0.5}.Prob, 0.5, false},
		"cauchy":      {engine.Proposal{Kind: "cauchy", Scale: scale}, distuv.StudentsT{Sigma: 0.5, Nu: 1}.Prob, 4, false},
		"drift":       {engine.Proposal{Kind: "drift", Scale: scale, Drift: drift}, drifting, 4, true},
		"uncorrected": {engine.Proposal{Kind: "drift", Scale: scale, Drift: drift, Hastings: new(false)}, drifting, 4, false},
	} {
		temperatures := []float64{0.1, startT, 3}
		got := oneStep(t, problem, c.proposal, startT, temperatures...)
		for i, T := range temperatures {
			within(t, name, got[i], stepOnLine(c.density, c.reach, c.hastings, startT, T), tolerance)
		}
		if keeps := math.Abs(got[1]-start.mean) <= tolerance; keeps == (name == "uncorrected") {
			t.Errorf("%s: G(T') is %v and F(T') is %v", name, got[1], start.mean)
		}
	}

	change := stepOnLine(distuv.Normal{Sigma: 0.5}.Prob, 4, false, startT, 3) - start.mean
	inTurn := gaussian(0.5)
	inTurn.Coordinatewise = new(true)
	twice := formula(energy+" + (y^2 - 1)^2 + 0.3*y", plane, plane)
	within(t, "coordinate by coordinate", oneStep(t, twice, inTurn, startT, 3)[0], 2*(start.mean+change), math.Sqrt2*tolerance)

	// A joint move fails when y leaves its range, of width 4, which it does with the chance E|step|/4.
	stays := 1 - 0.8*math.Sqrt(2/math.Pi)/4
	within(t, "jointly", oneStep(t, formula(energy, plane, plane), gaussian(0.5, 0.8), startT, 3)[0], start.mean+stays*change, tolerance)
}
