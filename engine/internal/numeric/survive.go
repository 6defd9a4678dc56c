package numeric

// Survives is true with probability exp(-x), for x ≥ 0. It uses von Neumann's method, which only compares uniform
// draws: a falling run of them below x ≤ 1 has an even length with that probability.
func (s *SplitMix) Survives(x float64) bool {
	for ; x > 0; x-- {
		even := true
		for last, next := min(x, 1), s.Unit(); next < last; last, next = next, s.Unit() {
			even = !even
		}
		if !even {
			return false
		}
	}
	return true
}
