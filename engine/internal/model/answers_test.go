package model

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

func TestValuesHaveTheShapesOfTheirNames(t *testing.T) {
	m := mustRead(t, `unknown k, c[0..1], s[1..2, 1..2], u[1..2, 1..1, 1..2] in 0..20⏎name = "a"⏎wall = k/4⏎t = [k, 1]⏎f(v) = v⏎maximize wall`)
	want := map[string]result.Value{
		"k": 1.0, "c": []float64{2, 3}, "s": [][]float64{{4, 5}, {6, 7}}, "u": [][][]float64{{{8, 9}}, {{10, 11}}}, "wall": 0.25,
	}
	if best := answerAt(m, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11); !reflect.DeepEqual(best.Values, want) || best.Energy != -0.25 || !best.Feasible {
		t.Errorf("got %+v", best)
	}
	if got := m.EntryNames()[:5]; !slices.Equal(got, []string{"k", "c[0]", "c[1]", "s[1, 1]", "s[1, 2]"}) {
		t.Errorf("the entries are %q", got)
	}
}

func TestSlack(t *testing.T) {
	for condition, want := range map[string]float64{
		"a <= 5": 3, "a >= 0.5": 1.5, "a >= 2": 0, "a >= 2 + 1e-13": 0, "a <= 0.5": -1.5, "a == 2": 0, "a == 2.5": -0.5, "a != 1": 0,
		"1 <= a <= 2.25": 0.25, "a <= 1 or a <= 6": 4, "not a > 3": 1, "not (a > 3 and a > 7)": 5, "if(a > 1, a < 4, a < 9)": 2,
		"a <= 1 and a <= 0": -3,
	} {
		best := answerAt(mustRead(t, "unknown a in [0, 9]⏎subject to "+condition), 2)
		if got := best.Constraints[0]; got.Slack != want || best.Feasible != (want >= 0) || got.Line != 2 || got.Instances != nil {
			t.Errorf("%s: got %+v, want a slack of %v", condition, got, want)
		}
	}
}

func TestBrokenInstancesComeFirst(t *testing.T) {
	got := answerAt(mustRead(t, "unknown a in [0, 999]⏎subject to a >= i + j for i=1..150, j=0..0"), 148).Constraints[0]
	const first = "[{[149 0] -1} {[150 0] -2} {[1 0] 147}]"
	if got.Count != 150 || got.Broken != 2 || got.Slack != -2 || len(got.Instances) != 100 || fmt.Sprint(got.Instances[:3]) != first {
		t.Errorf("got %+v", got)
	}
}

func TestAnswersShareNoMemory(t *testing.T) {
	m := mustRead(t, "unknown c[1..2] in 0..9⏎subject to c[i] > 0 for i=1..2")
	answer, first, second := m.Answers(), result.Best{State: []float64{1, 2}}, result.Best{State: []float64{1, 2}}
	answer(&first)
	first.State[0], first.Values["c"].([]float64)[1], first.Constraints[0].Instances[0].Indexes[0] = 7, 7, 7
	if answer(&second); !reflect.DeepEqual(second, answerAt(m, 1, 2)) {
		t.Errorf("got %+v", second)
	}
}

func TestDescription(t *testing.T) {
	d := describe(mustRead(t, "unknown r in log[0.1, 10]⏎unknown c[0..2] in {2, 1}⏎area = r^2⏎subject to  c[i]  <= r,  area < 9  # small⏎  for i=0..2"))
	want := &problem.ModelDescription{
		Unknowns: []problem.Unknowns{
			{Name: "r", Kind: "real", Shape: []int{}, Origin: []int{}, Low: 0.1, High: 10, Log: true},
			{Name: "c", Kind: "listed", Shape: []int{3}, Origin: []int{0}, First: 1, Low: 1, High: 2, Values: []float64{1, 2}},
		},
		Constraints: []problem.ConstraintText{
			{Line: 4, Text: "c[i] <= r for i=0..2", Indexes: []string{"i"}}, {Line: 4, Text: "area < 9 for i=0..2", Indexes: []string{"i"}},
		},
		Layers: []problem.Layer{},
	}
	if !reflect.DeepEqual(d.Model, want) || !slices.Equal(d.Defined, []string{"area"}) || !slices.Equal(d.UnusedParams, []string{"P"}) {
		t.Errorf("got %+v, defining %v and not using %v", d.Model, d.Defined, d.UnusedParams)
	}
}

func TestBitsAreOneArray(t *testing.T) {
	m, err := Read(scene.Problem{Kind: "bits", N: new(4), Energy: "y + 2x[n] + 4x1"})
	if err != nil {
		t.Fatal(err)
	}
	if best := answerAt(m, 1, 0, 1, 1); best.Energy != 6 || fmt.Sprint(best.Values) != "map[x:[1 0 1 1]]" {
		t.Errorf("got %+v", best)
	}
}
