package main

import (
	"math"
	"math/rand/v2"

	"github.com/anneal/anneal/engine"
)

// energies are those of web/bench/problems.mjs, under the same names.
var energies = map[string]func(point []float64) float64{
	"rastrigin": func(point []float64) float64 {
		x, y := point[0], point[1]
		return 20 + x*x + y*y - 10*(math.Cos(2*math.Pi*x)+math.Cos(2*math.Pi*y))
	},
	"himmelblau": func(point []float64) float64 {
		x, y := point[0], point[1]
		first, second := x*x+y-11, x+y*y-7
		return first*first + second*second
	},
	"ackley": func(point []float64) float64 {
		squares, cosines := 0.0, 0.0
		for _, x := range point {
			squares += x * x
			cosines += math.Cos(2 * math.Pi * x)
		}
		return 20 + math.E - 20*math.Exp(-0.2*math.Sqrt(0.1*squares)) - math.Exp(0.1*cosines)
	},
}

// annealPlainly is the yardstick: the scene's Metropolis sweeps as one would write them with Go's standard library,
// keeping no statistics and no best. It returns the share of proposals accepted.
func annealPlainly(energy func([]float64) float64, scene engine.Scene) float64 {
	dimension, bound := len(scene.Problem.Bounds), scene.Problem.Bounds[0][1]
	temperature, scale := *scene.Schedule.Temperature, scene.Proposal.Scale[0]
	random := rand.New(rand.NewPCG(1, 2))

	states, current := make([][]float64, *scene.Chains), make([]float64, *scene.Chains)
	for chain := range states {
		for range dimension {
			states[chain] = append(states[chain], (2*random.Float64()-1)*bound)
		}
		current[chain] = energy(states[chain])
	}

	tried, accepted := make([]float64, dimension), 0
	for range *scene.Sweeps {
		for chain, state := range states {
			inside := true
			for k, x := range state {
				tried[k] = x + scale*random.NormFloat64()
				inside = inside && math.Abs(tried[k]) <= bound
			}
			if !inside {
				continue
			}
			triedEnergy := energy(tried)
			if rise := triedEnergy - current[chain]; rise <= 0 || random.Float64() < math.Exp(-rise/temperature) {
				copy(state, tried)
				current[chain] = triedEnergy
				accepted++
			}
		}
	}
	return float64(accepted) / float64(len(states)**scene.Sweeps)
}
