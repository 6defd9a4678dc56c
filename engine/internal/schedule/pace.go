package schedule

import (
	"math"
	"slices"
)

// pace shares a run's time among the intervals between a pilot's levels. Every interval gets some.
func pace(levels []level, dimension float64) []float64 {
	const openingShare, decidingShare, steadyShare = 0.3, 0.4, 0.3
	opening, deciding, steady := make([]float64, len(levels)-1), decisions(levels, dimension), fluctuations(levels, dimension)
	// In the first decades the chains gather from the whole space, which a pilot of few chains may not see.
	for i := range min(len(opening), 3*transitionWidth(dimension)) {
		opening[i] = 1
	}
	times := make([]float64, len(opening))
	addShare(times, opening, openingShare)
	// A few drops are chance, so the full share takes about one for each chain.
	addShare(times, deciding, decidingShare*min(1, sum(deciding)/float64(len(levels[0].energies))))
	// Steps need some sweeps to follow each decade, so a longer way down gets a larger share.
	addShare(times, steady, steadyShare*max(1, float64(len(levels))/UsualLevels))
	return times
}

// fluctuations weighs each interval by σ/T, which keeps the distributions at successive sweeps equally far apart.
// σ² is the variance of each chain's own energy, since that between chains frozen in different wells never falls.
// The weight is about 1 in a smooth well.
func fluctuations(levels []level, dimension float64) []float64 {
	const least, most = 0.1, 2
	weights := make([]float64, len(levels)-1)
	for i := range weights {
		squares := 0.0
		for chain, energy := range levels[i].energies {
			change := (energy - levels[i+1].energies[chain]) / levels[i].temperature
			if square := float64(change * change); square > 0 {
				squares += min(square/dimension, most*most)
			}
		}
		weights[i] = max(least, math.Sqrt(squares/float64(len(levels[i].energies))))
	}
	return weights
}

// transitionWidth is how many levels either side of a temperature belong to one change in the chains' wells.
// The range of log T over which equilibrium changes narrows as the square root of the dimension.
func transitionWidth(dimension float64) int {
	return min(levelsPerDecade, int(math.Ceil(5/math.Sqrt(dimension))))
}

// decisions weighs the temperatures at which the pilot fell out of equilibrium. A chain that drops by far more
// than heat explains has left a wrong well, or crept down a valley, too late. Slower cooling would have let it
// do so at a temperature comparable to the drop. A chain that ends above another has such a drop still to make.
//
// A chain that has fallen behind goes on dropping at every level, so the kth drop in a row counts only 1/k.
func decisions(levels []level, dimension float64) []float64 {
	width := transitionWidth(dimension)
	thermal := float64(dimension/4) + float64(3*math.Sqrt(dimension/2)) + 2
	weights := make([]float64, len(levels)-1)
	final := levels[len(levels)-1].energies
	lowest := slices.Min(final)
	for chain := range final {
		inRow := 0
		for i, present := range levels {
			after := lowest
			if i+1 < len(levels) {
				after = levels[i+1].energies[chain]
			}
			due := (present.energies[chain] - after) / thermal
			if due <= present.temperature {
				inRow = 0
				continue
			}
			inRow++
			at := i
			for at > 0 && levels[at].temperature < due {
				at--
			}
			for near := max(0, at-width); near < min(len(weights), at+width); near++ {
				weights[near] += 1 / float64(2*width*inRow)
			}
		}
	}
	return weights
}

// addShare adds weights to times, scaled to make up this share. Weights that are all 0 add nothing.
func addShare(times, weights []float64, share float64) {
	if whole := sum(weights); whole > 0 {
		for i, weight := range weights {
			times[i] += share * weight / whole
		}
	}
}

func sum(values []float64) float64 {
	total := 0.0
	for _, x := range values {
		total += x
	}
	return total
}
