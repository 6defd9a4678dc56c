package polish_test

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/model"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/polish"
	"github.com/anneal/anneal/engine/internal/scene"
)

func read(t testing.TB, text string) *graph.Model {
	t.Helper()
	m, err := model.Read(scene.Problem{Kind: "formula", Energy: text})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return m.Model
}

func evaluate(m *graph.Model, state []float64) (energy, violation float64) {
	roots := []graph.Node{m.Energy}
	for _, group := range m.Groups {
		roots = append(roots, group.Violation)
	}
	evaluator := m.NewEvaluator(roots...)
	evaluator.At(state)
	for _, root := range roots[1:] {
		violation += evaluator.Values[root]
	}
	return evaluator.Values[m.Energy], violation
}

func randomState(m *graph.Model, random *numeric.SplitMix) (state []float64) {
	for _, d := range m.Domains() {
		x := d.Low + random.Unit()*(d.High-d.Low)
		if d.Kind != graph.Real {
			x = math.Round(x)
		}
		state = append(state, x)
	}
	return state
}

// polishOne also checks what holds of every result.
func polishOne(t testing.TB, m *graph.Model, given []float64) (state []float64, energy, violation float64) {
	t.Helper()
	untouched := slices.Clone(given)
	state, energy, violation = polish.New(m).Best([][]float64{given})
	if !slices.Equal(given, untouched) {
		t.Error("it changed the state that it was given")
	}
	for k, d := range m.Domains() {
		if x := state[k]; !(d.Low <= x && x <= d.High) || (d.Kind != graph.Real && x != given[k]) {
			t.Errorf("entry %d went from %v to %v", k, given[k], x)
		}
	}
	if e, v := evaluate(m, state); math.Float64bits(e) != math.Float64bits(energy) || v != violation {
		t.Errorf("it reports %v and %v of a state that has %v and %v", energy, violation, e, v)
	}
	if e, v := evaluate(m, given); !math.IsNaN(e) && (violation > v || (violation == v && energy > e)) {
		t.Errorf("it made %v and %v into %v and %v", e, v, energy, violation)
	}
	return state, energy, violation
}

// Each of these has one local minimum, or is started in the well of the lowest. A nil start is a random one.
var minima = []struct {
	name, text string
	start      []float64
	want       float64
}{
	{"a bound", "unknown a, b in [1, 3]\nminimize a^2 + (b - 2)^2", nil, 1},
	{"a valley", "unknown a, b in [-3, 3]\nminimize 1 + 100*(b - a^2)^2 + (1 - a)^2", nil, 1},
	{"an inequality", "unknown a, b in [-5, 5]\nminimize a^2 + b^2\nsubject to a + b >= 1", nil, 0.5},
	{"a strict inequality", "unknown a in [0, 5]\nminimize a\nsubject to a > 2", nil, 2},
	{"an equality", "unknown a, b in [-2, 2]\nminimize a + b\nsubject to a^2 + b^2 == 2", nil, -2},
	{"inequalities that make an equality", "unknown a, b in [0, 9]\nminimize a^2 + b^2\nsubject to 3 <= a + b <= 3", nil, 4.5},
	{"no objective", "unknown a, b in [0, 9]\nsubject to a*b == 6\nsubject to a - b == 1", nil, 0},
	{"large units", "unknown a, b in [0, 1e9]\nminimize 1e9*(a + 4*b)\nsubject to a*b - 1e16 >= 0", nil, 4e17},
	{"small units", "unknown a, b in [0, 1e-2]\nminimize 1e-9*(a + 4*b)\nsubject to 1e6*a*b >= 1", nil, 4e-12},
	{"functions", "unknown a, b in [0.1, 1.5]\nminimize exp(a) + b^2.5 - log(b) + 2^b\nsubject to sin(a) >= 0.5\nsubject to arctan(b) >= pi/4", nil, math.Exp(math.Pi/6) + 3},
	{"the nearer branch", "unknown a in [-5, 5]\nminimize (a - 0.5)^2\nsubject to a <= -1 or a >= 1", []float64{-0.2}, 2.25},
	{"the branch with more slack", "unknown a, b in [0, 9]\nminimize a + (b - 5)^2\nsubject to a >= 1 or b >= 2", []float64{1.5, 8}, 0},
	{"a condition", "unknown k in 0..1\nunknown a in [0, 9]\nminimize a\nsubject to if(k == 1, a >= 3, a >= 1)", []float64{1, 7}, 3},
	{"a jump", "unknown a, b in [0, 9]\nminimize if(a < 2, 28*a, 40*a) + 29*b^2\nsubject to a + b == 3", []float64{1, 2}, 85},
	{"a wall", "unknown a, b in [-9, 9]\nminimize if(a^2 + b^2 > 2 or a > 5, inf, a + b)", []float64{0, 1}, -2},
	{"the next branch", "unknown a in [-9, 9]\nminimize 1 + if(a > 1, 2*a - 1, a^2)", []float64{7}, 1},
	{"an infinite slope", "unknown a, b, c in [0, 9]\nminimize a^0.6 + sqrt(b) + (c + a + b - 3)^2 + 1", []float64{0, 1e-9, 1}, 1},
	{"a look-up", "unknown k in 1..2\nunknown a[1..2] in [0, 9]\nt = [3, 4]\nminimize 1 + (a[k] - t[k])^2", []float64{2, 0, 0}, 1},
	{"a sum of kinks", "unknown a, b in [-9, 9]\nminimize 1 + abs(a - b) + abs(a + b - 2)/10", nil, 1},
	{"a minimax fit", "unknown c[0..2] in [-5, 5]\nminimize max(i=0..12, abs(cos(pi*i/12)^3 - sum(k=0..2, c[k]*cos(pi*i/12)^k)))", nil, 0.25},
	{
		"a packing", "unknown u[1..5], v[1..5] in [0, 1]\nmaximize min(i=1..5, j=i+1..5, hypot(u[i] - u[j], v[i] - v[j]))",
		[]float64{0.1, 0.2, 0.9, 0.8, 0.4, 0.1, 0.8, 0.2, 0.9, 0.6}, -math.Sqrt2 / 2,
	},
	{
		"a portfolio", "unknown w[1..400] in [0, 1]\nminimize sum(i=1..400, w[i]^2 + if(i > 100, w[i], 0))\nsubject to sum(i=1..400, w[i]) == 1",
		nil, 0.01,
	},
	{
		"a long chain of springs", "unknown r[1..200] in [0, 300]\nminimize 1 + r[1]^2 + sum(i=2..200, (r[i] - r[i - 1] - 1)^2)", nil, 1,
	},
}

func TestItFindsTheLocalMinimum(t *testing.T) {
	for _, row := range minima {
		t.Run(row.name, func(t *testing.T) {
			m, random := read(t, row.text), numeric.NewSplitMix(1, numeric.ForStarts)
			for range 3 {
				start := row.start
				if start == nil {
					start = randomState(m, random)
				}
				_, energy, violation := polishOne(t, m, start)
				if violation != 0 || math.Abs(energy-row.want) > max(1e-8*math.Abs(row.want), 1e-20) {
					t.Errorf("it ends at %v with a violation of %v, want %v", energy, violation, row.want)
				}
			}
		})
	}
}

func TestItNeverMakesAStateWorse(t *testing.T) {
	for _, text := range []string{
		"unknown a, b in [-3, 3]\nminimize floor(3*a) + b\nsubject to round(b) != -3",
		"unknown a, b in [-3, 3]\nminimize sqrt(a) + log(b)\nsubject to sqrt(b - 1) >= a",
		"unknown a, b in [-3, 3]\nminimize 1/a + exp(1000*b)",
		"unknown a, b in [-3, 3]\nminimize (max(a, b) - 1)^2 - min(a, b)",
		"unknown a, b in [-3, 3]\nminimize if(a < b, inf, a)\nsubject to not(a + b < 1)",
		"unknown a in [0, 1]\nminimize a\nsubject to a >= 2",
		"unknown a in [0, 1]\nunknown k in 1..3\nminimize k\nsubject to k >= 2",
		"unknown a, b in [-1e100, 1e100]\nminimize a*b*a*b*a\nsubject to a*b == 1",
	} {
		m, random := read(t, text), numeric.NewSplitMix(2, numeric.ForStarts)
		for range 20 {
			polishOne(t, m, randomState(m, random))
		}
	}
}

func TestTheBestOfSeveralStatesIsFeasibleFirst(t *testing.T) {
	m := read(t, "unknown k in 1..3\nunknown a in [0, 1]\nminimize k + a\nsubject to k + a >= 2.5")
	state, energy, violation := polish.New(m).Best([][]float64{{1, 0}, {3, 1}, {2, 0}})
	if state[0] != 2 || math.Abs(energy-2.5) > 1e-9 || violation != 0 {
		t.Errorf("it chose %v, with %v and %v", state, energy, violation)
	}
}

func TestItsWorkIsBoundedAndRepeats(t *testing.T) {
	m := read(t, "unknown r[1..40, 1..3] in [-3, 3]\nminimize sum(i=1..40, j=i+1..40, (sum(k=1..3, (r[i, k] - r[j, k])^2) - 1)^2)")
	random := numeric.NewSplitMix(3, numeric.ForStarts)
	var states [][]float64
	for range 64 {
		states = append(states, randomState(m, random))
	}
	p := polish.New(m)
	first, _, _ := p.Best(states)
	evaluations := p.Evaluations()
	if again, _, _ := p.Best(states); !slices.Equal(first, again) || p.Evaluations() != evaluations {
		t.Error("a second call gave another result")
	}
	if work := evaluations * int64(m.Size()); work > 100_000_000 {
		t.Errorf("it made %d evaluations", evaluations)
	}
}

func TestThereIsNoPolisherWithoutAFreeRealUnknown(t *testing.T) {
	if polish.New(read(t, "unknown k in 1..3\nunknown a in [2, 2]\nminimize k*a")) != nil {
		t.Error("there is one")
	}
}
