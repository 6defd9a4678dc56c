package schedule

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/numeric"
)

const (
	coldest = 1e-300 // keeps a geometric segment's ends positive
	digits  = 3
)

// Automatic chooses a schedule from the energies of random states and from a pilot, which may be nil.
// Its start and its pace depend only on differences of energy, so they follow the energy's units.
func Automatic(random []float64, pilot Pilot, dimension int) []Point {
	sorted := slices.Sorted(slices.Values(random))
	// At this temperature chains roam most of the space.
	hot := gapAbove(sorted, len(sorted)/2)
	if pilot == nil {
		low := min(gapAbove(sorted, len(sorted)/50), hot/10)
		return []Point{{0, tidy(hot)}, {0.1, tidy(low)}, {0.85, tidy(low * 1e-6)}, {1, tidy(low * leastCooling)}}
	}
	levels := cool(pilot, max(hot, coldest), sorted[0])
	levels = withoutIdleHeat(levels, float64(dimension))
	levels = warmedForDeepWells(levels, float64(dimension))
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

// withoutIdleHeat drops the first levels, if the pilot's chains hardly felt the energy there. That happens when
// rare states are far higher than the rest, as when two atoms overlap: they set the gap between random states,
// but excluding them confines the chains very little.
func withoutIdleHeat(levels []level, dimension float64) []level {
	const margin = 1
	deciding, weights := decisions(levels, dimension), fluctuations(levels, dimension)
	// A coordinate that the energy ignores lowers the weight of every level alike.
	felt := min(0.5, quantile(weights, 0.5)/3)
	for i, fluctuation := range weights {
		if fluctuation >= felt || deciding[i] > 0 {
			return levels[max(0, i-margin):]
		}
	}
	return levels
}

// warmedForDeepWells adds hotter levels if the pilot fell into a narrow well far deeper than its first
// temperature. A run that started below the temperature at which that well fills would be a quench.
func warmedForDeepWells(levels []level, dimension float64) []level {
	depth := quantile(levels[0].energies, 0.5) - slices.Min(levels[len(levels)-1].energies)
	fills := min(depth, math.MaxFloat64) / (4 * dimension)
	for levels[0].temperature < fills && len(levels) < 2*mostLevels {
		levels = slices.Insert(levels, 0, level{levels[0].temperature / levelRatio, levels[0].energies})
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
		logRatio := numeric.Scalar(numeric.Log, levels[i+1].temperature/levels[i].temperature)
		cooling := numeric.Scalar(numeric.Exp, (due-passed)/times[i]*logRatio)
		points = append(points, Point{piece / pieces, tidy(levels[i].temperature * cooling)})
	}
	// The stiffest direction decides when the pilot's steps have settled, so the run goes further for the softest.
	const beyondPilot = 100
	return append(points, Point{1, tidy(levels[len(levels)-1].temperature / beyondPilot)})
}
