package graph

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
)

// A comparison of whole numbers is exact. Any other may miss by a share of its larger side, or of 1 if that is more.
const (
	// RoundingTolerance is that share wherever only rounding has to be allowed for. A strict comparison has none.
	RoundingTolerance = 1e-12
	// EqualityTolerance is that of an equality which a real unknown enters.
	EqualityTolerance = 1e-9
)

// Violation returns a measure of how far a condition is from holding. It is 0 exactly where the condition holds to
// within the tolerances, and otherwise positive. It is infinite where a side of a comparison is undefined.
//
// A comparison's is the distance between its sides, that of "and" is the sum of its parts', and that of "or" the least
// of them. Any other condition's is 1.
func (g *Graph) Violation(condition Node) Node { return g.Violations()(condition) }

// Violations returns a function like [Graph.Violation], which is quicker for conditions that share compound parts.
func (g *Graph) Violations() func(condition Node) Node {
	v := violations{g, map[literal]Node{}}
	return func(condition Node) Node { return v.of(literal{condition, false}) }
}

// literal is a condition, or its negation.
type literal struct {
	Node
	negated bool
}

// violations remembers those of compound conditions, which definitions may share many times over.
type violations struct {
	*Graph
	known map[literal]Node
}

func (v violations) of(l literal) Node {
	op, args := v.Op(l.Node), v.Args(l.Node)
	switch {
	case op == Not:
		return v.of(literal{args[0], !l.negated})
	case op == And || op == Or || op == If:
		if _, found := v.known[l]; !found {
			v.known[l] = v.ofCompound(l)
		}
		return v.known[l]
	case op == Less && !l.negated:
		return v.ofOrder(strictExcess, args[0], args[1])
	case op == LessEq && !l.negated:
		return v.ofOrder(excess, args[0], args[1])
	case op == Less:
		return v.ofOrder(excess, args[1], args[0])
	case op == LessEq:
		return v.ofOrder(strictExcess, args[1], args[0])
	case op == Equal && !l.negated, op == NotEqual && l.negated:
		return v.ofEquality(args[0], args[1])
	case op == NotEqual && v.sharedTraits(args)&isFinite != 0:
		return v.Apply(Equal, args[0], args[1])
	case l.negated:
		return v.Apply(And, l.Node)
	}
	return v.Apply(Not, l.Node)
}

func (v violations) ofCompound(l literal) Node {
	op, args := v.Op(l.Node), v.Args(l.Node)
	if op == If {
		return v.Apply(If, args[0], v.of(literal{args[1], l.negated}), v.of(literal{args[2], l.negated}))
	}
	parts := make([]Node, len(args))
	for i, arg := range args {
		parts[i] = v.of(literal{arg, l.negated})
	}
	if needsAll := (op == And) != l.negated; needsAll {
		return v.Apply(Sum, parts...)
	}
	return v.Apply(Min, parts...)
}

func (g *Graph) areExact(a, b Node) bool {
	const exact = isFinite | isWhole
	return g.nodes[a].traits&g.nodes[b].traits&exact == exact
}

func (g *Graph) ofOrder(op Op, low, high Node) Node {
	if !g.areExact(low, high) {
		return g.Apply(op, low, high)
	}
	margin := g.Constant(asNumber(op == strictExcess))
	return g.Apply(positivePart, g.Apply(Sum, low, g.Apply(Neg, high), margin))
}

func (g *Graph) ofEquality(a, b Node) Node {
	switch {
	case g.areExact(a, b):
		return g.Apply(Abs, g.Subtract(a, b))
	case g.IsDiscrete(a) && g.IsDiscrete(b):
		return g.Apply(mismatch, a, b, g.Constant(RoundingTolerance))
	}
	return g.Apply(mismatch, a, b, g.Constant(EqualityTolerance))
}

func lowerViolation(op Op, x []lane.F64) lane.F64 {
	if op == positivePart {
		return x[0].AtLeast(lane.Const(0))
	}
	// An infinite side must not make the tolerance infinite too.
	size := x[0].Abs().AtLeast(x[1].Abs()).AtLeast(lane.Const(1)).AtMost(lane.Const(math.MaxFloat64))
	gap, rounding := x[0].Sub(x[1]), size.Mul(lane.Const(RoundingTolerance))
	var holds lane.Mask
	switch op {
	case excess:
		holds = gap.LessEq(rounding)
	case strictExcess:
		// Sides that are equal are given a distance, so that a tie costs enough to be noticed.
		const tie = 1e-3
		holds, gap = x[0].Less(x[1]), x[0].Equal(x[1]).Select(size.Mul(lane.Const(tie)), gap)
	default:
		gap = gap.Abs()
		holds = gap.LessEq(size.Mul(x[2]))
	}
	return holds.Not().Keep(gap.IsFinite().Select(gap, lane.Const(math.Inf(1))))
}
