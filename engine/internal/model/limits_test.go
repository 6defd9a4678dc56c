package model

import (
	"fmt"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/scene"
)

const oneUnknown = "unknown a in [0, 1]⏎"

func TestLimitsHoldJustInsideAndRefuseJustPast(t *testing.T) {
	kerneltest.SkipInWasm(t)
	with := func(format string) func(int) string { return func(n int) string { return fmt.Sprintf(format, n) } }
	for name, c := range map[string]struct {
		text  func(n int) string
		limit int
		code  fault.Code
	}{
		"unknowns":             {with(oneUnknown + "unknown c[2..%d] in 0..1"), formula.MaxUnknowns, fault.TooManyEntries},
		"a permutation":        {with("unknown p in permutation(%d)"), formula.MaxUnknowns, fault.TooManyEntries},
		"a whole unknown":      {with("unknown k in 0..%d"), formula.MaxWhole, fault.OutOfRange},
		"constraints":          {with(oneUnknown + "subject to a < 1⏎subject to a > 0 for i=2..%d"), formula.MaxInstances, fault.TooManyInstances},
		"filtered constraints": {with(oneUnknown + "subject to a > 0 for i=0..%d if i > 0"), formula.MaxInstances, fault.TooManyInstances},
		"shapes":               {with(oneUnknown + "draw point(a, 0)⏎draw point(a, i) for i=2..%d"), formula.MaxShapes, fault.TooManyShapes},
		"filtered shapes":      {with(oneUnknown + "draw point(a, i) for i=0..%d if i > 0"), formula.MaxShapes, fault.TooManyShapes},
		"repeats":              {with(oneUnknown + "sum(i=1..1000, j=1..1000, 1) + sum(i=1000001..%d if 0, a)"), formula.MaxRepeats, fault.TooManyRepeats},
		"statements": {
			func(n int) string { return oneUnknown + "draw point(a, a)" + strings.Repeat("⏎s.t. a < 1", n-1) },
			formula.MaxStatements, fault.TooManyStatements,
		},
		"a text": {
			func(n int) string { return oneUnknown + `draw text(a, a, "` + strings.Repeat("后", n) + `")` },
			formula.MaxTextLength, fault.TextTooLong,
		},
		"texts": {
			func(n int) string {
				names := make([]string, n)
				for i := range names {
					names[i] = fmt.Sprintf(`"%d"`, i)
				}
				return "t = [" + strings.Join(names, ", ") + "]⏎unknown k in 1..len(t)⏎draw text(0, 0, t[k])"
			},
			formula.MaxShapes, fault.TooManyShapes,
		},
		// Each term takes 4 for its product and the constant, and 1 as an argument of the sum.
		"size": {with(oneUnknown + "sum(i=2..%d, a*i)"), formula.MaxGraphSize / 5, fault.ModelTooLarge},
		// Each term takes 1 for the repetition, 1 for the chain and 48 for its operands.
		"steps": {with(oneUnknown + "sum(i=1..%d, i" + strings.Repeat("+i", 47) + ")"), formula.MaxSteps/50 - 1, fault.TooManySteps},
	} {
		if _, err := Read(problemOf(c.text(c.limit))); err != nil {
			t.Errorf("%s, just inside: %v", name, err)
		}
		if _, err := Read(problemOf(c.text(c.limit + 1))); !strings.HasSuffix(placeAndCode(err), c.code.Name) {
			t.Errorf("%s, just past: %v", name, err)
		}
	}
}

// Were these run through, the test would not end.
func TestHugeModelsAreRefusedAtOnce(t *testing.T) {
	for text, want := range map[string]fault.Code{
		"unknown c[1..1e9, 1..1e9, 1..1e9] in 0..1":                    fault.TooManyEntries,
		"subject to a <= i + j for i=1..1e6, j=1..1e6":                 fault.TooManyInstances,
		"subject to a <= i + j for i=1..1e6, j=1..1e6 if i == -j":      fault.TooManyRepeats,
		"draw circle(i, j, a) for i=1..1e5, j=1..1e5":                  fault.TooManyShapes,
		"sum(i=1..1e6, j=i..1e6, a*i*j)":                               fault.TooManyRepeats,
		"sum(i=1..1e6, a*sum(j=1..1e6, a*i*j))":                        fault.TooManyRepeats,
		"sum(i=1..1e15, j=1..0, a)":                                    fault.TooManyRepeats,
		"unknown c[1..9999] in 1..9999⏎subject to alldifferent(c)":     fault.ModelTooLarge,
		"unknown c[1..9] in 1..9⏎subject to alldifferent(i=1..1e9, a)": fault.TooManyRepeats,
	} {
		if _, err := Read(problemOf(oneUnknown + text)); !strings.HasSuffix(placeAndCode(err), want.Name) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestTheCostliestFormulasOfBitsFit(t *testing.T) {
	kerneltest.SkipInWasm(t)
	for _, text := range []string{"sum(i=1..999997, x)", "sum(i=1..333332, i*x)", "sum(i=1..440, sum(j=1..440, x[i]*x[j]))"} {
		if _, err := Read(scene.Problem{Kind: "bits", N: new(1000), Energy: text}); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}
