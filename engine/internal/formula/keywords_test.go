package formula

import (
	"strings"
	"testing"

	"github.com/anneal/anneal/engine/internal/lane"
)

func asProblem(scope Scope) Scope {
	scope.IsProblem = true
	return scope
}

func valueOfProblem(t *testing.T, text string) (value float64, maximizes bool) {
	t.Helper()
	f, err := Parse(text, asProblem(plane))
	if err == nil {
		_, err = f.Check(planeParams)
	}
	if err != nil {
		t.Fatalf("%q: %s", text, describe(err))
	}
	if skimmed := Skim(text, asProblem(plane)); skimmed != (Outline{Maximizes: f.Maximizes()}) {
		t.Errorf("%q is skimmed as %+v", text, skimmed)
	}
	return compile(f, lane.Interpret).At(3, 2), f.Maximizes()
}

func TestAPlainFormulaMayStateItsGoal(t *testing.T) {
	for text, want := range map[string]float64{
		"minimize -x": -3, "r = x*y\nminimise\n-r": -6, "Maximize: x + y": 5, "maximize r\nr = 2x": 6,
		"maximize area = x*y\nhalf = area/2": 6, "maximize f(u, v) = u - v": 1, "ｍａｘｉｍｉｚｅ x": 3,
	} {
		if got, maximizes := valueOfProblem(t, text); got != want || maximizes == strings.Contains(text, "mini") {
			t.Errorf("%q: got %v, maximised: %v", text, got, maximizes)
		}
	}
}

func TestAFormulaThatUsesKeywordsAsNamesKeepsItsMeaning(t *testing.T) {
	for text, want := range map[string]float64{
		"maximize = 2\nmaximize x":                      6,
		"minimize = 2;\nminimize -x":                    -1,
		"maximize(u) = 2u\nmaximize(x)":                 6,
		"unknown = 2; in = 3\nunknown x in":             18,
		"draw = 2; circle(u) = u\ndraw circle(y)":       4,
		"subject = 2; to = 3\nx subject to":             18,
		"for = 2\nsum(i=1..for, i for)":                 6,
		"d = 1; r = 2; a = 3; w = 4\ndraw x":            72,
		"f(draw, unknown) = 1 +\ndraw unknown":          7,
		"alldifferent(u, v) = u - v; alldifferent(x,y)": 1,
	} {
		if got, maximizes := valueOfProblem(t, text); got != want || maximizes {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestParseRefusesAModel(t *testing.T) {
	for text, want := range map[string]string{
		"x\nsubject to y > 0": "2:1", "minimize x s.t. y > 0": "1:12", "x\ndraw point(x, y)": "2:1", "unknown k in 1..3": "1:1",
	} {
		if _, err := Parse(text, asProblem(plane)); !strings.HasPrefix(describe(err), want+" needs-whole-engine") {
			t.Errorf("%q: %s", text, describe(err))
		}
	}
	if _, err := Parse("maximize x", plane); err == nil {
		t.Error("only a problem's energy may have keywords")
	}
}

func TestTypesetShowsHowAModelWasRead(t *testing.T) {
	m, err := ParseModel(`d = [[1, 2], [3, 4]]
unknown a in log[1, 2], t in {1, 2}, s[0..1, 1..2] in 1..2, p in permutation(2)
min(i=1..2, j=1..i, d[i, j]) + sum(i=1..2, j=1..2 if i != j, a)
subject to alldifferent(p), alldifferent(j=1..2, s[i, j]) for i=0..1 if i > 0
draw text(a, t, "A")`, asProblem(Scope{}))
	if err != nil {
		t.Fatal(describe(err))
	}
	var lines []string
	for _, line := range m.Typeset() {
		lines = append(lines, strings.Join(strings.Fields(outline(line)), " "))
	}
	const want = `unknown a∈log[1,2]
unknown t∈{1,2}
unknown sub‹s; 0…1,1…2›∈{1,…,2}
unknown p∈permutation(2)
d=[[1,2],[3,4]]
minimize sub‹min; i=1…2,j=1…i›(sub‹d; i,j›)+underover‹∑; i=1; 2›underover‹∑; j=1,i≠j; 2›a
subject to alldifferent(p) for i=0…1,i>0
subject to sub‹alldifferent; j=1…2›(sub‹s; i,j›) for i=0…1,i>0
draw text(a,t,“A”)`
	if got := strings.Join(lines, "\n"); got != want {
		t.Errorf("got\n%s", got)
	}
}
