package walk_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
)

const (
	chains = 20_000
	side   = 4 // cells along each axis
	cells  = side * side
	// unlikely is the chance that one test fails a right sampler.
	unlikely = 1e-6
)

// landscape is a random energy on a random box: waves, a cliff and an undefined corner. It is written in
// the fractions (u, v) of the sides, in which the base measure is uniform on a logarithmic axis too.
type landscape struct {
	axes        []walk.Axis
	waves       [3]struct{ height, across, up, phase float64 }
	cliff       float64
	temperature float64
}

func randomLandscape(random *rand.Rand, logarithmic bool) landscape {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	t := landscape{
		axes:        []walk.Axis{{Low: between(-3, 0), High: between(1, 3)}, {Low: between(0.01, 0.1), High: between(5, 50), Log: logarithmic}},
		temperature: math.Exp(between(-5, 5)),
	}
	t.cliff = between(-1, 1) * t.temperature
	for i := range t.waves {
		w := &t.waves[i]
		w.height, w.across, w.up, w.phase = between(0.2, 0.7)*t.temperature, between(-9, 9), between(-9, 9), between(0, 7)
	}
	return t
}

func (t landscape) at(u, v float64) float64 {
	if u < 0.1 && v < 0.2 {
		return math.NaN()
	}
	energy := 0.0
	if u > 0.6 {
		energy = t.cliff
	}
	for _, w := range t.waves {
		energy += w.height * math.Sin(w.across*u+w.up*v+w.phase)
	}
	return energy
}

// weight is at most 1, since the cliff and the waves are together at most 3.1·T deep.
func (t landscape) weight(u, v float64) float64 {
	if energy := t.at(u, v); !math.IsNaN(energy) {
		return math.Exp(-energy/t.temperature - 3.1)
	}
	return 0
}

func fraction(axis walk.Axis, x float64) float64 {
	if axis.Log {
		return math.Log(x/axis.Low) / math.Log(axis.High/axis.Low)
	}
	return (x - axis.Low) / (axis.High - axis.Low)
}

func along(axis walk.Axis, fraction float64) float64 {
	if axis.Log {
		return axis.Low * math.Pow(axis.High/axis.Low, fraction)
	}
	return axis.Low + fraction*(axis.High-axis.Low)
}

func (t landscape) energy(state []float64) float64 {
	return t.at(fraction(t.axes[0], state[0]), fraction(t.axes[1], state[1]))
}

func cellOf(u, v float64) int { return side*min(int(u*side), side-1) + min(int(v*side), side-1) }

// masses integrates p_T over each cell by the midpoint rule, on a grid with lines along every edge and jump.
func (t landscape) masses() (masses [cells]float64) {
	const points = 200
	total := 0.0
	for i := range points * points {
		u, v := (float64(i/points)+0.5)/points, (float64(i%points)+0.5)/points
		masses[cellOf(u, v)] += t.weight(u, v)
		total += t.weight(u, v)
	}
	for i := range masses {
		masses[i] /= total
	}
	return masses
}

// equilibrium draws independent states from p_T by rejection.
func (t landscape) equilibrium(random *rand.Rand) (states walk.States) {
	for len(states.Energies) < chains {
		if u, v := random.Float64(), random.Float64(); random.Float64() < t.weight(u, v) {
			states.Coordinates = append(states.Coordinates, along(t.axes[0], u), along(t.axes[1], v))
			states.Energies = append(states.Energies, t.at(u, v))
		}
	}
	return states
}

func (t landscape) locate(population *walk.Population) []int {
	located := make([]int, chains)
	var state []float64
	for chain := range located {
		_, state = population.Chain(chain, state[:0])
		located[chain] = cellOf(fraction(t.axes[0], state[0]), fraction(t.axes[1], state[1]))
	}
	return located
}

func square(x float64) float64 { return x * x }

// chanceOfImbalance is the p-value of Bowker's test that as many chains went from i to j as from j to i.
func chanceOfImbalance(before, after []int) float64 {
	var moves [cells][cells]float64
	for chain, from := range before {
		moves[from][after[chain]]++
	}
	var statistic, pairs float64
	for i := range cells {
		for j := range i {
			if both := moves[i][j] + moves[j][i]; both >= 10 {
				statistic += square(moves[i][j]-moves[j][i]) / both
				pairs++
			}
		}
	}
	return distuv.ChiSquared{K: pairs}.Survival(statistic)
}

// chanceOfMisfit is the p-value of Pearson's test that the chains fill the cells as p_T does.
func chanceOfMisfit(located []int, masses [cells]float64) float64 {
	var counts [cells]float64
	for _, cell := range located {
		counts[cell]++
	}
	statistic := 0.0
	for i, mass := range masses {
		statistic += square(counts[i]-chains*mass) / (chains * mass)
	}
	return distuv.ChiSquared{K: cells - 1}.Survival(statistic)
}

// The chains start in equilibrium and are independent, so both tests have their textbook distributions.
func TestMovesAreBalancedAndSweepsKeepEquilibrium(t *testing.T) {
	if testing.Short() {
		t.Skip("statistical")
	}
	for seed := range int64(4) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		problem := randomLandscape(random, seed%2 == 1)
		starts, masses := problem.equilibrium(random), problem.masses()
		space := walk.Space{Axes: problem.axes, Func: problem.energy}
		scale := []float64{problem.axes[0].Width() / 5, problem.axes[1].Width() / 4}
		drift := []float64{scale[0] / 2, -scale[1] / 2}

		for name, proposal := range map[string]walk.Proposal{
			"gaussian":          {Noise: walk.Gaussian},
			"uniform":           {Noise: walk.Uniform},
			"cauchy":            {Noise: walk.Cauchy},
			"drift":             {Noise: walk.Gaussian, Drift: drift, Hastings: true},
			"uncorrected drift": {Noise: walk.Gaussian, Drift: drift},
		} {
			right := proposal.Drift == nil || proposal.Hastings
			for _, proposal.Coordinatewise = range []bool{false, true} {
				proposal.Scale, proposal.Free = scale, walk.Free(space.Axes)
				label := fmt.Sprintf("terrain %d, %s, coordinatewise %v", seed, name, proposal.Coordinatewise)
				population := walk.StepConfig{}.Populate(space, proposal, starts, chains, seed, kerneltest.Quickest)
				located := problem.locate(population)
				for sweep := range 2 {
					for part := range proposal.Parts() {
						before := located
						population.Step(part, problem.temperature)
						located = problem.locate(population)
						if chance := chanceOfImbalance(before, located); (chance > unlikely) != right {
							t.Errorf("%s: step %d of sweep %d is balanced with p = %.2g", label, part, sweep, chance)
						}
					}
					if chance := chanceOfMisfit(located, masses); (chance > unlikely) != right {
						t.Errorf("%s: sweep %d keeps p_T with p = %.2g", label, sweep, chance)
					}
				}
			}
		}
	}
}
