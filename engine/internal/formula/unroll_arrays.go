package formula

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
)

// array is a list, an array of unknowns or the coordinates.
type array struct {
	shape, origin []int
	// entries are row by row. A list of plain numbers has none, and any other list's are unrolled when they are first used.
	entries []binding
	// blocks has those that an unknown index has chosen from.
	blocks map[block]choices
}

// block is a box of entries. Along each index it has the offset of the first, and their number.
type block [MaxIndexes]struct{ first, count int }

// choices are a block's entries, row by row: a table if all are constants, and otherwise a list.
type choices struct {
	list  graph.Node
	table graph.TableID
}

// array returns what a symbol names. at is where it is used.
func (u *unroller) array(at expr, s *symbol) *array {
	switch {
	case s.kind == symbolVector:
		return u.bindings[u.slots].array
	case s.isText && u.texts != nil:
		// The same text has another number in each layer.
		if u.texts.lists[s] == nil && u.addSteps(at, len(s.items)) {
			u.texts.lists[s] = newList(s)
		}
		if found := u.texts.lists[s]; found != nil {
			return found
		}
	}
	bound := &u.bindings[s.slot]
	if bound.array == nil {
		bound.array = newList(s)
	}
	return bound.array
}

func newList(s *symbol) *array {
	a := &array{shape: s.shape, origin: slices.Repeat([]int{1}, len(s.shape))}
	if s.table == nil {
		a.entries = make([]binding, len(s.items))
	}
	return a
}

// entry returns the one at a position, counted row by row from 0.
func (u *unroller) entry(s *symbol, a *array, position int) operand {
	if s.table != nil {
		return constant(s.table[position])
	}
	entry := &a.entries[position]
	if !entry.isSet && s.isText {
		entry.operand, entry.isSet = u.unguarded(s.items[position], u.text), true
	} else if !entry.isSet {
		entry.operand, entry.isSet = u.unguarded(s.items[position], u.value), true
	}
	return entry.operand
}

// numbersOf returns all the entries.
func (u *unroller) numbersOf(at expr, s *symbol) []operand {
	if s.isText {
		return []operand{u.fail(at, fault.TextAsNumber, nil)}
	}
	a := u.array(at, s)
	numbers := make([]operand, max(len(a.entries), len(s.table)))
	u.addSteps(at, len(numbers))
	for position := range numbers {
		numbers[position] = u.entry(s, a, position)
	}
	return numbers
}

func (u *unroller) element(e *element) operand {
	a := u.array(e, e.of)
	var indexes [MaxIndexes]operand
	var reached block
	position, isFixed := 0, true
	for axis, index := range e.indexes {
		indexes[axis] = u.value(index)
		low, high := u.checkIndex(e, axis, indexes[axis], a)
		reached[axis].first, reached[axis].count = low-a.origin[axis], high-low+1
		position, isFixed = position*a.shape[axis]+reached[axis].first, isFixed && low == high
		e.of.noteRead(high)
	}
	if u.err != nil {
		return constant(0)
	} else if isFixed {
		return u.entry(e.of, a, position)
	}
	if e.of.table != nil {
		// A look-up costs the same in a table of any size, so all share one.
		for axis, count := range a.shape {
			reached[axis].first, reached[axis].count = 0, count
		}
	}
	from, at := u.choices(e, a, reached), u.node(u.positionIn(reached, a, indexes[:len(e.indexes)]))
	if from.list == noNode {
		return u.operand(u.graph.Lookup(from.table, at))
	}
	return u.operand(u.graph.Pick(at, from.list))
}

// checkIndex returns the least and the greatest value of an index, and fails unless all its values are in range.
func (u *unroller) checkIndex(e *element, axis int, index operand, a *array) (low, high int) {
	origin, count := a.origin[axis], a.shape[axis]
	first, last := float64(origin), float64(origin+count-1)
	if i := index.number; index.isConstant() {
		if i >= first && i <= last && i == math.Floor(i) {
			return int(i), int(i)
		}
		code, args := badIndex(e.of, i, origin, count)
		u.fail(e.blame(axis), code, args)
		return origin, origin
	}
	u.bounds.Steps = 0
	values, isWhole := u.bounds.OfIndex(index.node, u.guards, first, last)
	u.addSteps(e, u.bounds.Steps)
	switch {
	case !isWhole:
		u.fail(e.indexes[axis], fault.IndexNotWhole, fault.Args{"name": e.of.name})
	case values.Low < first || values.High > last:
		outside := values.High
		if values.Low < first {
			outside = values.Low
		}
		u.fail(e.indexes[axis], fault.UnsafeIndex, fault.Args{"name": e.of.name, "index": outside + 0, "first": origin, "last": origin + count - 1})
	case values.Low <= values.High:
		return int(math.Ceil(values.Low)), int(math.Floor(values.High))
	}
	// After an error, or where the guards never all pass, any entry will do.
	return origin, origin
}

// positionIn returns the position of an element among a block's entries.
func (u *unroller) positionIn(b block, a *array, indexes []operand) operand {
	stride := 1
	for axis := range indexes {
		stride *= b[axis].count
	}
	position := u.gather(graph.Sum)
	for axis, index := range indexes {
		if stride /= b[axis].count; b[axis].count == 1 {
			continue
		}
		scaled := u.gather(graph.Product)
		u.add(&scaled, index)
		u.add(&scaled, constant(float64(stride)))
		u.add(&position, u.total(&scaled))
		u.add(&position, constant(float64(-stride*(a.origin[axis]+b[axis].first))))
	}
	return u.total(&position)
}

func (u *unroller) choices(e *element, a *array, b block) choices {
	if found, isKnown := a.blocks[b]; isKnown {
		return found
	}
	found := choices{list: noNode}
	if e.of.table != nil {
		found.table = u.graph.AddTable(e.of.table)
	} else {
		found = u.choicesAmong(u.entriesIn(e, a, b))
	}
	if a.blocks == nil {
		a.blocks = map[block]choices{}
	}
	a.blocks[b] = found
	return found
}

func (u *unroller) entriesIn(e *element, a *array, b block) []operand {
	var entries []operand
	var walk func(axis, position int)
	walk = func(axis, position int) {
		if axis == len(a.shape) {
			entries = append(entries, u.entry(e.of, a, position))
			return
		}
		for k := range b[axis].count {
			walk(axis+1, position*a.shape[axis]+b[axis].first+k)
		}
	}
	walk(0, 0)
	// They stay in memory, so each counts for more than one step.
	u.addSteps(e, 8*len(entries))
	return entries
}

func (u *unroller) choicesAmong(entries []operand) choices {
	if !slices.ContainsFunc(entries, func(x operand) bool { return !x.isConstant() }) {
		table := make([]float64, len(entries))
		for i, entry := range entries {
			table[i] = entry.number
		}
		return choices{noNode, u.graph.AddTable(table)}
	}
	nodes := make([]graph.Node, len(entries))
	for i, entry := range entries {
		nodes[i] = u.node(entry)
	}
	return choices{list: u.graph.List(nodes...)}
}
