package formula

import (
	"strings"
	"testing"
)

func TestEveryListedWordIsReadInEachSpelling(t *testing.T) {
	const model = `unknown a, x, y, z, r, w, h, x1, y1, x2, y2, value in 1..3
unknown p in permutation(3)
minimize a + pi + e + 1/inf
subject to alldifferent(p)
subject to not a > i or a < 3 and a > 0 for i=1..2 if i > 1
draw point(x, y)`
	for _, word := range Words {
		text := model
		switch {
		case word.Kind == "shape":
			text += "\ndraw " + word.Usage
		case word.Name == wordMaximize:
			text = strings.Replace(model, wordMinimize, wordMaximize, 1)
		}
		if !strings.Contains(text, word.Name) {
			t.Errorf("the model does not use %q", word.Name)
		}
		for _, spelling := range append(word.Aliases, word.Name) {
			if _, err := ParseModel(strings.Replace(text, word.Name, spelling, 1), Scope{IsProblem: true}); err != nil {
				t.Errorf("%q: %s", spelling, describe(err))
			}
		}
	}
}

func TestEveryConstantAndShapeIsListed(t *testing.T) {
	listed := map[string]Word{}
	for _, word := range Words {
		for _, spelling := range append(word.Aliases, word.Name) {
			listed[spelling] = word
		}
	}
	for name := range constants {
		if listed[name].Kind != "constant" {
			t.Errorf("%q is not listed as a constant", name)
		}
	}
	for _, s := range shapes {
		if listed[s.name].Usage != s.usage {
			t.Errorf("%q is not listed as %s", s.name, s.usage)
		}
	}
}
