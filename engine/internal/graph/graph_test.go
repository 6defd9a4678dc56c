package graph

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

var (
	unitReal  = &Domain{Kind: Real, Low: 0, High: 1}
	smallInts = &Domain{Kind: Whole, Low: -3, High: 4}
	halves    = &Domain{Kind: Listed, Low: 0.5, High: 2, Values: []float64{0.5, 1, 2}}

	floor = &Function{Name: "floor", Rounds: true, Apply: func(x []lane.F64) lane.F64 { return x[0].Floor() }}
	root  = &Function{Name: "sqrt", Apply: func(x []lane.F64) lane.F64 { return x[0].Sqrt() }}
	mod   = &Function{Name: "mod", KeepsWhole: true, Apply: func(x []lane.F64) lane.F64 { return numeric.Mod(x[0], x[1]) }}
)

func valueAt(g *Graph, n Node, state ...float64) float64 {
	e := g.NewEvaluator(n)
	e.At(state)
	return e.Values[n]
}

func TestEqualExpressionsAreOneNode(t *testing.T) {
	g := new(Graph)
	build := func() (made []Node) {
		for i := range 40 {
			for j := range 40 {
				sum := g.Apply(Sum, g.Unknown(i, unitReal), g.Unknown(j, unitReal))
				made = append(made, sum, g.Apply(Abs, sum), g.Apply(Neg, sum))
			}
		}
		return made
	}
	first, count := build(), g.Len()
	if again := build(); !slices.Equal(first, again) || g.Len() != count || count != 40+len(first) {
		t.Errorf("%d nodes, and then %d, for %d expressions", count, g.Len(), 40+len(first))
	}
}

func TestACloneGrowsApart(t *testing.T) {
	g := new(Graph)
	a := g.Unknown(0, unitReal)
	clone := g.Clone()
	negated, size := clone.Apply(Neg, a), g.Apply(Abs, a)
	if valueAt(clone, negated, 2) != -2 || valueAt(g, size, 2) != 2 || g.Apply(Abs, a) != size || clone.Len() != 2 {
		t.Error("one graph changed the other")
	}
}

func TestFolding(t *testing.T) {
	g := new(Graph)
	a, number := g.Unknown(0, unitReal), g.Constant
	positive, table := g.Apply(Less, number(0), a), g.AddTable([]float64{7, 8})
	for name, c := range map[string][2]Node{
		"constants of a sum":        {g.Apply(Sum, number(1), a, number(2)), g.Apply(Sum, a, number(3))},
		"adding 0":                  {g.Apply(Sum, a, number(0)), a},
		"an empty product":          {g.Apply(Product), number(1)},
		"a finite value times 0":    {g.Apply(Product, number(0), a), number(0)},
		"a constant condition":      {g.Apply(If, number(math.NaN()), number(5), a), a},
		"a decided conjunction":     {g.Apply(And, positive, number(0)), number(0)},
		"an undecided disjunction":  {g.Apply(Or, number(0), positive), positive},
		"a number as a condition":   {g.Apply(And, a, number(2)), g.Apply(NotEqual, a, number(0))},
		"a function of a constant":  {g.Call(floor, number(2.5)), number(2)},
		"a table at a constant":     {g.Lookup(table, number(9)), number(8)},
		"a list at a constant":      {g.Pick(number(1), g.List(positive, a)), a},
		"a comparison of constants": {g.Apply(NotEqual, number(1), number(math.NaN())), number(0)},
	} {
		if c[0] != c[1] {
			t.Errorf("%s is not folded", name)
		}
	}
	if product := g.Apply(Product, number(0), g.Apply(Div, number(1), a)); !math.IsNaN(valueAt(g, product, 0)) {
		t.Error("0 times an infinite value must stay undefined")
	}
}

func TestComputeGivesTheBitsOfLower(t *testing.T) {
	g := new(Graph)
	values := []float64{0, math.Copysign(0, -1), 1, 2, -1.5, 0.1, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, op := range []Op{Sum, Product, Min, Max, Neg, Abs, Div, Pow, Less, LessEq, Equal, NotEqual, Not, And, Or, If, positivePart, excess, strictExcess, mismatch} {
		lowered := lane.NewFunction(lane.Interpret, 3, func(b *lane.Builder, inputs lane.Column) lane.F64 {
			return g.lower(op, 0, []lane.F64{b.Load(inputs), b.Load(inputs.At(1)), b.Load(inputs.At(2))})
		})
		count := len(values)
		argsAt := func(i int) []float64 { return []float64{values[i%count], values[i/count%count], values[i/count/count]} }
		want := make([]float64, count*count*count)
		lowered.Map(want, func(i int, point []float64) { copy(point, argsAt(i)) })
		for i := range want {
			if got := g.compute(op, 0, argsAt(i)); !kerneltest.Same(got, want[i]) {
				t.Fatalf("operation %d of %v: got %v, want %v", op, argsAt(i), got, want[i])
			}
		}
	}
}

func TestViolation(t *testing.T) {
	g := new(Graph)
	a, k, one := g.Unknown(0, unitReal), g.Unknown(1, smallInts), g.Constant(1)
	atMost, below, equal := g.Apply(LessEq, a, one), g.Apply(Less, k, one), g.Apply(Equal, a, one)
	for name, c := range map[string]struct {
		condition  Node
		a, k, want float64
	}{
		"an inequality that holds":      {atMost, 1, 0, 0},
		"one that misses by rounding":   {atMost, 1 + 1e-13, 0, 0},
		"one that fails":                {atMost, 3, 0, 2},
		"one with an undefined side":    {atMost, math.NaN(), 0, math.Inf(1)},
		"one with an infinite side":     {atMost, math.Inf(1), 0, math.Inf(1)},
		"a strict one of whole numbers": {below, 0, 1, 1},
		"a strict one at a tie":         {g.Apply(Less, a, one), 1, 0, 1e-3},
		"a real equality, nearly":       {equal, 1 + 1e-10, 0, 0},
		"a real equality, missed":       {equal, 0.5, 0, 0.5},
		"a whole equality":              {g.Apply(Equal, k, one), 0, -2, 3},
		"not equal":                     {g.Apply(NotEqual, k, one), 0, 1, 1},
		"and adds":                      {g.Apply(And, atMost, below), 3, 3, 5},
		"or takes the least":            {g.Apply(Or, atMost, below), 3, 3, 2},
		"not turns the comparison":      {g.Apply(Not, below), 0, -2, 3},
		"not turns and into or":         {g.Apply(Not, g.Apply(And, atMost, below)), 0.5, -2, 0.5},
		"if takes its branch's":         {g.Apply(If, below, atMost, equal), 0.25, 2, 0.75},
		"a number is true unless 0":     {k, 0, 0, 1},
	} {
		if got := valueAt(g, g.Violation(c.condition), c.a, c.k); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// randomGraph has the unknowns smallInts, smallInts and halves, and returns all its nodes that have a value.
func randomGraph(random *numeric.SplitMix) (*Graph, []Node) {
	g := new(Graph)
	nodes := []Node{g.Unknown(0, smallInts), g.Unknown(1, smallInts), g.Unknown(2, halves), g.Constant(0), g.Constant(2), g.Constant(3)}
	table := g.AddTable([]float64{2, -1, 5})
	for range 25 {
		pick := func() Node { return nodes[random.Below(len(nodes))] }
		a, b, c := pick(), pick(), pick()
		binary := []Op{Sum, Product, Min, Max, Div, Pow, Less, LessEq, Equal, NotEqual, And, Or}
		choices := []Node{
			g.Apply(binary[random.Below(len(binary))], a, b), g.Apply(binary[random.Below(len(binary))], a, b),
			g.Apply([]Op{Neg, Abs, Not}[random.Below(3)], a), g.Apply(If, a, b, c), g.Call([]*Function{floor, root}[random.Below(2)], a),
			g.Call(mod, a, b), g.Lookup(table, g.Call(floor, a)), g.Pick(g.Call(floor, a), g.List(b, c)),
		}
		nodes = append(nodes, choices[random.Below(len(choices))])
	}
	return g, nodes
}

func TestTraitsAndBoundsHoldInEveryState(t *testing.T) {
	random := numeric.NewSplitMix(1, numeric.ForStarts)
	for trial := range 150 {
		g, nodes := randomGraph(random)
		guard := Guard{nodes[random.Below(len(nodes))], trial%2 == 0}
		b := &Bounder{Graph: g, Domains: []*Domain{smallInts, smallInts, halves}}
		e := g.NewEvaluator(nodes...)
		var states [][]float64
		for i := range 8 * 8 * 3 {
			e.At([]float64{float64(i%8 - 3), float64(i/8%8 - 3), halves.Values[i/64]})
			states = append(states, slices.Clone(e.Values))
		}
		for _, n := range nodes {
			always, guarded := b.Of(n), b.Under([]Guard{guard}, n)
			exact, isWhole := b.OfIndex(n, []Guard{guard}, 1, 3)
			for _, values := range states {
				x, passes := values[n], isTrue(values[guard.Condition]) == guard.Holds
				encloses := func(b Bounds) bool { return (b.Low <= x && x <= b.High) || (math.IsNaN(x) && b.MayBeNaN) }
				isFraction := math.Floor(x) < x
				switch {
				case g.IsWhole(n) && isFraction, g.IsFinite(n) && math.IsNaN(x), !g.IsDiscrete(n):
					t.Fatalf("trial %d: node %d is %v, with the traits %b", trial, n, x, g.nodes[n].traits)
				case !encloses(always), passes && (!encloses(guarded) || !encloses(exact) || (isWhole && isFraction)):
					t.Fatalf("trial %d: node %d is %v, outside %v, %v or %v", trial, n, x, always, guarded, exact)
				}
			}
		}
	}
}
