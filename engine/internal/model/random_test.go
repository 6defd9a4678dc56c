package model

import (
	"fmt"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

const preamble = "t = [2, -1, 0.5]; d = [[1, x], [y, P]]; w = x - y; g(u, v) = u*v - w; "

// In a form, each _ stands for a term, and each # for the name of an index.
//
// Unrolling gathers the constants of a sum or a product, which changes its rounding. Exact forms take only halves and
// small whole numbers to the like, so nothing is rounded in them. A function is applied last. Folding may also change the
// sign of a zero, which would show in a quotient or an angle, so 0.1 is added there.
var (
	exactForms = []string{
		"(_ + _ - _)", "(_*_)", "(_/2*P)", "-_", "|_|", "min(_, _, _)", "max(_, _)", "clamp(_, _, _)", "floor(_)", "mod(_, 3)", "sign(_)",
		"(_ < _)", "(_ >= _ > _)", "(_ == _)", "(_ != _)", "(_ <= _ and _)", "(_ or _ or _)", "(not _)", "if(_, _, _)", "g(_, _)",
		"sum(#=1..3, _)", "sum(#=1..14 if mod(#, 5) = 1, _)", "prod(#=1..P - 1, sign(_))", "min(#=0..2, _)", "max(#=1..2, j=#..2, j + _)",
		"sum(#=1..2, j=1..2, d[#, j]*t[# + 1]*x[j]*_)", "sum(#=1..0, _)", "sum(#=1..2, # < n and x[# + 1] > _)",
	}
	lastForms = []string{"_", "_/(_ + 0.1)", "(_)^2", "(_ + 0.1)^(_)", "e^(_)", "sin(pi*_)", "cos(2pi*_/4)", "0*sqrt(_)"}
)

func randomFormula(random *numeric.SplitMix, form string, depth int, leaves []string) string {
	if index := fmt.Sprint("i", depth); strings.Contains(form, "#") {
		form, leaves = strings.ReplaceAll(form, "#", index), append(leaves[:len(leaves):len(leaves)], index)
	}
	for strings.Contains(form, "_") {
		term := leaves[random.Below(len(leaves))]
		if depth > 0 {
			term = randomFormula(random, exactForms[random.Below(len(exactForms))], depth-1, leaves)
		}
		form = strings.Replace(form, "_", "("+term+")", 1)
	}
	return form
}

func TestUnrollingAgreesWithLowering(t *testing.T) {
	forms := lastForms
	for _, f := range formula.Functions() {
		if arguments := strings.Count(strings.TrimSuffix(f.Usage, ", …)"), ","); !strings.Contains(f.Usage, "..") && f.Name != "len" {
			forms = append(forms, f.Name+"(_ + 0.1"+strings.Repeat(", _ + 0.1", arguments)+")")
		}
	}
	random := numeric.NewSplitMix(1, numeric.ForStarts)
	scope := formula.Scope{Inputs: []string{"x", "y"}, Dimension: 2, Params: []string{"P"}}
	for trial := range 20 * len(forms) {
		text := preamble + randomFormula(random, forms[trial%len(forms)], trial%3, []string{"x", "y", "x", "w", "P", "0", "1", "0.5"})
		plain, err := formula.Parse(text, scope)
		if err == nil {
			_, err = plain.Check([]float64{3})
		}
		if err != nil {
			t.Fatal(text, err)
		}
		lowered := lane.NewFunction(lane.Interpret, 2, func(b *lane.Builder, inputs lane.Column) lane.F64 {
			return plain.Lower(b, inputs, b.Setting(3))
		})
		m := mustRead(t, "box: "+text)
		for _, state := range [][]float64{{3, 2}, {-1.5, 0.5}, {1, 1}, {0, -2}} {
			if got, want := answerAt(m, state...).Energy, lowered.At(state...); got != want && !kerneltest.Same(got, want) {
				t.Fatalf("%s at %v: got %v, want %v", text, state, got, want)
			}
		}
	}
}
