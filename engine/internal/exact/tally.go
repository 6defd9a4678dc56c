package exact

import "math"

// negligible is a share of the whole mass that changes no result.
const negligible = 1e-13

// tally is the sum over the leaves. Energies are in units of T above the lowest sample, so nothing overflows.
type tally struct {
	lowest               float64
	mass, mean, variance float64
	// noise is the mean rounding error of the energy.
	noise float64
	// spread is the standard deviation against which errors in the moments are judged.
	spread float64
	// open is the error that splitting can reduce, and worst the largest leaf's part in it.
	open, worst float64
	// stuck is the error in the leaves that are too small to split.
	stuck float64
}

// weigh finds the moments and each leaf's share of the mass.
func (d *Distribution) weigh() {
	t := tally{lowest: infinity}
	highest := -infinity
	for _, c := range d.leaves {
		t.lowest, highest = min(t.lowest, c.lowest), max(highest, c.highest)
	}
	d.tally = t
	for _, c := range d.leaves {
		c.share = 0
		if c.mass > 0 {
			c.share = c.mass * math.Exp(-d.above(c.lowest))
			d.mass += c.share
		}
	}
	for _, c := range d.leaves {
		if c.share > 0 {
			c.share /= d.mass
			d.mean += c.share * (d.above(c.lowest) + c.mean)
			d.noise += c.share * c.noise / d.T
		}
	}
	for _, c := range d.leaves {
		if c.share > 0 {
			d.variance += c.share * d.meanSquare(c)
		}
	}
	// On a plateau the variance can be next to nothing, and a relative error in it would be out of reach.
	const leastSpread, aboveNoise, notZero = 0.01, 1000, 1e-150
	d.spread = max(math.Sqrt(d.variance), leastSpread*min(1, d.above(highest)), min(1, aboveNoise*d.noise), notZero)
}

func (d *Distribution) above(energy float64) float64 { return (energy - d.lowest) / d.T }

// meanSquare is a leaf's mean squared distance from the mean of the whole.
func (d *Distribution) meanSquare(c *cell) float64 {
	offset := d.above(c.lowest) + c.mean - d.mean
	return offset*offset + c.variance
}

// judge estimates each leaf's error, as a share of the whole mass, and sums them. An error counts for more
// the further its energy lies from the mean, so that the sum covers the mean and the variance too.
func (d *Distribution) judge() {
	for _, c := range d.leaves {
		c.blame = d.quadratureError(c)
		seen, unseen := c.blame[0]+c.blame[1], d.hiddenError(c)
		if unseen > seen {
			c.blame = c.reach
		}
		if c.error = seen + unseen; !(c.error < 1) {
			c.error = 1
		}
		if _, c.isOpen = d.cuts(c); c.isOpen {
			d.open, d.worst = d.open+c.error, max(d.worst, c.error)
		} else {
			d.stuck += c.error
		}
	}
}

func (d *Distribution) quadratureError(c *cell) (along [2]float64) {
	if c.share == 0 {
		return along
	}
	z := math.Sqrt(d.meanSquare(c)) / d.spread
	for k := range along {
		along[k] = c.share / c.mass * (c.massError[k]*(1+z*z) + c.momentError[k]/d.spread*(1+z))
	}
	return along
}

// hiddenError is the mass that the doubted part of a leaf would gain or lose at the ends of its bounds.
func (d *Distribution) hiddenError(c *cell) float64 {
	const underflow = 745
	switch {
	case c.singular > 0 && c.share == 0, c.hidden == 0:
		return 0
	case c.singular > 0:
		return c.singular * c.share * (1 + d.meanSquare(c)/(d.spread*d.spread))
	case d.mass == 0 || c.floor == -infinity:
		return 1
	}
	floor, height := d.above(c.floor), max(0, c.ceiling-c.floor)/d.T
	if floor > underflow || height == 0 {
		return 0
	}
	most := c.hidden * c.volume * math.Exp(-floor) / d.mass
	z := (floor - d.mean) / d.spread
	return most * min(1, height/min(1, d.spread)) * (1 + z*z)
}
