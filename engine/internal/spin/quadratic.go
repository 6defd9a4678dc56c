//go:build !continuous

package spin

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// Term is the weight of a pair of bits, counted from 0.
type Term struct {
	I, J   int32
	Weight float64
}

// Quadratic is the energy Σ linear[i]·x[i] + Σ w·x[i]·x[j] on a sparse graph. It never changes, so runs may share it.
// Its weights are whole numbers of a [unit], so no sum depends on its order and no cached one drifts.
type Quadratic struct {
	unit   unit
	linear []int64
	// The links of bit i are links[first[i]:first[i+1]].
	first []int32
	links []link
}

type link struct {
	to     int
	weight int64
}

// NewQUBO is Σ w·x[i]·x[j] over the terms, in which i may equal j.
func NewQUBO(size int, terms []Term) *Quadratic {
	q := newQuadratic(size, terms, 1)
	for _, t := range terms {
		if t.I == t.J {
			q.linear[t.I] += q.unit.count(t.Weight)
		}
	}
	return q
}

// NewCut is minus the weight of the edges whose ends differ: w·(2·x[i]·x[j] - x[i] - x[j]) for each. None is a loop.
func NewCut(size int, edges []Term) *Quadratic {
	q := newQuadratic(size, edges, 2)
	for _, t := range edges {
		weight := q.unit.count(t.Weight)
		q.linear[t.I] -= weight
		q.linear[t.J] -= weight
	}
	return q
}

// newQuadratic links the pairs of distinct bits, with their weights times a factor.
func newQuadratic(size int, terms []Term, factor int64) *Quadratic {
	q := &Quadratic{unit: unitFor(terms), linear: make([]int64, size), first: make([]int32, size+1)}
	for _, t := range terms {
		if t.I != t.J {
			q.first[t.I+1]++
			q.first[t.J+1]++
		}
	}
	for i := range size {
		q.first[i+1] += q.first[i]
	}
	q.links = make([]link, q.first[size])
	next := slices.Clone(q.first)
	for _, t := range terms {
		if t.I != t.J {
			weight := factor * q.unit.count(t.Weight)
			q.links[next[t.I]], q.links[next[t.J]] = link{int(t.J), weight}, link{int(t.I), weight}
			next[t.I]++
			next[t.J]++
		}
	}
	return q
}

// Negated has the opposite energy.
func (q *Quadratic) Negated() *Quadratic {
	opposite := &Quadratic{unit: q.unit, linear: slices.Clone(q.linear), first: q.first, links: slices.Clone(q.links)}
	for i := range opposite.linear {
		opposite.linear[i] *= -1
	}
	for i := range opposite.links {
		opposite.links[i].weight *= -1
	}
	return opposite
}

func (q *Quadratic) linksOf(bit int) []link { return q.links[q.first[bit]:q.first[bit+1]] }

// Size is the number of bits.
func (q *Quadratic) Size() int { return len(q.linear) }

// Cost is what one chain takes: operations in a sweep, and bytes.
func (q *Quadratic) Cost(move Move) (work float64, bytes int) {
	const perSweep, perBit, perLink, usuallyAccepted = 200, 25, 8, 0.1
	n := float64(q.Size())
	allFlips := float64(perLink*float64(len(q.links))) + float64(2*perBit*n)
	if move.Each > 0 {
		return perSweep + n + float64(2*move.Each*allFlips), 9*q.Size() + 128
	}
	return perSweep + float64(perBit*n) + float64(usuallyAccepted*allFlips), 9*q.Size() + 128
}

// Place returns a walker at each state.
func (q *Quadratic) Place(states []State, _ lane.Backend) []sampler.Walker {
	walkers := make([]sampler.Walker, len(states))
	for i, state := range states {
		walkers[i] = q.place(state)
	}
	return walkers
}

func (q *Quadratic) place(state State) *assignment {
	a := &assignment{form: q, bits: make(State, len(state)), fields: slices.Clone(q.linear)}
	for i, bit := range state {
		if bit == 1 {
			a.flip(i)
		}
	}
	return a
}

// Moves has no parameters.
func (q *Quadratic) Moves(move Move, _ lane.Backend) sampler.Moves {
	_, bytes := q.Cost(move)
	moves := sampler.Moves{Proposals: move.Proposals(q.Size()), Bytes: bytes, Sweep: sweepAssignments}
	if move.Each > 0 {
		moves.Sweep = flipEach(move.Each, q.Size())
	}
	return moves
}

// Neighbours returns the energy with each bit of a state flipped in turn.
func (q *Quadratic) Neighbours(state State, _ lane.Backend) []float64 {
	a, energies := q.place(state), make([]float64, len(state))
	for i, field := range a.fields {
		energies[i] = q.unit.value(a.energy + field*direction(state[i]))
	}
	return energies
}

// Spectrum returns the energy of every state.
func (q *Quadratic) Spectrum(lane.Backend) []float64 {
	return spectrumFrom(q.place(make(State, q.Size())), q.Size())
}

// assignment is one chain's bits. Its numbers are in the form's unit.
type assignment struct {
	form *Quadratic
	bits State
	// fields holds how much more energy there is with each bit at 1 than at 0.
	fields []int64
	energy int64
}

// direction is what a flip adds to a bit.
func direction(bit uint8) int64 { return 1 - 2*int64(bit) }

func (a *assignment) Energy() float64 { return a.form.unit.value(a.energy) }

func (a *assignment) AppendState(buffer []float64) []float64 { return a.bits.appendTo(buffer) }

func (a *assignment) CopyFrom(other sampler.Walker) {
	from := other.(*assignment)
	copy(a.bits, from.bits)
	copy(a.fields, from.fields)
	a.energy = from.energy
}

func (a *assignment) Clone() sampler.Walker {
	return &assignment{a.form, slices.Clone(a.bits), slices.Clone(a.fields), a.energy}
}

func (a *assignment) flip(bit int) {
	fields, change := a.fields, direction(a.bits[bit])
	a.bits[bit] ^= 1
	a.energy += change * fields[bit]
	// In WebAssembly a turn of a Go loop costs more than a link does, so each turn takes four.
	links := a.form.linksOf(bit)
	for ; len(links) >= 4; links = links[4:] {
		fields[links[0].to] += change * links[0].weight
		fields[links[1].to] += change * links[1].weight
		fields[links[2].to] += change * links[2].weight
		fields[links[3].to] += change * links[3].weight
	}
	for _, l := range links {
		fields[l.to] += change * l.weight
	}
}

func sweepAssignments(members []sampler.Member, _ func(*sampler.Member)) {
	for i := range members {
		m := &members[i]
		m.Accepted += int64(m.Walker.(*assignment).sweep(m))
	}
}

// sweep offers to flip each bit in order, and returns how many flipped.
func (a *assignment) sweep(m *sampler.Member) (accepted int) {
	test, coldness, random := sharedTest(), coldnessAt(m.Temperature*a.form.unit.perOne), streamFrom(&m.Random)
	fields, state := a.fields, a.bits[:len(a.fields)]
	var draws uint64
	for i := range fields {
		if draws >>= 8; i%drawsPerWord == 0 {
			draws = random.next()
		}
		height, slice := float64(fields[i]*direction(state[i]))*coldness, &test[uint8(draws)]
		if height <= slice.most && (height <= slice.least || slice.settle(height, &m.Random)) {
			a.flip(i)
			accepted++
		}
	}
	return accepted
}
