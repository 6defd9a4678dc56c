package formula

import (
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
)

// extent returns the first whole number of a range, and how many it has.
func (u *unroller) extent(l *loop, r *indexRange) (first, count float64) {
	first, last := math.Ceil(u.constantValue(r.first)), math.Floor(u.constantValue(r.last))
	if !(math.Abs(first) <= largestEnd && math.Abs(last) <= largestEnd) {
		u.fail(l, fault.BadRange, nil)
	}
	if !u.addSteps(l, 0) {
		return 0, 0
	}
	// Adding 0 turns the -0 that Ceil may give into 0.
	return first + 0, max(last-first+1, 0)
}

// countRepeats returns how many combinations of values a loop's ranges have from the k-th on, whatever its filter. It
// stops counting once they are more than most. The last range is not run through, so a huge loop is found out at once.
func (u *unroller) countRepeats(l *loop, k int, most float64) float64 {
	if k == len(l.ranges) {
		return 1
	}
	first, count := u.extent(l, &l.ranges[k])
	if k == len(l.ranges)-1 {
		return count
	} else if count > MaxRepeats {
		return math.Inf(1)
	}
	total := 0.0
	for i := 0.0; i < count && total <= most && u.err == nil; i++ {
		u.bindings[l.ranges[k].index.slot].operand = constant(first + i)
		total += u.countRepeats(l, k+1, most-total)
	}
	return total
}

// repeat calls visit for each combination of a loop's indexes that passes its filter.
func (u *unroller) repeat(l *loop, visit func()) {
	u.refuseLongLoop(l)
	u.repeatFrom(l, 0, visit)
}

func (u *unroller) refuseLongLoop(l *loop) {
	if left := float64(MaxRepeats - u.repeats); len(l.ranges) > 1 && u.countRepeats(l, 0, left) > left {
		u.fail(l, fault.TooManyRepeats, fault.Args{"limit": MaxRepeats})
	}
}

func (u *unroller) repeatFrom(l *loop, k int, visit func()) {
	if k == len(l.ranges) {
		if l.filter == nil || constant(u.constantValue(l.filter)).isTrue() {
			visit()
		}
		return
	}
	first, count := u.extent(l, &l.ranges[k])
	if count > float64(MaxRepeats-u.repeats) {
		u.fail(l, fault.TooManyRepeats, fault.Args{"limit": MaxRepeats})
	} else if k == len(l.ranges)-1 {
		u.repeats += int(count)
	}
	for i := 0.0; i < count && u.addSteps(l, 1); i++ {
		u.bindings[l.ranges[k].index.slot].operand = constant(first + i)
		u.repeatFrom(l, k+1, visit)
	}
}

func (u *unroller) reduction(r *reduction) operand {
	if r.operator == allDifferent {
		var values []operand
		u.repeat(&r.loop, func() { values = append(values, u.value(r.body)) })
		return u.allDifferent(r, values)
	}
	u.refuseNestedRepeats(r)
	all := u.gather(gatheredBy(r.operator))
	u.repeat(&r.loop, func() { u.add(&all, u.value(r.body)) })
	if !all.hasNumber && len(u.stack) == all.base {
		return constant(identity(r.operator))
	}
	return u.total(&all)
}

// refuseNestedRepeats counts the ranges of a long reduction together with those of one that its every term has.
func (u *unroller) refuseNestedRepeats(r *reduction) {
	const long = 100
	if _, count := u.extent(&r.loop, &r.ranges[0]); count < long {
		return
	}
	both := loop{node: r.node}
	for ; r != nil; r = innerReduction(r.body) {
		if both.ranges = append(both.ranges, r.ranges...); r.filter != nil {
			break
		}
	}
	u.refuseLongLoop(&both)
}

// innerReduction returns a reduction that is an expression, or one of its terms or factors, or else nil.
func innerReduction(e expr) *reduction {
	switch e := unwrap(e).(type) {
	case *reduction:
		return e
	case *power:
		return innerReduction(e.base)
	case *chain:
		for i := 0; i < len(e.operands) && !e.isLogical(); i++ {
			if inner := innerReduction(e.operands[i]); inner != nil {
				return inner
			}
		}
	}
	return nil
}

func (u *unroller) distinct(e *distinct) operand {
	var values []operand
	for _, arg := range e.args {
		values = append(values, u.value(arg))
	}
	if e.of != nil {
		values = u.numbersOf(e, e.of)
	}
	return u.allDifferent(e, values)
}

// allDifferent compares every pair.
func (u *unroller) allDifferent(at expr, values []operand) operand {
	// Each pair takes a node, its two arguments and a place in the conjunction.
	if count := float64(len(values)); 2*count*(count-1) > MaxGraphSize {
		return u.fail(at, fault.ModelTooLarge, fault.Args{"limit": MaxGraphSize})
	}
	base := len(u.stack)
	for j := 0; j < len(values) && u.addSteps(at, j); j++ {
		for _, earlier := range values[:j] {
			u.stack = append(u.stack, u.node(u.compare("!=", earlier, values[j])))
		}
	}
	return u.applyTo(graph.And, base)
}
