package formula

import (
	"strings"
	"unicode"

	"github.com/anneal/anneal/engine/internal/fault"
)

// source is a formula's original text. An ambiguity error carries readings: one rewrite of it for each meaning.
type source []rune

// replaced returns the reading in which with replaces s[start:end].
func (s source) replaced(start, end int, with string) fault.Reading {
	return fault.Reading{Excerpt: fault.Shorten(with), Formula: string(s[:start]) + with + string(s[end:])}
}

// between is the text of the tokens from first to last.
func (s source) between(first, last *token) string { return string(s[first.offset:last.end()]) }

// pinyinReadings returns a reading for each meaning of t. Each excerpt includes the words on either side.
func (s source) pinyinReadings(t *token, meanings ...string) []fault.Reading {
	inWord := func(i int) bool {
		return i >= 0 && i < len(s) && (isLetter(normalise(s[i])) || isDigit(normalise(s[i])))
	}
	start, end := t.offset, t.end()
	for inWord(start - 1) {
		start--
	}
	for inWord(end) {
		end++
	}
	var readings []fault.Reading
	for _, meaning := range meanings {
		readings = append(readings, s.replaced(start, end, string(s[start:t.offset])+meaning+string(s[t.end():end])))
	}
	return readings
}

// lineReadings returns both readings of a line that starts with a minus: a new statement, and a continuation.
func (s source) lineReadings(first, previous, minus, last *token) []fault.Reading {
	const shown = 24
	before, after := []rune(s.between(first, previous)), []rune(strings.TrimSpace(string(s[minus.end():last.end()])))
	if len(before) > shown {
		before = append([]rune("…"), before[len(before)-shown:]...)
	}
	if len(after) > shown {
		after = append(after[:shown], '…')
	}
	excerpt := func(joint string) string {
		return strings.Join(strings.Fields(string(before)+joint+string(after)), " ")
	}
	head, gap, tail := string(s[:previous.end()]), string(s[previous.end():minus.offset]), string(s[minus.end():])
	return []fault.Reading{
		{Excerpt: excerpt("; -"), Formula: head + ";" + gap + "-" + tail},
		{Excerpt: excerpt(" - "), Formula: head + " -" + gap + tail},
	}
}

// mayBeCoefficient reports whether a name such as Acos or asin could mean A*cos or a*sin. A lower-case name after an
// explicit "*" does not, since its author would have written the second "*" too.
func (p *parser) mayBeCoefficient(name *token) bool {
	letter, rest := name.text[:1], name.text[1:]
	if name.builtinOnly || findBuiltin(rest) == nil {
		return false
	}
	if isCapitalised := unicode.IsUpper(rune(letter[0])) && rest == strings.ToLower(rest); isCapitalised {
		return true
	}
	return p.splitsIntoLetters(letter) && !p.previous().is("*")
}

func (p *parser) failOnCoefficient(name *token, function *builtin) expr {
	letter, rest := name.text[:1], name.text[1:]
	// Each of these functions has an alias, such as arccos, or a name, such as abs, that cannot be split.
	whole := function.name
	if findBuiltin(whole[1:]) != nil {
		whole = function.aliases[0]
	}
	return p.fail(name.Span, fault.AmbiguousName, fault.Args{"name": name.text, "letter": letter, "rest": rest, "function": whole},
		p.source.replaced(name.offset, name.end(), letter+" "+rest), p.source.replaced(name.offset, name.end(), whole))
}

// failOnSpreadsheetLog refuses LOG, which has base 10 in a spreadsheet and base e in Fortran and SAS.
func (p *parser) failOnSpreadsheetLog(name *token) expr {
	return p.fail(name.Span, fault.AmbiguousLog, nil,
		p.source.replaced(name.offset, name.end(), "log10"), p.source.replaced(name.offset, name.end(), "ln"))
}

// failOnSpreadsheetAtan2 refuses ATAN2(a, b), whose tokens have just been read. A spreadsheet takes x first,
// and Fortran and SQL take y first.
func (p *parser) failOnSpreadsheetAtan2(name *token, arguments []*token) expr {
	depth, comma := 0, 0
	for i, t := range arguments {
		if depth += t.nesting(); depth == 0 && comma == 0 && t.is(",") {
			comma = i
		}
	}
	if arguments[len(arguments)-1].is(",") {
		arguments = arguments[:len(arguments)-1]
	}
	a, b := p.source.between(arguments[0], arguments[comma-1]), p.source.between(arguments[comma+1], arguments[len(arguments)-1])
	end := p.previous().end()
	return p.fail(name.Span, fault.AmbiguousAtan2, nil,
		p.source.replaced(name.offset, end, "atan2("+b+", "+a+")"), p.source.replaced(name.offset, end, "atan2("+a+", "+b+")"))
}

// failOnBracedCondition refuses {x > 0}, whose tokens have just been read. Graphing calculators restrict the
// domain that way, but as a group it would be 1 or 0. before is the token ahead of the brace.
func (p *parser) failOnBracedCondition(before, open *token) expr {
	closing := p.previous()
	condition := string(p.source[open.end():closing.offset])
	followsValue := before.offset < open.offset && before.endsValue()
	times := ""
	if followsValue {
		times = "*"
	}
	// The restriction uses NaN because inf could become finite again, as it does in exp(-inf).
	restriction := times + "if(" + condition + ", 1, 0/0)"
	if endsEnergy := p.peek().kind == tokenEnd && p.nesting == 0; endsEnergy && followsValue {
		restriction = "+ if(" + condition + ", 0, inf)"
	}
	return p.fail(p.spanFrom(open), fault.AmbiguousBraces, nil,
		p.source.replaced(open.offset, closing.end(), restriction), p.source.replaced(open.offset, closing.end(), times+"("+condition+")"))
}
