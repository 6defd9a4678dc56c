package formula

import (
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// The statements of a model:
//
//	unknown     = "unknown" names "in" domain { "," names "in" domain }
//	names       = name [ "[" ends { "," ends } "]" ] { "," names }
//	domain      = [ "log" ] "[" sum "," sum "]" | ends | "{" sum { "," sum } "}" | list | "permutation" "(" sum ")"
//	constraints = "subject to" condition { "," condition } [ clause ]
//	drawing     = "draw" shape { "," shape } [ clause ]
//	clause      = [ "for" range { "," range } ] [ "if" condition ]
//	range       = name ( "=" | "in" ) ends
//	ends        = sum ".." sum
type modelParser struct {
	*parser
	model *Model
}

func (p *modelParser) statement() {
	switch p.next().text {
	case wordUnknown:
		p.unknowns()
		for p.accept(",") {
			p.unknowns()
		}
	case wordSubjectTo:
		p.repeated(p.constraint)
	default:
		p.repeated(p.drawing)
	}
}

// unknowns parses some names and the domain that they share.
func (p *modelParser) unknowns() {
	const usage = "unknown a in [0, 1]"
	var declared []*declaration
	var names []*token
	for more := true; more; more = p.accept(",") {
		name := p.next()
		if name.kind != tokenName {
			p.fail(name.Span, fault.WrongArguments, fault.Args{"usage": usage})
		}
		d := &declaration{indexes: p.declaredIndexes()}
		d.at = p.spanFrom(name)
		declared, names = append(declared, d), append(names, name)
	}
	if p.peek().isWord("in") {
		p.next()
	} else {
		p.expect("in", usage)
	}
	values := p.domain()
	for i, d := range declared {
		p.checkNewName(names[i])
		d.domain, d.symbol = values, p.newSymbol(symbolUnknown, names[i].text)
		if d.indexes != nil || values.kind == domainPermutation {
			d.symbol.kind, d.symbol.shape = symbolArray, make([]int, max(1, len(d.indexes)))
		}
		p.names[d.symbol.name] = d.symbol
	}
	p.model.declarations = append(p.model.declarations, declared...)
}

func (p *modelParser) declaredIndexes() (indexes [][2]expr) {
	for p.peek().is("[") {
		p.enclosed(p.next(), func() expr {
			for more := true; more; more = p.accept(",") {
				if len(indexes) == MaxIndexes {
					p.fail(p.peek().Span, fault.TooManyIndexes, fault.Args{"limit": MaxIndexes})
				}
				first, last := p.ends("unknown c[1..9] in 0..1")
				indexes = append(indexes, [2]expr{first, last})
			}
			return nil
		})
	}
	return indexes
}

func (p *modelParser) domain() *domain {
	first, d := p.peek(), &domain{}
	isRange := p.ahead(p.findOutsideBrackets(0, func(t *token) bool { return t.is("..", ":", ",") })).is("..", ":")
	wanted := 2
	switch list := p.listNamed(first.text); {
	case isRange:
		low, high := p.ends("unknown k in 1..9")
		d.kind, d.values = domainWhole, []expr{low, high}
		p.refuseDecimalEnds(d.values)
	case first.is("[") && !p.ahead(p.findOutsideBrackets(1, func(t *token) bool { return t.is("..") })).is(".."):
		d.values = p.arguments(p.next())
	case first.isWord("log") && p.ahead(1).is("["):
		p.next()
		d.kind, d.values = domainLog, p.arguments(p.next())
	case first.is("{") && !p.ahead(p.findOutsideBrackets(1, func(t *token) bool { return t.is("..") })).is(".."):
		d.kind, d.values = domainListed, p.row()
		wanted = len(d.values)
	case first.isWord("permutation", "permutations") && p.ahead(1).is("("):
		p.next()
		d.kind, d.values, wanted = domainPermutation, p.arguments(p.next()), 1
	case first.kind == tokenName && list != nil:
		p.next()
		d.kind, d.list, wanted = domainListed, list, 0
	}
	if d.at = p.spanFrom(first); len(d.values) != wanted {
		p.fail(d.at, fault.ExpectedDomain, nil)
	}
	return d
}

// refuseDecimalEnds catches 0.0..1.0, whose author more likely means real numbers than 0 and 1.
func (p *modelParser) refuseDecimalEnds(ends []expr) {
	for _, end := range ends {
		if n, isNumber := withoutSigns(end).(*number); isNumber && strings.Contains(n.text, ".") && !strings.ContainsAny(n.text, "eE") {
			p.fail(n.at, fault.RangeNotWhole, fault.Args{"value": fault.Shorten(n.text)})
		}
	}
}

// repeated parses items separated by commas. A "for" or an "if" applies to those since the last one, and is parsed
// before them, since it declares their indexes.
func (p *modelParser) repeated(item func(over *loop)) {
	for more := true; more && p.err == nil; {
		start, clause := p.at, p.at+p.clauseDistance()
		p.at = clause
		over := &loop{node: node{p.tokens[start].Span}}
		items := func() expr {
			if end := p.at; p.err == nil {
				if end > clause {
					over.text = p.textFrom(p.tokens[clause])
				}
				p.at = start
				p.items(clause, func() { item(over) })
				p.at = max(p.at, end)
			}
			return nil
		}
		if p.accept("for", ",") {
			over.start = p.peek()
			p.ranges(over, "for i=1..n", items)
		} else {
			p.filter(over)
			items()
		}
		// After an "if", a comma could as well mean "and".
		more = over.filter == nil && p.accept(",") && !p.peek().endsStatement()
	}
}

// clauseDistance finds the next "for", "if" or comma before a range, or else the end of the statement.
func (p *modelParser) clauseDistance() int {
	start := p.at
	defer func() { p.at = start }()
	for {
		p.markFilter()
		p.at += p.findOutsideBrackets(0, func(t *token) bool { return t.is("for", "if", ",") })
		if !p.peek().is(",") || p.atRange(1) {
			return p.at - start
		}
		p.next()
	}
}

// items parses those that lie before the token at end.
func (p *modelParser) items(end int, item func()) {
	for p.err == nil {
		if len(p.model.constraints)+len(p.model.drawings) == MaxStatements {
			p.fail(p.peek().Span, fault.TooManyStatements, fault.Args{"limit": MaxStatements})
		}
		if item(); p.at >= end {
			return
		}
		if !p.peek().is(",") || p.commaJoinsDigits() {
			p.endStatement()
		}
		if p.next(); p.at == end {
			return
		}
	}
}

func (p *modelParser) constraint(over *loop) {
	first := p.peek()
	condition := p.condition()
	if c, isChain := condition.(*chain); isChain && len(c.operators) > 1 && !slices.ContainsFunc(c.operators, isNotUnequal) {
		p.fail(c.at, fault.ChainOfUnequal, nil)
	}
	if t := p.peek(); !statesCondition(condition) && (t.endsStatement() || t.is(",", "for", "if", "in")) {
		p.fail(p.spanFrom(first), fault.NotCondition, nil)
	}
	text := strings.TrimSpace(p.textFrom(first) + " " + over.text)
	p.model.constraints = append(p.model.constraints, &constraint{condition, over, first.Line, text})
}

func isNotUnequal(operator string) bool { return operator != "!=" }

// textFrom is what was typed from first to the last token read, on one line and cut short.
func (p *modelParser) textFrom(first *token) string {
	const most = 200
	if p.err != nil {
		return ""
	}
	typed := []rune(strings.Join(strings.Fields(p.source.between(first, p.previous())), " "))
	if len(typed) > most {
		return string(typed[:most]) + "…"
	}
	return string(typed)
}

// shape is one that can be drawn.
type shape struct {
	name, usage string
	// numbers is how many place it.
	numbers int
}

var shapes = []*shape{
	{"point", "point(x, y)", 2},
	{"line", "line(x1, y1, x2, y2)", 4},
	{"circle", "circle(x, y, r)", 3},
	{"rect", "rect(x, y, w, h)", 4},
	{"text", "text(x, y, value)", 2},
	{"sphere", "sphere(x, y, z, r)", 4},
}

func (p *modelParser) drawing(over *loop) {
	name := p.next()
	which := slices.IndexFunc(shapes, func(s *shape) bool { return name.isWord(s.name) })
	if which < 0 {
		var usages []string
		for _, s := range shapes {
			usages = append(usages, s.usage)
		}
		p.fail(name.Span, fault.ExpectedShape, fault.Args{"shapes": strings.Join(usages, ", ")})
		return
	}
	d := &drawing{shape: shapes[which], over: over}
	var args []expr
	if p.peek().is("(") {
		p.separated(p.next(), func() {
			first := p.peek()
			args = append(args, p.expression())
			d.colourText = p.textFrom(first)
		})
	}
	d.at = p.spanFrom(name)
	required := strings.Count(d.shape.usage, ",") + 1
	if len(args) != required && len(args) != required+1 {
		p.fail(d.at, fault.WrongArguments, fault.Args{"usage": d.shape.usage})
		return
	}
	if d.place = args[:d.shape.numbers]; required > d.shape.numbers {
		d.label = args[d.shape.numbers]
	}
	if len(args) > required {
		d.colour = args[required]
	}
	p.model.drawings = append(p.model.drawings, d)
}
