package exact

import (
	"math"
	"slices"
)

// Well is a basin of the energy: the states from which steepest descent leads to one bottom.
type Well struct {
	State []float64
	// Share is the well's probability, and Chains is its share of the given states.
	Energy, Share, Chains float64
}

// Wells returns the wells that hold the most probability or the most of some states, which are given one
// after another. They come by falling share. One with no state and next to no probability is left out.
func (d *Distribution) Wells(most int, states []float64) []Well {
	const leastShare = 1e-6
	b := d.findBasins()
	b.mergeShallow()
	shares, chains := make([]float64, len(b.energies)), make([]float64, len(b.energies))
	for _, c := range b.members {
		d.eachNode(c, func(n int, share float64) { shares[b.bottom(int32(c.firstNode+n))] += share })
	}
	count := len(states) / len(d.axes)
	for i := range count {
		if n := b.sampleNear(d.placeAt(states[i*len(d.axes):])); n >= 0 {
			chains[b.bottom(n)]++
		}
	}

	var bottoms []int32
	var importance []float64
	for n, share := range shares {
		if share > leastShare || chains[n] > 0 {
			chains[n] /= float64(max(1, count))
			bottoms, importance = append(bottoms, int32(n)), append(importance, -max(share, chains[n]))
		}
	}
	var found []Well
	var falling []float64
	for _, i := range rising(importance)[:min(most, len(bottoms))] {
		n := bottoms[i]
		at, energy := d.polish(b.placeOf(n), b.energies[n], b.members[int(n)/b.perLeaf()])
		found, falling = append(found, Well{d.state(at), energy, shares[n], chains[n]}), append(falling, -shares[n])
	}
	wells := make([]Well, len(found))
	for rank, i := range rising(falling) {
		wells[rank] = found[i]
	}
	return wells
}

// rising returns the positions of some numbers from the least to the greatest, with ties in their first order.
// It sorts only floats, because every other kind of sort adds to the download.
func rising(keys []float64) []int {
	sorted := append([]float64(nil), keys...)
	slices.Sort(sorted)
	positions, ties := make([]int, len(keys)), make([]int, len(keys))
	for i, key := range keys {
		rank, _ := slices.BinarySearch(sorted, key)
		positions[rank+ties[rank]] = i
		ties[rank]++
	}
	return positions
}

// eachNode gives the share of the whole mass that each of a leaf's samples stands for, unless that is 0.
func (d *Distribution) eachNode(c *cell, visit func(n int, share float64)) {
	if c.share == 0 {
		return
	}
	scale := c.share * c.volume / c.mass
	for n, f := range c.energies {
		if w := boltzmann((f - c.lowest) / d.T); w > 0 {
			visit(n, scale*w*weights[n%order]*d.rowWeights[n/order])
		}
	}
}

// pass is a way from one basin to another, over the given energy.
type pass struct {
	bottoms [2]int32
	energy  float64
}

// mergeShallow joins each basin to a deeper one if the barrier between them is an artefact of sampling, as it is
// along a curved valley or on a plateau: no higher than the rise from its bottom to the samples around it.
func (b *basins) mergeShallow() {
	const highestArtefact = 0.25 // of T
	passes, rise := b.survey()
	heights := make([]float64, len(passes))
	for i, p := range passes {
		heights[i] = p.energy
	}
	for _, i := range rising(heights) {
		p := passes[i]
		deep, shallow := b.bottom(p.bottoms[0]), b.bottom(p.bottoms[1])
		if b.energies[shallow] < b.energies[deep] {
			deep, shallow = shallow, deep
		}
		if p.energy-b.energies[shallow] <= min(rise[shallow], highestArtefact*b.T) {
			b.drain[shallow] = deep
		}
	}
}

// survey lists the lowest passes between basins, and the largest rise from each bottom to a neighbouring sample.
func (b *basins) survey() (passes []pass, rise map[int32]float64) {
	for n := range b.drain {
		b.drain[n] = b.bottom(int32(n))
	}
	rise = map[int32]float64{}
	known := map[[2]int32]int{}
	meet := func(m, n int32) {
		energy := max(b.energies[m], b.energies[n])
		if energy == infinity {
			return
		}
		for _, end := range [2]int32{m, n} {
			if b.drain[end] == end {
				rise[end] = max(rise[end], energy-b.energies[end])
			}
		}
		bottoms := [2]int32{min(b.drain[m], b.drain[n]), max(b.drain[m], b.drain[n])}
		if i, found := known[bottoms]; found {
			passes[i].energy = min(passes[i].energy, energy)
		} else if bottoms[0] != bottoms[1] {
			known[bottoms] = len(passes)
			passes = append(passes, pass{bottoms, energy})
		}
	}
	pairs := b.pairsInLeaf()
	for _, c := range b.members {
		for i := range pairs {
			m, n := int32(c.firstNode)+pairs[i].from, int32(c.firstNode)+pairs[i].to
			if bottom := b.drain[m]; bottom != b.drain[n] || bottom == m || bottom == n {
				meet(m, n)
			}
		}
	}
	for _, crossing := range b.crossings {
		if m, n := crossing[0], crossing[1]; b.drain[m] != b.drain[n] || b.drain[m] == m || b.drain[n] == n {
			meet(m, n)
		}
	}
	return passes, rise
}

// polish moves a sample of a leaf down to the bottom nearby, by compass search.
func (d *Distribution) polish(at place, energy float64, c *cell) (place, float64) {
	const rounds = 40
	step := widestGap / 2
	for range rounds {
		var trials []place
		for _, direction := range onward {
			for _, signed := range [2]float64{step, -step} {
				trial := at
				for k := range d.axes {
					trial[k] = math.Min(math.Max(at[k]+signed*float64(direction[k])*c.width(k), d.low[k]), d.high[k])
				}
				trials = append(trials, trial)
			}
		}
		before := energy
		for i, f := range d.at(trials) {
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
