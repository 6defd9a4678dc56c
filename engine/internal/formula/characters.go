package formula

import (
	"strings"
	"unicode"

	"github.com/anneal/anneal/engine/internal/fault"
)

// lookalikes maps characters from word processors, web pages and Chinese keyboards to the one they stand for.
var lookalikes = map[rune]rune{
	'−': '-', '–': '-', '—': '-', '‐': '-', '‑': '-', '‒': '-', '﹣': '-', '﹢': '+',
	'×': '*', '·': '*', '⋅': '*', '∙': '*', '∗': '*', '•': '*', '✕': '*', '⨯': '*', '\u2062': '*',
	'÷': '/', '∕': '/', '⁄': '/', 'ˆ': '^', '∣': '|', '│': '|',
	'。': '.', '【': '[', '】': ']', '「': '{', '」': '}', '《': '<', '》': '>',
	'⩽': '≤', '⩾': '≥', '≦': '≤', '≧': '≥',
	'“': '"', '”': '"', '„': '"', '‘': '\'', '’': '\'', '∊': '∈',
	'∑': 'Σ', '∏': 'Π', '𝜋': 'π', 'ℯ': 'e', 'ℎ': 'h',
	'\u2028': '\n', '\u2029': '\n', '\u0085': '\n',
}

// pinyinMeanings lists the readings of "——" and "、", which a Pinyin keyboard types for "_" and for "/" or "\".
var pinyinMeanings = map[fault.Code][]string{
	fault.AmbiguousDashes: {"_", " - -"},
	fault.AmbiguousComma:  {"/", ", "},
}

// normalise returns the ordinary form of a character. It maps one rune to one, which preserves columns.
func normalise(c rune) rune {
	const fullWidthOffset = '！' - '!'
	switch {
	case c <= unicode.MaxASCII:
		return c
	case '！' <= c && c <= '～':
		return c - fullWidthOffset
	case '𝐴' <= c && c <= '𝑍':
		return c - '𝐴' + 'A'
	case '𝑎' <= c && c <= '𝑧':
		return c - '𝑎' + 'a'
	}
	if ordinary, found := lookalikes[c]; found {
		return ordinary
	}
	return c
}

// isBlank includes invisible format characters: byte-order marks, zero-width spaces and direction marks.
func isBlank(c rune) bool {
	return !isLineBreak(c) && (unicode.IsSpace(c) || unicode.Is(unicode.Cf, c))
}

func isLineBreak(c rune) bool { return c == '\n' || c == '\r' }
func isDigit(c rune) bool     { return '0' <= c && c <= '9' }

// isLetter excludes modifier letters, since a raised ⁿ or ˣ is never meant as part of a name.
func isLetter(c rune) bool {
	return c == '_' || (unicode.IsLetter(c) && !unicode.Is(unicode.Lm, c) && symbolNames[c] == "")
}

// symbolNames are characters that are a whole name, so that 2πx needs no spaces.
var symbolNames = map[rune]string{'π': "pi", '∞': "inf", '√': "sqrt", '∛': "cbrt", 'Σ': "sum", 'Π': "prod"}

// script is a set of raised or lowered characters with their ordinary forms.
type script struct{ special, ordinary string }

var (
	superscripts = script{"⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+"}
	subscripts   = script{"₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙ", "0123456789ijkn"}
)

func (s script) has(c rune) bool { return c > unicode.MaxASCII && strings.ContainsRune(s.special, c) }

func (s script) toOrdinary(text string) string {
	special := []rune(s.special)
	return strings.Map(func(c rune) rune {
		for i, candidate := range special {
			if candidate == c {
				return rune(s.ordinary[i])
			}
		}
		return c
	}, text)
}

// operators lists each spelling with its meaning. Longer spellings come first.
var operators = []struct{ spelling, meaning string }{
	{"===", "=="}, {"!==", "!="}, {"...", ".."}, {"……", "^"},
	{"**", "^"}, {".^", "^"}, {".*", "*"}, {"./", "/"}, {"..", ".."}, {":=", "="}, {"&&", "and"},
	{"<=", "<="}, {">=", ">="}, {"==", "=="}, {"!=", "!="}, {"~=", "!="}, {"<>", "!="},
	{"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"…", ".."}, {"&", "and"}, {"∧", "and"}, {"∨", "or"}, {"¬", "not"},
	{"∈", "in"}, {"∀", "for"},
}

const plainOperators = "+-*/^<>=!?:,;|()[]{}⌊⌋⌈⌉"

// abbreviatedSubjectTo is the text of a name token with any of these spellings.
const abbreviatedSubjectTo = "s.t."

var subjectToSpellings = []string{"s.t.", "S.T.", "S.t.", "s. t.", "s.t"}

// libraryPrefixes may precede a built-in name in pasted code, and are skipped.
var libraryPrefixes = []string{"np.", "numpy.", "math.", "Math.", "jnp.", "torch.", "std::"}

// closers pairs each opening bracket with its closing one.
var closers = map[string]string{"(": ")", "[": "]", "{": "}", "⌊": "⌋", "⌈": "⌉"}

func isCloser(text string) bool {
	return text == ")" || text == "]" || text == "}" || text == "⌋" || text == "⌉"
}
