package exact

import (
	"math"
	"strconv"

	"github.com/anneal/anneal/engine/internal/fault"
)

// followDeepestPole goes straight down to the likeliest place where the energy has no floor. Poles along a
// curve would use up the budget before any one of them was reached.
func (d *Distribution) followDeepestPole() error {
	for cells := d.leaves; d.cells < d.budget; {
		var deepest *cell
		for _, c := range cells {
			if c.mayHavePole() && (deepest == nil || c.lowest < deepest.lowest) {
				deepest = c
			}
		}
		if deepest == nil {
			break
		}
		if err := d.split(deepest); err != nil || deepest.children == nil {
			return err
		}
		cells = deepest.appendLeaves(nil)
	}
	return nil
}

// fall is how far the lowest sample has dropped over a leaf's last 16 splits. It is +Inf before there are so many.
func (c *cell) fall() float64 {
	ancestor := c
	for range 16 {
		if ancestor = ancestor.parent; ancestor == nil || ancestor.mass == 0 {
			return infinity
		}
	}
	return ancestor.lowest - c.lowest
}

// acquit believes a leaf with no floor whose samples have stopped falling, as those of x·log x do at 0.
// Following a whole line of such leaves to the last digit would use up the budget.
func (d *Distribution) acquit(c *cell) {
	const slight = 1e-3 // of T
	if d.lenient && c.fall() < slight*d.T {
		c.singular = 1
	}
}

// examinePole decides about a leaf that has no floor and is too small to split.
//
// If the density grows as r^-α towards it, in m directions at once, the mass within r goes as r^(m-α)/(m-α).
// So it is finite only for α < m, and the smaller m - α is, the more of it the samples miss. If α itself
// grows towards the pole, the density outruns every power.
func (d *Distribution) examinePole(c *cell) error {
	const nearest, ratio = 0x1p10, 0x1p8  // of the probes' distances, in widths of the leaf
	const precision, growing = 1e-3, 1.02 // of α
	centre := place{c.along(0, 0.5), c.along(1, 0.5)}
	var directions, alpha float64
	for k := range d.axes {
		if c.reach[k] < c.reach[1-k] {
			continue
		}
		directions++
		for side := -1.0; side <= 1; side += 2 {
			probes, step := []place{centre, centre, centre}, side*nearest*c.width(k)
			for i := range probes {
				probes[i][k] += step
				step *= ratio
			}
			f, unit := d.at(probes), d.T*math.Log(ratio)
			inner, outer := (f[1]-f[0])/unit, (f[2]-f[1])/unit
			if c.fall() < (f[0]-c.lowest)/4 {
				continue // the energy depends on the direction, like xy/(x² + y²), and is bounded
			}
			if inner > precision && outer > 0 && inner > growing*outer {
				alpha = infinity
			} else if inner > alpha && inner < infinity {
				alpha = inner
			}
		}
	}
	if alpha > directions-precision {
		return fault.In("problem.energy", fault.ExactDiverges, fault.Args{"temperature": d.T, "near": d.describe(centre)})
	}
	c.singular = 1 / (directions - alpha)
	return nil
}

// describe writes a place as its state, to a few digits.
func (d *Distribution) describe(p place) (words string) {
	const digits, nearZero = 6, 1e-20
	for k := range d.axes {
		if math.Abs(p[k]) < nearZero*d.width(k) {
			p[k] = 0
		}
		words += ", " + strconv.FormatFloat(d.toState(k, p[k]), 'g', digits, 64)
	}
	return words[len(", "):]
}
