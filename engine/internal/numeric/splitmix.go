package numeric

// Stream selects one of the independent random sequences of a seed.
type Stream uint64

// The streams, by use. Changing a value changes every run that uses it. Races and lines share theirs.
const (
	ForChains     Stream = 1
	ForStarts     Stream = 2
	ForPilot      Stream = 3
	ForInspection Stream = 16
	ForMixing     Stream = 17
	ForLines      Stream = 32 // the directions of proposals along lines
	ForRaces      Stream = 32
	ForCandidates Stream = 33
	ForSearches   Stream = 34
	ForPolish     Stream = 35
)

// SplitMix is the scalar generator SplitMix64 (Steele, Lea and Flood, "Fast splittable pseudorandom number generators",
// OOPSLA, 2014). It serves draws outside lane programs.
type SplitMix struct{ state uint64 }

// NewSplitMix scrambles the seed, so that neighbouring seeds do not give overlapping streams.
func NewSplitMix(seed int64, stream Stream) *SplitMix {
	scrambler := SplitMix{uint64(seed) | uint64(stream)<<56}
	return &SplitMix{scrambler.Next()}
}

// Next returns 64 random bits. Two calls in a row never both return 0.
func (s *SplitMix) Next() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Unit is uniform on (0, 1). The outer conversion keeps its product from being fused with a caller's sum.
func (s *SplitMix) Unit() float64 { return float64(float64(s.Next()>>11|1) * 0x1p-53) }

// Below is uniform on the whole numbers from 0 to n - 1, for n ≥ 1. The product never rounds up to n.
func (s *SplitMix) Below(n int) int { return int(s.Unit() * float64(n)) }

// BernoulliExp is true with probability exp(-x), for x ≥ 0. It only compares uniform draws: a descending run of them
// below x ≤ 1 has even length with that probability (von Neumann, "Various techniques used in connection with random
// digits", National Bureau of Standards Applied Mathematics Series 12, 1951).
func (s *SplitMix) BernoulliExp(x float64) bool {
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
