package schedule

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/numeric"
)

// Pilot is a few chains that are annealed in order to plan a run.
type Pilot interface {
	// Hold runs the chains briefly at one temperature, and returns their energies in a new list.
	Hold(temperature float64) []float64
	// Settled reports whether the steps have become too short to matter.
	Settled() bool
}

const (
	// UsualLevels is the number of temperatures at which a pilot is held on a smooth bowl.
	UsualLevels     = 12 * levelsPerDecade
	mostLevels      = 30 * levelsPerDecade
	levelsPerDecade = 3
	levelRatio      = 0.4641588833612779 // 10^(-1/3)

	leastCooling = 1e-10
	coldest      = 1e-300 // keeps a geometric segment's ends positive
	digits       = 3
)

// level is one temperature of a pilot, and the energies that its chains had on leaving it.
type level struct {
	temperature float64
	energies    []float64
}

// Automatic chooses a schedule from the energies of random states and from a pilot, which may be nil.
// It uses only differences of energy, so adding a constant changes nothing and multiplying by one scales
// every temperature alike, to the digits that are kept.
//
// It starts at the gap between the lowest random energy and the median, where chains roam most of the space.
func Automatic(random []float64, pilot Pilot, dimension int) []Point {
	sorted := slices.Sorted(slices.Values(random))
	hot := gapAbove(sorted, len(sorted)/2)
	if pilot == nil {
		low := min(gapAbove(sorted, len(sorted)/50), hot/10)
		return []Point{{0, tidy(hot)}, {0.1, tidy(low)}, {0.85, tidy(low * 1e-6)}, {1, tidy(low * leastCooling)}}
	}
	levels := cool(pilot, max(hot, coldest))
	// The pilot may have fallen into a narrow well far deeper than any random state. A run that started below
	// the temperature at which that fills would be a quench.
	depth := sorted[len(sorted)/2] - slices.Min(levels[len(levels)-1].energies)
	for levels[0].temperature < min(depth, math.MaxFloat64)/float64(4*dimension) && len(levels) < 2*mostLevels {
		levels = append([]level{{levels[0].temperature / levelRatio, levels[0].energies}}, levels...)
	}
	return corners(levels, pace(levels, float64(dimension)))
}

// gapAbove is how far the energy of this rank, or the next that differs, lies above the lowest.
// It is 1 when they are all equal, since any temperature suits a flat energy.
func gapAbove(sorted []float64, rank int) float64 {
	for _, energy := range sorted[rank:] {
		if energy > sorted[0] {
			return min(energy-sorted[0], math.MaxFloat64)
		}
	}
	return 1
}

func tidy(temperature float64) float64 { return Rounded(max(temperature, coldest), digits) }

// cool anneals the pilot by at least leastCooling, and then until it has settled or stopped.
func cool(pilot Pilot, hot float64) []level {
	levels := []level{{hot, pilot.Hold(hot)}}
	for len(levels) < mostLevels {
		last := levels[len(levels)-1]
		next := level{temperature: last.temperature * levelRatio}
		next.energies = pilot.Hold(next.temperature)
		levels = append(levels, next)
		if next.temperature <= hot*leastCooling && (pilot.Settled() || slices.Equal(next.energies, last.energies)) {
			break
		}
	}
	return levels
}

// corners places a point at each tenth of the run, given the time that each level takes to reach the next.
func corners(levels []level, times []float64) []Point {
	const pieces = 10
	points := []Point{{0, tidy(levels[0].temperature)}}
	i, passed, whole := 0, 0.0, sum(times)
	for piece := 1.0; piece < pieces; piece++ {
		due := float64(whole * piece / pieces)
		for passed+times[i] < due {
			passed += times[i]
			i++
		}
		cooling := numeric.Scalar(numeric.Exp, (passed-due)/times[i]*(math.Ln10/levelsPerDecade))
		points = append(points, Point{piece / pieces, tidy(levels[i].temperature * cooling)})
	}
	// The stiffest direction decides when the pilot's steps have settled, so the run goes further for the softest.
	const beyondPilot = 100
	return append(points, Point{1, tidy(levels[len(levels)-1].temperature / beyondPilot)})
}
