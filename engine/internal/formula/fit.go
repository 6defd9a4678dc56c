package formula

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// What a fit needs to know of a formula, whose names come from a table and from the formula itself.

// LeftSide returns the name that the last line gives its value, as in y = … or y(t) = …, or "" if there is none.
func LeftSide(text string) string {
	if len(text) > utf8.UTFMax*MaxLength {
		return ""
	}
	typed := source(text)
	tokens, err := scan(typed, Scope{})
	if err != nil {
		return ""
	}
	p := newParser(typed, joinLines(tokens), Scope{})
	p.at = energyStatement(p.tokens)
	p.signature()
	return p.defining.text
}

// UsesInput reports whether the formula mentions one of its scope's inputs, counted from 0.
func (f *Formula) UsesInput(position int) bool { return f.inputs[position].used }

// HasEOnlyAsFactorOrTerm reports whether the formula has the constant e, written so, and never raises it to a power.
func (f *Formula) HasEOnlyAsFactorOrTerm() bool { return f.hasPlainE && !f.hasPowerOfE }

// IsReserved reports whether a name is a keyword, or would hide a constant or a function.
func IsReserved(name string) bool {
	isFunction := slices.ContainsFunc(builtins, func(b *builtin) bool { return b.name == name })
	return isFunction || constants[name] != nil || slices.Contains(statementWords, name) || slices.Contains([]string{"and", "or", "not"}, name)
}

// WithPlainSubscripts writes x₁ as x_1, which is how a formula reads it.
func WithPlainSubscripts(text string) string {
	var plain strings.Builder
	previous := ' '
	for _, c := range text {
		if subscripts.has(c) && !subscripts.has(previous) {
			plain.WriteByte('_')
		}
		plain.WriteRune(c)
		previous = c
	}
	return subscripts.toOrdinary(plain.String())
}
