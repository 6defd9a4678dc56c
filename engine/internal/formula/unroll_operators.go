package formula

import "github.com/anneal/anneal/engine/internal/graph"

func (u *unroller) prefix(operator string, x operand) operand {
	switch {
	case operator == "-" && x.isConstant():
		return constant(-x.number)
	case operator == "-":
		return u.apply(graph.Neg, x)
	case x.isConstant():
		return truthValue(!x.isTrue())
	}
	return u.apply(graph.Not, x)
}

// gathering is a sum, a product, a least or a greatest value that is being put together. Its nodes are on the stack.
type gathering struct {
	op   graph.Op
	base int
	// number combines the constants so far.
	number    float64
	hasNumber bool
}

func (u *unroller) gather(op graph.Op) gathering { return gathering{op: op, base: len(u.stack)} }

func (u *unroller) add(g *gathering, x operand) {
	switch {
	case !x.isConstant():
		u.stack = append(u.stack, x.node)
	case !g.hasNumber:
		g.number, g.hasNumber = x.number, true
	case g.op == graph.Sum:
		g.number += x.number
	case g.op == graph.Product:
		g.number = float64(g.number * x.number)
	case g.op == graph.Min:
		g.number = min(g.number, x.number)
	default:
		g.number = max(g.number, x.number)
	}
}

// total ends a gathering, to which something must have been added.
func (u *unroller) total(g *gathering) operand {
	if len(u.stack) == g.base {
		return constant(g.number)
	}
	if g.hasNumber {
		u.stack = append(u.stack, u.graph.Constant(g.number))
	}
	return u.applyTo(g.op, g.base)
}

func (u *unroller) chain(c *chain) operand {
	switch c.operators[0][0] {
	case '+', '-':
		sum := u.gather(graph.Sum)
		for i, term := range c.operands {
			x := u.value(term)
			if i > 0 && c.operators[i-1][0] == '-' {
				x = u.prefix("-", x)
			}
			u.add(&sum, x)
		}
		return u.total(&sum)
	case '*', '/', juxtaposed[0]:
		return u.product(c)
	}
	if c.isLogical() {
		return u.logical(c)
	}
	return u.comparisons(c)
}

func (u *unroller) product(c *chain) operand {
	product := u.gather(graph.Product)
	for i, factor := range c.operands {
		x := u.value(factor)
		if i > 0 && c.operators[i-1][0] == '/' {
			if dividend := u.total(&product); dividend.isConstant() && x.isConstant() {
				x = constant(dividend.number / x.number)
			} else {
				x = u.apply(graph.Div, dividend, x)
			}
			product = u.gather(graph.Product)
		}
		u.add(&product, x)
	}
	return u.total(&product)
}

// comparisons reads a < b < c as a < b and b < c.
func (u *unroller) comparisons(c *chain) operand {
	base, left, mayHold := len(u.stack), u.value(c.operands[0]), true
	for i, operator := range c.operators {
		right := u.value(c.operands[i+1])
		if holds := u.compare(operator, left, right); holds.isConstant() {
			mayHold = mayHold && holds.isTrue()
		} else {
			u.stack = append(u.stack, holds.node)
		}
		left = right
	}
	if !mayHold || len(u.stack) == base {
		u.stack = u.stack[:base]
		return truthValue(mayHold)
	}
	return u.applyTo(graph.And, base)
}

func (u *unroller) compare(operator string, a, b operand) operand {
	if operator[0] == '>' {
		a, b = b, a
	}
	op, holds := graph.LessEq, a.number <= b.number
	switch {
	case operator[0] == '=':
		op, holds = graph.Equal, a.number == b.number
	case operator[0] == '!':
		op, holds = graph.NotEqual, a.number < b.number || b.number < a.number
	case len(operator) == 1:
		op, holds = graph.Less, a.number < b.number
	}
	if a.isConstant() && b.isConstant() {
		return truthValue(holds)
	}
	return u.apply(op, a, b)
}

// logical stops at a constant that decides it. Each operand is guarded by those before it.
func (u *unroller) logical(c *chain) operand {
	op, decisive := graph.And, false
	if c.operators[0] == "or" {
		op, decisive = graph.Or, true
	}
	base, guards, isDecided := len(u.stack), len(u.guards), false
	for i := 0; i < len(c.operands) && !isDecided; i++ {
		if x := u.value(c.operands[i]); x.isConstant() {
			isDecided = x.isTrue() == decisive
		} else {
			u.stack, u.guards = append(u.stack, x.node), append(u.guards, graph.Guard{Condition: x.node, Holds: !decisive})
		}
	}
	u.guards = u.guards[:guards]
	if isDecided || len(u.stack) == base {
		u.stack = u.stack[:base]
		return truthValue(isDecided == decisive)
	}
	return u.applyTo(op, base)
}
