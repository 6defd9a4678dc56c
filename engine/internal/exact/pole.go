package exact

import (
	"math"
	"strconv"
	"strings"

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
		if err := d.split(deepest); err != nil {
			return err
		}
		cells = deepest.children
	}
	return nil
}

// examinePole decides about a leaf that has no floor and is too small to split.
//
// If the density grows as r^-α towards it, in m directions at once, the mass within r goes as r^(m-α)/(m-α).
// So it is finite only for α < m, and the smaller m - α is, the more of it the samples miss.
func (d *Distribution) examinePole(c *cell) error {
	const near, far = 0x1p10, 0x1p18 // in widths of the leaf
	const precision = 1e-3           // of α
	centre := place{c.along(0, 0.5), c.along(1, 0.5)}
	directions := 0.0
	var probes []place
	for k := range d.axes {
		if c.reach[k] < c.reach[1-k] {
			continue
		}
		directions++
		for _, distance := range []float64{near, far, -near, -far} {
			probe := centre
			probe[k] += distance * c.width(k)
			probes = append(probes, probe)
		}
	}

	alpha, energies := 0.0, d.at(probes)
	for i := 0; i < len(energies); i += 2 {
		if rise := energies[i+1] - energies[i]; rise < infinity {
			alpha = max(alpha, rise/d.T/math.Log(far/near))
		}
	}
	if alpha > directions-precision {
		return fault.In("problem.energy", fault.ExactDiverges, fault.Args{"temperature": d.T, "near": d.describe(centre)})
	}
	c.singular = 1 / (directions - alpha)
	return nil
}

// describe writes a place as its state, to a few digits.
func (d *Distribution) describe(p place) string {
	const digits, negligible = 6, 1e-20
	var words []string
	for k, x := range d.state(p) {
		if math.Abs(p[k]) < negligible*d.width(k) {
			x = d.toState(k, 0)
		}
		words = append(words, strconv.FormatFloat(x, 'g', digits, 64))
	}
	return strings.Join(words, ", ")
}
