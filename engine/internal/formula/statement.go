package formula

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// statementWords may start a statement in pasted code, and are skipped.
var statementWords = []string{"const", "let", "var", "return"}

// statements parses definitions and unknowns in order, and then the energy, the constraints and the drawings, which may
// therefore use any of them. ofModel parses a statement that only a model has.
func (p *parser) statements(ofModel func(*parser)) {
	if p.peek().kind == tokenEnd {
		p.fail(p.peek().Span, fault.EmptyFormula, nil)
	}
	energy := energyStatement(p.tokens)
	parse := func(start int) {
		if p.err != nil {
			return
		}
		p.at, p.defining, p.maxDepth = start, &token{}, 0
		if p.peek().isOfModel() {
			ofModel(p)
			p.endStatement()
		} else {
			p.statement(energy)
		}
	}
	var later []int
	for _, start := range statementStarts(p.tokens) {
		if first := p.tokens[start]; first.isKeyword(wordSubjectTo, wordDraw) {
			later = append(later, start)
		} else if start == energy && !p.isNamed(start) {
			later = append([]int{start}, later...)
		} else {
			parse(start)
		}
	}
	for _, start := range later {
		parse(start)
	}
}

// isNamed reports whether the statement that starts at a token gives its value a name.
func (p *parser) isNamed(start int) bool {
	ahead := parser{tokens: p.tokens, at: start, names: p.names}
	if ahead.peek().isObjective() {
		ahead.next()
	}
	ahead.skipStatementWord()
	_, length := ahead.signatureAhead()
	return length > 0
}

func (p *parser) skipStatementWord() {
	if t := p.peek(); t.kind == tokenName && slices.Contains(statementWords, t.text) && p.names[t.text] == nil {
		if after := p.ahead(1); after.spaced && !after.is("=") {
			p.next()
		}
	}
}

// statement parses a definition or the energy. energy is where the statement that may give the energy starts.
func (p *parser) statement(energy int) {
	isEnergy := p.at == energy
	if p.peek().isObjective() && isEnergy {
		p.objective()
		return
	} else if p.peek().isObjective() {
		p.fail(p.peek().Span, fault.TwoObjectives, fault.Args{"line": p.tokens[energy].Line})
	}
	p.skipStatementWord()
	first := p.peek()
	args, isDefinition := p.signature()
	switch {
	case isDefinition && isEnergy && p.mayNameEnergy(args):
		p.namedEnergy(args)
	case isDefinition:
		p.definition(args)
	default:
		p.formula.energy = p.expression()
	}
	switch p.endStatement(); {
	case isDefinition:
	case statesCondition(p.formula.energy) && p.hasKeyword(wordUnknown, wordSubjectTo, wordMinimize, wordMaximize):
		p.fail(p.spanFrom(first), fault.BareCondition, nil)
	case !isEnergy && p.hasKeyword(wordMinimize, wordMaximize):
		p.fail(p.spanFrom(first), fault.TwoObjectives, fault.Args{"line": p.tokens[energy].Line})
	case !isEnergy:
		p.fail(p.spanFrom(first), fault.NotDefinition, nil)
	}
}

func (p *parser) hasKeyword(words ...string) bool {
	return slices.ContainsFunc(p.tokens, func(t *token) bool { return t.isKeyword(words...) })
}

// mayNameEnergy reports whether the last definition, whose "=" has just been read, is the energy, given that no other
// line is. A model with constraints needs no objective. Nor is a list, or what comes before an unknown, meant as one.
func (p *parser) mayNameEnergy(args []*token) bool {
	if p.hasKeyword(wordSubjectTo) {
		return !p.hasKeyword(wordUnknown) && !p.startsList()
	}
	isLaterUnknown := func(t *token) bool { return t.isKeyword(wordUnknown) }
	return !p.hasKeyword(wordUnknown) || (len(args) == 0 && !p.startsList() && !slices.ContainsFunc(p.tokens[p.at:], isLaterUnknown))
}

// objective parses "minimize" or "maximize" and what follows, which may be named, as in minimize cost = ….
func (p *parser) objective() {
	keyword := p.next()
	p.formula.goal = keyword.text
	if keyword.text == wordMinimize && p.formula.scope.Maximize {
		p.fail(keyword.Span, fault.OppositeGoals, nil)
	}
	switch args, isNamed := p.signature(); {
	case isNamed && len(args) == 0 && !p.startsList():
		p.definition(nil)
		p.formula.energy = &reference{node{p.defining.Span}, p.names[p.defining.text]}
	case isNamed:
		p.namedEnergy(args)
	default:
		p.formula.energy = p.expression()
		if c, isChain := p.formula.energy.(*chain); isChain && isCondition(c) {
			p.fail(c.at, fault.BareCondition, nil)
		}
	}
	p.endStatement()
}

func (p *parser) endStatement() {
	switch t := p.peek(); {
	case t.endsStatement() || p.failOnUnexpected():
	case t.is("="):
		p.fail(t.Span, fault.Equation, nil)
	case isCloser(t.text):
		p.fail(t.Span, fault.Unopened, fault.Args{"found": t.text})
	default:
		p.fail(t.Span, fault.ExpectedOp, fault.Args{"found": t.text})
	}
}

// signatureAhead finds `name =` or `name(a, b) =`, and returns the number of its tokens, or 0.
func (p *parser) signatureAhead() (args []*token, length int) {
	distance := 1
	if p.ahead(distance).is("(") {
		for p.ahead(distance+1).kind == tokenName && (distance == 1 || p.ahead(distance).is(",")) {
			args = append(args, p.ahead(distance+1))
			distance += 2
		}
		if !p.ahead(distance).is(")") {
			return nil, 0
		}
		distance++
	}
	if p.peek().kind != tokenName || !p.ahead(distance).is("=") {
		return nil, 0
	}
	return args, distance + 1
}

// checkNewName refuses a name that has a meaning. If that is only because an earlier line of a model used it, the
// error says so, and offers no slider.
func (p *parser) checkNewName(name *token) {
	known := p.names[name.text]
	if known != nil && known.firstUse.Line > 0 && p.err == nil && p.hasKeyword(wordUnknown) {
		p.unknown = nil
		p.fail(known.firstUse, fault.DeclaredLater, fault.Args{"name": name.text, "line": name.Line})
	} else if name.builtinOnly || known != nil || p.formula.scope.IsCoordinate(name.text) {
		p.fail(name.Span, fault.Redefined, fault.Args{"name": name.text})
	}
}

// signature reads one, if the statement starts with it.
func (p *parser) signature() (args []*token, found bool) {
	args, length := p.signatureAhead()
	if length == 0 {
		return nil, false
	}
	p.defining = p.peek()
	p.at += length
	p.checkNewName(p.defining)
	seen := map[string]bool{}
	for _, arg := range args {
		if seen[arg.text] {
			p.fail(arg.Span, fault.Redefined, fault.Args{"name": arg.text})
		}
		seen[arg.text] = true
	}
	return args, true
}

func (p *parser) definition(args []*token) {
	if len(p.formula.definitions) == MaxDefinitions {
		p.fail(p.defining.Span, fault.TooManyNames, fault.Args{"limit": MaxDefinitions})
	}
	defined := p.newSymbol(symbolValue, p.defining.text)
	switch {
	case len(args) > 0:
		defined.kind = symbolFunction
		for _, arg := range args {
			defined.args = append(defined.args, p.newSymbol(symbolLocal, arg.text))
		}
		defined.body = p.withNames(defined.args, p.expression)
		defined.nesting = p.maxDepth
	case p.startsList():
		p.list(defined)
	default:
		defined.body = p.expression()
	}
	value := defined.body
	if len(defined.items) > 0 {
		value = defined.items[0]
	}
	defined.isText, defined.isCondition = isText(value), statesCondition(value)
	p.names[defined.name] = defined
	p.formula.definitions = append(p.formula.definitions, defined)
}

// namedEnergy parses the right side of a last line such as `E = …` or `f(x, y) = …`. If all the arguments are new names
// and there is one for each coordinate, they name the coordinates. Otherwise they declare nothing.
func (p *parser) namedEnergy(args []*token) {
	if p.startsList() {
		p.fail(p.peek().Span, fault.ListLast, nil)
	}
	renames := len(args) > 0 && len(args) == p.formula.scope.Dimension && !slices.ContainsFunc(args, func(arg *token) bool {
		return p.names[arg.text] != nil || p.formula.scope.IsCoordinate(arg.text)
	})
	p.formula.indexesCoordinates = p.formula.indexesCoordinates || renames
	signature := p.newSymbol(symbolValue, p.defining.text)
	for i, arg := range args {
		signature.args = append(signature.args, &symbol{kind: symbolCoordinate, name: arg.text, position: i})
		if renames {
			p.names[arg.text] = signature.args[i]
		}
	}
	p.formula.signature = signature
	p.formula.energy = p.expression()
	if signature.body = p.formula.energy; len(args) == 0 {
		p.names[signature.name] = signature // for constraints and drawings
	}
}

// withNames parses with locals in scope, shadowing any outer names.
func (p *parser) withNames(locals []*symbol, parse func() expr) expr {
	hidden := make([]*symbol, len(locals))
	for i, local := range locals {
		hidden[i], p.names[local.name] = p.names[local.name], local
	}
	e := parse()
	for i, local := range locals {
		p.names[local.name] = hidden[i]
		if hidden[i] == nil {
			delete(p.names, local.name)
		}
	}
	return e
}
