package formula

import "github.com/anneal/anneal/engine/internal/fault"

// parser is a recursive descent parser (Aho, Lam, Sethi and Ullman, Compilers: Principles, Techniques, and Tools, 2nd
// edition, Addison-Wesley, 2006, section 4.4). It resolves names as it goes, because how xy^2 groups depends on what x
// and y are. An error moves it to the last token, which ends every loop.
type parser struct {
	formula *Formula
	source  source
	tokens  []*token
	at      int
	err     error
	// unknown is the error for the first undeclared name. Parsing continues past it to collect the others.
	unknown *fault.Error

	names    map[string]*symbol
	vector   *symbol
	defining *token // the name on the left of the current statement

	nesting, maxDepth int
	brackets          int
	insideBars        bool
}

// noEnergy is that of a model with no objective.
var noEnergy = &number{node{fault.Span{Line: 1, Column: 1}}, 0, "0"}

func newParser(text source, tokens []*token, scope Scope) *parser {
	p := &parser{formula: &Formula{scope: scope, energy: noEnergy}, source: text, tokens: tokens, defining: &token{}, names: map[string]*symbol{}}
	if scope.Dimension > 0 {
		p.vector = &symbol{kind: symbolVector, name: "x"}
	}
	for i, name := range scope.Inputs {
		p.names[name] = &symbol{kind: symbolCoordinate, name: name, position: i}
		p.formula.inputs = append(p.formula.inputs, p.names[name])
	}
	for i, name := range scope.Params {
		p.names[name] = &symbol{kind: symbolParam, name: name, position: i}
		p.formula.params = append(p.formula.params, p.names[name])
	}
	return p
}

func (p *parser) newSymbol(kind symbolKind, name string) *symbol {
	p.formula.slots++
	return &symbol{kind: kind, name: name, slot: p.formula.slots - 1}
}

func (p *parser) peek() *token { return p.ahead(0) }

func (p *parser) ahead(distance int) *token {
	return p.tokens[max(0, min(p.at+distance, len(p.tokens)-1))]
}

func (p *parser) previous() *token { return p.ahead(-1) }

func (p *parser) next() *token {
	t := p.peek()
	if t.kind != tokenEnd {
		p.at++
	}
	return t
}

func (p *parser) accept(operators ...string) bool {
	found := p.peek().is(operators...)
	if found {
		p.next()
	}
	return found
}

// fail keeps the first error, and returns a placeholder expression so that callers need no special case.
func (p *parser) fail(at fault.Span, code fault.Code, args fault.Args, readings ...fault.Reading) expr {
	if p.err == nil {
		p.err = p.formula.scope.fault(at, code, args, readings...)
	}
	p.at = len(p.tokens) - 1
	return &number{node: node{at}}
}

// nested parses something one level of nesting down.
func (p *parser) nested(parse func() expr) expr {
	p.nesting++
	p.checkDepth(p.nesting, p.previous().Span)
	e := parse()
	p.nesting--
	return e
}

func (p *parser) checkDepth(nesting int, at fault.Span) {
	p.maxDepth = max(p.maxDepth, nesting)
	if nesting > MaxNesting {
		p.fail(at, fault.TooDeep, fault.Args{"limit": MaxNesting})
	}
}

// enclosed parses what follows an opening bracket or bar, and then the closing one.
func (p *parser) enclosed(open *token, parse func() expr) expr {
	closer, wasInsideBars := closers[open.text], p.insideBars
	if p.insideBars = open.is("|"); p.insideBars {
		closer = "|"
	}
	p.brackets++
	e := p.nested(parse)
	p.brackets--
	p.insideBars = wasInsideBars

	if !p.accept(closer) && !p.failOnUnexpected() {
		args := fault.Args{"close": closer, "open": open.text, "line": open.Line, "column": open.Column}
		p.fail(p.peek().Span, fault.ExpectedClose, args)
	}
	return e
}

// failOnUnexpected reports whether it recognised, and failed on, a common mistake after a complete expression.
func (p *parser) failOnUnexpected() bool {
	switch t := p.peek(); {
	case t.is(",") && p.commaJoinsDigits():
		p.fail(t.Span, fault.CommaInNumber, nil)
	case t.is("!"):
		p.fail(t.Span, fault.Factorial, nil)
	case t.kind == tokenNumber || t.kind == tokenText || (t.kind == tokenName && !p.ahead(1).is("=")):
		p.fail(t.Span, fault.ExpectedOp, fault.Args{"found": fault.Shorten(t.text)})
	default:
		return false
	}
	return true
}

// commaJoinsDigits reports whether the next token, a comma, touches a number on each side.
func (p *parser) commaJoinsDigits() bool {
	after := p.ahead(1)
	return p.previous().kind == tokenNumber && after.kind == tokenNumber && !p.peek().spaced && !after.spaced
}

// spanFrom covers first to the last token read, or only first if they are on different lines.
func (p *parser) spanFrom(first *token) fault.Span {
	span := first.Span
	if last := p.previous(); last.Line == first.Line && last.Column > first.Column {
		span.Length = last.Column + last.Length - first.Column
	}
	return span
}
