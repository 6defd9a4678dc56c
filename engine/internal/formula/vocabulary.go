package formula

// Word describes to a reader a word of the language other than a built-in function.
type Word struct {
	// Kind is "keyword", "constant", "form" or "shape". A form is written like a function, but only in a model.
	Kind    string   `json:"kind"`
	Name    string   `json:"name"`
	Usage   string   `json:"usage"`
	Aliases []string `json:"aliases"`
}

// Words lists what an editor highlights and completes besides [Functions]. It is plain data, since code that gathered
// it would lengthen the first download. The tests hold it to the parser.
var Words = []Word{
	{"keyword", wordUnknown, "unknown a in [0, 1]", []string{"unknowns"}},
	{"keyword", wordMinimize, "minimize a^2", []string{"minimise"}},
	{"keyword", wordMaximize, "maximize a^2", []string{"maximise"}},
	{"keyword", wordSubjectTo, "subject to a <= 1", []string{abbreviatedSubjectTo, "such that"}},
	{"keyword", wordDraw, "draw point(a, 0)", nil},
	{"keyword", "for", "for", nil},
	{"keyword", "in", "in", nil},
	{"keyword", "if", "if", nil},
	{"keyword", "and", "and", nil},
	{"keyword", "or", "or", nil},
	{"keyword", "not", "not", nil},
	{"constant", "pi", "pi", nil},
	{"constant", "e", "e", nil},
	{"constant", "inf", "inf", []string{"infinity"}},
	{"form", "permutation", "permutation(n)", nil},
	{"form", allDifferent, allDifferentUsage, []string{"all_different", "alldiff"}},
	{"shape", "point", "point(x, y)", nil},
	{"shape", "line", "line(x1, y1, x2, y2)", nil},
	{"shape", "circle", "circle(x, y, r)", nil},
	{"shape", "rect", "rect(x, y, w, h)", nil},
	{"shape", "text", "text(x, y, value)", nil},
	{"shape", "sphere", "sphere(x, y, z, r)", nil},
}
