package spin

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/formats/pairs"
)

// Quadratic is the energy Σ linear[i]·x[i] + Σ w·x[i]·x[j] on a sparse graph. It is immutable, so runs may share it.
// Its weights are in fixed point, so no sum depends on its order and no cached one drifts.
type Quadratic struct {
	unit   fixedPoint
	linear []int64
	// offset is the energy with every bit at 0.
	offset int64
	links  int
	// The edges of bit i are in groups first[i] up to first[i+1]: of narrow, which uses less cache, if every weight
	// fits an int16, and otherwise of wide.
	first  []int32
	narrow []edgeGroup[int16]
	wide   []edgeGroup[int64]
	// laterNeighbours masks, for each bit, its neighbours that come later in its block.
	laterNeighbours []uint64
}

// NewQUBO is Σ w·x[i]·x[j] over the terms, in which i may equal j.
func NewQUBO(size int, terms []pairs.Term) *Quadratic {
	q := newQuadratic(size, terms, 1)
	for _, t := range terms {
		if t.I == t.J {
			q.linear[t.I] += q.unit.count(t.Weight)
		}
	}
	return q
}

// NewSpinModel is Σ w·s[i]·s[j] + Σ h·s[i] with s = 2·x - 1. A term in which i equals j gives the field h.
func NewSpinModel(size int, terms []pairs.Term) *Quadratic {
	q := newQuadratic(size, terms, 4)
	for _, t := range terms {
		weight := q.unit.count(t.Weight)
		if t.I == t.J {
			q.linear[t.I] += 2 * weight
			q.offset -= weight
		} else {
			q.linear[t.I] -= 2 * weight
			q.linear[t.J] -= 2 * weight
			q.offset += weight
		}
	}
	return q
}

// NewCut is minus the weight of the edges whose ends differ: w·(2·x[i]·x[j] - x[i] - x[j]) for each. None is a loop.
func NewCut(size int, edges []pairs.Term) *Quadratic {
	q := newQuadratic(size, edges, 2)
	for _, t := range edges {
		weight := q.unit.count(t.Weight)
		q.linear[t.I] -= weight
		q.linear[t.J] -= weight
	}
	return q
}

// newQuadratic adds an edge, with its weight times factor, for each term of two distinct bits. size is at most 65,536.
func newQuadratic(size int, terms []pairs.Term, factor int64) *Quadratic {
	links := slices.DeleteFunc(slices.Clone(terms), func(t pairs.Term) bool { return t.I == t.J })
	q := &Quadratic{
		unit: fixedPointFor(terms), linear: make([]int64, size), links: len(links),
		first: groupOffsets(size, links), laterNeighbours: make([]uint64, size),
	}
	weights, fitsInt16 := make([]int64, len(links)), true
	for k, t := range links {
		weights[k] = factor * q.unit.count(t.Weight)
		fitsInt16 = fitsInt16 && max(weights[k], -weights[k]) <= math.MaxInt16
		if earlier, later := min(t.I, t.J), max(t.I, t.J); earlier/blockSize == later/blockSize {
			q.laterNeighbours[earlier] |= 1 << (later % blockSize)
		}
	}
	if fitsInt16 {
		q.narrow = fillGroups[int16](q.first, links, weights)
	} else {
		q.wide = fillGroups[int64](q.first, links, weights)
	}
	return q
}

// Negated has the opposite energy.
func (q *Quadratic) Negated() *Quadratic {
	opposite := *q
	opposite.offset = -q.offset
	opposite.linear, opposite.narrow, opposite.wide = slices.Clone(q.linear), negated(q.narrow), negated(q.wide)
	for i := range opposite.linear {
		opposite.linear[i] *= -1
	}
	return &opposite
}

// Size is the number of bits.
func (q *Quadratic) Size() int { return len(q.linear) }

// Cost is what one chain takes: operations in a sweep, and bytes.
func (q *Quadratic) Cost(move Move) (work float64, bytes int) {
	const perSweep, perBit, perEdge, usuallyAccepted = 200, 25, 8, 0.1
	n := float64(q.Size())
	allFlips := float64(perEdge*float64(2*q.links)) + float64(2*perBit*n)
	if move.Each > 0 {
		return perSweep + n + float64(2*move.Each*allFlips), 9*q.Size() + 128
	}
	return perSweep + float64(perBit*n) + float64(usuallyAccepted*allFlips), 9*q.Size() + 128
}

// Place returns a walker at a state.
func (q *Quadratic) Place(state State) discrete.Walker { return q.place(state) }

func (q *Quadratic) place(state State) *quadraticWalker {
	padded := (len(state) + drawsPerWord - 1) / drawsPerWord * drawsPerWord
	a := &quadraticWalker{q, quadraticState{bits: make(State, padded), fields: make([]int64, padded), energy: q.offset}}
	copy(a.fields, q.linear)
	for i, bit := range state {
		if bit == 1 {
			a.flip(i)
		}
	}
	return a
}

// Moves has no parameters.
func (q *Quadratic) Moves(move Move) discrete.Moves {
	_, bytes := q.Cost(move)
	moves := discrete.Moves{Proposals: move.Proposals(q.Size()), Bytes: bytes, Sweep: sweepQuadratic}
	if move.Each > 0 {
		moves.Sweep = flipEach(move.Each, q.Size())
	}
	return moves
}

// Neighbours returns the energy with each bit of a state flipped in turn.
func (q *Quadratic) Neighbours(state State) []float64 {
	a, energies := q.place(state), make([]float64, len(state))
	for i, field := range a.fields[:len(state)] {
		energies[i] = q.unit.value(a.energy + field*direction(state[i]))
	}
	return energies
}

// Spectrum returns the energy of every state.
func (q *Quadratic) Spectrum() []float64 {
	return spectrumFrom(q.place(make(State, q.Size())), q.Size())
}

// fixedPoint represents a weight w as the integer w·perOne.
type fixedPoint struct{ perOne float64 }

// fixedPointFor prefers the smallest power of ten that makes every weight whole, so that 0.1 + 0.2 ties with 0.3.
// Otherwise it rounds weights to 2^-59 of their total, which is finer than a float64 could hold their sum.
func fixedPointFor(terms []pairs.Term) fixedPoint {
	const headroom, exactPowers = 60, 1e22 // fields and energies stay within four times the total
	total := 0.0
	for _, t := range terms {
		total += math.Abs(t.Weight)
	}
	decimal := fixedPoint{1}
	for _, t := range terms {
		for decimal.perOne <= exactPowers && math.Round(t.Weight*decimal.perOne)/decimal.perOne != t.Weight {
			decimal.perOne *= 10
		}
	}
	if decimal.perOne <= exactPowers && total*decimal.perOne < 1<<50 {
		return decimal
	}
	const finest = 1000
	_, exponent := math.Frexp(total)
	return fixedPoint{math.Ldexp(1, min(headroom-exponent, finest))}
}

func (u fixedPoint) count(weight float64) int64 { return int64(math.Round(weight * u.perOne)) }

func (u fixedPoint) value(count int64) float64 { return float64(count) / u.perOne }
