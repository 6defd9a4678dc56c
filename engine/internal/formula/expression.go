package formula

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// The grammar, from the lowest precedence to the highest:
//
//	expression  = disjunction [ "?" expression ":" expression ]
//	disjunction = conjunction { "or" conjunction }
//	conjunction = negation { "and" negation }
//	negation    = "not" negation | comparison
//	comparison  = sum { "<" sum }
//	sum         = product { ("+" | "-") product }
//	product     = signed { ("*" | "/") signed | power }
//	signed      = ("+" | "-") signed | power
//	power       = primary [ "^" signed | superscript ]

func (p *parser) expression() expr {
	first := p.peek()
	condition := p.disjunction()
	if !p.accept("?") {
		return condition
	}
	yes := p.nested(p.expression)
	p.expect(":", "condition ? a : b")
	no := p.nested(p.expression)
	return &conditional{node{p.spanFrom(first)}, condition, yes, no}
}

func (p *parser) expect(operator, usage string) {
	if !p.accept(operator) {
		p.fail(p.peek().Span, fault.ExpectedToken, fault.Args{"token": operator, "usage": usage})
	}
}

// chainOf parses operand { operator operand }. operator is given the last operand, and returns "" at the end.
func (p *parser) chainOf(operand func() expr, operator func(latest expr) string) expr {
	first := p.peek()
	latest := operand()
	between := operator(latest)
	if between == "" {
		return latest
	}
	c := &chain{operands: []expr{latest}}
	for ; between != ""; between = operator(latest) {
		latest = operand()
		c.operators, c.operands = append(c.operators, between), append(c.operands, latest)
	}
	c.at = p.spanFrom(first)
	return c
}

func (p *parser) oneOf(operators ...string) string {
	if p.accept(operators...) {
		return p.previous().text
	}
	return ""
}

func (p *parser) disjunction() expr {
	return p.chainOf(p.conjunction, func(latest expr) string {
		if !p.atDoubleBar() {
			return p.oneOf("or")
		}
		if !isCondition(latest) {
			p.fail(p.peek().Span, fault.AmbiguousBars, nil)
			return ""
		}
		p.at += 2
		return "or"
	})
}

func (p *parser) atDoubleBar() bool {
	return !p.insideBars && p.peek().is("|") && p.ahead(1).is("|") && !p.ahead(1).spaced
}

func isCondition(e expr) bool {
	switch e := unwrap(e).(type) {
	case *chain:
		return e.isLogical() || e.isComparison()
	case *prefix:
		return e.operator == "not"
	}
	return false
}

func (c *chain) isLogical() bool    { return c.operators[0] == "and" || c.operators[0] == "or" }
func (c *chain) isComparison() bool { return slices.Contains(comparisons, c.operators[0]) }

func (p *parser) conjunction() expr {
	return p.chainOf(p.negation, func(expr) string { return p.oneOf("and") })
}

func (p *parser) negation() expr {
	first := p.peek()
	if !p.accept("not") {
		return p.comparison()
	}
	operand := p.nested(p.negation)
	return &prefix{node{p.spanFrom(first)}, "not", operand}
}

func (p *parser) comparison() expr {
	return p.chainOf(p.sum, func(expr) string {
		// Nothing can be defined inside brackets, so there "=" compares.
		if p.brackets > 0 && p.accept("=") {
			return "=="
		}
		return p.oneOf(comparisons...)
	})
}

func (p *parser) sum() expr {
	return p.chainOf(p.product, func(expr) string { return p.oneOf("+", "-") })
}

func (p *parser) product() expr {
	var operator string
	return p.chainOf(p.signedFactor, func(latest expr) string {
		dividing := operator == "/"
		if operator = p.oneOf("*", "/"); operator != "" || !p.atJuxtaposedFactor() {
			return operator
		}
		if dividing {
			p.fail(p.peek().Span, fault.AmbiguousDivide, nil)
		} else if !p.peek().spaced && isExponentAmbiguous(latest) {
			p.fail(p.peek().Span, fault.AmbiguousPower, nil)
		}
		operator = juxtaposed
		return operator
	})
}

// atJuxtaposedFactor reports whether the next token starts a factor of an implicit product. A number ("x 2", "1 000")
// or a token on a new line does not, because a missing operator is more likely.
func (p *parser) atJuxtaposedFactor() bool {
	t := p.peek()
	opensBars := t.is("|") && !p.insideBars && !p.atDoubleBar()
	return !t.newLine && (t.kind == tokenName || t.is("(", "[", "{", "⌊", "⌈") || opensBars)
}

// isExponentAmbiguous reports whether the next factor could be meant as part of the exponent: e^2x, but not 3x^2y.
func isExponentAmbiguous(factor expr) bool {
	raised, ok := withoutSigns(factor).(*power)
	if !ok {
		return false
	}
	switch exponent := withoutSigns(raised.exponent).(type) {
	case *number:
		return exponent.text != superscripted && isConstant(raised.base)
	case *reference, *power:
		return true
	}
	return false
}

func withoutSigns(e expr) expr {
	for {
		signed, ok := e.(*prefix)
		if !ok {
			return e
		}
		e = signed.operand
	}
}

func isConstant(e expr) bool {
	switch e := e.(type) {
	case *number:
		return true
	case *reference:
		return e.to.kind == symbolConstant
	}
	return false
}

func (p *parser) signedFactor() expr {
	first := p.peek()
	if !p.accept("+", "-", "!") {
		return p.raise(first, p.primary())
	}
	operand := p.nested(p.signedFactor)
	switch first.text {
	case "-":
		return &prefix{node{p.spanFrom(first)}, "-", operand}
	case "!":
		return &prefix{node{p.spanFrom(first)}, "not", operand}
	}
	return operand
}

// superscripted is the text of a number that was written in superscript digits.
const superscripted = ""

// raise applies the exponent that follows base, if there is one.
func (p *parser) raise(first *token, base expr) expr {
	var exponent expr
	switch t := p.peek(); {
	case p.accept("^"):
		exponent = p.nested(p.signedFactor)
	case t.kind == tokenSuperscript:
		exponent = &number{node{p.next().Span}, t.value, superscripted}
		if after := p.peek(); after.is("^") || after.kind == tokenSuperscript {
			p.fail(after.Span, fault.AmbiguousPower, nil)
		}
	default:
		return base
	}
	return p.newPower(first, base, exponent)
}

func (p *parser) newPower(first *token, base, exponent expr) expr {
	p.formula.hasPowerOfE = p.formula.hasPowerOfE || isE(base)
	return &power{node{p.spanFrom(first)}, base, exponent}
}

func isE(e expr) bool {
	named, isName := unwrap(e).(*reference)
	return isName && named.to == constants["e"]
}
