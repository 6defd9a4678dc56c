package schedule

import (
	"math"
	"slices"
)

// Automatic chooses a schedule from the energies of randomly drawn states. It uses only their differences,
// so adding a constant to the energy changes nothing and multiplying it scales every temperature alike.
//
// It starts at the gap between the median and the lowest energy, where chains roam most of the space.
// Most of the run goes to cooling from there to well below the gaps among the lowest few, which is when
// chains choose their wells. The rest drops quickly through six more decades, to settle on the bottom.
func Automatic(energies []float64) []Point {
	const (
		choosingShare = 0.7
		settlingRatio = 1e-6
		belowLowGaps  = 30
		leastCooling  = 300
	)
	sorted := slices.Sorted(slices.Values(energies))
	hot := gapAbove(sorted, len(sorted)/2)
	chosen := min(gapAbove(sorted, len(sorted)/200)/belowLowGaps, hot/leastCooling)
	const coldest = 1e-300 // keeps a geometric segment's ends positive
	return []Point{{0, hot}, {choosingShare, max(chosen, coldest)}, {1, max(chosen*settlingRatio, coldest)}}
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
