package formula

import (
	"slices"
	"strings"
)

// The texts of keyword tokens. Each begins a statement.
const (
	wordMinimize  = "minimize"
	wordMaximize  = "maximize"
	wordUnknown   = "unknown"
	wordSubjectTo = "subject to"
	wordDraw      = "draw"
)

func (t *token) isKeyword(words ...string) bool {
	return t.kind == tokenKeyword && slices.Contains(words, t.text)
}

func (t *token) isObjective() bool { return t.isKeyword(wordMinimize, wordMaximize) }

// isOfModel reports whether the token is a keyword that a plain formula cannot have.
func (t *token) isOfModel() bool { return t.kind == tokenKeyword && !t.isObjective() }

// isWord reports whether the token is a name spelt as one of these, in capitals or not.
func (t *token) isWord(words ...string) bool {
	return t.kind == tokenName && !t.builtinOnly &&
		slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, t.text) })
}

// givenNames returns the names that the scope has, or that come before an "=".
func givenNames(tokens []*token, scope Scope) map[string]bool {
	given := map[string]bool{}
	for _, name := range slices.Concat(scope.Inputs, scope.Params) {
		given[name] = true
	}
	for i, t := range tokens[1:] {
		if t.is("=") {
			given[tokens[i].text] = true
		}
	}
	return given
}

// markKeywords returns a copy of the tokens in which each keyword, with any colon after it, is one tokenKeyword. It
// returns nil if there is none. "subject to" may follow any statement on its line, and the others one that has a keyword.
func markKeywords(tokens []*token, scope Scope) []*token {
	var marked []*token
	given, copied := givenNames(tokens, scope), 0
	depth, lineHasKeyword := 0, false
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		depth += t.nesting()
		lineHasKeyword = lineHasKeyword && t.kind != tokenBreak
		word, length := keywordAt(tokens[i:], given[t.text])
		if word == "" {
			continue
		}
		if i > 0 && tokens[i-1].kind != tokenBreak {
			followsStatement := depth == 0 && i > copied && (tokens[i-1].endsValue() || tokens[i-1].is(","))
			isClear := lineHasKeyword && !given[t.text] && tokens[i+1].spaced && !tokens[i+1].isWord("in", "for", "if")
			if !followsStatement || (word != wordSubjectTo && !isClear) {
				continue
			}
		}
		t = t.as(tokenKeyword, word)
		t.Length = tokens[i+length-1].end() - t.offset
		marked = append(append(marked, tokens[copied:i]...), t)
		if copied = i + length; tokens[copied].is(":") {
			copied++
		}
		i, depth, lineHasKeyword = copied-1, 0, true
	}
	if marked == nil {
		return nil
	}
	return append(marked, tokens[copied:]...)
}

// keywordAt returns the keyword that the first tokens could be, or "", and their number.
func keywordAt(tokens []*token, isGivenName bool) (word string, length int) {
	t := tokens[0]
	if t.kind != tokenName {
		return "", 0
	}
	switch next := tokens[1]; {
	case t.isWord(abbreviatedSubjectTo):
		return wordSubjectTo, 1
	case t.isWord("subject") && next.isWord("to"), t.isWord("such") && next.isWord("that"):
		return wordSubjectTo, 2
	case t.isWord("unknown", "unknowns", "draw"):
		if next.kind == tokenName || (!isGivenName && (next.endsStatement() || next.is(":"))) {
			return strings.TrimSuffix(strings.ToLower(t.text), "s"), 1
		}
	case isGivenName || (joinsLines(next) && !next.is("+", "-", ":")):
	case t.isWord("minimize", "minimise"):
		return wordMinimize, 1
	case t.isWord("maximize", "maximise"):
		return wordMaximize, 1
	}
	return "", 0
}

// Outline is what a formula's keywords say of it.
type Outline struct {
	// IsModel is true if it has "unknown", "subject to" or "draw".
	IsModel bool
	// Maximizes is true if it has "maximize".
	Maximizes bool
}

// Skim finds a formula's keywords, and reports no error. A text that cannot be scanned counts as a model if there are
// no coordinates, so that [ParseModel] can say what is wrong with it.
func Skim(text string, scope Scope) Outline {
	s, err := scanText(text, scope)
	if err != nil {
		return Outline{IsModel: scope.Dimension == 0}
	}
	if s.marked == nil || s.withWordsAsNames() != nil {
		return Outline{}
	}
	return Outline{
		IsModel:   slices.ContainsFunc(s.marked, (*token).isOfModel),
		Maximizes: slices.ContainsFunc(s.marked, func(t *token) bool { return t.isKeyword(wordMaximize) }),
	}
}
