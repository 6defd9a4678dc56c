package formula

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// atRange reports whether a range such as i=1..n, i=1:n or i in 1..n starts at a distance ahead. Inside brackets
// i = 1 alone is a comparison.
func (p *parser) atRange(distance int) bool {
	name, after := p.ahead(distance), p.ahead(distance+1)
	if name.kind != tokenName || name.builtinOnly || (!after.is("=", "in") && !after.isWord("in")) {
		return false
	}
	return p.ahead(p.findOutsideBrackets(distance+2, func(t *token) bool { return t.is("..", ":", "?", ",", "for") })).is("..", ":")
}

// findOutsideBrackets returns the distance to the first token, from a distance on, that is wanted and in no further
// brackets. It stops at the end of the statement or of the enclosing brackets.
func (p *parser) findOutsideBrackets(distance int, isWanted func(*token) bool) int {
	for depth := 0; ; distance++ {
		t := p.ahead(distance)
		if t.endsStatement() || (depth == 0 && (t.nesting() < 0 || isWanted(t))) {
			return distance
		}
		depth += t.nesting()
	}
}

// markFilter turns an "if" that follows the expression ahead into an operator, so that it is not read as a factor.
// One with arguments stays the function.
func (p *parser) markFilter() {
	isCandidate := func(t *token) bool { return t.is(",", "for") || t.isWord("if", "where") }
	for distance := p.findOutsideBrackets(1, isCandidate); p.ahead(distance).kind == tokenName; {
		hasArguments := p.ahead(distance+1).is("(", "[") &&
			p.ahead(p.findOutsideBrackets(distance+2, func(t *token) bool { return t.is(",") })).is(",")
		if t := p.ahead(distance); !hasArguments && p.names[t.text] == nil && p.ahead(distance-1).endsValue() {
			p.tokens[p.at+distance] = t.as(tokenOperator, "if")
			return
		}
		distance = p.findOutsideBrackets(distance+1, isCandidate)
	}
}

// ranges parses one or more ranges and any "if" into l. It then calls inside, with their indexes in scope.
func (p *parser) ranges(l *loop, usage string, inside func() expr) expr {
	name := p.next()
	if name.kind != tokenName || name.builtinOnly || (!p.peek().is("=", "in") && !p.peek().isWord("in")) {
		return p.fail(name.Span, fault.WrongArguments, fault.Args{"usage": usage})
	}
	if slices.ContainsFunc(l.ranges, func(r indexRange) bool { return r.index.name == name.text }) {
		return p.fail(name.Span, fault.Redefined, fault.Args{"name": name.text})
	}
	p.next()
	r := indexRange{index: p.newSymbol(symbolLocal, name.text)}
	r.index.isIndex = true
	r.first, r.last = p.ends(usage)
	l.ranges = append(l.ranges, r)
	l.at = p.spanFrom(l.start)
	return p.withNames([]*symbol{r.index}, func() expr {
		if p.peek().is(",", "for") && p.atRange(1) {
			p.next()
			return p.nested(func() expr { return p.ranges(l, usage, inside) })
		}
		p.filter(l)
		return inside()
	})
}

// ends parses first..last.
func (p *parser) ends(usage string) (first, last expr) {
	first = p.sum()
	if !p.accept(":") {
		p.expect("..", usage)
	}
	p.markFilter()
	return first, p.sum()
}

func (p *parser) filter(l *loop) {
	if p.accept("if") {
		l.filter = p.condition()
	}
}

// condition parses an expression in which "=" compares.
func (p *parser) condition() expr {
	p.brackets++
	e := p.expression()
	p.brackets--
	return e
}

// reduction parses what is inside the brackets of sum, prod, min, max or alldifferent.
func (p *parser) reduction(name *token, operator, usage string) expr {
	if index := p.peek(); index.kind != tokenName || index.builtinOnly || (!p.ahead(1).is("=") && !p.atRange(0)) {
		return p.fail(p.spanFrom(name), fault.WrongArguments, fault.Args{"usage": usage})
	}
	r := &reduction{operator: operator, loop: loop{start: name}}
	r.body = p.ranges(&r.loop, usage, func() expr {
		p.expect(",", usage)
		return p.expression()
	})
	return r
}

const (
	allDifferent      = "alldifferent"
	allDifferentUsage = "alldifferent(i=1..n, value)"
)

// allDifferent parses its three forms: with ranges, with several values, and with a whole list or array.
func (p *parser) allDifferent() expr {
	name, open := p.next(), p.next()
	if p.atRange(0) {
		return p.enclosed(open, func() expr { return p.reduction(name, allDifferent, allDifferentUsage) })
	}
	e := &distinct{}
	if e.of = p.listNamed(p.peek().text); e.of != nil && p.peek().kind == tokenName && p.ahead(1).is(")") {
		p.formula.indexesCoordinates = p.formula.indexesCoordinates || e.of == p.vector
		p.at += 2
	} else if e.of, e.args = nil, p.arguments(open); len(e.args) < 2 {
		return p.fail(p.spanFrom(name), fault.WrongArguments, fault.Args{"usage": allDifferentUsage})
	}
	e.at = p.spanFrom(name)
	return e
}
