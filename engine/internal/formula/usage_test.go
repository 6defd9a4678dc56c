package formula

import (
	"slices"
	"strings"
	"testing"
)

func checkIn(t *testing.T, text string, scope Scope) *Formula {
	t.Helper()
	f, err := Parse(text, scope)
	if err == nil {
		_, err = f.Check(nil)
	}
	if err != nil {
		t.Fatal(describe(err))
	}
	return f
}

func TestACoordinateIsRemovableOnlyIfNoNameWouldChangeItsMeaning(t *testing.T) {
	named := Scope{Inputs: []string{"x", "y", "a", "b"}, Dimension: 4}
	numbered := Scope{Inputs: []string{"x", "y", "z"}, Dimension: 5}
	for _, c := range []struct {
		text  string
		scope Scope
		want  []int
	}{
		{"ab", named, []int{0, 1}},
		{"g(x) = x^2; g(b) + y", named, []int{0, 2}},
		{"a + x4", named, nil},
		{"a + x[2]", named, nil},
		{"a/n", named, nil},
		{"a/len(x)", named, nil},
		{"f(p, q, r, s) = s", named, nil},
		{"y^2", numbered, []int{2, 3, 4}},
	} {
		if got := checkIn(t, c.text, c.scope).RemovableCoordinates(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.text, got, c.want)
		}
	}
}

func TestListsReadToN(t *testing.T) {
	const lists = "w = [1, 2, 3]; v = [1, 2]; c = [5, 6, 7, 8]\n"
	for text, want := range map[string][]List{
		"sum(i=1..n, w[i]*v[i]*x[i]) + c[1]": {{"w", 3}, {"v", 2}},
		"sum(i=1..n, c[2i]*x[i])":            nil,
		"w[1]*x[1] + w[2]*x[2]":              nil,
	} {
		if got := checkIn(t, lists+text, Scope{Dimension: 2}).ListsReadToN(); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestXIsANewNameBesideOtherUnknowns(t *testing.T) {
	scope := Scope{Inputs: []string{"a", "k"}, Dimension: 2}
	checkIn(t, "x[1] + x_2 + len(x)", scope)
	if _, err := Parse("sin(x)", scope); !strings.HasPrefix(describe(err), "1:5 unknown-name") {
		t.Error(describe(err))
	}
}
