package exact

// survey collects the passes between basins, and the largest rise from each bottom to a neighbouring sample.
type survey struct {
	*basins
	passes []link
	rise   []float64
}

// mergeShallow joins each basin to a deeper one if the barrier between them is an artefact of sampling, as it is
// along a curved valley or on a plateau: no higher than the differences between samples at its bottom or its pass.
func (b *basins) mergeShallow() {
	s := survey{basins: b, rise: make([]float64, len(b.samples))}
	for _, c := range b.leaves {
		if c.lowest == infinity || b.liesInOne(c) {
			continue
		}
		samples, first := b.samples[c.firstNode:], int32(c.firstNode)
		for i := range b.pairs {
			p := &b.pairs[i]
			if bottom := samples[p.from].drain; bottom != samples[p.to].drain || bottom == first+p.from || bottom == first+p.to {
				s.meet(first+p.from, first+p.to)
			}
		}
	}
	for _, crossing := range b.crossings {
		s.meet(crossing.from, crossing.to)
	}
	for _, pass := range s.passes {
		s.merge(pass)
	}
	b.settle()
}

func (s *survey) meet(m, n int32) {
	low, high := &s.samples[m], &s.samples[n]
	if high.energy < low.energy {
		low, high, m, n = high, low, n, m
	}
	if high.energy == infinity {
		return
	}
	if rise := high.energy - low.energy; low.drain == m && rise > s.rise[m] {
		s.rise[m] = rise
	}
	if low.drain != high.drain {
		s.passes = append(s.passes, link{m, n})
	}
}

// merge is given a pass with its higher sample last.
func (s *survey) merge(pass link) {
	// Where p_T has mass the samples are dense, and beside a jump the rise says nothing about their spacing.
	// There a barrier above this share of T is real.
	const highestArtefact, massless = 0.25, 1e-5
	deep, shallow := s.bottom(pass.from), s.bottom(pass.to)
	if deep == shallow {
		return
	}
	if s.samples[shallow].energy < s.samples[deep].energy {
		deep, shallow = shallow, deep
	}
	barrier := s.samples[pass.to].energy - s.samples[shallow].energy
	if c := s.leafOf(shallow); barrier > highestArtefact*s.T && (c.share > massless || !c.isContinuous()) {
		return
	}
	if barrier > s.rise[shallow] && !(barrier <= s.bend(pass.to)) {
		return
	}
	s.samples[shallow].drain = deep
}

// bend is how far a sample can lie above the floor of a valley that runs between it and the next: half the
// largest second difference around it.
func (s *survey) bend(n int32) (bend float64) {
	c := s.leafOf(n)
	for stride := 1; stride < len(c.energies) && c.isContinuous(); stride *= order {
		at := int(n) - c.firstNode
		i := at / stride % order
		at += (min(max(i, 1), order-2) - i) * stride
		bend = max(bend, (c.energies[at-stride]+c.energies[at+stride])/2-c.energies[at])
	}
	return bend
}
