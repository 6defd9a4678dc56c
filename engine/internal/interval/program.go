package interval

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/formula"
)

// rule bounds an operation that is not a [curve]. "-" has a function for each number of arguments.
type rule struct {
	name    string
	unary   func(a Bound) Bound
	binary  func(a, b Bound) Bound
	ternary func(a, b, c Bound) Bound
	// acceptsNaN marks an operation that can give a number when an argument is NaN. The others never receive a bound
	// that is NaN throughout.
	acceptsNaN bool
}

var rules = []rule{
	{name: "+", binary: add},
	{name: "-", unary: negate, binary: subtract},
	{name: "*", binary: multiply},
	{name: "/", binary: divide},
	{name: "^", binary: power, acceptsNaN: true},
	{name: "abs", unary: absolute},
	{name: "min", binary: minimum},
	{name: "max", binary: maximum},
	{name: "clamp", ternary: clamp},
	{name: "mod", binary: mod},
	{name: "hypot", binary: hypot},
	{name: "atan2", binary: atan2},
	{name: "sin", unary: sin},
	{name: "cos", unary: cos},
	{name: "tan", unary: tan},
	{name: "cot", unary: cot},
	{name: "sec", unary: sec},
	{name: "csc", unary: csc},
	{name: "<", binary: less, acceptsNaN: true},
	{name: "<=", binary: lessEq, acceptsNaN: true},
	{name: ">", binary: greater, acceptsNaN: true},
	{name: ">=", binary: greaterEq, acceptsNaN: true},
	{name: "==", binary: equal, acceptsNaN: true},
	{name: "!=", binary: unequal, acceptsNaN: true},
	{name: "not", unary: not, acceptsNaN: true},
	{name: "truth", unary: truth, acceptsNaN: true},
	{name: "if", ternary: choose, acceptsNaN: true},
}

// Program bounds one formula. It is not safe for concurrent use.
type Program struct {
	steps  []step
	result int
}

// step has a rule or a curve, unless it is a number or a coordinate.
type step struct {
	formula.Step
	rule  *rule
	curve *curve
	bound Bound
}

// Compile prepares a flattened formula. Above two coordinates, call Restrict before Over.
func Compile(flat []formula.Step, result int) *Program {
	p := &Program{make([]step, len(flat)), result}
	for i := range flat {
		s := &p.steps[i]
		s.Step, s.bound = flat[i], constant(flat[i].Value)
		for r := range rules {
			if rules[r].name == s.Name {
				s.rule = &rules[r]
			}
		}
		for _, c := range curves {
			if c.name == s.Name {
				s.curve = c
			}
		}
	}
	return p
}

// Restrict makes one or two coordinates the program's inputs, and holds the others at their values in a state.
func (p *Program) Restrict(inputs []int, state []float64) {
	for i := range p.steps {
		s := &p.steps[i]
		if s.Name != "coordinate" {
			continue
		}
		if input := slices.Index(inputs, int(s.Value)); input >= 0 {
			s.Value = float64(input)
		} else {
			s.Name, s.bound = "number", constant(state[int(s.Value)])
		}
	}
}

// Over bounds the formula, or its negative, given a [Coordinate] for each of its inputs.
func (p *Program) Over(inputs *[2]Bound, negated bool) Bound {
	kinked := false
	for i := range p.steps {
		if s := &p.steps[i]; s.Args != nil {
			s.bound = p.apply(s)
			kinked = kinked || s.bound.Kinked
		} else if s.Name == "coordinate" {
			s.bound = inputs[int(s.Value)]
		}
	}
	result := p.steps[p.result].bound
	result.Kinked = kinked
	if negated {
		return negate(result)
	}
	return result
}

func (p *Program) apply(s *step) Bound {
	var args [3]*Bound
	for i, position := range s.Args {
		if args[i] = &p.steps[position].bound; args[i].IsEmpty() && (s.rule == nil || !s.rule.acceptsNaN) {
			return undefined
		}
	}
	switch {
	case s.curve != nil:
		return s.curve.of(*args[0])
	case args[1] == nil:
		return s.rule.unary(*args[0])
	case args[2] == nil:
		return s.rule.binary(*args[0], *args[1])
	}
	return s.rule.ternary(*args[0], *args[1], *args[2])
}
