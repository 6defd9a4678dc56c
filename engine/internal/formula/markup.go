package formula

import (
	"strings"
	"unicode/utf8"
)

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
