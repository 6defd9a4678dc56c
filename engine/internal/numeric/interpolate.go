package numeric

// Interpolator returns the function that maps [0, 1] onto a range, linearly in x or in log x. Rounding never takes it
// outside the range.
func Interpolator(low, high float64, isLog bool) func(fraction float64) float64 {
	origin, end := low, high
	if isLog {
		origin, end = Scalar(Log, low), Scalar(Log, high)
	}
	width := end - origin
	return func(fraction float64) float64 {
		x := origin + float64(fraction*width)
		if isLog {
			x = Scalar(Exp, x)
		}
		if x < low { // min and max are calls in WebAssembly
			return low
		} else if x > high {
			return high
		}
		return x
	}
}
