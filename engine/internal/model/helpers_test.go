package model

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

// problemOf gives a formula the parameter P = 3, and after "box: " the coordinates x and y.
func problemOf(text string) scene.Problem {
	p := scene.Problem{Kind: "formula", Params: map[string]scene.Param{"P": {Value: 3}}}
	text, hasBox := strings.CutPrefix(text, "box: ")
	if p.Energy = strings.ReplaceAll(text, "⏎", "\n"); hasBox {
		p.Bounds = [][2]float64{{-5, 5}, {-5, 5}}
	}
	return p
}

func mustRead(t testing.TB, text string) *Model {
	t.Helper()
	m, err := Read(problemOf(text))
	if err != nil {
		t.Fatalf("%s\n%v", fault.Shorten(text), fault.Publish(err))
	}
	return m
}

func placeAndCode(err error) string {
	if f, isFault := errors.AsType[*fault.Error](err); isFault {
		return fmt.Sprintf("%d:%d %s", f.Line, f.Column, f.Code.Name)
	}
	return fmt.Sprint(err)
}

func describe(m *Model) *problem.Details {
	d := &problem.Details{Sliders: m.read.Params}
	m.Describe(d)
	return d
}

func answerAt(m *Model, state ...float64) result.Best {
	best := result.Best{State: state}
	m.Answers()(&best)
	return best
}

type transcriptLine struct{ text, outcome string }

func transcript(t testing.TB, name string) []transcriptLine {
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var lines []transcriptLine
	for line := range strings.Lines(string(file)) {
		if arrow := strings.LastIndex(line, " => "); arrow >= 0 && line[0] != '#' {
			lines = append(lines, transcriptLine{line[:arrow], strings.TrimSpace(line[arrow+len(" => "):])})
		}
	}
	return lines
}

// eachState visits all the states of a model that has no real unknown.
func eachState(m *graph.Model, visit func(state []float64)) {
	domains, state := m.Domains(), make([]float64, m.Dimension)
	var fill func(position, arrayStart int)
	fill = func(position, arrayStart int) {
		if position == len(state) {
			visit(state)
			return
		}
		domain := domains[position]
		if domain != domains[arrayStart] {
			arrayStart = position
		}
		values := slices.Clone(domain.Values)
		for x := domain.Low; domain.Kind != graph.Listed && x <= domain.High; x++ {
			values = append(values, x)
		}
		for _, state[position] = range values {
			if domain.Kind != graph.Permutation || !slices.Contains(state[arrayStart:position], state[position]) {
				fill(position+1, arrayStart)
			}
		}
	}
	fill(0, 0)
}
