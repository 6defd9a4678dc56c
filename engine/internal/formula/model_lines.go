package formula

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// layOut divides a model's tokens into statements, and gives each constraint in a block a keyword of its own.
func layOut(tokens []*token, scope Scope) ([]*token, error) {
	tokens = joinLines(markClauses(tokens, scope))
	l := layout{scope: scope, unknowns: map[string]bool{}, statesObjective: slices.ContainsFunc(tokens, (*token).isObjective)}
	for _, start := range statementStarts(tokens) {
		length := slices.IndexFunc(tokens[start:], (*token).endsStatement)
		for rest := tokens[start : start+length]; len(rest) > 0; {
			count, err := l.add(rest)
			if err != nil {
				return nil, err
			}
			if rest = rest[count:]; len(rest) > 0 {
				l.tokens = append(l.tokens, &token{kind: tokenBreak, text: "\n", Span: rest[0].Span})
				rest[0] = new(*rest[0])
				rest[0].continuesLine = false
			}
		}
		l.tokens = append(l.tokens, tokens[start+length])
	}
	return l.tokens, nil
}

// markClauses makes operators of "for" and "in", unless the formula has them as names. It removes the line breaks
// after a comma, and before a "for" or its "if".
func markClauses(tokens []*token, scope Scope) []*token {
	given := givenNames(tokens, scope)
	marked := make([]*token, 0, len(tokens))
	afterFor := false
	for i, t := range tokens {
		next := tokens[min(i+1, len(tokens)-1)]
		beginsRange := next.kind == tokenName && (tokens[i+2].is("=", "in") || tokens[i+2].isWord("in"))
		switch {
		case t.isWord("for", "forall") && (beginsRange || !given[t.text]):
			t = t.as(tokenOperator, "for")
		case t.isWord("in") && !given[t.text]:
			t = t.as(tokenOperator, "in")
		case t.isWord("all", "each") && beginsRange && i > 0 && marked[len(marked)-1].is("for"):
			continue
		case t.kind == tokenBreak && t.text == "\n" && len(marked) > 0 && marked[len(marked)-1].is(",", "for", "in"):
			continue
		}
		isFilter := afterFor && t.isWord("if", "where") && (next.spaced || !next.is("("))
		for (t.is("for") || isFilter) && len(marked) > 0 && isLineEndOrComma(marked[len(marked)-1]) {
			marked = marked[:len(marked)-1]
		}
		afterFor = t.is("for") || (afterFor && t.kind != tokenKeyword)
		marked = append(marked, t)
	}
	return marked
}

func isLineEndOrComma(t *token) bool { return t.is(",") || (t.kind == tokenBreak && t.text == "\n") }

type layout struct {
	scope           Scope
	tokens          []*token
	unknowns        map[string]bool
	statesObjective bool
	// lineColumn is where the latest line begins. blockColumn is that of the line with "subject to", while only
	// constraints have followed it, and otherwise 0.
	lineColumn, blockColumn int
}

// add appends the first statement among tokens that joinLines has joined, and returns its length.
func (l *layout) add(joined []*token) (count int, err error) {
	first := joined[0]
	if first.newLine || len(l.tokens) == 0 {
		l.lineColumn = first.Column
	}
	count = len(joined)
	switch {
	case first.isKeyword(wordSubjectTo):
		l.blockColumn = l.lineColumn
		count, err = l.constraintLength(joined)
	case first.kind != tokenKeyword && l.blockColumn > 0 && l.continuesBlock(joined):
		l.tokens = append(l.tokens, &token{kind: tokenKeyword, text: wordSubjectTo, Span: first.Span})
		count, err = l.constraintLength(joined)
	case first.isKeyword(wordUnknown, wordDraw):
		l.blockColumn = 0
		for i := count - 1; i > 0; i-- {
			if joined[i].continuesLine && joined[i].is("+", "-") && !l.looksContinued(joined[i:]) {
				count = i
			}
		}
		for i := 1; i < count && first.isKeyword(wordUnknown); i++ {
			if i == 1 || joined[i-1].is(",") {
				l.unknowns[joined[i].text] = true
			}
		}
	case first.kind != tokenKeyword && l.blockColumn > 0:
		// A definition must not swallow a constraint that begins with a sign.
		if at := nextSignedLine(joined, 0); at < count && compares(joined[at:]) {
			count = at
		}
		l.blockColumn = 0
	default:
		l.blockColumn = 0
	}
	l.tokens = append(l.tokens, joined[:count]...)
	return count, err
}

// continuesBlock reports whether a statement with no keyword, which follows a constraint, is another. It is if it is
// indented, or if it compares and defines no new name.
func (l *layout) continuesBlock(statement []*token) bool {
	// The first line mostly decides, which saves going through a long block again for each of its lines.
	isCondition := compares(statement[:nextSignedLine(statement, 0)]) || compares(statement)
	if statement[0].newLine && statement[0].Column > l.blockColumn && (l.statesObjective || isCondition) {
		return true
	}
	p := parser{tokens: statement}
	p.skipStatementWord()
	if _, length := p.signatureAhead(); length > 0 {
		return l.unknowns[p.peek().text] || l.scope.IsCoordinate(p.peek().text)
	}
	return isCondition
}

// constraintLength decides whether the lines that begin with a sign go on with a constraint.
func (l *layout) constraintLength(joined []*token) (int, error) {
	at := nextSignedLine(joined, 0)
	for from := 0; at < len(joined) && !compares(joined[from:at]); {
		from, at = at, nextSignedLine(joined, at)
	}
	for at < len(joined) {
		next := nextSignedLine(joined, at)
		sign, line := joined[at], joined[at:next]
		switch isNew := compares(line); {
		case isNew && sign.is("-") && !line[1].spaced:
			return at, nil
		case isNew, sign.is("-") && !l.looksContinued(line):
			return 0, l.scope.fault(sign.Span, fault.AmbiguousSign, nil)
		}
		at = next
	}
	return at, nil
}

// looksContinued reports whether a line is indented, and has a space after the sign that begins it.
func (l *layout) looksContinued(line []*token) bool {
	return line[0].Column > l.lineColumn && len(line) > 1 && line[1].spaced
}

// nextSignedLine returns the position, past after, of a sign that begins a line, or else the number of tokens.
func nextSignedLine(tokens []*token, after int) int {
	for at := after + 1; at < len(tokens); at++ {
		if tokens[at].continuesLine && tokens[at].is("+", "-") {
			return at
		}
	}
	return len(tokens)
}

// compares reports whether tokens, outside their brackets, read as a condition.
func compares(tokens []*token) bool {
	depth, found := 0, false
	for _, t := range tokens {
		if depth += t.nesting(); depth == 0 && t.is("?") {
			return false
		}
		isRelation := t.is(comparisons...) || t.is("=", "and", "or", "not", "for") || t.isAllDifferent()
		found = found || (depth == 0 && isRelation)
	}
	return found
}
