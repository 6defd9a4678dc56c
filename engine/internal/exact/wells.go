package exact

// Well is a basin of the energy: the states from which steepest descent leads to one bottom.
type Well struct {
	State []float64
	// Share is the well's probability, and Chains is its share of the given states.
	Energy, Share, Chains float64
}

// holding is what a basin holds.
type holding struct {
	bottom        int32
	share, chains float64
}

func (h *holding) importance() float64 { return max(h.share, h.chains) }

// Wells returns the wells that hold the most probability or the most of some states, which are given one
// after another. They come by falling share. One with no state and next to no probability is left out.
func (d *Distribution) Wells(most int, states []float64) []Well {
	const leastShare = 1e-6
	b := d.findBasins()
	b.mergeShallow()
	all := b.holdings(states)
	wells := make([]Well, most)
	for count := range wells {
		next := new(holding)
		for i := range all {
			if all[i].importance() > next.importance() {
				next = &all[i]
			}
		}
		if next.importance() < leastShare {
			return wells[:count]
		}
		rank := count
		for ; rank > 0 && wells[rank-1].Share < next.share; rank-- {
			wells[rank] = wells[rank-1]
		}
		at, energy := b.polish(next.bottom)
		wells[rank] = Well{d.state(at), energy, next.share, next.chains}
		*next = holding{}
	}
	return wells
}

// holdings shares out the probability and some states among the basins.
func (b *basins) holdings(states []float64) []holding {
	var all []holding
	numbers := make([]int32, len(b.samples)) // of each bottom in the list, counted from 1
	holdingOf := func(n int) *holding {
		bottom := b.samples[n].drain
		if numbers[bottom] == 0 {
			all = append(all, holding{bottom: bottom})
			numbers[bottom] = int32(len(all))
		}
		return &all[numbers[bottom]-1]
	}
	for _, c := range b.leaves {
		if b.liesInOne(c) {
			holdingOf(c.firstNode).share += c.share
		} else {
			b.eachNode(c, func(n int, share float64) { holdingOf(c.firstNode + n).share += share })
		}
	}
	for i := 0; i < len(states); i += len(b.axes) {
		if n := b.sampleNear(b.placeAt(states[i:])); n >= 0 {
			holdingOf(int(n)).chains += float64(len(b.axes)) / float64(len(states))
		}
	}
	return all
}

// eachNode gives the share of the whole mass that each of a leaf's samples stands for, unless that is negligible.
func (d *Distribution) eachNode(c *cell, visit func(n int, share float64)) {
	if c.share < negligible {
		return
	}
	scale := c.share * c.volume / c.mass
	for n, f := range c.energies {
		if u := (f - c.lowest) / d.T; u < weightless {
			visit(n, scale*boltzmann(u)*weights[n%order]*d.rowWeights[n/order])
		}
	}
}

// polish moves a sample down to the bottom nearby, by compass search.
func (b *basins) polish(n int32) (place, float64) {
	const rounds = 40
	c := b.leafOf(n)
	at, energy, step := c.node(int(n)-c.firstNode), b.samples[n].energy, widestGap/2
	trials := make([]place, 2*len(onward))
	for range rounds {
		for i := range trials {
			signed := step * float64(1-i%2*2)
			trials[i] = at
			for k := range b.axes {
				trials[i][k] = min(max(at[k]+signed*float64(onward[i/2][k])*c.width(k), b.low[k]), b.high[k])
			}
		}
		before := energy
		for i, f := range b.at(trials) {
			if f < energy {
				at, energy = trials[i], f
			}
		}
		if energy == before {
			step /= 2
		}
	}
	return at, energy
}
