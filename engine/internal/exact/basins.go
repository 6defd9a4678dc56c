package exact

import "math"

// basins is the watershed of the mesh: every sample drains to its steepest lower neighbour.
// Samples are numbered leaf by leaf.
type basins struct {
	*Distribution
	samples []sample
	// pairs are the neighbours within a leaf, and crossings are those in different leaves.
	pairs     []pair
	crossings []link
}

type sample struct {
	energy float64
	// drain makes a union-find forest, whose roots are the bottoms.
	drain int32
	// steepest is the square of the slope down to the drain, with the whole box taken as a square.
	steepest float64
}

type link struct{ from, to int32 }

// pair has the squares of the distances between two samples, as shares of each side of their leaf.
type pair struct {
	link
	squares [2]float64
}

// onward lists half of a sample's eight neighbours, as steps along each axis, so that each pair is met once.
var onward = [...][2]int{{1, 0}, {-1, 1}, {0, 1}, {1, 1}}

func (d *Distribution) findBasins() *basins {
	b := &basins{Distribution: d, samples: make([]sample, len(d.leaves)*d.perLeaf())}
	for i, c := range d.leaves {
		c.firstNode = i * d.perLeaf()
		for n, f := range c.energies {
			b.samples[c.firstNode+n] = sample{energy: f, drain: int32(c.firstNode + n)}
		}
	}
	b.listPairs()
	for _, c := range d.leaves {
		b.descend(c)
		for k := range d.axes {
			b.cross(c, k, 0)
			b.cross(c, k, order-1)
		}
	}
	b.settle()
	return b
}

func (b *basins) leafOf(n int32) *cell { return b.leaves[int(n)/b.perLeaf()] }

func (b *basins) listPairs() {
	for n := range b.perLeaf() {
		for _, step := range onward {
			i, j := n%order+step[0], n/order+step[1]
			if 0 <= i && i < order && j < len(b.rowWeights) {
				dx, dy := nodes[i]-nodes[n%order], nodes[j]-nodes[n/order]
				b.pairs = append(b.pairs, pair{link{int32(n), int32(j*order + i)}, [2]float64{dx * dx, dy * dy}})
			}
		}
	}
}

// offer drains the higher of two samples to the other, unless it knows a steeper way. Level ground drains
// towards lower numbers.
func (b *basins) offer(from, to int32, squareDistance float64) {
	high, low := &b.samples[from], &b.samples[to]
	drop := high.energy - low.energy
	if drop < 0 || (drop == 0 && from < to) {
		high, to = low, from
	}
	if slope := drop * drop / squareDistance; slope >= high.steepest && high.energy < infinity {
		high.steepest, high.drain = slope, to
	}
}

func (b *basins) descend(c *cell) {
	first, dx, dy := int32(c.firstNode), c.width(0)/b.width(0), c.width(1)/b.width(1)
	for i := range b.pairs {
		p := &b.pairs[i]
		b.offer(first+p.from, first+p.to, p.squares[0]*dx*dx+p.squares[1]*dy*dy)
	}
}

// cross links the samples along one side of a leaf, the first or last along axis k, to the nearest beyond it.
func (b *basins) cross(c *cell, k, side int) {
	strides := [2]int{1, order}
	var outside place
	outside[k] = math.Nextafter(c.low[k], -infinity)
	if side > 0 {
		outside[k] = math.Nextafter(c.high[k], infinity)
	}
	neighbour := c
	for j := range b.rowWeights {
		outside[1-k] = c.along(1-k, nodes[j])
		// Of two leaves, the one with the closer samples links them, or else the earlier.
		neighbour = neighbour.leafAt(outside)
		if neighbour == nil || c.level[1-k] < neighbour.level[1-k] || (c.level[1-k] == neighbour.level[1-k] && side == 0) {
			return
		}
		facing := neighbour.nearestNode(1-k, outside[1-k])
		across := nodes[0] * (c.width(k) + neighbour.width(k)) / b.width(k)
		along := (neighbour.along(1-k, nodes[facing]) - outside[1-k]) / b.width(1-k)
		from := int32(c.firstNode + side*strides[k] + j*strides[1-k])
		to := int32(neighbour.firstNode + (order-1-side)*strides[k] + facing*strides[1-k])
		b.crossings = append(b.crossings, link{from, to})
		b.offer(from, to, across*across+along*along)
	}
}

//go:noinline
func (b *basins) bottom(n int32) int32 {
	for {
		s := &b.samples[n]
		if s.drain == n {
			return n
		}
		s.drain = b.samples[s.drain].drain
		n = s.drain
	}
}

// settle drains every sample straight to its bottom.
func (b *basins) settle() {
	for n := range b.samples {
		s := &b.samples[n]
		if s.drain = b.samples[s.drain].drain; b.samples[s.drain].drain != s.drain {
			s.drain = b.bottom(s.drain)
		}
	}
}

// liesInOne reports whether a leaf's samples, once settled, share one bottom, and that lies elsewhere.
func (b *basins) liesInOne(c *cell) bool {
	samples := b.samples[c.firstNode:][:len(c.energies)]
	bottom := samples[0].drain
	for i := range samples {
		if samples[i].drain != bottom {
			return false
		}
	}
	return b.leafOf(bottom) != c
}

// sampleNear returns the sample nearest to a place, or its leaf's lowest if that one is undefined, or else -1.
func (b *basins) sampleNear(p place) int32 {
	c := b.root.leafAt(p)
	if c == nil || c.lowest == infinity {
		return -1
	}
	nearest := c.nearestSample(p)
	for n := 0; c.energies[nearest] == infinity; n++ {
		if c.energies[n] == c.lowest {
			nearest = n
		}
	}
	return int32(c.firstNode + nearest)
}
