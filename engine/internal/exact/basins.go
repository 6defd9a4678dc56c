package exact

import "math"

// basins is the watershed of the mesh: every sample drains to its steepest lower neighbour.
// Samples are numbered leaf by leaf, over the leaves that matter.
type basins struct {
	*Distribution
	members  []*cell
	energies []float64
	// drain is a union-find forest whose roots are the bottoms.
	drain []int32
	// crossings link samples at the edges of neighbouring leaves.
	crossings [][2]int32
}

// onward lists half of a sample's eight neighbours, as steps along each axis, so that each pair is met once.
var onward = [...][2]int{{1, 0}, {-1, 1}, {0, 1}, {1, 1}}

func (d *Distribution) findBasins() *basins {
	b := &basins{Distribution: d, members: d.leaves}
	for i, c := range d.leaves {
		c.firstNode = i * b.perLeaf()
	}
	b.energies = make([]float64, 0, len(b.members)*b.perLeaf())
	for _, c := range b.members {
		b.energies = append(b.energies, c.energies...)
	}
	b.drain = make([]int32, len(b.energies))
	for n := range b.drain {
		b.drain[n] = int32(n)
	}
	b.descend()
	return b
}

func (b *basins) perLeaf() int { return order * len(b.rowWeights) }

func (b *basins) placeOf(n int32) place {
	return b.members[int(n)/b.perLeaf()].node(int(n) % b.perLeaf())
}

// pair is two neighbouring samples of a leaf, with the squares of the distances between them along each side.
type pair struct {
	from, to int32
	squares  [2]float64
}

func (b *basins) pairsInLeaf() (pairs []pair) {
	for n := range b.perLeaf() {
		for _, step := range onward {
			i, j := n%order+step[0], n/order+step[1]
			if 0 <= i && i < order && j < len(b.rowWeights) {
				dx, dy := nodes[i]-nodes[n%order], nodes[j]-nodes[n/order]
				pairs = append(pairs, pair{int32(n), int32(j*order + i), [2]float64{dx * dx, dy * dy}})
			}
		}
	}
	return pairs
}

// descend points every sample down its steepest slope, with the whole box taken as a square.
// Level ground drains towards lower numbers.
func (b *basins) descend() {
	steepest := make([]float64, len(b.energies))
	link := func(from, to int32, squareDistance float64) {
		drop := (b.energies[from] - b.energies[to]) / b.T
		if drop < 0 || (drop == 0 && from < to) {
			from, to = to, from
		}
		if slope := drop * drop / squareDistance; slope >= steepest[from] && b.energies[from] < infinity {
			steepest[from], b.drain[from] = slope, to
		}
	}
	pairs := b.pairsInLeaf()
	for _, c := range b.members {
		first, dx, dy := int32(c.firstNode), c.width(0)/b.width(0), c.width(1)/b.width(1)
		for i := range pairs {
			p := &pairs[i]
			link(first+p.from, first+p.to, p.squares[0]*dx*dx+p.squares[1]*dy*dy)
		}
		for k := range b.axes {
			b.cross(c, k, 0, link)
			b.cross(c, k, order-1, link)
		}
	}
}

// cross links the samples along one side of a leaf, the first or last along axis k, to the nearest beyond it.
func (b *basins) cross(c *cell, k, side int, link func(from, to int32, squareDistance float64)) {
	strides := [2]int{1, order}
	beyond := math.Nextafter(c.low[k], -infinity)
	if side > 0 {
		beyond = math.Nextafter(c.high[k], infinity)
	}
	neighbour := c
	for j := range b.rowWeights {
		n := side*strides[k] + j*strides[1-k]
		here := c.node(n)
		outside := here
		outside[k] = beyond
		if neighbour = neighbour.leafAt(outside); neighbour == nil {
			return
		}
		// Of two leaves, the one with the closer samples links them, or else the earlier.
		coarser := c.level[1-k] < neighbour.level[1-k]
		if coarser || (c.level[1-k] == neighbour.level[1-k] && side == 0) {
			continue
		}
		m := (order-1-side)*strides[k] + neighbour.nearestNode(1-k, here[1-k])*strides[1-k]
		there := neighbour.node(m)
		dx, dy := (there[0]-here[0])/b.width(0), (there[1]-here[1])/b.width(1)
		crossing := [2]int32{int32(c.firstNode + n), int32(neighbour.firstNode + m)}
		b.crossings = append(b.crossings, crossing)
		link(crossing[0], crossing[1], dx*dx+dy*dy)
	}
}

func (c *cell) nearestNode(k int, coordinate float64) int {
	fraction, i := (coordinate-c.low[k])/c.width(k), 0
	for i+1 < order && fraction > (nodes[i]+nodes[i+1])/2 {
		i++
	}
	return i
}

func (b *basins) bottom(n int32) int32 {
	for b.drain[n] != n {
		b.drain[n] = b.drain[b.drain[n]]
		n = b.drain[n]
	}
	return n
}

// sampleNear returns the sample nearest to a place, or its leaf's lowest if that one is undefined, or else -1.
func (b *basins) sampleNear(p place) int32 {
	c := b.root.leafAt(p)
	if c == nil || c.lowest == infinity {
		return -1
	}
	nearest := c.nearestNode(0, p[0])
	if len(b.axes) == 2 {
		nearest += order * c.nearestNode(1, p[1])
	}
	for n := 0; c.energies[nearest] == infinity; n++ {
		if c.energies[n] == c.lowest {
			nearest = n
		}
	}
	return int32(c.firstNode + nearest)
}
