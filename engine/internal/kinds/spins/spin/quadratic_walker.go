package spin

import (
	"math/bits"
	"slices"

	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// quadraticWalker is one chain of a [Quadratic]. Energies are in fixed point, and slices are padded to a multiple of 8.
type quadraticWalker struct {
	form *Quadratic
	quadraticState
}

type quadraticState struct {
	bits State
	// fields holds each bit's local field: the energy with the bit at 1 minus that with it at 0.
	fields []int64
	energy int64
}

// direction is what a flip adds to a bit.
func direction(bit uint8) int64 { return 1 - 2*int64(bit) }

func (a *quadraticWalker) Energy() float64 { return a.form.unit.value(a.energy) }

func (a *quadraticWalker) AppendState(buffer []float64) []float64 {
	return a.bits[:a.form.Size()].appendTo(buffer)
}

func (a *quadraticWalker) CopyFrom(other discrete.Walker) {
	from := other.(*quadraticWalker)
	copy(a.bits, from.bits)
	copy(a.fields, from.fields)
	a.energy = from.energy
}

func (a *quadraticWalker) Clone() discrete.Walker {
	return &quadraticWalker{a.form, quadraticState{slices.Clone(a.bits), slices.Clone(a.fields), a.energy}}
}

func (a *quadraticWalker) Save() sampler.State { return a.Clone().(*quadraticWalker).quadraticState }

func (a *quadraticWalker) Restore(state sampler.State) {
	a.CopyFrom(&quadraticWalker{quadraticState: state.(quadraticState)})
}

func (a *quadraticWalker) flip(bit int) {
	if change, first, end := a.toggle(bit); a.form.wide == nil {
		updateFields(a.form.narrow[first:end], change, a.fields)
	} else {
		updateFields(a.form.wide[first:end], change, a.fields)
	}
}

// toggle flips a bit, and returns its change and the range of edge groups that the caller must pass to updateFields.
func (a *quadraticWalker) toggle(bit int) (change int64, first, end int32) {
	change = direction(a.bits[bit])
	a.bits[bit] ^= 1
	a.energy += change * a.fields[bit]
	return change, a.form.first[bit], a.form.first[bit+1]
}

func sweepQuadratic(members []discrete.Member, _ func(*discrete.Member)) {
	for i := range members {
		m := &members[i]
		if a := m.Walker.(*quadraticWalker); a.form.wide == nil {
			sweep(a, a.form.narrow, m)
		} else {
			sweep(a, a.form.wide, m)
		}
	}
}

// blockSize is the number of bits that are screened together.
const blockSize = 64

// blockDraws holds the inputs to the Metropolis tests of one block.
type blockDraws struct {
	test   *byteTest
	beta   float64
	random stream
	draws  [blockSize / drawsPerWord]uint64
}

// sweep proposes to flip each bit in order. Most proposals fail, so each block is first screened without branches. An
// accepted flip changes its neighbours' fields, so they become candidates whatever the screen found.
func sweep[W weight](a *quadraticWalker, groups []edgeGroup[W], m *discrete.Member) {
	t := blockDraws{test: sharedTest(), beta: inverseTemperature(m.Temperature * a.form.unit.perOne), random: streamFrom(&m.Random)}
	for first, size := 0, a.form.Size(); first < size; first += blockSize {
		candidates := a.screen(first, &t) & lowBits(size-first)
		for candidates != 0 {
			if candidates = flipDecided(a, groups, first, candidates, &t, m); candidates == 0 {
				break
			}
			bit, bounds := t.lowest(first, candidates)
			if bounds.refine(reducedRise(a.fields[bit], a.bits[bit], t.beta), &m.Random) {
				a.flip(bit)
				candidates |= a.form.laterNeighbours[bit]
				m.Accepted++
			}
			candidates &= candidates - 1
		}
	}
}

// lowest returns the first of a block's candidates, and the bin that its draw selects.
func (t *blockDraws) lowest(first int, candidates uint64) (bit int, bounds *bin) {
	k := uint(bits.TrailingZeros64(candidates)) % blockSize
	return first + int(k), &t.test[uint8(t.draws[k/drawsPerWord]>>(k%drawsPerWord*8))]
}

// flipDecided tests candidates in turn, until it meets one that its bin does not decide. It returns those that are left,
// that one included. It makes no calls, which in WebAssembly would spill its variables and break up its loop.
func flipDecided[W weight](a *quadraticWalker, groups []edgeGroup[W], first int, candidates uint64, t *blockDraws, m *discrete.Member) uint64 {
	fields, beta := a.fields, t.beta
	for ; candidates != 0; candidates &= candidates - 1 {
		bit, bounds := t.lowest(first, candidates)
		rise := reducedRise(fields[bit], a.bits[bit], beta)
		if !(rise <= bounds.high) {
			continue
		}
		if rise > bounds.low {
			break
		}
		change, from, to := a.toggle(bit)
		for i := from; i < to; i++ {
			g := &groups[i]
			fields[g.to[0]] += change * int64(g.weight[0])
			fields[g.to[1]] += change * int64(g.weight[1])
			fields[g.to[2]] += change * int64(g.weight[2])
			fields[g.to[3]] += change * int64(g.weight[3])
			fields[g.to[4]] += change * int64(g.weight[4])
			fields[g.to[5]] += change * int64(g.weight[5])
			fields[g.to[6]] += change * int64(g.weight[6])
			fields[g.to[7]] += change * int64(g.weight[7])
		}
		candidates |= a.form.laterNeighbours[bit]
		m.Accepted++
	}
	return candidates
}

// screen draws the random bytes for the block starting at first, and returns a mask of the flips that could pass with
// the current fields.
func (a *quadraticWalker) screen(first int, t *blockDraws) (candidates uint64) {
	test, beta := t.test, t.beta
	mayPass := func(field int64, bit uint8, draw uint64) uint64 {
		if reducedRise(field, bit, beta) <= test[uint8(draw)].high {
			return 1
		}
		return 0
	}
	for k, end := 0, min(blockSize, len(a.fields)-first); k < end; k += drawsPerWord {
		fields, state := (*[drawsPerWord]int64)(a.fields[first+k:]), (*[drawsPerWord]uint8)(a.bits[first+k:])
		draws := t.random.next()
		t.draws[uint(k)/drawsPerWord] = draws
		marks := mayPass(fields[0], state[0], draws)
		marks |= mayPass(fields[1], state[1], draws>>8) << 1
		marks |= mayPass(fields[2], state[2], draws>>16) << 2
		marks |= mayPass(fields[3], state[3], draws>>24) << 3
		marks |= mayPass(fields[4], state[4], draws>>32) << 4
		marks |= mayPass(fields[5], state[5], draws>>40) << 5
		marks |= mayPass(fields[6], state[6], draws>>48) << 6
		marks |= mayPass(fields[7], state[7], draws>>56) << 7
		candidates |= marks << (uint(k) % blockSize)
	}
	return candidates
}

// reducedRise is a flip's Δf/T.
func reducedRise(field int64, bit uint8, beta float64) float64 {
	return float64(field*direction(bit)) * beta
}
