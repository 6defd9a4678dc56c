package formula

// Word describes to a reader a word of the language other than a built-in function.
type Word struct {
	// Kind is "keyword", "constant", "form" or "shape". A form is written like a function, but only in a model.
	Kind    string   `json:"kind"`
	Name    string   `json:"name"`
	Usage   string   `json:"usage"`
	Aliases []string `json:"aliases"`
}

// Words lists what an editor highlights and completes besides [Functions].
func Words() []Word {
	var words []Word
	add := func(kind, name, usage string, aliases ...string) {
		words = append(words, Word{kind, name, usage, append([]string{}, aliases...)})
	}
	add("keyword", wordUnknown, "unknown a in [0, 1]", "unknowns")
	add("keyword", wordMinimize, "minimize a^2", "minimise")
	add("keyword", wordMaximize, "maximize a^2", "maximise")
	add("keyword", wordSubjectTo, "subject to a <= 1", abbreviatedSubjectTo, "such that")
	add("keyword", wordDraw, "draw point(a, 0)")
	for _, name := range []string{"for", "in", "if", "and", "or", "not"} {
		add("keyword", name, name)
	}
	add("constant", "pi", "pi")
	add("constant", "e", "e")
	add("constant", "inf", "inf", "infinity")
	add("form", "permutation", "permutation(n)")
	add("form", allDifferent, allDifferentUsage, "all_different", "alldiff")
	for _, s := range shapes {
		add("shape", s.name, s.usage)
	}
	return words
}
