package model

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

func TestMeanings(t *testing.T) {
	for _, line := range transcript(t, "meanings.txt") {
		m, err := Read(problemOf(line.text))
		if err != nil {
			t.Errorf("%s\n%v", line.text, fault.Publish(err))
			continue
		}
		feasible, states, least, answer := 0, 0, math.Inf(1), m.Answers()
		eachState(m.Model, func(state []float64) {
			best := result.Best{State: state}
			answer(&best)
			if states++; best.Feasible {
				feasible, least = feasible+1, min(least, best.Energy)
			}
		})
		got := fmt.Sprintf("%d of %d", feasible, states)
		if feasible > 0 {
			got += fmt.Sprintf(", %v", least)
		}
		if got != line.outcome {
			t.Errorf("%s\n got %s\nwant %s", line.text, got, line.outcome)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, line := range transcript(t, "errors.txt") {
		m, err := Read(problemOf(line.text))
		if err == nil && m.OnlyDraws() {
			plain, _ := formula.ParseWithoutDrawings(m.read.Energy, formula.Scope{Inputs: []string{"x", "y"}, Dimension: 2, IsProblem: true})
			_, err = plain.Check(nil)
		}
		if got := placeAndCode(err); got != line.outcome {
			t.Errorf("%s\n got %s: %v\nwant %s", line.text, got, err, line.outcome)
		}
	}
}

func TestFreeNamesAreAllOffered(t *testing.T) {
	_, err := Read(problemOf("unknown c[1..N] in 1..K⏎subject to c[i] <= cap for i=1..M⏎minimize x*c[1]⏎draw point(size, c[1])"))
	f, _ := errors.AsType[*fault.Error](err)
	if want := []string{"N", "K", "x", "M", "cap", "size"}; f == nil || !slices.Equal(f.FreeNames, want) {
		t.Errorf("got %+v, want %v", f, want)
	}
}

func TestFieldsThatContradictTheText(t *testing.T) {
	const text = "unknown k in 1..3\nminimize k"
	for want, p := range map[string]scene.Problem{
		"problem.energy opposite-goals":      {Kind: "formula", Energy: text, Maximize: true},
		"problem.names unknown-with-bounds":  {Kind: "formula", Energy: text, Names: []string{"k"}},
		"problem.log unknown-with-bounds":    {Kind: "formula", Energy: text, Log: []bool{true}},
		"problem.energy unknown-with-bounds": {Kind: "bits", Energy: text, N: new(3)},
		"problem.bounds[0] not-rising":       {Kind: "formula", Energy: "subject to x > 0", Bounds: [][2]float64{{1, 0}}},
		"problem.n out-of-range":             {Kind: "bits", Energy: "x", N: new(-1)},
	} {
		_, err := Read(p)
		if f, _ := errors.AsType[*fault.Error](err); f == nil || f.Field+" "+f.Code.Name != want {
			t.Errorf("got %v, want %s", fault.Publish(err), want)
		}
	}
	for _, energy := range []string{"unknown k in 1..3; maximize k", "unknown k in 1..3; k"} {
		m, err := Read(scene.Problem{Kind: "formula", Energy: energy, Maximize: true})
		if err != nil || !m.Maximize || answerAt(m, 2).Energy != -2 {
			t.Errorf("%s is not maximised once: %v", energy, err)
		}
	}
}

func TestIsModel(t *testing.T) {
	for text, want := range map[string]bool{
		"unknown k in 1..3":                    true,
		"unknown k in 1..3 @":                  true,
		"box: x subject to y > 0":              true,
		"box: x⏎draw point(x, y)":              true,
		"box: maximize x":                      false,
		"box: x # subject to y > 0":            false,
		"box: unknown = 2⏎unknown x":           false,
		"box: d = 1; r = 1; a = 1; w = 1⏎draw": false,
		"x^2":                                  false,
	} {
		if got := IsModel(problemOf(text)); got != want {
			t.Errorf("%s: got %v", text, got)
		}
		if _, err := Read(problemOf(text)); err == nil && IsModel(problemOf(text)) != want {
			t.Errorf("%s: the answer changes once it is read", text)
		}
	}
}

func TestReadRemembersOnlyTheSameProblem(t *testing.T) {
	p := problemOf("box: P*x subject to y > 0")
	first, _ := Read(p)
	if again, _ := Read(problemOf("box: P*x subject to y > 0")); again != first {
		t.Error("the same problem was read twice")
	}
	p.Params["P"] = scene.Param{Value: 4}
	if m, _ := Read(p); answerAt(m, 1, 1).Energy != 4 || answerAt(first, 1, 1).Energy != 3 {
		t.Error("a changed parameter was missed")
	}
	p.Bounds[0][1] = 9
	if m, _ := Read(p); m.Unknowns[0].Domain.High != 9 {
		t.Error("a changed bound was missed")
	}
}

// FuzzModel holds that any text gives a placed error, or a model that can be described, answered and drawn.
func FuzzModel(f *testing.F) {
	for _, line := range append(transcript(f, "meanings.txt"), transcript(f, "errors.txt")...) {
		f.Add(line.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		isModel := IsModel(problemOf(text))
		m, err := Read(problemOf(text))
		if err != nil {
			if placed, ok := errors.AsType[*fault.Error](err); !ok || placed.Line < 1 || placed.Column < 1 {
				t.Errorf("%q: %s", text, placeAndCode(err))
			}
			return
		}
		if d := describe(m); (d.Model != nil) != isModel {
			t.Errorf("%q: IsModel gives %v", text, isModel)
		}
		state := m.RandomState(numeric.NewSplitMix(1, numeric.ForStarts))
		answerAt(m, state...)
		if drawing := m.Drawing(); drawing != nil {
			drawing.Shapes(state)
		}
	})
}
