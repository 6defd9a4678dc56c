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
	persistence float64
	// mean and spread are those of the penalised energy.
	mean, spread float64
}

// Cooling runs a pilot from some random states, and returns the automatic schedule with the proposals that it made.
// The pilot takes about budget operations.
func (m *Moves) Cooling(starts [][]float64, scales Scales, settings Settings, budget float64) ([]schedule.Point, int64) {
	const usualLevels, maxLevels, maxSweeps, maxRatio = 24, 100, 64, 1e6
	affordable := budget / (usualLevels * float64(settings.Chains) * m.Work)
	sweeps, ratio := int(min(maxSweeps, affordable)), 1.5
	if sweeps < 2 {
		// Half as many levels make a sweep each, or what part of one they can afford.
		m, sweeps, ratio = m.shortened(2*affordable), 1, 2.5
	}
	settings.Sweeps, settings.Floors = usualLevels*sweeps, scales.Floors
	c := m.NewChains(starts, settings)

	levels := []level{c.hold(min(8*scales.Change, hottest), sweeps)}
	for last := levels[0]; len(levels) < maxLevels && last.temperature > coldest && !m.isFrozen(levels); levels = append(levels, last) {
		if len(levels) > usualLevels {
			// An energy that is still not frozen spans many orders of magnitude.
			ratio = min(ratio*math.Sqrt(math.Sqrt(ratio)), maxRatio)
		}
		last = c.hold(last.temperature/ratio, sweeps)
	}
	points := discreteSchedule(levels)
	if m.HasReal() {
		points = m.realSchedule(levels)
	}
	for i := range points {
		points[i][1] = schedule.Rounded(min(max(points[i][1], coldest), hottest), 3)
	}
	return points, int64(len(levels) * sweeps * settings.Chains * m.Proposals)
}

// shortened returns the same moves, with a share of the proposals in a sweep.
func (m *Moves) shortened(share float64) *Moves {
	const fewest = 8
	short := *m
	short.Proposals, short.inOrder = min(m.Proposals, max(fewest, int(share*float64(m.Proposals)))), false
	return &short
}

// The range of automatic temperatures.
const coldest, hottest = 1e-300, 1e300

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

// isFrozen reports whether cooling further would teach nothing.
func (m *Moves) isFrozen(levels []level) bool {
	const fewestLevels = 4
	if len(levels) < fewestLevels {
		return false
	}
	last, earlier := levels[len(levels)-1], levels[len(levels)-fewestLevels]
	if !m.HasReal() {
		return last.ascents == 0 && levels[len(levels)-2].ascents == 0
	}
	// Real unknowns never stop. Either the chains have come to rest in different wells, or heat no longer shows.
	const farApart, steady, unseen = 100, 0.7, 1e-8
	isParted := last.spread > farApart*m.thermalSpread(last) && last.spread > steady*earlier.spread
	return isParted || last.temperature < unseen*max(math.Abs(last.mean), unseen*min(1, levels[0].temperature))
}

// thermalSpread is above the standard deviation of the energy in any one smooth well.
func (m *Moves) thermalSpread(l level) float64 { return l.temperature * math.Sqrt(2*float64(m.Free())) }

// lastWhere returns the temperature of the coldest level that passes a test, or else of the first.
func lastWhere(levels []level, test func(level) bool) float64 {
	for _, l := range slices.Backward(levels) {
		if test(l) {
			return l.temperature
		}
	}
	return levels[0].temperature
}

// realSchedule spends most of a run where the chains' energies begin to differ by more than heat explains. Where they
// never do, no temperature matters more than another.
func (m *Moves) realSchedule(levels []level) []schedule.Point {
	first, last := levels[0].temperature, levels[len(levels)-1].temperature
	freezing := lastWhere(levels, func(l level) bool { return l.spread < m.thermalSpread(l) })
	if freezing < 30*last {
		return []schedule.Point{{0, first / 8}, {1, last}}
	}
	return []schedule.Point{{0, 2 * freezing}, {0.7, freezing / 6}, {1, min(last, 1e-4*freezing)}}
}

// discreteSchedule runs from where ascents have fallen to three tenths of their highest rate, to where they have almost
// stopped. It spends three quarters of the run just around the freezing, if the pilot was long enough to show that.
// A run is far longer than its pilot, and so freezes later.
func discreteSchedule(levels []level) []schedule.Point {
	most := 0.0
	for _, l := range levels {
		most = max(most, l.ascents)
	}
	hot := lastWhere(levels, func(l level) bool { return l.ascents > 0.3*most })
	low := lastWhere(levels, func(l level) bool { return l.ascents > 0.003*most }) / 1.5
	cold := min(levels[len(levels)-1].temperature, low/2)
	if isTooShort := levels[0].persistence > 0.3; isTooShort {
		return []schedule.Point{{0, hot}, {0.92, low}, {1, cold}}
	}
	freezing := lastWhere(levels, func(l level) bool { return l.persistence < 0.5 && l.ascents > 0.01*most })
	top := 1.4 * freezing
	bottom := min(max(low, freezing/4), freezing)
	return []schedule.Point{{0, max(hot, 1.3*top)}, {0.06, top}, {0.82, bottom}, {0.97, min(low, bottom/1.2)}, {1, min(cold, bottom/2)}}
}
