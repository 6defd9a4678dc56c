package exact

import (
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
)

const (
	// Tolerance is the largest estimated error with which a result is still given.
	Tolerance = 0.005
	// Hottest and coldest keep a variance from overflowing or underflowing.
	Hottest = 1e100
	coldest = 1e-100

	// Past usualCells the work goes on only if mostCells promise to be enough.
	usualCells, mostCells = 16_000, 40_000
	// mostWork bounds the operations spent on evaluating the formula for one temperature.
	mostWork = 2e9
)

// effort is how hard a dimension is worked at.
type effort struct {
	// firstSplits is how many times every cell is split at the outset.
	firstSplits int
	// goal is the error aimed for. Once patience cells have been made, the tolerance will do.
	goal     float64
	patience int
}

var efforts = [MaxDimension + 1]effort{1: {8, 1e-8, 4000}, 2: {4, 1e-3, 600}}

// Distribution is p_T, resolved to within the tolerance.
type Distribution struct {
	*Energy
	T float64
	tally
	root   *cell
	leaves []*cell
	// cells counts those made so far, and budget is the most allowed.
	cells, budget int
	// lenient lets a possible pole be dismissed before its leaf has run out of digits.
	lenient bool
}

// Summary holds the integrals of a distribution.
type Summary struct {
	Mean, Variance, HeatCapacity, LogZ float64
	// Error estimates the error in any region's probability, in the mean as a share of the standard deviation,
	// and in the variance as a share of itself.
	Error float64
}

// At resolves the distribution at a temperature, or says why it cannot. Hints are states that may lie in wells.
func (e *Energy) At(T float64, hints [][]float64) (*Distribution, error) {
	d := &Distribution{Energy: e, T: T, root: &cell{box: e.box, volume: 1}}
	if T < coldest {
		return nil, d.tooCold()
	}
	d.budget = e.mostCells
	d.seed()
	if err := d.refine(d.placesOf(hints)); err != nil {
		return nil, err
	}
	return d, d.verdict()
}

// Summary returns the integrals. Z is taken over places: dx, or d log x on a logarithmic axis.
func (d *Distribution) Summary() Summary {
	return Summary{
		Mean: d.lowest + d.mean*d.T, Variance: d.variance * d.T * d.T, HeatCapacity: d.variance,
		LogZ:  math.Log(d.mass) + math.Log(d.width(0)) + math.Log(d.width(1)) - d.lowest/d.T,
		Error: d.estimatedError(),
	}
}

func (d *Distribution) estimatedError() float64 { return d.open + d.stuck + d.noise }

func (d *Distribution) placesOf(states [][]float64) []place {
	places := make([]place, len(states))
	for i, state := range states {
		places[i] = d.placeAt(state)
	}
	return places
}

// seed lays out the first, even mesh. It is coarser for a formula that would otherwise use up its budget on it.
func (d *Distribution) seed() {
	d.leaves = []*cell{d.root}
	for splits := 0; splits < efforts[len(d.axes)].firstSplits && 16*len(d.leaves) <= d.budget; splits++ {
		for _, c := range d.leaves {
			c.divide([2]bool{c.canHalve(0), len(d.axes) == 2 && c.canHalve(1)})
		}
		d.leaves = d.root.appendLeaves(nil)
	}
	for _, c := range d.leaves {
		d.examine(c)
	}
}

// refine splits the leaves with the largest errors, round after round, until there is no more to gain.
func (d *Distribution) refine(hints []place) error {
	if err := d.followDeepestPole(); err != nil {
		return err
	}
	d.lenient = len(d.axes) > 1
	hinted := d.at(hints)
	for {
		d.leaves = d.root.appendLeaves(d.leaves[:0])
		for i, hint := range hints {
			if hinted[i] < infinity {
				d.root.leafAt(hint).heed(hint, hinted[i], d.T)
			}
		}
		d.weigh()
		d.judge()
		excess := d.open - d.aim()
		if !(excess > 0) || d.isHopeless() {
			return nil
		}
		threshold := d.threshold(excess)
		for _, c := range d.leaves {
			if c.error < threshold || d.cells >= d.budget {
				continue
			}
			if err := d.split(c); err != nil {
				return err
			}
		}
	}
}

// isHopeless expects the error to fall in inverse proportion to the cells, as it does along a jump.
func (d *Distribution) isHopeless() bool {
	return d.cells >= d.budget || (d.cells >= usualCells && d.open*float64(d.cells) > 2*Tolerance*float64(d.budget))
}

// aim is how much open error may remain.
func (d *Distribution) aim() float64 {
	effort := efforts[len(d.axes)]
	beyondHelp := min(d.stuck/8+d.noise/2, Tolerance)
	if d.cells >= effort.patience {
		return max(effort.goal, beyondHelp, 0.99*Tolerance-d.stuck-d.noise)
	}
	return max(effort.goal, beyondHelp)
}

// threshold is the error from which a leaf is split in this round: well above the average, and no lower than it
// takes to remove the excess.
func (d *Distribution) threshold(excess float64) float64 {
	const step, margin = 1.5, 1.3
	lowest := min(d.worst/2, 2*d.open/float64(len(d.leaves)))
	for threshold := d.worst / 2; threshold > lowest && excess < d.open/margin; threshold /= step {
		removed := 0.0
		for _, c := range d.leaves {
			if c.error >= threshold && c.isOpen {
				removed += c.error
			}
		}
		if removed >= margin*excess {
			return threshold
		}
	}
	return lowest
}

// cuts chooses the axes along which to halve a leaf: the one most to blame for its error, or both.
// Splitting is impossible once such an axis has run out of digits.
func (d *Distribution) cuts(c *cell) (along [2]bool, possible bool) {
	const clearly = 4
	possible = true
	for k := range d.axes {
		along[k] = !(c.blame[k]*clearly < c.blame[1-k])
		if along[k] && !c.canHalve(k) {
			along[k], possible = false, possible && c.blame[k] < c.blame[1-k]
		}
	}
	return along, possible && along != [2]bool{}
}

// split halves a leaf if it can. It fails if that uncovers a pole with no finite mass.
func (d *Distribution) split(c *cell) error {
	along, possible := d.cuts(c)
	if !possible {
		return nil
	}
	c.divide(along)
	for i := range c.children {
		child := &c.children[i]
		d.examine(child)
		if !child.mayHavePole() {
			continue
		}
		if _, possible := d.cuts(child); possible {
			d.acquit(child)
		} else if err := d.examinePole(child); err != nil {
			return err
		}
	}
	return nil
}

func (d *Distribution) examine(c *cell) {
	d.cells++
	c.energies = d.sample(&c.box)
	c.integrate(d.T, d.rowWeights)
	bound := d.bound(&c.box)
	c.question(&bound, d.T)
	c.blame = c.reach
}

// verdict says why the finished mesh cannot be trusted, if it cannot.
func (d *Distribution) verdict() error {
	switch {
	case d.mass == 0 && d.estimatedError() == 0:
		return fault.In("problem.energy", fault.NowhereDefined, fault.Args{"tries": d.cells * d.perLeaf()})
	case d.estimatedError() <= Tolerance:
		return nil
	case d.noise > Tolerance/2 || d.isStuckOnPeak():
		return d.tooCold()
	}
	return unresolved(d.T, d.estimatedError())
}

// isStuckOnPeak reports whether the mass sits in smooth leaves that are too small to split.
func (d *Distribution) isStuckOnPeak() bool {
	share := 0.0
	for _, c := range d.leaves {
		if !c.isOpen && c.isContinuous() {
			share += c.share
		}
	}
	return share > 0.5
}

//go:noinline
func (d *Distribution) tooCold() error {
	return fault.In("temperature", fault.ExactTooCold, fault.Args{"temperature": d.T})
}

func unresolved(T, estimate float64) error {
	rounded := math.Ceil(1000*min(estimate, 1)) / 1000
	return fault.In("problem.energy", fault.ExactUnresolved, fault.Args{"temperature": T, "error": rounded, "limit": Tolerance})
}
