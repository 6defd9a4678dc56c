package formula

import (
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// startsList reports whether a list follows, as in `t = [1, 2]`, and not a group, as in `a = [x + 1]*[y + 1]`.
func (p *parser) startsList() bool {
	if !p.peek().is("[") {
		return false
	}
	depth := 0
	for distance := 0; ; distance++ {
		switch t := p.ahead(distance); {
		case t.kind == tokenEnd || (depth == 1 && t.is(",")):
			return true
		case t.is("(", "[", "{"):
			depth++
		case t.is(")", "]", "}"):
			if depth--; depth == 0 {
				after := p.ahead(distance + 1).kind
				return after == tokenEnd || after == tokenBreak
			}
		}
	}
}

func (p *parser) list(defined *symbol) {
	defined.kind, defined.shape = symbolList, make([]int, p.listDepth())
	if len(defined.shape) > MaxIndexes {
		p.fail(p.peek().Span, fault.TooManyIndexes, fault.Args{"limit": MaxIndexes})
		return
	}
	p.rows(defined, 0)
	defined.table = plainNumbers(defined.items)
}

// listDepth is the number of indexes of the list ahead. Outside a model, inner brackets with no comma only group.
func (p *parser) listDepth() int {
	opening := 1
	for p.ahead(opening).is("[") {
		opening++
	}
	deepest, depth, squares := 1, 0, 0
	for distance := 0; !p.ahead(distance).endsStatement() && deepest < opening; distance++ {
		t := p.ahead(distance)
		startsRow := t.is("[") && squares == depth && (distance == 0 || p.ahead(distance-1).is("[", ","))
		if depth += t.nesting(); startsRow {
			squares++
		}
		endsRow := t.is("]") && squares > depth && p.ahead(distance+1).is(",", "]")
		if (t.is(",") && squares == depth) || (endsRow && p.formula.scope.declaresUnknowns()) {
			deepest = max(deepest, squares)
		}
		squares = min(squares, depth)
	}
	return min(deepest, opening)
}

// rows parses one pair of a list's brackets, which lies inside level others.
func (p *parser) rows(list *symbol, level int) {
	open, count := p.peek(), 0
	switch {
	case !open.is("["):
		p.fail(open.Span, fault.ExpectedRow, nil)
	case level == len(list.shape)-1:
		row := p.row()
		list.items, count = append(list.items, row...), len(row)
	default:
		p.separated(p.next(), func() {
			p.rows(list, level+1)
			count++
		})
	}
	if want := list.shape[level]; want > 0 && count != want {
		p.fail(p.spanFrom(open), fault.RaggedRows, fault.Args{"got": count, "want": want})
	}
	list.shape[level] = count
}

// row parses values in brackets.
func (p *parser) row() []expr {
	start := p.at
	items := p.arguments(p.next())
	if p.err == nil {
		p.refuseUnclearList(p.tokens[start:p.at])
	}
	return items
}

// refuseUnclearList catches [1 -2], which MATLAB reads as two entries, and [1,5, 2,5], which has decimal commas.
func (p *parser) refuseUnclearList(tokens []*token) {
	var tight, loose []*token
	runOfTight := false
	for i := 1; i < len(tokens)-1; i++ {
		before, t, after := tokens[i-1], tokens[i], tokens[i+1]
		switch {
		case t.is("-", "+") && before.kind == tokenNumber && t.spaced && !after.spaced:
			p.fail(t.Span, fault.SpacedList, nil)
		case t.is(",") && after.spaced:
			loose = append(loose, t)
		case t.is(",") && isDigits(before) && isDigits(after):
			runOfTight = runOfTight || (tokens[min(i+2, len(tokens)-1)].is(",") && !tokens[min(i+3, len(tokens)-1)].spaced)
			tight = append(tight, t)
		}
	}
	if len(tight) > 0 && len(loose) > 0 && !runOfTight {
		p.fail(tight[0].Span, fault.CommaInNumber, nil)
	}
}

func isDigits(t *token) bool { return t.kind == tokenNumber && !strings.ContainsAny(t.text, ".eE") }

// plainNumbers returns the values of items that are all signed numbers, and otherwise nil.
func plainNumbers(items []expr) []float64 {
	values := make([]float64, len(items))
	for i, item := range items {
		sign := 1.0
		if negated, ok := item.(*prefix); ok && negated.operator == "-" {
			sign, item = -1, negated.operand
		}
		literal, ok := item.(*number)
		if !ok {
			return nil
		}
		values[i] = sign * literal.value
	}
	return values
}
