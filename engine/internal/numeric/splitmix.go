package numeric

// Purpose keeps the random numbers that one seed gives for different jobs apart.
type Purpose uint64

// The jobs that draw random numbers. Changing a value changes every run.
const (
	ForChains Purpose = iota + 1
	ForStarts
	ForPilot
)

// ForLines aims the steps of a proposal along lines.
const ForLines Purpose = 32

// SplitMix is the scalar generator SplitMix64 (Steele, Lea and Flood), for draws outside a sweep.
type SplitMix struct{ state uint64 }

// NewSplitMix scrambles the seed, so that neighbouring seeds do not give overlapping streams.
func NewSplitMix(seed int64, purpose Purpose) *SplitMix {
	scrambler := SplitMix{uint64(seed) | uint64(purpose)<<56}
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

// Unit is uniform on (0, 1).
func (s *SplitMix) Unit() float64 { return float64(s.Next()>>11|1) * 0x1p-53 }
