package sampler

// moments gathers the energies of chains at the ends of sweeps. Its sums are taken about the first of them,
// so that a large offset costs no digits.
type moments struct {
	count, accepted           int64
	origin, sum, sumOfSquares float64
}

func (m *moments) add(energy float64, accepted int64) {
	if m.count == 0 {
		m.origin = energy
	}
	deviation := energy - m.origin
	m.count++
	m.accepted += accepted
	m.sum += deviation
	m.sumOfSquares += float64(deviation * deviation)
}

// tally is finite. A sweep has this many proposals.
func (m moments) tally(proposals int) Tally {
	count := float64(m.count)
	mean := m.sum / count
	return Tally{
		Mean:       Saturate(m.origin + mean),
		Variance:   max(0, Saturate(m.sumOfSquares/count-float64(mean*mean))),
		Acceptance: float64(m.accepted) / (count * float64(proposals)),
	}
}
