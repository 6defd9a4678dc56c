package formula

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
)

// piFactor finds a pi that multiplies the whole expression, as in 2*pi*x/L. It returns nil if there is none.
func piFactor(e expr) *reference {
	switch e := unwrap(e).(type) {
	case *reference:
		if e.to == constants["pi"] {
			return e
		}
	case *prefix:
		if e.operator == "-" {
			return piFactor(e.operand)
		}
	case *chain:
		return e.piFactor()
	}
	return nil
}

func (c *chain) piFactor() *reference {
	found := piFactor(c.operands[0])
	for i, operator := range c.operators {
		multiplies := operator == "*" || operator == juxtaposed
		if !multiplies && operator != "/" {
			return nil
		}
		if multiplies && found == nil {
			found = piFactor(c.operands[i+1])
		}
	}
	return found
}

// callInTurns gives a sine or cosine its angle in turns, by reading the factor pi as half of one.
// That is faster, and sin(pi*x) is exactly 0 at a whole x.
func (l *lowering) callInTurns(e *builtinCall, pi *reference) lane.F64 {
	outer := l.halfTurn
	l.halfTurn = pi
	turns := l.value(e.args[0])
	l.halfTurn = outer

	l.spend(e, e.function.work)
	if _, known := turns.Constant(); l.rehearsing && !known {
		return l.call(e.function, l.infix("*", lane.Const(2*math.Pi), turns))
	}
	return e.function.ofTurns(turns)
}
