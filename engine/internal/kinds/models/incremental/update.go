package incremental

import (
	"math/bits"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
)

// CommandWork is the cost of a command beside that of its items, where an addition is 1.
const CommandWork = 12

// Updater writes the commands that bring the cells' trial values up to date. It is not safe for concurrent use.
type Updater struct {
	*Cells
	// Changed lists the cells that the latest commands concern, the given unknowns first. Work is what they cost.
	Changed []Cell
	Work    int

	pending termSet
	touched []int32 // the pending terms of one cell
	items   []lane.Record
}

// NewUpdater returns an updater with its own scratch memory.
func (c *Cells) NewUpdater() *Updater { return &Updater{Cells: c, pending: newTermSet(len(c.terms))} }

// All appends the commands that compute every trial value afresh from those of the unknowns.
func (u *Updater) All(script *lane.Script) {
	u.Changed, u.Work = u.Changed[:0], 0
	for i := range u.cells {
		if u.cells[i].op != graph.List {
			u.Changed = append(u.Changed, Cell(i))
			u.recompute(script, &u.cells[i])
		}
	}
}

// After appends the commands that follow a change to the trial values of some distinct unknowns. Every other trial
// value must equal its current one. A term reads only earlier cells, so taking terms in order visits each once.
func (u *Updater) After(script *lane.Script, unknowns []Cell) {
	u.Changed, u.Work = append(u.Changed[:0], unknowns...), 0
	for _, unknown := range unknowns {
		u.markReaders(unknown)
	}
	for next := u.pending.least(0); next >= 0; next = u.pending.least(next) {
		changed := u.terms[next].cell
		u.touched = u.pending.take(u.touched[:0], next, u.cells[changed].end)
		u.markReaders(changed)
		if u.cells[changed].op != graph.List {
			u.Changed = append(u.Changed, changed)
			u.update(script, &u.cells[changed])
		}
	}
}

func (u *Updater) markReaders(c Cell) {
	for _, term := range u.readers[u.firstReader[c]:u.firstReader[c+1]] {
		u.pending.add(term)
	}
}

// update adds the change in the touched terms of a sum, which evaluates each twice, unless recomputing it is cheaper.
func (u *Updater) update(script *lane.Script, c *cell) {
	work := 0
	for _, term := range u.touched {
		work += 2 * u.templates[u.terms[term].template].work
	}
	if c.op != graph.Sum || work >= c.work {
		u.recompute(script, c)
		return
	}
	u.Work += work
	for rest := u.touched; len(rest) > 0; rest = rest[len(u.items):] {
		template := u.terms[rest[0]].template
		u.items = u.items[:0]
		for i := 0; i < len(rest) && u.terms[rest[i]].template == template; i++ {
			u.items = append(u.items, u.records[rest[i]])
		}
		script.Add(u.templates[template].addChange, c.resume, u.items...)
		u.Work += CommandWork
	}
}

func (u *Updater) recompute(script *lane.Script, c *cell) {
	u.Work += c.work
	header := c.restart
	for first, end := c.first, c.first; first < c.end; first, header = end, c.resume {
		template := u.terms[first].template
		for end < c.end && u.terms[end].template == template {
			end++
		}
		script.Add(u.templates[template].combine, header, u.records[first:end]...)
		u.Work += CommandWork
	}
}

// termSet is a bit set with a second level, which has a bit for each word of the first that is not empty.
type termSet struct{ words, occupied []uint64 }

const wordBits = 64

func newTermSet(size int) termSet {
	words := size/wordBits + 1
	return termSet{make([]uint64, words), make([]uint64, words/wordBits+1)}
}

func (s termSet) add(term int32) {
	word := uint32(term) / wordBits
	s.words[word] |= 1 << (uint32(term) % wordBits)
	s.occupied[word/wordBits] |= 1 << (word % wordBits)
}

// take removes the terms from the least, which is first, up to end, and appends them in order.
func (s termSet) take(taken []int32, first, end int32) []int32 {
	for term := first; 0 <= term && term < end; term = s.least(term) {
		index := uint32(term) / wordBits
		word, base := s.words[index], int32(index*wordBits)
		s.words[index] = word &^ (1<<min(uint32(end-base), wordBits) - 1)
		for word &^= s.words[index]; word != 0; word &= word - 1 {
			taken = append(taken, base+int32(bits.TrailingZeros64(word)))
		}
		if s.words[index] == 0 {
			s.occupied[index/wordBits] &^= 1 << (index % wordBits)
		}
	}
	return taken
}

// least returns the least term, or -1 if there is none. No term may be below from.
func (s termSet) least(from int32) int32 {
	for i := int(from) / (wordBits * wordBits); i < len(s.occupied); i++ {
		if s.occupied[i] != 0 {
			word := i*wordBits + bits.TrailingZeros64(s.occupied[i])
			return int32(word*wordBits + bits.TrailingZeros64(s.words[word]))
		}
	}
	return -1
}
