package formula

import (
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
)

// maxUnroll is the most copies of a body that unrolling nested sums may make. Longer sums become loops.
const maxUnroll = 12

// shapeOf is the length of a list, or of the coordinates, along each index.
func (f *Formula) shapeOf(list *symbol) []int {
	if list.kind == symbolVector {
		return []int{f.scope.Dimension}
	}
	return list.shape
}

// badIndex describes an index, which is first or more and has count values, that is out of range.
func badIndex(list *symbol, index float64, first, count int) (fault.Code, fault.Args) {
	if list.rank() == 1 && first == 1 {
		return fault.BadIndex, fault.Args{"name": list.name, "index": index, "count": count}
	}
	return fault.BadEntry, fault.Args{"name": list.name, "index": index, "first": first, "last": first + count - 1}
}

// blame is the text to point at for a fault in one of an element's indexes.
func (e *element) blame(axis int) expr {
	if len(e.indexes) == 1 {
		return e
	}
	return e.indexes[axis]
}

// position is that of an element among the entries, row by row and counted from 0.
func (l *lowering) position(e *element) (position lane.F64) {
	for axis, count := range l.shapeOf(e.of) {
		index := l.value(e.indexes[axis])
		if l.isDryRun {
			i, known := index.Constant()
			if !known {
				return l.fail(e.indexes[axis], fault.MovingIndex, nil)
			}
			if i != math.Floor(i) || i < 1 || i > float64(count) {
				code, args := badIndex(e.of, i, 1, count)
				return l.fail(e.blame(axis), code, args)
			}
			e.of.noteRead(int(i))
		}
		if offset := index.Sub(lane.Const(1)); axis == 0 {
			position = offset
		} else {
			position = position.Mul(lane.Const(float64(count))).Add(offset)
		}
	}
	return position
}

func (l *lowering) element(e *element) lane.F64 {
	position := l.position(e)
	switch {
	case l.err != nil:
		return lane.F64{}
	case e.of.isText:
		return l.fail(e, fault.TextAsNumber, nil)
	case e.of.table != nil:
		return lane.Lookup(e.of.table, position)
	case e.of.kind == symbolList:
		return l.pick(e, l.lists[e.of], position)
	case l.isDryRun:
		return l.unknownCoordinate(position)
	}
	return l.builder.LoadAt(l.coordinates, l.scope.Dimension, position)
}

// pick selects items[position] by comparisons. It serves lists of expressions, which have no lookup table.
func (l *lowering) pick(at expr, items []lane.F64, position lane.F64) lane.F64 {
	var picked lane.F64
	if l.addWork(at, len(items)) {
		for k, item := range items {
			picked = position.Equal(lane.Const(float64(k))).Select(item, picked)
		}
	}
	return picked
}

// identity is the value of a reduction over no terms.
func identity(operator string) float64 {
	switch operator {
	case "*":
		return 1
	case "min":
		return math.Inf(1)
	case "max":
		return math.Inf(-1)
	}
	return 0
}

func (l *lowering) reduction(r *reduction) lane.F64 {
	if r.operator == allDifferent {
		return l.fail(r, fault.OnlyInModel, fault.Args{"name": allDifferent})
	}
	return l.reduce(r, r.ranges, lane.Const(identity(r.operator)))
}

// addTerm combines the body with the total, unless the filter leaves it out.
func (l *lowering) addTerm(r *reduction, total lane.F64) lane.F64 {
	combined := func() lane.F64 {
		if r.isSumOrProduct() {
			return l.infix(r.operator, total, l.value(r.body))
		}
		return l.call(findBuiltin(r.operator), total, l.value(r.body))
	}
	if r.filter == nil {
		return combined()
	}
	wanted := l.value(r.filter)
	if _, known := wanted.Constant(); l.isDryRun && !known {
		return l.fail(r.filter, fault.MovingIndex, nil)
	}
	return l.choose(wanted, combined, func() lane.F64 { return total })
}

// reduce goes on from a total through the ranges that are left.
func (l *lowering) reduce(r *reduction, ranges []indexRange, before lane.F64) lane.F64 {
	if len(ranges) == 0 {
		return l.addTerm(r, before)
	}
	first := l.call(findBuiltin("ceil"), l.value(ranges[0].first))
	last := l.call(findBuiltin("floor"), l.value(ranges[0].last))
	from, fromKnown := first.Constant()
	to, toKnown := last.Constant()
	terms := max(to-from+1, 0)
	if l.isDryRun && !l.checkRange(r, first, last, terms) {
		return lane.F64{}
	}

	start := []lane.F64{before}
	step := func(i lane.F64, total []lane.F64) []lane.F64 {
		l.values[ranges[0].index] = i
		return []lane.F64{l.reduce(r, ranges[1:], total[0])}
	}
	short := fromKnown && toKnown && terms*float64(l.unrolled) <= maxUnroll
	if !short && !l.isDryRun {
		return l.builder.Loop(first, last, start, step)[0]
	}

	outer, total := l.unrolled, start
	if short {
		l.unrolled *= int(terms)
	}
	for k := 0.0; k < terms && l.err == nil; k++ {
		total = step(lane.Const(from+k), total)
	}
	l.unrolled = outer
	return total[0]
}

// largestEnd bounds a range. Beyond it, adding 1 soon changes nothing.
const largestEnd = 1e15

func (l *lowering) checkRange(r *reduction, first, last lane.F64, terms float64) bool {
	for _, end := range []lane.F64{first, last} {
		if value, known := end.Constant(); !known {
			l.fail(r, fault.MovingIndex, nil)
		} else if !(math.Abs(value) <= largestEnd) {
			l.fail(r, fault.BadRange, nil)
		}
	}
	if terms > float64(MaxWork-l.work) {
		l.addWork(r, MaxWork)
	}
	return l.err == nil
}
