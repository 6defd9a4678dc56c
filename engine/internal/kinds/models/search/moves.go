package search

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// The kinds of proposal. Under Swap, Insert and Reverse permutations move by that alone, and the rest as under Single.
const (
	Mixed    = "mixed"
	Single   = "single"
	Swap     = "swap"
	Insert   = "insert"
	Reverse  = "reverse"
	Flip     = "flip"
	FlipEach = "flip-each"
)

// Kinds lists them all.
var Kinds = []string{Mixed, Single, Swap, Insert, Reverse, Flip, FlipEach}

// Proposals lists the kinds that apply to a model, the automatic one first.
func Proposals(m *graph.Model) []string {
	kinds := []string{Mixed, Single}
	if slices.ContainsFunc(m.Unknowns, func(u graph.Unknowns) bool { return u.Domain.Kind == graph.Permutation }) {
		return append(kinds, Swap, Insert, Reverse)
	}
	hasOtherValues := func(u graph.Unknowns) bool { return u.Domain.Kind == graph.Real || span(&u.Domain) > 1 }
	if !slices.ContainsFunc(m.Unknowns, hasOtherValues) {
		return append(kinds, Flip, FlipEach)
	}
	return kinds
}

// Moves is a proposal on a space. It never changes.
type Moves struct {
	*Space
	// Proposals is the number in a sweep, and Work is what a sweep costs one chain.
	Proposals int
	Work      float64

	families []*family
	// thresholds rise to 1. A uniform variate picks the first family whose threshold it is below.
	thresholds []float64
	// inOrder is true if a sweep makes each move of the one family in turn.
	inOrder     bool
	probability float64
}

// NewMoves takes one of [Proposals], and the probability of "flip-each".
func (s *Space) NewMoves(kind string, probability float64) *Moves {
	m := &Moves{Space: s, Proposals: max(1, s.Free()), inOrder: kind == Flip, probability: probability}
	independent := s.positions(func(d *graph.Domain) bool { return d.Kind != graph.Permutation })
	switch kind {
	case Flip:
		m.add(redraws(independent), 1)
	case FlipEach:
		m.Proposals = 1
		m.add(flipsOfEach(independent), 1)
	case Mixed:
		// The fresh evaluation that ends a sweep would otherwise be much of a small model's work.
		const fewestProposals = 16
		m.Proposals = max(fewestProposals, m.Proposals)
		m.addSingles()
		m.addCompounds(independent)
	default:
		m.addSingles()
	}
	for _, c := range s.classes {
		if c.domain.Kind == graph.Permutation && len(c.positions) > 1 {
			m.addPermutation(c, kind)
		}
	}
	m.weigh()
	return m
}

func (s *Space) positions(where func(*graph.Domain) bool) (positions []int) {
	for _, c := range s.classes {
		if where(c.domain) {
			positions = append(positions, c.positions...)
		}
	}
	return positions
}

func (m *Moves) add(f *family, timeShare float64) {
	if f.size > 0 && timeShare > 0 {
		f.timeShare, m.families = timeShare, append(m.families, f)
	}
}

// Each family's share of the time is the number of its unknowns times a factor. No family takes much from the others
// where it is of no use.

func (m *Moves) addSingles() {
	stepping := m.positions(hasSteps)
	others := m.positions(func(d *graph.Domain) bool { return d.Kind != graph.Permutation && !hasSteps(d) })
	m.add(steps(stepping), float64(len(stepping)))
	m.add(redraws(stepping), 0.15*float64(len(stepping)))
	m.add(redraws(others), float64(len(others)))
}

func (m *Moves) addCompounds(independent []int) {
	const fewUnknowns = 12 // among which a random pair often interacts
	if count := len(independent); count > fewUnknowns {
		m.add(doubles(independent), 0.1*float64(count))
	} else if count > 1 {
		m.add(doubles(independent), 0.7*float64(count))
	}
	things := m.things()
	m.add(relocations(things), 0.15*float64(len(things)))

	transferShare := 0.0
	if slices.ContainsFunc(m.Model.Groups, func(g graph.Group) bool { return g.IsEquality }) {
		transferShare = 0.7
	} else if len(m.Model.Groups) > 0 {
		transferShare = 0.15
	}
	for _, c := range m.classes {
		count := float64(len(c.positions))
		if count < 2 || c.domain.Kind == graph.Permutation {
			continue
		}
		if hasTransfers(c.domain) {
			m.add(transfers(c), transferShare*count)
		}
		if hasTransfers(c.domain) && hasSteps(c.domain) && c.array != nil && c.array.Shape[len(c.array.Shape)-1] > maxParts {
			m.add(shifts(c), 0.4*count)
		}
		if c.domain.Kind == graph.Real {
			continue
		}
		m.add(swaps(c), 0.8*count)
		for axis := 0; c.array != nil && len(c.array.Shape) > 1 && axis < len(c.array.Shape); axis++ {
			if c.array.Shape[axis] > 1 {
				m.add(sliceSwaps(m.Space, c, axis), 0.1*count)
			}
		}
	}
}

func (m *Moves) addPermutation(c class, kind string) {
	swap, insert, reverse := 1.0, 0.0, 0.0
	switch {
	case kind == Insert:
		swap, insert = 0, 1
	case kind == Reverse:
		swap, reverse = 0, 1
	case kind == Mixed && m.linksNeighbours(c):
		swap, insert, reverse = 0.1, 0.3, 0.6
	case kind == Mixed:
		swap, insert, reverse = 0.8, 0.15, 0.05
	}
	count := float64(len(c.positions))
	m.add(swaps(c), swap*count)
	m.add(insertions(c), insert*count)
	m.add(reversals(c), reverse*count)
}

// linksNeighbours reports whether most operations that take two entries of a permutation take adjacent ones, as the
// legs of a tour do. A reversal or an insertion then changes few of their values, however many entries it moves.
func (m *Moves) linksNeighbours(c class) bool {
	const none, several = -1, -2
	g, array := m.Model.Graph, c.array
	roots := m.Model.Roots()
	// entry has, for each node, the one entry of the permutation that it depends on.
	entry, adjacent, apart := make([]int32, g.Len()), 0, 0
	for _, n := range g.Cone(roots...) {
		entry[n] = none
		if g.Op(n) == graph.Unknown && array.First <= g.Position(n) && g.Position(n) < array.First+array.Count {
			entry[n] = int32(g.Position(n))
		}
		for _, arg := range g.Args(n) {
			switch a, b := entry[n], entry[arg]; {
			case b == none || a == b:
			case a == none:
				entry[n] = b
			case a != several && b != several && (a-b == 1 || b-a == 1) && len(g.Args(n)) <= 3:
				entry[n], adjacent = several, adjacent+1
			case a != several && b != several:
				entry[n], apart = several, apart+1
			default:
				entry[n] = several
			}
		}
	}
	return adjacent > apart && 2*adjacent >= array.Count
}

// weigh measures each family's mean work on some of its moves, and draws it as often as its share of the time allows.
func (m *Moves) weigh() {
	// A script that is not cached is written each time, at a cost that the chains share.
	const samples, enoughWork, sweepOverhead, writingWork = 32, 2e6, 150, 8
	w, random := m.newWriter(), numeric.NewSplitMix(0, numeric.ForPilot)
	frequencies, time := 0.0, 0.0
	for _, f := range m.families {
		work, count := 0.0, 0.0
		for ; count < samples && work < enoughWork; count++ {
			script := w.write(f, f.draw(random))
			if work += float64(w.work); f.size > maxCachedMoves || f.size/2*len(script) > maxCachedEntries {
				work += float64(writingWork * len(script))
			}
		}
		frequencies, time = frequencies+f.timeShare/(work/count), time+f.timeShare
		m.thresholds = append(m.thresholds, frequencies)
	}
	for i := range m.thresholds {
		m.thresholds[i] /= frequencies
	}
	m.Work = float64(sweepOverhead + m.evaluationWork)
	if len(m.families) > 0 {
		m.Work += float64(float64(m.Proposals) * (time / frequencies))
	}
}

// withheld is the share of the proposals that are skipped at random, and count as rejected. It is larger for a fixed
// order, which has nothing else to keep it from cycling.
func (m *Moves) withheld() float64 {
	if m.inOrder {
		return 1.0 / 8
	}
	return 1.0 / 32
}

// move is one of a family's.
type move struct{ family, number int }

// drawSweep appends the moves of one sweep. It has none if nothing is free.
func (m *Moves) drawSweep(sweep []move, random *numeric.SplitMix) []move {
	for i := 0; i < m.Proposals && len(m.families) > 0; i++ {
		if m.inOrder {
			sweep = append(sweep, move{0, i})
			continue
		}
		family, _ := slices.BinarySearch(m.thresholds, random.Unit())
		sweep = append(sweep, move{family, m.families[family].draw(random)})
	}
	return sweep
}

// scriptCache keeps the scripts of moves, within a bound on memory, since writing one can take as long as running it.
type scriptCache struct {
	*Moves
	writer *writer
	// places has, for each family that is small enough, where each of its moves lies in scripts.
	places  [][]scriptPlace
	scripts lane.Script
}

const maxCachedMoves, maxCachedEntries = 1 << 20, 1 << 23

type scriptPlace struct{ start, end int32 }

func (m *Moves) newScriptCache() *scriptCache {
	c := &scriptCache{Moves: m, writer: m.newWriter(), places: make([][]scriptPlace, len(m.families))}
	room := maxCachedMoves
	for i, f := range m.families {
		if f.size <= room {
			c.places[i], room = make([]scriptPlace, f.size), room-f.size
		}
	}
	return c
}

// script is valid until the next call.
func (c *scriptCache) script(of move) lane.Script {
	places := c.places[of.family]
	if places != nil && places[of.number].end > 0 {
		return c.scripts[places[of.number].start:places[of.number].end]
	}
	script := c.writer.write(c.families[of.family], of.number)
	if start, end := len(c.scripts), len(c.scripts)+len(script); places != nil && end <= maxCachedEntries {
		places[of.number], c.scripts = scriptPlace{int32(start), int32(end)}, append(c.scripts, script...)
	}
	return script
}
