package polish

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/graph"
)

// nearestConstraints lists the comparisons that real unknowns enter. Of an "or" it keeps the branch with the most slack,
// and of an "if" the one that is taken. Any other condition is left to the fresh evaluation of the result.
func nearestConstraints(m *graph.Model, values []float64) []constraint {
	b := branches{graph: m.Graph, values: values, slacks: map[graph.Node]float64{}}
	var found []constraint
	var pending []graph.Node
	for _, group := range m.Groups {
		pending = append(pending, group.Violation)
	}
	seen := make([]bool, m.Len())
	for i := 0; i < len(pending); i++ {
		n := pending[i]
		if seen[n] || m.IsDiscrete(n) {
			continue
		}
		seen[n] = true
		if comparison, isOne := m.ComparisonOf(n); isOne {
			c := atMost(comparison.Low, comparison.High)
			c.isEquality = comparison.IsEquality
			found = append(found, c)
		}
		pending = append(pending, b.needed(n)...)
	}
	return found
}

// branches chooses among the parts of violations, in one state.
type branches struct {
	graph  *graph.Graph
	values []float64
	slacks map[graph.Node]float64
}

// needed returns the parts of a compound violation that must be brought to 0, and nil for any other.
func (b branches) needed(violation graph.Node) []graph.Node {
	args := b.graph.Args(violation)
	switch b.graph.Op(violation) {
	case graph.Sum:
		return args
	case graph.If:
		return []graph.Node{args[branchOfIf(b.values[args[0]])]}
	case graph.Min:
		nearest := args[0]
		for _, arg := range args[1:] {
			if b.slack(arg) > b.slack(nearest) {
				nearest = arg
			}
		}
		return []graph.Node{nearest}
	}
	return nil
}

// slack is minus a violation that is positive. Otherwise it is how far the real unknowns are from causing one.
func (b branches) slack(violation graph.Node) float64 {
	if b.values[violation] > 0 {
		return -b.values[violation]
	}
	if b.graph.IsDiscrete(violation) {
		return math.Inf(1)
	}
	if c, isOne := b.graph.ComparisonOf(violation); isOne {
		return b.values[c.High] - b.values[c.Low]
	}
	slack, isKnown := b.slacks[violation]
	if !isKnown {
		for i, part := range b.needed(violation) {
			if own := b.slack(part); i == 0 || own < slack {
				slack = own
			}
		}
		b.slacks[violation] = slack
	}
	return slack
}

// holdBranches removes the jumps at which a minimum may lie. Each "if" keeps the branch that it takes now, and the
// comparisons that decide that become constraints.
func (p *localProblem) holdBranches() {
	seen := make([]bool, len(p.values))
	for i := range p.steps {
		if s := &p.steps[i]; s.op == graph.If {
			p.holdCondition(s.args[0], seen)
			p.held = append(p.held, condition{s.args[0], isTrue(p.values[s.args[0]])})
			taken := p.branch(s)
			s.op, s.args, s.partials = graph.Pick, s.args[taken:taken+1], s.partials[:1]
		}
	}
}

type condition struct {
	node  graph.Node
	holds bool
}

// keepsBranches is given the value of every node in some state.
func (p *localProblem) keepsBranches(values []float64) bool {
	return !slices.ContainsFunc(p.held, func(c condition) bool { return isTrue(values[c.node]) != c.holds })
}

func (p *localProblem) holdCondition(n graph.Node, seen []bool) {
	if seen[n] || p.graph.IsDiscrete(n) {
		return
	}
	seen[n] = true
	op, args, holds := p.graph.Op(n), p.graph.Args(n), isTrue(p.values[n])
	switch {
	case (op == graph.Less || op == graph.LessEq) && holds:
		p.constraints = append(p.constraints, atMost(args[0], args[1]))
	case (op == graph.Less || op == graph.LessEq) && check.IsFinite(p.values[args[0]]-p.values[args[1]]):
		p.constraints = append(p.constraints, atMost(args[1], args[0]))
	case op == graph.Not || (op == graph.And && holds) || (op == graph.Or && !holds):
		for _, arg := range args {
			p.holdCondition(arg, seen)
		}
	case op == graph.And || op == graph.Or: // one part decides it
		p.holdCondition(args[slices.IndexFunc(args, func(arg graph.Node) bool { return isTrue(p.values[arg]) == holds })], seen)
	}
}

// pressure is a set of the directions in which the problem would have a node's value move.
type pressure uint8

const (
	downward pressure = 1 << iota
	upward
)

// through is the pressure on an argument, given the derivative by it.
func (p pressure) through(partial float64) pressure {
	switch {
	case partial > 0:
		return p
	case partial < 0:
		return p&downward<<1 | p&upward>>1
	}
	return 0
}

// takeEpigraphs removes the kinks at which a minimum would lie. A max that is only ever pressed down becomes a variable
// that must be at least each of its arguments. The same goes for an abs, and in reverse for a min.
func (p *localProblem) takeEpigraphs() {
	kinks := p.pressedKinks()
	if len(kinks) == 0 {
		return
	}
	slopes := p.nodeSlopes()
	isReplaced := make([]bool, len(p.values))
	for _, s := range kinks {
		steepest := 0.0
		for _, arg := range s.args {
			steepest = max(steepest, slopes[arg])
		}
		if steepest == 0 {
			continue
		}
		isReplaced[s.node] = true
		p.addVariable(s.node, math.Inf(-1), math.Inf(1), steepest)
		for _, arg := range s.args {
			if s.op == graph.Min {
				p.constraints = append(p.constraints, atMost(s.node, arg))
			} else {
				p.constraints = append(p.constraints, atMost(arg, s.node))
			}
		}
		if s.op == graph.Abs {
			p.constraints = append(p.constraints, constraint{terms: [2]term{{s.args[0], -1}, {s.node, -1}}})
		}
	}
	p.steps = slices.DeleteFunc(p.steps, func(s step) bool { return isReplaced[s.node] })
}

// pressedKinks judges the pressure on each node by the signs of the derivatives at the current point.
func (p *localProblem) pressedKinks() (kinks []step) {
	p.moveTo(p.point)
	pressures := make([]pressure, len(p.values))
	pressures[p.objective.node] = downward
	for _, c := range p.constraints {
		onSum := downward
		if c.isEquality {
			onSum |= upward
		}
		for _, t := range c.terms {
			pressures[t.node] |= onSum.through(t.weight)
		}
	}
	for _, s := range slices.Backward(p.steps) {
		own := pressures[s.node]
		if (own == downward && (s.op == graph.Max || s.op == graph.Abs)) || (own == upward && s.op == graph.Min) {
			kinks = append(kinks, s)
		}
		for k, arg := range s.args {
			switch {
			case s.op == graph.Min || s.op == graph.Max:
				pressures[arg] |= own
			case s.op == graph.Abs && own != 0:
				pressures[arg] |= downward | upward
			default:
				pressures[arg] |= own.through(s.partials[k])
			}
		}
	}
	return kinks
}
