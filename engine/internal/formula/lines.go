package formula

import (
	"cmp"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// joinLines leaves one tokenBreak between statements and none elsewhere. A line break does not end a
// statement inside brackets, or when a binary operator stands on either side of it, or after a keyword. A keyword
// always begins one.
func joinLines(tokens []*token) []*token {
	joined := make([]*token, 0, len(tokens))
	depth := 0
	var pending *token // the break since the last token kept
	for _, t := range tokens {
		if t.kind == tokenBreak {
			if pending == nil || t.text == ";" {
				pending = t
			}
			continue
		}
		if t.kind == tokenKeyword && len(joined) > 0 {
			if depth = 0; joined[len(joined)-1].is(",") {
				joined = joined[:len(joined)-1]
			}
			joined = append(joined, cmp.Or(pending, &token{kind: tokenBreak, text: ";", Span: t.Span}))
		} else if pending != nil && len(joined) > 0 && t.kind != tokenEnd {
			isOpen := depth > 0 || joinsLines(joined[len(joined)-1]) || joined[len(joined)-1].kind == tokenKeyword
			if pending.text == ";" || (!isOpen && !joinsLines(t)) {
				joined = append(joined, pending)
			} else if !isOpen {
				t = new(*t)
				t.continuesLine = true
			}
		}
		pending = nil
		depth += t.nesting()
		joined = append(joined, t)
	}
	return joined
}

func joinsLines(t *token) bool {
	return t.is("+", "-", "*", "/", "^", "=", "and", "or", "?", ":") || t.is(comparisons...)
}

// statementStarts returns the index of each statement's first token.
func statementStarts(tokens []*token) []int {
	starts := []int{0}
	for i, t := range tokens {
		if t.kind == tokenBreak {
			starts = append(starts, i+1)
		}
	}
	return starts
}

// energyStatement returns where the statement that gives the energy starts, or -1 if there is none. It is the first
// objective, or else the last statement without a keyword. Among keywords, a bare expression comes before a definition.
func energyStatement(tokens []*token) int {
	last, bare, hasKeywords := -1, -1, false
	for _, start := range statementStarts(tokens) {
		first := tokens[start]
		if first.isObjective() {
			return start
		}
		if first.kind == tokenKeyword {
			hasKeywords = true
			continue
		}
		last = start
		if _, isDefinition := definedName(tokens[start : start+slices.IndexFunc(tokens[start:], (*token).endsStatement)]); !isDefinition {
			bare = start
		}
	}
	if hasKeywords && bare >= 0 {
		return bare
	}
	return last
}

// separateEnergy resolves a line that starts with a sign and was joined to a final definition such as "b = 3". If the
// line uses b, it is split off as the energy. If it starts with a plus or is laid out as a continuation, it stays
// joined. Otherwise it is an ambiguity error.
func separateEnergy(tokens []*token, text source, scope Scope) ([]*token, error) {
	start := energyStatement(tokens)
	if start < 0 || tokens[start].kind == tokenKeyword {
		return tokens, nil
	}
	statement := tokens[start : start+slices.IndexFunc(tokens[start:], (*token).endsStatement)]
	name, isDefinition := definedName(statement)
	if !isDefinition {
		return tokens, nil
	}
	var lineStarts []int
	for i, t := range statement {
		if t.continuesLine {
			lineStarts = append(lineStarts, i)
		}
	}
	lineStarts = append(lineStarts, len(statement))
	for number, at := range lineStarts[:len(lineStarts)-1] {
		sign, line := statement[at], statement[at:lineStarts[number+1]]
		if sign.is("+", "-") && uses(line, name) {
			return slices.Insert(tokens, start+at, &token{kind: tokenBreak, text: "\n", Span: sign.Span}), nil
		}
		looksContinued := tokens[start+at+1].spaced && (number > 0 || sign.Column > statement[0].Column)
		if sign.is("-") && len(line) > 1 && !looksContinued {
			readings := text.lineReadings(statement[0], statement[at-1], sign, statement[len(statement)-1])
			return nil, scope.fault(sign.Span, fault.AmbiguousLine, fault.Args{"name": name}, readings...)
		}
	}
	return tokens, nil
}

// definedName is the last name outside brackets that comes before a statement's "=", if it has one.
func definedName(statement []*token) (name string, isDefinition bool) {
	depth := 0
	for _, t := range statement {
		switch depth += t.nesting(); {
		case depth > 0:
		case t.is("="):
			return name, name != ""
		case t.continuesLine:
			return "", false
		case t.kind == tokenName:
			name = t.text
		}
	}
	return "", false
}

// uses reports whether a name occurs in a line, other than as the index of a sum.
func uses(line []*token, name string) bool {
	first := slices.IndexFunc(line, func(t *token) bool { return t.kind == tokenName && !t.builtinOnly && t.text == name })
	return first >= 0 && (first+1 == len(line) || !line[first+1].is("="))
}
