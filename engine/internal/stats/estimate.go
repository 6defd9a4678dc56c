// Package stats holds the intervals and tests by which races are judged. They have the same bits on every platform.
package stats

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/numeric"
)

// z is the normal quantile of a two-sided 95% interval.
const z = 1.959963984540054

// Quantile is the least of some values at or below which this share of them lies. It sorts them.
// It does not interpolate, so they may be infinite.
func Quantile(values []float64, share float64) float64 {
	slices.Sort(values)
	return values[max(1, int(math.Ceil(share*float64(len(values)))))-1]
}

// Proportion is Wilson's 95% interval for a share p of n independent trials.
func Proportion(p, n float64) (low, high float64) { return wilson(p, z*z/n) }

// wilson solves (p - q)² = w·q(1 - q) for q.
func wilson(p, w float64) (low, high float64) {
	lower := func(p float64) float64 {
		return 2 * p * p / (float64(2*p) + w + math.Sqrt(w*(w+float64(4*p*(1-p)))))
	}
	return lower(p), 1 - lower(1-p)
}

// Clustered estimates a share from those in independent groups of this many trials, which within a group may depend
// on one another in any way. The 95% interval is Wilson's, with Student's t and the number of independent trials
// that would vary as much as the groups do. If all trials agree that cannot be told, and a group counts as one.
func Clustered(shares []float64, size int) (p, low, high float64) {
	groups, squares := float64(len(shares)), 0.0
	for _, share := range shares {
		p += share
	}
	p /= groups
	for _, share := range shares {
		squares += float64((share - p) * (share - p))
	}
	worth := 1.0
	if 0 < p && p < 1 {
		worth = max(1, min(p*(1-p)*(groups-1)/squares, float64(size)))
	}
	t := student(groups - 1)
	low, high = wilson(p, t*t/(groups*worth))
	return p, low, high
}

// student is the quantile of Student's t that corresponds to z, by Fisher's expansion.
// From 7 degrees of freedom on it is good to 0.001.
func student(freedom float64) float64 {
	const (
		s      = z * z
		first  = z * (s + 1) / 4
		second = z * ((5*s+16)*s + 3) / 96
		third  = z * (((3*s+19)*s+17)*s - 15) / 384
	)
	return z + (first+(second+third/freedom)/freedom)/freedom
}

// Repeats is the least number of independent tries, each with chance p, of which one succeeds with chance 0.99:
// ⌈log 0.01 / log(1 - p)⌉. It is infinite if p is 0.
func Repeats(p float64) float64 {
	const logMiss, rounding = -2 * math.Ln10, 1e-9
	if p == 0 {
		return math.Inf(1)
	}
	return max(1, math.Ceil(logMiss/numeric.Scalar(numeric.Log1p, -p)-rounding))
}
