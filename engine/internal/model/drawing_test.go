package model

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/problem"
)

func TestShapes(t *testing.T) {
	for drawing, want := range map[string]string{
		"point(k, 1)":                              "[2 1 0 0 NaN 0]",
		"line(0, 1, k, 3, k/4)":                    "[0 1 2 3 0.5 0]",
		"circle(i, 0, k) for i=1..3 if i != 2":     "[1 0 2 0 NaN 0 3 0 2 0 NaN 0]",
		"rect(0, 0, k, 1), text(0, 0, 10k)":        "[0 0 2 1 NaN 0 0 0 0 0 NaN 20]",
		"sphere(1, 2, sqrt(-k), 4)":                "[1 2 NaN 4 NaN 0]",
		`text(0, 0, name[k], shade(k))`:            `[0 0 0 0 1 1] ["grey" "#ff0000"] ["Ann" "Bo" "小白 # 1"]`,
		`text(0, 0, row[i, 1], row[i, 2]), i=1..2`: `[0 0 0 0 0 0 0 0 0 0 1 1] ["teal" "pink"] ["a" "b"]`,
		`text(0, 0, “×”, 'Red')`:                   `[0 0 0 0 0 0] ["red"] ["×"]`,
	} {
		m := mustRead(t, `unknown k in 1..3⏎name = ["Ann", "Bo", "小白 # 1"]⏎row = [["a", "teal"], ["b", "pink"]]⏎`+
			`shade(v) = if(v < 2, "gray", "#F00")⏎minimize k⏎draw `+drawing)
		got := fmt.Sprint(m.Drawing().Shapes([]float64{2}))
		if layer := describe(m).Model.Layers[0]; layer.Texts != nil {
			got += fmt.Sprintf(" %q %q", layer.Colours, layer.Texts)
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", drawing, got, want)
		}
	}
}

func TestLayersAndFrame(t *testing.T) {
	d := describe(mustRead(t, "unknown c[1..4] in 1..P⏎draw rect(0, 0, 5, -1)⏎draw circle(i, c[i], 0.5, c[i] == 1 and i > 3) for i=1..4")).Model
	want := []problem.Layer{
		{Shape: "rect", Count: 1},
		{Shape: "circle", Count: 4, Moves: true, Scale: &problem.ColourScale{Label: "c[i] == 1 and i > 3", Whole: true, High: 1}},
	}
	if !reflect.DeepEqual(d.Layers, want) || !slices.Equal(d.Frame, []float64{0, 5, -1, 3.5}) {
		t.Errorf("got %+v in %v", d.Layers, d.Frame)
	}
}

func TestTheFrameIgnoresPolesAndUndefinedShapes(t *testing.T) {
	frame := describe(mustRead(t, "unknown a in [-1, 1]⏎draw point(1/a^3, a), point(sqrt(a - 9), 99)")).Model.Frame
	// The sample comes within 0.01 of the pole, where x is 1e6.
	if frame[0] < -1e4 || frame[1] > 1e4 || frame[2] > -0.9 || frame[3] < 0.9 || frame[3] > 1 {
		t.Errorf("got %v", frame)
	}
	if frame := describe(mustRead(t, "unknown a in [0, 1]⏎draw point(0/0, a)")).Model.Frame; frame != nil {
		t.Errorf("got %v for no shapes", frame)
	}
}

func TestDrawingLeavesTheGraphAsItIs(t *testing.T) {
	const model = "unknown u[1..4] in [0, 1]⏎gap = min(i=1..4, j=i+1..4, abs(u[i] - u[j]))⏎maximize gap⏎subject to u[1] < u[2]"
	plain, drawn := mustRead(t, model), mustRead(t, "draw circle(u[i], 2u[1], gap/2) for i=1..4⏎"+model)
	drawn.Constraints[0].Line--
	if !reflect.DeepEqual(plain.Model, drawn.Model) || plain.Drawing() != nil {
		t.Error("the models differ")
	}
}
