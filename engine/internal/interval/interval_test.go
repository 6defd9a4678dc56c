package interval

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/lane"
)

// forms has every operator and every built-in function, with @ for each argument.
var forms = func() []string {
	all := []string{
		"(@ + @)", "(@ - @)", "(@*@)", "(@/@)", "(-@)", "(@^@)", "(@^2)", "(@^3)", "(@^-2)", "(@^1.5)", "(@^0.5)", "(e^@)",
		"(@ < @)", "(@ <= @)", "(@ > @)", "(@ >= @)", "(@ == @)", "(@ != @)", "(@ < @ < @)",
		"(@ and @)", "(@ or @)", "(not @)", "(2 (@))", "sum(i=1..2, x[i]*@)", "prod(i=1..2, i + @)",
	}
	for _, f := range formula.Functions() {
		if !slices.Contains([]string{"sum", "prod", "len"}, f.Name) {
			all = append(all, f.Name+"(@"+strings.Repeat(", @", strings.Count(f.Usage, ","))+")")
		}
	}
	return all
}()

func pick[T any](random *rand.Rand, items ...T) T { return items[random.IntN(len(items))] }

func fillIn(random *rand.Rand, form string, depth int) string {
	parts := strings.Split(form, "@")
	text := parts[0]
	for _, part := range parts[1:] {
		if depth == 0 || random.IntN(4) == 0 {
			text += pick(random, "x", "y", "x", "y", "(x - y)", "(x*y)", "0", "1", "2", "0.3", "(-1.7)") + part
		} else {
			text += fillIn(random, pick(random, forms...), depth-1) + part
		}
	}
	return text
}

func prepare(t *testing.T, text string) (*Program, *lane.Function) {
	t.Helper()
	f, err := formula.Parse(text, formula.Scope{Dimension: 2, Inputs: []string{"x", "y"}})
	if err == nil {
		_, err = f.Check(nil)
	}
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return Compile(f.Flatten(nil)), lane.NewFunction(lane.Interpret, 2, func(b *lane.Builder, state lane.Column) lane.F64 {
		return f.Lower(b, state, b.Setting())
	})
}

func over(p *Program, box [2]Range) Bound {
	return p.Over(&[2]Bound{Coordinate(0, box[0], Range{1, 1}), Coordinate(1, box[1], Range{1, 1})}, false)
}

func (r Range) nearlyContains(x, slack float64) bool { return r.Low-slack <= x && x <= r.High+slack }

// violation evaluates at the corners of rectangles within a box, and says which claim of a bound fails there.
func violation(random *rand.Rand, f *lane.Function, box [2]Range, bound Bound) string {
	const rounding = 1e-9
	var points [32][2]float64
	for i := range points {
		if i%2 == 1 {
			points[i] = points[i-1]
		}
		for k, side := range box {
			if i%2 == 0 || k == i/2%2 {
				points[i][k] = side.Low + random.Float64()*(side.High-side.Low)
			}
		}
	}
	var values [len(points)]float64
	f.Map(values[:], func(i int, point []float64) { copy(point, points[i][:]) })
	for i, value := range values {
		slack := rounding * (1 + math.Abs(value))
		switch k := i / 2 % 2; {
		case math.IsNaN(value):
			if !bound.MayBeNaN {
				return fmt.Sprintf("it is NaN at %v", points[i])
			}
		case math.IsInf(value, 0): // both signs are walls to a chain
			if !bound.isUnbounded() && !bound.MayBeNaN {
				return fmt.Sprintf("it is infinite at %v", points[i])
			}
		case !bound.nearlyContains(value, slack):
			return fmt.Sprintf("it is %v at %v", value, points[i])
		case i%2 == 1 && !bound.MayBeNaN && !bound.isUnbounded():
			step := points[i][k] - points[i-1][k]
			if !bound.Slope[k].times(Range{step, step}).nearlyContains(value-values[i-1], slack) {
				return fmt.Sprintf("its slope is %v from %v to %v", (value-values[i-1])/step, points[i-1], points[i])
			}
		}
	}
	return ""
}

func TestBoundsHoldSampledValuesAndSlopes(t *testing.T) {
	random, rounds := rand.New(rand.NewPCG(1, 2)), 60
	if testing.Short() {
		rounds = 6
	}
	for round := range rounds {
		for _, form := range forms {
			text := fillIn(random, form, round%3)
			program, f := prepare(t, text)
			for range 8 {
				var box [2]Range
				for k := range box {
					low := pick(random, 0, -1, 6*random.Float64()-3, 2*random.Float64()-1)
					box[k] = Range{low, low + pick(random, 0.01, 0.3, 1, 5)}
				}
				bound := over(program, box)
				if fault := violation(random, f, box, bound); fault != "" {
					t.Errorf("%s over %v is bounded by %+v, but %s", text, box, bound, fault)
					break
				}
			}
		}
	}
}

// Bounds of ±∞ would pass the test above.
func TestBoundsAreTightWhereEachCoordinateAppearsOnce(t *testing.T) {
	box := [2]Range{{-1, 2}, {1, 4}}
	for text, want := range map[string]Range{
		"x^2 - y":             {-4, 3},
		"x^3/y":               {-1, 8},
		"sin(x) + cos(y)":     {-math.Sin(1) - 1, 1 + math.Cos(1)},
		"exp(-x^2)*sqrt(y)":   {math.Exp(-4), 2},
		"|x|^1.5 + log2(y)":   {0, math.Sqrt(8) + 2},
		"cosh(x) + floor(y)":  {2, math.Cosh(2) + 4},
		"hypot(x, y)":         {1, math.Sqrt(20)},
		"if(y > 0, x, 1/0)":   {-1, 2},
		"max(x, 0) + (y < 5)": {1, 3},
	} {
		program, _ := prepare(t, text)
		got := over(program, box)
		if got.MayBeNaN || !(math.Abs(got.Low-want.Low)+math.Abs(got.High-want.High) < 1e-12) {
			t.Errorf("%s: got %+v, want %v", text, got, want)
		}
	}
}
