package schedule

import (
	"math"
	"strconv"
)

// Rounded keeps some significant decimal digits of x. It is always finite.
func Rounded(x float64, digits int) float64 {
	const largest = 1e308
	// Text that FormatFloat wrote always parses.
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(math.Max(-largest, math.Min(x, largest)), 'e', digits-1, 64), 64)
	return rounded
}
