package exact

import "math"

// Quantile turns a probability, strictly between 0 and 1, into a proposal's noise.
type Quantile func(u float64) float64

// The quantiles of Gaussian noise of standard deviation 1, and of uniform and Cauchy noise of half-width 1.
var (
	Gaussian Quantile = func(u float64) float64 { return math.Sqrt2 * math.Erfinv(2*u-1) }
	Uniform  Quantile = func(u float64) float64 { return 2*u - 1 }
	Cauchy   Quantile = func(u float64) float64 { return -math.Cos(math.Pi*u) / math.Sin(math.Pi*u) }
)

// Proposal moves coordinate k by Scale[k]·z + Drift[k], as the sampler's does. Drift may be nil.
type Proposal struct {
	Noise          Quantile
	Scale, Drift   []float64
	Hastings       bool
	Coordinatewise bool
}

// OneStep returns G at each temperature: the mean energy after one sweep from this distribution.
//
//	G(T) = F + ∫∫ p(x) r(x'|x) a_T(x, x') (f(x') - f(x)) dx' dx
//
// The integral has up to four dimensions, too many for a mesh, so it is taken by a lattice rule in the
// quantiles of p and r. Shifted copies of the lattice estimate its error, and it grows until that is small.
func (d *Distribution) OneStep(proposal Proposal, temperatures []float64) ([]float64, error) {
	const (
		firstSize, growth = 1 << 11, 4
		goal              = Tolerance / 5
		// A point costs its evaluations, and about this many operations for itself and for each temperature.
		perPoint, perTemperature = 100, 30
		usualWork, mostWork      = 3e8, 3e9
	)
	s := newStepper(d, proposal, temperatures)
	pointWork := float64(2 * s.moves() * (d.work + perPoint + perTemperature*len(temperatures)))
	summary := d.Summary()
	deviation := max(d.spread*d.T, math.SmallestNonzeroFloat64)
	for size := min(firstSize, int(usualWork/(shifts*pointWork))+1); ; size *= growth {
		changes, errors := s.estimate(size)
		absolute, relative := 0.0, 0.0
		for i, change := range changes {
			absolute = max(absolute, errors[i]/deviation)
			relative = max(relative, errors[i]/max(deviation, math.Abs(change)))
			changes[i] += summary.Mean
		}
		nextWork := float64(size) * growth * shifts * pointWork
		if absolute <= goal || (relative <= Tolerance && nextWork > usualWork) {
			return changes, nil
		}
		if nextWork > mostWork {
			return nil, unresolved(d.T, relative)
		}
	}
}

// shifts is the number of copies of the lattice.
const shifts = 8

// stepper integrates the change in energy over one sweep.
type stepper struct {
	*Distribution
	Proposal
	temperatures []float64
	// The mesh's samples stand for p. Sample i has the quantiles from below[i-1] to below[i].
	starts []start
}

type start struct {
	at            place
	energy, below float64
}

func newStepper(d *Distribution, proposal Proposal, temperatures []float64) *stepper {
	s := &stepper{Distribution: d, Proposal: proposal, temperatures: temperatures}
	s.Coordinatewise = s.Coordinatewise && len(d.axes) > 1
	below := 0.0
	for _, c := range d.leaves {
		d.eachNode(c, func(n int, share float64) {
			below += share
			if share > negligible {
				s.starts = append(s.starts, start{c.node(n), c.energies[n], below})
			}
		})
	}
	s.starts[len(s.starts)-1].below = infinity
	return s
}

// moves is the number of states that a sweep can propose.
func (s *stepper) moves() int {
	if s.Coordinatewise {
		return 3
	}
	return 1
}

// estimate returns G - F at each temperature, with twice its standard error over the shifted lattices.
func (s *stepper) estimate(size int) (changes, errors []float64) {
	changes, errors = make([]float64, len(s.temperatures)), make([]float64, len(s.temperatures))
	var results [shifts][]float64
	for shift := range results {
		results[shift] = s.integrate(size, shift)
		for i, change := range results[shift] {
			changes[i] += change / shifts
		}
	}
	for i, mean := range changes {
		for _, result := range results {
			errors[i] = math.Hypot(errors[i], result[i]-mean)
		}
		errors[i] *= 2 / math.Sqrt(shifts*(shifts-1))
	}
	return changes, errors
}

// strides are the irrational steps of the lattice along the noise's quantiles, for each dimension: the
// inverse golden ratio, and the inverse powers of the plastic number.
var strides = [MaxDimension + 1][2]float64{1: {0.6180339887498949}, 2: {0.7548776662466927, 0.5698402909980532}}

// integrate averages the change in energy over one lattice. Each point is taken with its noise and the opposite.
func (s *stepper) integrate(size, shift int) []float64 {
	const batchSize = 512
	offsets := [2]float64{fraction(float64(shift+1) * math.Sqrt2), fraction(float64(shift+1) * math.SqrtPi)}
	sums := make([]float64, len(s.temperatures))
	var batch []attempt
	next := 0
	for i := range size {
		for quantile := (float64(i) + (float64(shift)+0.5)/shifts) / float64(size); s.starts[next].below < quantile; {
			next++
		}
		var noise [2]float64
		for k := range s.axes {
			noise[k] = s.Noise(fraction(offsets[k] + float64(i)*strides[len(s.axes)][k]))
		}
		batch = append(batch, s.attempt(&s.starts[next], noise, 1), s.attempt(&s.starts[next], noise, -1))
		if len(batch) == batchSize || i == size-1 {
			s.addChanges(sums, batch)
			batch = batch[:0]
		}
	}
	for i := range sums {
		sums[i] /= float64(2 * size)
	}
	return sums
}

func fraction(x float64) float64 { return x - math.Floor(x) }
