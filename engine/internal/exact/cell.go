package exact

import "math"

// cell is a box of the mesh. Only a leaf, which has no children, keeps its samples.
type cell struct {
	box
	level    [2]int  // the halvings of each side
	volume   float64 // as a share of the whole box
	parent   *cell
	children []*cell

	energies        []float64
	lowest, highest float64 // of the finite samples; lowest is +Inf if there are none

	// With u = (f - lowest)/T, mass is the integral of e^-u, and mean and variance are those of u.
	mass, mean, variance float64
	// massError and momentError estimate, along each axis, the errors in integrating e^-u and (u - mean)·e^-u.
	massError, momentError [2]float64

	doubt

	// The latest tally's verdict: the cell's share of the whole mass, its error, and each axis's part in that.
	share, error float64
	blame        [2]float64
	// firstNode numbers the cell's samples in the search for wells, or is -1.
	firstNode int
}

// weightless is the u beyond which e^-u adds nothing to 1.
const weightless = 50

// boltzmann is e^-u.
func boltzmann(u float64) float64 {
	if u < weightless {
		return math.Exp(-u)
	}
	return 0
}

// integrate works out everything that follows from the samples.
func (c *cell) integrate(T float64, rowWeights []float64) {
	c.lowest, c.highest = infinity, -infinity
	for _, f := range c.energies {
		if f < c.lowest {
			c.lowest = f
		}
		if f > c.highest && f < infinity {
			c.highest = f
		}
	}
	if c.lowest == infinity {
		return
	}

	var density, moment [order]line
	var mass, first, second float64
	for j, rowWeight := range rowWeights {
		var squares line
		for i, f := range c.energies[j*order:][:order] {
			if u := (f - c.lowest) / T; u < weightless {
				w := math.Exp(-u)
				density[j][i], moment[j][i], squares[i] = w, w*u, w*u*u
			}
		}
		mass += rowWeight * dot(&weights, &density[j])
		first += rowWeight * dot(&weights, &moment[j])
		second += rowWeight * dot(&weights, &squares)
	}
	c.mass, c.mean = mass*c.volume, first/mass
	c.variance = max(0, second/mass-c.mean*c.mean)

	for j := range rowWeights {
		for i := range order {
			moment[j][i] -= c.mean * density[j][i]
		}
	}
	c.massError, c.momentError = c.roughness(&density, rowWeights), c.roughness(&moment, rowWeights)
}

// roughness estimates the error in integrating a function along each axis, from its values at the nodes.
func (c *cell) roughness(v *[order]line, rowWeights []float64) [2]float64 {
	var rows, columns spectrum
	for j, weight := range rowWeights {
		rows.add(&v[j], weight)
		if len(rowWeights) > 1 {
			columns.add(&line{v[0][j], v[1][j], v[2][j], v[3][j], v[4][j], v[5][j], v[6][j], v[7][j]}, weight)
		}
	}
	return [2]float64{c.volume * rows.roughness(), c.volume * columns.roughness()}
}

// canHalve reports whether the nodes of half of side k would still be distinct numbers.
func (c *cell) canHalve(k int) bool {
	const deepest, narrowest = 100, 0x1p-44
	return c.level[k] < deepest && c.width(k) > narrowest*max(math.Abs(c.low[k]), math.Abs(c.high[k]), 0x1p-900)
}

// halve returns the two halves of a cell along axis k, with nothing worked out.
func (c *cell) halve(k int) (lower, upper *cell) {
	lower = &cell{box: c.box, level: c.level, volume: c.volume / 2}
	lower.level[k]++
	upper = new(*lower)
	lower.high[k] = c.along(k, 0.5)
	upper.low[k] = lower.high[k]
	return lower, upper
}

// leafAt finds the leaf that holds a place, searching outward from this cell. It is nil outside the whole box.
func (c *cell) leafAt(p place) *cell {
	for c != nil && !c.holds(p) {
		c = c.parent
	}
	for c != nil && c.children != nil {
		i := 0
		for !c.children[i].holds(p) {
			i++
		}
		c = c.children[i]
	}
	return c
}

// appendLeaves lists the leaves below a cell, with neighbours in space mostly near each other.
func (c *cell) appendLeaves(leaves []*cell) []*cell {
	if c.children == nil {
		return append(leaves, c)
	}
	for _, child := range c.children {
		leaves = child.appendLeaves(leaves)
	}
	return leaves
}
