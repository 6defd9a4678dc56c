package formula

import (
	"slices"
	"strconv"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

type tokenKind uint8

const (
	tokenEnd tokenKind = iota
	tokenNumber
	tokenSuperscript // an exponent in superscript digits
	tokenName
	tokenOperator
	tokenBreak   // a line break or ";"
	tokenText    // in quotes, which its text leaves out
	tokenKeyword // see markKeywords
)

// token never changes once it is scanned. Passing it by pointer makes the parser's code much smaller.
type token struct {
	kind  tokenKind
	text  string
	value float64
	fault.Span
	offset int // of its first character in the text
	// continuesLine marks an operator that starts a line and is the only reason to join it to the line above.
	continuesLine bool

	spaced      bool // something blank comes before it
	newLine     bool // it is the first on its line
	builtinOnly bool // it can only be built in, as np.e and π are
	radical     bool // it is √ or ∛
	splitName   bool // it is what remains of a name that is being read letter by letter
}

// as returns a copy with another kind and text.
func (t *token) as(kind tokenKind, text string) *token {
	changed := *t
	changed.kind, changed.text = kind, text
	return &changed
}

func (t *token) is(operators ...string) bool {
	return t.kind == tokenOperator && slices.Contains(operators, t.text)
}

// end is the offset just after the token.
func (t *token) end() int { return t.offset + t.Length }

// nesting is 1 for an opening bracket, -1 for a closing one, and otherwise 0.
func (t *token) nesting() int {
	switch {
	case t.kind == tokenOperator && closers[t.text] != "":
		return 1
	case t.kind == tokenOperator && isCloser(t.text):
		return -1
	}
	return 0
}

func (t *token) endsStatement() bool { return t.kind == tokenEnd || t.kind == tokenBreak }

func (t *token) isAllDifferent() bool { return t.isWord(allDifferent, "all_different", "alldiff") }

// endsValue reports whether an expression may end with this token.
func (t *token) endsValue() bool {
	return t.kind == tokenNumber || t.kind == tokenSuperscript || t.kind == tokenName || t.kind == tokenText ||
		t.nesting() < 0 || t.is("|")
}

type scanner struct {
	typed     source
	source    []rune // typed, normalised
	at        int
	line      int
	lineStart int
	tokens    []*token
}

// scan returns the tokens of a text. The last is always a tokenEnd, placed just after the one before.
func scan(text source, scope Scope) ([]*token, error) {
	s := &scanner{typed: text, source: make([]rune, len(text)), line: 1}
	for i, c := range text {
		s.source[i] = normalise(c)
	}
	s.tokens = make([]*token, 0, len(s.source)/2+1)
	end := fault.Span{Line: 1, Column: 1}
	for {
		spaced := s.skipBlanks()
		if s.at == len(s.source) {
			return append(s.tokens, &token{kind: tokenEnd, Span: end}), nil
		}
		start := s.at
		t := &token{Span: fault.Span{Line: s.line, Column: start - s.lineStart + 1}, offset: start, spaced: spaced}
		code, args := s.read(t)
		t.Length = max(s.at-start, 1)
		if code != (fault.Code{}) {
			return nil, scope.fault(t.Span, code, args, text.pinyinReadings(t, pinyinMeanings[code]...)...)
		}
		if t.text == "\n" {
			t.Span = end
		} else {
			t.newLine = t.Line > end.Line
			t.spaced = t.spaced || t.newLine
			end = fault.Span{Line: t.Line, Column: t.Column + t.Length}
		}
		s.tokens = append(s.tokens, t)
	}
}

func (s *scanner) peek(ahead int) rune {
	if s.at+ahead >= len(s.source) {
		return -1
	}
	return s.source[s.at+ahead]
}

func (s *scanner) take(belongs func(rune) bool) string {
	start := s.at
	for s.at < len(s.source) && belongs(s.source[s.at]) {
		s.at++
	}
	return string(s.source[start:s.at])
}

func (s *scanner) accept(spelling string) bool {
	length := 0
	for _, c := range spelling {
		if s.peek(length) != c {
			return false
		}
		length++
	}
	s.at += length
	return true
}

func (s *scanner) acceptLineBreak() bool {
	if !s.accept("\r\n") && !s.accept("\r") && !s.accept("\n") {
		return false
	}
	s.line, s.lineStart = s.line+1, s.at
	return true
}

// skipBlanks passes over spaces, comments and Python's line continuations.
func (s *scanner) skipBlanks() bool {
	start := s.at
	for {
		s.take(isBlank)
		switch {
		case s.peek(0) == '#':
			s.take(func(c rune) bool { return !isLineBreak(c) })
		case s.peek(0) == '\\' && isLineBreak(s.peek(1)):
			s.at++
			s.acceptLineBreak()
		default:
			return s.at > start
		}
	}
}

// read fills in the next token, or returns what is wrong with it.
func (s *scanner) read(t *token) (fault.Code, fault.Args) {
	switch c := s.peek(0); {
	case s.acceptLineBreak():
		t.kind, t.text = tokenBreak, "\n"
	case isDigit(c) || (c == '.' && isDigit(s.peek(1))):
		return s.readNumber(t)
	case (c == 's' || c == 'S') && slices.ContainsFunc(subjectToSpellings, s.accept):
		t.kind, t.text = tokenName, abbreviatedSubjectTo
	case isLetter(c):
		return s.readName(t)
	case s.atQuote():
		return s.readText(t)
	case symbolNames[c] != "":
		s.at++
		t.kind, t.text, t.builtinOnly, t.radical = tokenName, symbolNames[c], true, c == '√' || c == '∛'
	case superscripts.has(c):
		t.kind, t.text = tokenSuperscript, superscripts.toOrdinary(s.take(superscripts.has))
		var err error
		if t.value, err = strconv.ParseFloat(t.text, 64); err != nil {
			return fault.AmbiguousPower, nil
		}
	default:
		return s.readOperator(t)
	}
	return fault.Code{}, nil
}

func (s *scanner) readNumber(t *token) (fault.Code, fault.Args) {
	start := s.at
	s.take(isDigit)
	if s.peek(0) == '.' && s.peek(1) != '.' {
		s.at++
		s.take(isDigit)
	}
	signed := s.peek(1) == '+' || s.peek(1) == '-'
	if (s.peek(0) == 'e' || s.peek(0) == 'E') && (isDigit(s.peek(1)) || (signed && isDigit(s.peek(2)))) {
		s.at += 2
		s.take(isDigit)
	}
	t.kind, t.text = tokenNumber, string(s.source[start:s.at])
	var err error
	if t.value, err = strconv.ParseFloat(t.text, 64); err != nil {
		return fault.NumberTooLarge, fault.Args{"text": fault.Shorten(t.text)}
	}
	return fault.Code{}, nil
}

func (s *scanner) readName(t *token) (fault.Code, fault.Args) {
	t.builtinOnly = slices.ContainsFunc(libraryPrefixes, s.accept)
	start := s.at
	t.kind, t.text = tokenName, s.take(func(c rune) bool { return isLetter(c) || isDigit(c) })
	if lowered := s.take(subscripts.has); lowered != "" {
		t.text += "_" + subscripts.toOrdinary(lowered)
	}
	switch {
	case t.text == "":
		return fault.ValueAfter, fault.Args{"after": "."}
	case s.at-start > maxNameLength:
		return fault.NameTooLong, fault.Args{"limit": maxNameLength}
	case t.text == "and" || t.text == "or" || t.text == "not":
		t.kind = tokenOperator
	}
	return fault.Code{}, nil
}

// atQuote reports whether a text begins here. A single quote that touches a value is more likely a prime.
func (s *scanner) atQuote() bool {
	isPrime := len(s.tokens) > 0 && s.tokens[len(s.tokens)-1].endsValue() && s.tokens[len(s.tokens)-1].end() == s.at
	return s.peek(0) == '"' || (s.peek(0) == '\'' && !isPrime)
}

// readText keeps the characters as they were typed.
func (s *scanner) readText(t *token) (fault.Code, fault.Args) {
	quote := s.peek(0)
	s.at++
	start := s.at
	s.take(func(c rune) bool { return c != quote && !isLineBreak(c) })
	if s.peek(0) != quote {
		return fault.UnclosedText, nil
	}
	t.kind, t.text = tokenText, string(s.typed[start:s.at])
	if s.at++; s.at-start-1 > MaxTextLength {
		return fault.TextTooLong, fault.Args{"limit": MaxTextLength}
	}
	return fault.Code{}, nil
}

func (s *scanner) readOperator(t *token) (fault.Code, fault.Args) {
	t.kind = tokenOperator
	if slices.Equal(s.typed[s.at:min(s.at+2, len(s.typed))], source("——")) {
		s.at += 2
		return fault.AmbiguousDashes, nil
	}
	for _, operator := range operators {
		if s.accept(operator.spelling) {
			t.text = operator.meaning
			return fault.Code{}, nil
		}
	}
	if s.accept("//") {
		return fault.DoubleSlash, nil
	}
	c := s.peek(0)
	s.at++
	t.text = string(c)
	switch {
	case c == ';':
		t.kind = tokenBreak
	case c == '、':
		return fault.AmbiguousComma, nil
	case c == '%':
		return fault.Percent, nil
	case c == '\\' || c == '$':
		return fault.LaTeX, nil
	case !strings.ContainsRune(plainOperators, c):
		digits := strings.ToUpper(strconv.FormatInt(int64(c), 16))
		point := "U+" + strings.Repeat("0", max(0, 4-len(digits))) + digits
		return fault.BadCharacter, fault.Args{"text": t.text, "point": point}
	}
	return fault.Code{}, nil
}
