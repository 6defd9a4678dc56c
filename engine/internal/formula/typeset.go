package formula

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Markup is a MathML element, with either text or children.
type Markup struct {
	Tag        string            `json:"tag"`
	Attributes map[string]string `json:"attributes,omitzero"`
	Text       string            `json:"text,omitzero"`
	Children   []Markup          `json:"children,omitzero"`
}

// A preview shows this much, and an ellipsis for the rest.
const (
	maxLinesShown = 40
	maxItemsShown = 8
	maxNodesShown = 400 // in one line
)

// Typeset shows how the formula was understood, one row for each line.
func (f *Formula) Typeset() []Markup { return append(f.definitionLines(), f.energyLine()) }

func (f *Formula) definitionLines() []Markup {
	return firstLines(len(f.definitions), func(i int) Markup {
		defined, t := f.definitions[i], &typesetter{}
		if defined.kind == symbolList {
			return row(signature(defined), sign("="), t.list(defined.items, defined.shape))
		}
		return row(signature(defined), sign("="), t.unbracketed(defined.body))
	})
}

func firstLines(count int, line func(i int) Markup) []Markup {
	var lines []Markup
	for i := range min(count, maxLinesShown) {
		lines = append(lines, line(i))
	}
	if count > maxLinesShown {
		lines = append(lines, row(sign("⋮")))
	}
	return lines
}

func (f *Formula) energyLine() Markup {
	var parts []Markup
	if f.goal != "" {
		parts = append(parts, keyword(f.goal))
	}
	if f.signature != nil {
		parts = append(parts, signature(f.signature), sign("="))
	}
	return row(append(parts, new(typesetter).unbracketed(f.energy))...)
}

type typesetter struct{ shown int }

func (t *typesetter) full() bool { return t.shown > maxNodesShown }

// unbracketed drops outer brackets, where the layout already groups.
func (t *typesetter) unbracketed(e expr) Markup { return t.expr(unwrap(e)) }

func (t *typesetter) expr(e expr) Markup {
	t.shown++
	if t.full() {
		return sign("…")
	}
	switch e := e.(type) {
	case *number:
		return numeral(e)
	case *reference:
		return identifier(e.to.name)
	case *element:
		return t.indexed(e.of, e.indexes)
	case *length:
		return applied(word("len"), t.indexed(e.of, e.indexes))
	case *quoted:
		return Markup{Tag: "mtext", Text: "“" + e.text + "”"}
	case *distinct:
		if e.of != nil {
			return applied(word(allDifferent), identifier(e.of.name))
		}
		return applied(word(allDifferent), t.separated(e.args, len(e.args)))
	case *group:
		return fence("(", t.unbracketed(e.inner), ")")
	case *prefix:
		if _, isChain := e.operand.(*chain); isChain {
			return row(sign(e.operator), fence("(", t.expr(e.operand), ")"))
		}
		return row(sign(e.operator), t.expr(e.operand))
	case *chain:
		return t.chain(e)
	case *power:
		return tag("msup", t.base(e.base), t.unbracketed(e.exponent))
	case *conditional:
		return t.cases(e)
	case *builtinCall:
		return t.builtinCall(e)
	case *definedCall:
		return applied(identifier(e.function.name), t.separated(e.args, len(e.args)))
	case *reduction:
		return t.reduction(e)
	}
	panic("formula: unknown kind of expression")
}

func (t *typesetter) indexed(list *symbol, indexes []expr) Markup {
	switch len(indexes) {
	case 0:
		return identifier(list.name)
	case 1:
		return tag("msub", identifier(list.name), t.unbracketed(indexes[0]))
	}
	return tag("msub", identifier(list.name), t.separated(indexes, len(indexes)))
}

// base typesets the base of a power, in brackets if the exponent would seem to apply to only part of it.
func (t *typesetter) base(e expr) Markup {
	switch e := e.(type) {
	case *reference, *element, *group, *builtinCall, *definedCall, *length:
		return t.expr(e)
	case *number:
		if !strings.ContainsAny(e.text, "eE") {
			return t.expr(e)
		}
	}
	return fence("(", t.expr(e), ")")
}

func (t *typesetter) chain(c *chain) Markup {
	if !c.isSum() && !c.isLogical() && !c.isComparison() {
		return t.product(c)
	}
	var parts []Markup
	for i := 0; i < len(c.operands) && !t.full(); i++ {
		if i > 0 {
			parts = append(parts, sign(c.operators[i-1]))
		}
		operand := t.expr(c.operands[i])
		if i < len(c.operators) && c.isSum() && isOpenEnded(c.operands[i]) {
			operand = fence("(", operand, ")")
		}
		parts = append(parts, operand)
	}
	return row(parts...)
}

// isOpenEnded reports whether a reader could take what follows e to be part of it.
func isOpenEnded(e expr) bool {
	switch e := e.(type) {
	case *conditional:
		return true
	case *reduction:
		return e.isSumOrProduct()
	case *prefix:
		return e.operator == "not" || isOpenEnded(e.operand)
	case *chain:
		last := len(e.operators) - 1
		return e.operators[last] != "/" && isOpenEnded(e.operands[last+1])
	}
	return false
}

func (c *chain) isSum() bool { return c.operators[0] == "+" || c.operators[0] == "-" }

// product sets a*b/c/d*f as the fraction of ab and cd, followed by f.
func (t *typesetter) product(c *chain) Markup {
	var parts []Markup
	for next := 0; next < len(c.operands) && !t.full(); {
		divisors := next + 1
		for divisors < len(c.operands) && c.operators[divisors-1] != "/" {
			divisors++
		}
		end := divisors
		for end < len(c.operands) && c.operators[end-1] == "/" {
			end++
		}
		if next > 0 {
			parts = append(parts, sign("*"))
		}
		if above := c.operands[next:divisors]; divisors == end {
			parts = append(parts, t.factors(above))
		} else {
			parts = append(parts, tag("mfrac", t.fractionPart(above), t.fractionPart(c.operands[divisors:end])))
		}
		next = end
	}
	return row(parts...)
}

func (t *typesetter) fractionPart(factors []expr) Markup {
	if len(factors) == 1 {
		return t.unbracketed(factors[0])
	}
	return t.factors(factors)
}

func (t *typesetter) factors(factors []expr) Markup {
	var parts []Markup
	for i := 0; i < len(factors) && !t.full(); i++ {
		factor := t.expr(factors[i])
		_, signed := factors[i].(*prefix)
		if (signed && i > 0) || (i < len(factors)-1 && isOpenEnded(factors[i])) {
			factor = fence("(", factor, ")")
		}
		if i > 0 {
			parts = append(parts, times(parts[len(parts)-1], factor))
		}
		parts = append(parts, factor)
	}
	return row(parts...)
}

// times joins two factors with a dot where setting them side by side could be misread.
func times(left, right Markup) Markup {
	first := right
	for len(first.Children) > 0 {
		first = first.Children[0]
	}
	isWord := func(m Markup) bool { return m.Tag == "mi" && utf8.RuneCountInString(m.Text) > 1 }
	switch {
	case first.Tag == "mn" || isWord(left) || isWord(right):
		return sign("*")
	case isWord(first):
		return Markup{Tag: "mspace", Attributes: map[string]string{"width": "0.17em"}}
	}
	return sign("\u2062")
}

func (t *typesetter) builtinCall(e *builtinCall) Markup {
	switch e.function.name {
	case "sqrt":
		return tag("msqrt", t.unbracketed(e.args[0]))
	case "cbrt":
		return tag("mroot", t.unbracketed(e.args[0]), Markup{Tag: "mn", Text: "3"})
	case "abs":
		return fence("|", t.unbracketed(e.args[0]), "|")
	case "floor":
		return fence("⌊", t.unbracketed(e.args[0]), "⌋")
	case "ceil":
		return fence("⌈", t.unbracketed(e.args[0]), "⌉")
	case "log":
		return applied(word("ln"), t.unbracketed(e.args[0]))
	}
	return applied(word(e.function.name), t.separated(e.args, len(e.args)))
}

// reduction has one operator for each range, and any filter under the last.
func (t *typesetter) reduction(r *reduction) Markup {
	if !r.isSumOrProduct() {
		return applied(tag("msub", word(r.operator), t.loop(&r.loop)), t.unbracketed(r.body))
	}
	operator := sign("∑")
	if r.operator == "*" {
		operator = sign("∏")
	}
	var parts []Markup
	for i, each := range r.ranges {
		from := row(identifier(each.index.name), sign("="), t.unbracketed(each.first))
		if r.filter != nil && i == len(r.ranges)-1 {
			from = row(from, sign(","), t.unbracketed(r.filter))
		}
		parts = append(parts, tag("munderover", operator, from, t.unbracketed(each.last)))
	}
	body := t.unbracketed(r.body)
	if c, ok := unwrap(r.body).(*chain); ok && (c.isSum() || isCondition(c)) {
		body = fence("(", body, ")")
	}
	return row(append(parts, body)...)
}

// loop sets ranges and their filter on one line.
func (t *typesetter) loop(l *loop) Markup {
	var parts []Markup
	for _, each := range l.ranges {
		parts = append(parts, sign(","), identifier(each.index.name), sign("="), t.ends(each.first, each.last))
	}
	if l.filter != nil {
		parts = append(parts, sign(","), t.unbracketed(l.filter))
	}
	return row(parts[1:]...)
}

func (t *typesetter) ends(first, last expr) Markup {
	return row(t.unbracketed(first), sign("…"), t.unbracketed(last))
}

// cases uses no words, so it needs no translation: the row without a condition is the remaining case.
func (t *typesetter) cases(c *conditional) Markup {
	var rows []Markup
	var rest expr = c
	for more := true; more; c, more = unwrap(rest).(*conditional) {
		rows = append(rows, tag("mtr", tag("mtd", t.unbracketed(c.yes)), tag("mtd", t.unbracketed(c.condition))))
		rest = c.no
	}
	rows = append(rows, tag("mtr", tag("mtd", t.unbracketed(rest))))
	return row(sign("{"), tag("mtable", rows...))
}

func (t *typesetter) list(items []expr, shape []int) Markup {
	if len(shape) == 1 {
		return fence("[", t.separated(items, maxItemsShown), "]")
	}
	const maxRowsShown = 3
	length := len(items) / shape[0]
	parts := []Markup{t.list(items[:length], shape[1:])}
	for i := 1; i < min(shape[0], maxRowsShown); i++ {
		parts = append(parts, sign(","), t.list(items[i*length:(i+1)*length], shape[1:]))
	}
	if shape[0] > maxRowsShown {
		parts = append(parts, sign(","), sign("…"))
	}
	return fence("[", row(parts...), "]")
}

func (t *typesetter) separated(items []expr, limit int) Markup {
	parts := []Markup{t.unbracketed(items[0])}
	for i := 1; i < len(items); i++ {
		if i == limit || t.full() {
			return row(append(parts, sign(","), sign("…"))...)
		}
		parts = append(parts, sign(","), t.unbracketed(items[i]))
	}
	return row(parts...)
}

func signature(s *symbol) Markup {
	if len(s.args) == 0 {
		return identifier(s.name)
	}
	args := make([]expr, len(s.args))
	for i, arg := range s.args {
		args[i] = &reference{to: arg}
	}
	return applied(identifier(s.name), new(typesetter).separated(args, maxItemsShown))
}

func numeral(n *number) Markup {
	text := n.text
	if text == superscripted {
		text = strconv.FormatFloat(n.value, 'f', -1, 64)
	}
	digits := func(s string) Markup { return Markup{Tag: "mn", Text: strings.Replace(s, "-", "−", 1)} }
	mantissa, exponent, scientific := strings.Cut(strings.ToLower(text), "e")
	if !scientific {
		return digits(text)
	}
	return row(digits(mantissa), sign("×"), tag("msup", digits("10"), digits(strings.TrimPrefix(exponent, "+"))))
}

var printedSigns = map[string]string{
	"-": "−", "*": "⋅", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠", "and": "∧", "or": "∨", "not": "¬",
}

var printedNames = map[string]string{
	"pi": "π", "inf": "∞", "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "eta": "η",
	"theta": "θ", "kappa": "κ", "lambda": "λ", "mu": "μ", "nu": "ν", "xi": "ξ", "rho": "ρ", "sigma": "σ",
	"tau": "τ", "phi": "φ", "chi": "χ", "psi": "ψ", "omega": "ω",
}

func tag(name string, children ...Markup) Markup { return Markup{Tag: name, Children: children} }
func row(children ...Markup) Markup              { return tag("mrow", children...) }
func word(text string) Markup                    { return Markup{Tag: "mi", Text: text} }

// keyword sets a word of the language, with a space after it.
func keyword(text string) Markup { return Markup{Tag: "mtext", Text: text + "\u2002"} }

func sign(text string) Markup {
	if printed, found := printedSigns[text]; found {
		text = printed
	}
	return Markup{Tag: "mo", Text: text}
}

func fence(open string, inner Markup, closer string) Markup {
	return row(sign(open), inner, sign(closer))
}

func applied(function, args Markup) Markup { return row(function, fence("(", args, ")")) }

// identifier prints Greek names as letters, and the ends of x1 and k_B as subscripts.
func identifier(name string) Markup {
	base, subscript, _ := strings.Cut(name, "_")
	if letters := strings.TrimRight(name, "0123456789"); subscript == "" && utf8.RuneCountInString(letters) == 1 {
		base, subscript = letters, name[len(letters):]
	}
	if base == "" || subscript == "" {
		base, subscript = name, ""
	}
	if printed, found := printedNames[base]; found {
		base = printed
	}
	switch {
	case subscript == "":
		return word(base)
	case isDigit(rune(subscript[0])):
		return tag("msub", word(base), Markup{Tag: "mn", Text: subscript})
	}
	return tag("msub", word(base), word(subscript))
}
