package formula

import "github.com/anneal/anneal/engine/internal/fault"

// primary reads a number, a name with its arguments or index, or something in brackets.
func (p *parser) primary() expr {
	switch t := p.peek(); {
	case t.kind == tokenNumber:
		return &number{node{p.next().Span}, t.value, t.text}
	case t.kind == tokenName:
		return p.named()
	case t.kind == tokenText:
		return &quoted{node{p.next().Span}, t.text}
	case t.is("(", "[", "{"):
		return p.grouped()
	case t.is("|"):
		return p.delimitedCall("abs")
	case t.is("⌊"):
		return p.delimitedCall("floor")
	case t.is("⌈"):
		return p.delimitedCall("ceil")
	case p.at > 0 && p.previous().kind != tokenBreak:
		return p.fail(t.Span, fault.ValueAfter, fault.Args{"after": p.previous().text})
	default:
		return p.fail(t.Span, fault.ExpectedValue, fault.Args{"found": t.text})
	}
}

func (p *parser) grouped() expr {
	before := p.previous()
	open := p.next()
	inner := p.enclosed(open, p.expression)
	if p.err == nil && open.is("{") && !before.is("^") && isCondition(inner) {
		return p.failOnBracedCondition(before, open)
	}
	if _, lone := inner.(*reference); lone && open.is("[") {
		return p.fail(p.spanFrom(open), fault.AmbiguousFloor, nil)
	}
	return &group{node{p.spanFrom(open)}, inner}
}

// delimitedCall reads |x|, ⌊x⌋ or ⌈x⌉.
func (p *parser) delimitedCall(function string) expr {
	open := p.next()
	doubled := p.peek().is("|")
	inner := p.enclosed(open, p.expression)
	if _, onlyBars := inner.(*builtinCall); onlyBars && doubled && open.is("|") {
		return p.fail(p.spanFrom(open), fault.AmbiguousBars, nil)
	}
	return &builtinCall{node{p.spanFrom(open)}, findBuiltin(function), []expr{inner}}
}

func (p *parser) named() expr {
	t := p.peek()
	if t.splitName {
		return p.firstLetter()
	}
	if t.text == p.defining.text && !t.builtinOnly && p.names[t.text] == nil {
		return p.fail(t.Span, fault.SelfReference, fault.Args{"name": t.text})
	}
	known, function := p.lookup(t), findBuiltin(t.text)
	switch {
	case known != nil && function != nil && known.kind != symbolFunction && p.ahead(1).is("("):
		return p.fail(t.Span, fault.AmbiguousCall, fault.Args{"name": t.text})
	case known != nil && known == p.vector && !p.ahead(1).is("["):
		// The coordinates have other names, so a bare x is a new one.
		return p.undeclared(t)
	case known != nil:
		return p.use(p.next(), known)
	case function != nil && p.mayBeCoefficient(t):
		return p.failOnCoefficient(t, function)
	case function != nil && t.text == "LOG":
		p.builtinCall(function) // errors inside the call take priority
		return p.failOnSpreadsheetLog(t)
	case function != nil:
		return p.builtinCall(function)
	case t.isAllDifferent() && p.ahead(1).is("(") && !p.splitsIntoLetters(t.text):
		return p.allDifferent()
	case p.isSubscripted(t):
		return p.subscripted()
	case !t.builtinOnly && p.splitsIntoLetters(t.text):
		return p.firstLetter()
	}
	return p.undeclared(t)
}

// use parses the arguments or the index that follow a declared name, if it takes any.
func (p *parser) use(name *token, s *symbol) expr {
	s.markUsed()
	p.formula.hasInfinity = p.formula.hasInfinity || s == constants["inf"] || s == constants["infinity"]
	p.formula.hasPlainE = p.formula.hasPlainE || (s == constants["e"] && !name.builtinOnly)
	next := p.peek()
	list := p.listNamed(name.text)
	switch {
	case s.kind == symbolFunction:
		return p.definedCall(name, s)
	case next.is("[") && list != nil:
		return p.element(name, list, p.indexes(list))
	case !s.isNumber():
		return p.fail(name.Span, fault.ListAsValue, fault.Args{"name": s.name})
	case next.is("[") && p.holdsOnlyIndexes():
		return p.fail(name.Span, fault.NotList, fault.Args{"name": s.name})
	case next.is("(", "{") && list != nil && p.holdsOnlyIndexes():
		return p.fail(next.Span, fault.AmbiguousIndex, nil)
	}
	return &reference{node{name.Span}, s}
}

// markUsed leaves the constants alone, since all formulas share them.
func (s *symbol) markUsed() {
	if s.kind != symbolConstant {
		s.used = true
	}
}

// holdsOnlyIndexes reports whether the brackets ahead read like an index, as in MATLAB's x(1) or x(i+1).
func (p *parser) holdsOnlyIndexes() bool {
	for distance := 1; ; distance++ {
		t := p.ahead(distance)
		if t.is(")", "]", "}") {
			return true
		}
		known := p.names[t.text]
		isIndex := t.kind == tokenName && ((known == nil && t.text == "n") || (known != nil && known.isIndex))
		if !isIndex && !isDigits(t) && !t.is("+", "-", "*") {
			return false
		}
	}
}
