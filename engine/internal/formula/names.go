package formula

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/anneal/anneal/engine/internal/fault"
)

// lookup returns what a name stands for, or nil. The user's names shadow the built-in ones,
// so that adding a function or a constant to the language changes no formula that already works.
func (p *parser) lookup(t *token) *symbol {
	if t.builtinOnly {
		return constants[strings.ToLower(t.text)]
	}
	scope := p.formula.scope
	if known := p.names[t.text]; known != nil {
		return known
	}
	if position, found := scope.numberedCoordinate(t.text); found {
		p.formula.indexesCoordinates = true
		return &symbol{kind: symbolCoordinate, name: t.text, position: position}
	}
	switch {
	case t.text == "x":
		return p.vector
	case t.text == "n" && scope.Dimension > 0:
		p.formula.usesDimension = true
		return &symbol{name: "n", value: float64(scope.Dimension)}
	case t.text == "E": // more likely an energy or a modulus than 2.718
		return nil
	}
	return constants[strings.ToLower(t.text)]
}

// numberedCoordinate reads x1 and x_1.
func (s Scope) numberedCoordinate(name string) (position int, found bool) {
	digits, isX := strings.CutPrefix(name, "x")
	n, err := strconv.Atoi(strings.TrimPrefix(digits, "_"))
	return n - 1, isX && err == nil && n >= 1 && n <= s.Dimension
}

// listNamed returns the list or the coordinates that a subscript on this name would index, or nil.
func (p *parser) listNamed(name string) *symbol {
	if known := p.names[name]; known != nil && (known.kind == symbolList || known.kind == symbolArray) {
		return known
	} else if name == "x" && (known == nil || known.kind == symbolCoordinate) {
		return p.vector
	}
	return nil
}

// isSubscripted recognises x_i, t_2 and x_{i+1}.
func (p *parser) isSubscripted(t *token) bool {
	base, subscript, found := strings.Cut(t.text, "_")
	list := p.listNamed(base)
	if !found || list == nil {
		return false
	}
	if subscript == "" {
		return p.ahead(1).is("{", "(")
	}
	_, err := strconv.Atoi(subscript)
	index := p.lookup(&token{text: subscript})
	return (err == nil && list != p.vector) || (index != nil && (index.isIndex || subscript == "n") && index.isNumber())
}

func (p *parser) subscripted() expr {
	t := p.next()
	base, subscript, _ := strings.Cut(t.text, "_")
	var indexes []expr
	if value, err := strconv.Atoi(subscript); err == nil {
		indexes = []expr{&number{node{t.Span}, float64(value), subscript}}
	} else if subscript == "" {
		indexes = p.arguments(p.next())
	} else {
		known := p.lookup(&token{text: subscript})
		known.markUsed()
		indexes = []expr{&reference{node{t.Span}, known}}
	}
	return p.element(t, p.listNamed(base), indexes)
}

// indexes parses [i, j] or [i][j]. In a plain formula, brackets after a list's one index are a factor.
func (p *parser) indexes(list *symbol) []expr {
	indexes := p.arguments(p.next())
	for p.peek().is("[") && !p.peek().newLine && (list.rank() > 1 || p.formula.scope.declaresUnknowns()) {
		indexes = append(indexes, p.arguments(p.next())...)
	}
	return indexes
}

// element is an entry of a list or of the coordinates, whose text began at first.
func (p *parser) element(first *token, list *symbol, indexes []expr) expr {
	if len(indexes) != list.rank() {
		return p.fail(p.spanFrom(first), fault.IndexCount, fault.Args{"name": list.name, "want": list.rank(), "got": len(indexes)})
	}
	p.formula.indexesCoordinates = p.formula.indexesCoordinates || list == p.vector
	return &element{node{p.spanFrom(first)}, list, indexes}
}

// splitsIntoLetters reports whether each letter of a name is declared as a number, as in xy or ax.
func (p *parser) splitsIntoLetters(name string) bool { return len(p.undeclaredLetters(name)) == 0 }

func (p *parser) undeclaredLetters(name string) []string {
	var letters []string
	for _, c := range name {
		letter := string(c)
		if known := p.names[letter]; (known == nil || !known.isNumber()) && !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	return letters
}

// firstLetter parses the first letter of a product such as xy, and leaves the rest as the next token.
func (p *parser) firstLetter() expr {
	letter := p.peek()
	_, size := utf8.DecodeRuneInString(letter.text)
	if size == len(letter.text) {
		return p.use(p.next(), p.names[letter.text])
	}
	rest := letter.as(tokenName, letter.text[size:])
	rest.Column, rest.Length = letter.Column+1, letter.Length-1
	rest.offset++
	rest.splitName, rest.spaced, rest.newLine = true, false, false
	p.tokens[p.at] = rest
	letter = letter.as(tokenName, letter.text[:size])
	letter.Length = 1
	return p.use(letter, p.names[letter.text])
}

// undeclared handles the next token, a name with no meaning. A call of an unknown function ends the parse.
// Any other name is recorded as free and parsed again as a parameter, so one pass finds all the free names.
// Earlier text is not parsed again, so a conflict with it, as in asin(x) + a, appears only once a is declared.
func (p *parser) undeclared(t *token) expr {
	args := fault.Args{"name": t.text}
	if p.unknown == nil { // suggest visits every name, so calling it for each would take quadratic time
		if suggestion := p.suggest(t.text); suggestion != "" {
			args["suggestion"] = suggestion
		}
	}
	letters := utf8.RuneCountInString(t.text)
	called := p.ahead(1).is("(") && !p.ahead(1).spaced
	if t.builtinOnly || t.text == abbreviatedSubjectTo || (called && letters > 2) {
		return p.fail(t.Span, fault.UnknownFunction, args)
	}
	// In a short run such as "ax" or "bxy", what is missing is probably the coefficient.
	free, missing := t.text, p.undeclaredLetters(t.text)
	if letters <= 3 && len(missing) == 1 && strings.LastIndex(t.text, missing[0]) == 0 {
		free = missing[0]
	}
	if p.unknown == nil {
		args["offer"] = free
		p.unknown = p.formula.scope.fault(t.Span, fault.UnknownName, args)
	}
	p.unknown.FreeNames = append(p.unknown.FreeNames, free)
	if p.names[free] != nil || free == p.defining.text {
		return p.fail(t.Span, fault.Redefined, fault.Args{"name": free})
	}
	p.names[free] = &symbol{kind: symbolParam, name: free, firstUse: t.Span}
	return p.named()
}

// suggest returns what a mistyped name probably meant, or "".
func (p *parser) suggest(name string) string {
	candidates := slices.Sorted(maps.Keys(p.names))
	for _, function := range builtins {
		if argument, found := strings.CutPrefix(name, function.name); found && p.names[argument] != nil {
			return function.name + "(" + argument + ")"
		}
		candidates = append(candidates, function.name)
	}
	for _, candidate := range append(candidates, "e") {
		if strings.EqualFold(candidate, name) || (len(name) > 3 && differByOneEdit(name, candidate)) {
			return candidate
		}
	}
	return ""
}

// differByOneEdit reports whether one byte inserted, deleted, changed or transposed turns a into b (Damerau, "A
// technique for computer detection and correction of spelling errors", Communications of the ACM 7(3), 1964).
func differByOneEdit(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || (len(a) <= 1 && len(b) <= 1)
}
