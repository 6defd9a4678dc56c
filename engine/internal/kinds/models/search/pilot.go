package search

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/schedule"
)

// level is what a pilot measures at one temperature.
type level struct {
	temperature float64
	// ascents is the share of the proposals that were accepted and raised the energy.
	ascents float64
	// persistence is the variance between the chains' mean energies, as a share of the variance of all their energies.
	// It is near 0 while each chain visits all that the others do, and nears 1 as they freeze.
	persistence  float64
	mean, spread float64
}

// Cooling runs a pilot from some random states, and returns the automatic schedule with the proposals that it made.
// The pilot takes about budget operations.
func (m *Moves) Cooling(starts [][]float64, scales Scales, settings Settings, budget float64) ([]schedule.Point, int64) {
	const usualLevels, maxLevels, maxSweeps = 24, 80, 64
	ratio := 1.5
	sweeps := int(min(maxSweeps, budget/(usualLevels*float64(settings.Chains)*m.Work)))
	if sweeps < 2 {
		sweeps, ratio = 1, 2.5
	}
	settings.Sweeps, settings.Floors = maxLevels*sweeps+1, scales.Floors
	c := m.NewChains(starts, settings)

	var levels []level
	for temperature := 8 * scales.Change; len(levels) < maxLevels; temperature /= ratio {
		levels = append(levels, c.hold(temperature, sweeps))
		if l := levels[len(levels)-1]; Tune("debug", 0) > 0 {
			println(len(levels), sweeps, schedule.Rounded(l.temperature, 3), "asc", int(l.ascents*1e4), "pers", int(l.persistence*100), "mean", l.mean, "sd/T", int(100*l.spread/l.temperature), "V", c.Sum(c.violation)/float64(c.Lanes))
		}
		if m.isFrozen(levels) {
			break
		}
	}
	return m.scheduleFrom(levels), int64(len(levels) * sweeps * settings.Chains * m.Proposals)
}

// hold makes some sweeps at one temperature, and measures the last three quarters of them.
func (c *Chains) hold(temperature float64, sweeps int) level {
	burnIn := sweeps / 4
	energies := make([][]float64, c.Lanes)
	ascents := 0.0
	for sweep := range sweeps {
		if sweep == burnIn {
			ascents = c.Sum(c.ascents)
		}
		c.Step(0, temperature)
		c.Adapt()
		for chain := 0; chain < c.Lanes && sweep >= burnIn; chain++ {
			energies[chain] = append(energies[chain], c.penalisedEnergy(chain))
		}
	}
	found := level{temperature: temperature, ascents: (c.Sum(c.ascents) - ascents) / float64((sweeps-burnIn)*c.Lanes*c.proposals())}
	var means []float64
	for _, each := range energies {
		mean, _ := meanAndVariance(each)
		means = append(means, mean)
	}
	mean, between := meanAndVariance(means)
	_, total := meanAndVariance(slices.Concat(energies...))
	if found.mean, found.spread = mean, math.Sqrt(total); total > 0 {
		found.persistence = between / total
	}
	return found
}

func meanAndVariance(values []float64) (mean, variance float64) {
	for i, x := range values {
		before := x - mean
		mean += before / float64(i+1)
		variance += float64(before * (x - mean))
	}
	return mean, variance / float64(len(values))
}

func (m *Moves) isFrozen(levels []level) bool {
	last := levels[len(levels)-1]
	if m.HasReal() {
		return last.temperature < 1e-6*levels[0].temperature
	}
	return len(levels) > 3 && last.ascents == 0 && levels[len(levels)-2].ascents == 0
}

func (m *Moves) scheduleFrom(levels []level) []schedule.Point {
	most := 0.0
	for _, l := range levels {
		most = max(most, l.ascents)
	}
	below := func(share float64) float64 {
		for _, l := range slices.Backward(levels) {
			if l.ascents > share {
				return l.temperature
			}
		}
		return levels[0].temperature
	}
	hot, low := below(Tune("hot", 0.3)*most), below(Tune("low", 0.003)*most)/1.5
	cold := min(levels[len(levels)-1].temperature, low/2)
	if m.HasReal() {
		hot, low = levels[0].temperature/8, levels[0].temperature/8e3
	}
	round := func(temperature float64) float64 { return schedule.Rounded(max(temperature, 1e-300), 3) }
	return []schedule.Point{{0, round(hot)}, {0.92, round(low)}, {1, round(cold)}}
}
