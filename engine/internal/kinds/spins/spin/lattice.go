package spin

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// Lattice is the Ising model on a periodic square, E = -Coupling·Σ s·s' - Field·Σ s, where s = 2x - 1 and
// the first sum takes each spin with the next to its right and the next below. States go row by row.
type Lattice struct {
	// Side is at least 2.
	Side            int
	Coupling, Field float64
}

// CriticalTemperature is 2|J|/log(1 + √2), for an infinite lattice with no field.
//
// Onsager, "Crystal statistics. I. A two-dimensional model with an order-disorder transition", Phys. Rev. 65, 1944.
func (l *Lattice) CriticalTemperature() float64 { return 2.269185314213022 * math.Abs(l.Coupling) }

// Size is the number of spins.
func (l *Lattice) Size() int { return l.Side * l.Side }

// Cost is what one chain takes: operations in a sweep, and bytes.
func (l *Lattice) Cost(move Move) (work float64, bytes int) {
	const perSweep, perSpin, perFlip = 300, 8, 200
	n := float64(l.Size())
	return perSweep + float64(n*(perSpin+float64(perFlip*move.Each))), 8*l.words() + 128
}

// margin is the number of bits kept before the first spin, and at least that many follow the last.
func (l *Lattice) margin() int { return (l.Side/wordBits + 1) * wordBits }

func (l *Lattice) words() int { return (l.Size()+2*l.margin())/wordBits + 2 }

// Place returns a walker at a state.
func (l *Lattice) Place(state State) discrete.Walker { return l.place(state) }

func (l *Lattice) place(state State) *latticeWalker {
	s := &latticeWalker{l, latticeState{words: make([]uint64, l.words())}}
	spins, side := s.spins(), l.Side
	for row := range side {
		here, below := state[row*side:][:side], state[(row+1)%side*side:][:side]
		left := here[side-1]
		for column, bit := range here {
			site := row*side + column
			spins[site/wordBits] |= uint64(bit) << (site % wordBits)
			s.up += int(bit)
			s.unlikeBonds += int(bit^left) + int(bit^below[column])
			left = bit
		}
	}
	return s
}

// Moves takes the coupling and the field as its parameters.
func (l *Lattice) Moves(move Move) discrete.Moves {
	_, bytes := l.Cost(move)
	board := newCheckerboard(l)
	moves := discrete.Moves{Proposals: move.Proposals(l.Size()), Bytes: bytes, Sweep: board.sweep}
	if move.Each > 0 {
		moves.Sweep = flipEach(move.Each, l.Size())
	}
	moves.SetParams = func(values []float64, _ []discrete.Member) error {
		l.Coupling, l.Field = values[0], values[1]
		clear(board.ascentCache)
		return nil
	}
	return moves
}

// Neighbours returns the energy with each spin of a state flipped in turn.
func (l *Lattice) Neighbours(state State) []float64 {
	walker, energies := l.place(state), make([]float64, len(state))
	for site := range energies {
		walker.flip(site)
		energies[site] = walker.Energy()
		walker.flip(site)
	}
	return energies
}

// Spectrum returns the energy of every state.
func (l *Lattice) Spectrum() []float64 {
	return spectrumFrom(l.place(make(State, l.Size())), l.Size())
}

// latticeWalker is one chain's spins, a bit each. Its energy follows from two integer counts, so it cannot drift.
type latticeWalker struct {
	lattice *Lattice
	latticeState
}

var _ discrete.Magnetic = (*latticeWalker)(nil)

type latticeState struct {
	// words has the lattice's margin on either side of the spins.
	words []uint64
	// up counts the spins that are 1, and unlikeBonds the neighbouring pairs that differ.
	up, unlikeBonds int
}

func (s *latticeWalker) spins() []uint64 { return s.words[s.lattice.margin()/wordBits:] }

func (s *latticeWalker) Energy() float64 {
	l, n := s.lattice, s.lattice.Size()
	return 0 - float64(l.Coupling*float64(2*n-2*s.unlikeBonds)) - float64(l.Field*float64(2*s.up-n))
}

func (s *latticeWalker) Magnetisation() float64 {
	n := s.lattice.Size()
	return math.Abs(float64(2*s.up-n)) / float64(n)
}

func (s *latticeWalker) AppendState(buffer []float64) []float64 {
	first, spins := len(buffer), s.spins()
	buffer = slices.Grow(buffer, s.lattice.Size())[:first+s.lattice.Size()]
	for site := range buffer[first:] {
		buffer[first+site] = float64(bitAt(spins, site))
	}
	return buffer
}

func (s *latticeWalker) CopyFrom(other discrete.Walker) {
	from := other.(*latticeWalker)
	copy(s.words, from.words)
	s.up, s.unlikeBonds = from.up, from.unlikeBonds
}

func (s *latticeWalker) Clone() discrete.Walker {
	return &latticeWalker{s.lattice, latticeState{slices.Clone(s.words), s.up, s.unlikeBonds}}
}

func (s *latticeWalker) Save() sampler.State { return s.Clone().(*latticeWalker).latticeState }

func (s *latticeWalker) Restore(state sampler.State) {
	s.CopyFrom(&latticeWalker{latticeState: state.(latticeState)})
}

func (s *latticeWalker) flip(site int) {
	spins, side, n := s.spins(), s.lattice.Side, s.lattice.Size()
	column, bit := site%side, bitAt(spins, site)
	row := site - column
	for _, neighbour := range [...]int{row + (column+1)%side, row + (column+side-1)%side, (site + side) % n, (site + n - side) % n} {
		s.unlikeBonds += 1 - 2*(bit^bitAt(spins, neighbour))
	}
	s.up += 1 - 2*bit
	spins[site/wordBits] ^= 1 << (site % wordBits)
}

func bitAt(words []uint64, place int) int {
	return int(words[uint(place)/wordBits] >> (uint(place) % wordBits) & 1)
}
