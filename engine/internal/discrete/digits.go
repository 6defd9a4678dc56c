package discrete

import (
	"math"
	"math/bits"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
)

// Digits numbers the states of a problem in mixed radix, with the lowest digit first. Over bits, a state's index is
// Σ x[i]·2^i.
type Digits struct {
	Radices []int
	// Dimension is the length of a state. Index checks one, given as the entries from first onward of a list of states.
	Dimension int
	Index     func(c *check.Checker, states []float64, first int) int
	// AreBits is true if each entry of a state is a digit with two values. The moves are then known: a flip of one bit
	// chosen uniformly, or, if FlipEach is positive, of each bit with that probability.
	AreBits  bool
	FlipEach float64
}

// Extend is that of an [Enumeration]. It compares the chains with the law, and for a few bits it also lists the
// probabilities and the transitions.
func (d Digits) Extend(b *problem.Boltzmann, l *Law, states []float64) error {
	const maxListed, maxInMatrix = 10, 6
	isListed := d.AreBits && d.Dimension <= maxListed
	if isListed {
		b.Probabilities = l.Probabilities
	}
	if d.AreBits && d.Dimension <= maxInMatrix {
		b.Transitions = l.transitions(d.Dimension, d.FlipEach)
	}
	if states == nil {
		return nil
	}
	var c check.Checker
	indexes := make([]int, max(1, len(states)/d.Dimension))
	c.Length("states", len(states), len(indexes)*d.Dimension)
	for i := 0; i < len(indexes) && c.Err == nil; i++ {
		indexes[i] = d.Index(&c, states, i*d.Dimension)
	}
	if c.Err != nil {
		return c.Err
	}
	b.Departure = problem.NewDeparture(l.ksDistance(indexes, d.Radices))
	if isListed {
		b.Frequencies = l.frequencies(indexes)
	}
	return nil
}

// transitions is the matrix, row by row, of one Metropolis move on n bits. A state whose energy is undefined is never
// entered, and its row stays put.
func (l *Law) transitions(n int, flipEach float64) []float64 {
	count := len(l.Energies)
	// proposing[k] is the probability of proposing a certain state that differs in k bits.
	proposing := make([]float64, n+1)
	proposing[1] = 1 / float64(n)
	for k := 1; k <= n && flipEach > 0; k++ {
		proposing[k] = 1
		for bit := range n {
			if bit < k {
				proposing[k] *= flipEach
			} else {
				proposing[k] *= 1 - flipEach
			}
		}
	}
	matrix := make([]float64, count*count)
	for from, energy := range l.Energies {
		row, leaving := matrix[from*count:][:count], 0.0
		for to := range row {
			if r := proposing[bits.OnesCount(uint(from^to))]; r > 0 && check.IsFinite(energy) {
				row[to] = float64(r * numeric.Scalar(numeric.Exp, -l.ReducedRise(energy, l.Energies[to])))
				leaving += row[to]
			}
		}
		row[from] = max(0, 1-leaving)
	}
	return matrix
}

// frequencies is the share of some chains, given by their states' indexes, in each state.
func (l *Law) frequencies(chains []int) []float64 {
	shares := make([]float64, len(l.Energies))
	for _, state := range chains {
		shares[state]++
	}
	for state := range shares {
		shares[state] /= float64(len(chains))
	}
	return shares
}

// ksDistance returns the largest Kolmogorov-Smirnov distance between the chains and the law, over each digit and the
// energy. For independent draws it is below noise with probability at least 0.95, by the DKW inequality.
//
// Massart, "The tight constant in the Dvoretzky-Kiefer-Wolfowitz inequality", Annals of Probability 18, 1990.
func (l *Law) ksDistance(chains, radices []int) (distance, noise float64) {
	const risk = 0.05
	surplus := l.frequencies(chains)
	for state, p := range l.Probabilities {
		surplus[state] -= p
	}
	distance = l.energyDistance(chains, surplus)
	// Folding the states onto those whose highest digit is 0 sums over that digit.
	for _, radix := range slices.Backward(radices) {
		lower, above := len(surplus)/radix, 0.0
		for digit := radix - 1; digit > 0; digit-- {
			for state, x := range surplus[digit*lower:][:lower] {
				above += x
				surplus[state] += x
			}
			distance = max(distance, math.Abs(above))
		}
		surplus = surplus[:lower]
	}
	return distance, math.Sqrt(numeric.Scalar(numeric.Log, 2*float64(len(radices)+1)/risk) / float64(2*len(chains)))
}

// energyDistance compares the two distributions just below and at each energy that a chain has.
func (l *Law) energyDistance(chains []int, surplus []float64) (distance float64) {
	var levels []float64
	for _, state := range chains {
		if check.IsFinite(l.Energies[state]) {
			levels = append(levels, l.Energies[state])
		}
	}
	slices.Sort(levels)
	levels = slices.Compact(levels)
	bins := make([]float64, 2*len(levels)+1)
	for state, energy := range l.Energies {
		place, at := slices.BinarySearch(levels, energy)
		if at {
			bins[2*place+1] += surplus[state]
		} else if check.IsFinite(energy) {
			bins[2*place] += surplus[state]
		}
	}
	below := 0.0
	for _, x := range bins {
		below += x
		distance = max(distance, math.Abs(below))
	}
	return distance
}
