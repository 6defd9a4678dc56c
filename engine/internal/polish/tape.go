package polish

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// tape evaluates the nodes that real unknowns enter, and differentiates them in reverse mode. At a kink or a jump it
// differentiates the branch that is taken.
//
// Griewank and Walther, "Evaluating Derivatives", 2nd edition, SIAM, 2008.
type tape struct {
	graph *graph.Graph
	steps []step
	// values and adjoints have an entry for every node of the graph. A node without a step keeps its value.
	values, adjoints []float64
	// work is that of a forward and a backward pass.
	work int
	// These hold the arguments of one step.
	numbers   []float64
	constants []lane.F64
}

type step struct {
	node graph.Node
	op   graph.Op
	args []graph.Node
	// partials has the derivative by each argument, as of the latest forward pass.
	partials []float64
}

// newTape records what some roots depend on, given the value of every node in one state.
func newTape(g *graph.Graph, roots []graph.Node, values []float64) *tape {
	t := &tape{graph: g, values: slices.Clone(values), adjoints: make([]float64, len(values))}
	for _, n := range g.Cone(roots...) {
		s := step{node: n, op: g.Op(n), args: g.Args(n)}
		if g.IsDiscrete(n) || s.op == graph.Unknown || s.op == graph.List {
			continue
		}
		if s.op == graph.Pick {
			s.args = t.pickArgs(s.args[0], s.args[1])
		}
		s.partials = make([]float64, len(s.args))
		t.steps = append(t.steps, s)
		t.work += workOf(g, n)
	}
	return t
}

// pickArgs holds a position where it is, since no small move of a real unknown changes it.
func (t *tape) pickArgs(position, list graph.Node) []graph.Node {
	items := t.graph.Args(list)
	at := lane.ClampIndex(t.values[position], len(items))
	return items[at : at+1]
}

// workOf is that of one node, in the unit of the budget.
func workOf(g *graph.Graph, n graph.Node) int {
	// A routine of package numeric is slow on single numbers, and may be run again for its derivative.
	const perNode, routineFactor, cheapest = 1, 16, 4
	op, work := g.Op(n), perNode+len(g.Args(n))
	if own := g.Work(n); (op == graph.Call || op == graph.Pow) && own > cheapest {
		work += routineFactor * own
	}
	return work
}

// forward computes every step's value and partial derivatives.
func (t *tape) forward() {
	values := t.values
	for i := range t.steps {
		s := &t.steps[i]
		args, partials := s.args, s.partials
		x := values[args[0]]
		switch s.op {
		case graph.Sum, graph.Pick:
			partials[0] = 1
			for k := 1; k < len(args); k++ {
				x, partials[k] = x+values[args[k]], 1
			}
		case graph.Product:
			x = t.product(s)
		case graph.Neg:
			x, partials[0] = -x, -1
		case graph.Abs:
			x, partials[0] = math.Abs(x), math.Copysign(1, x)
		case graph.Div:
			divisor := values[args[1]]
			x /= divisor
			partials[0], partials[1] = 1/divisor, -x/divisor
		case graph.Min, graph.Max, graph.If:
			taken := t.branch(s)
			clear(partials)
			x, partials[taken] = values[args[taken]], 1
		case graph.Pow:
			x = t.power(s)
		case graph.Call:
			x = t.call(s)
		case graph.Lookup:
			table := t.graph.Table(s.node)
			x = table[lane.ClampIndex(x, len(table))]
		default: // a condition, which is flat wherever it does not jump
			x = t.apply(s, t.gather(s))
		}
		values[s.node] = x
	}
}

// backward adds to the adjoints of each step's arguments, and clears its own. The caller seeds those of the roots, and
// clears those of the variables. An infinite slope, as that of sqrt at 0, counts as a very steep one, and an undefined
// slope as none.
func (t *tape) backward() {
	const steepest = 1e30
	adjoints := t.adjoints
	for i := len(t.steps) - 1; i >= 0; i-- {
		s := &t.steps[i]
		adjoint := adjoints[s.node]
		if adjoint == 0 {
			continue
		}
		adjoints[s.node] = 0
		for k, arg := range s.args {
			if term := float64(adjoint * s.partials[k]); check.IsFinite(term) {
				adjoints[arg] += term
			} else if !math.IsNaN(term) {
				adjoints[arg] += math.Copysign(steepest, term)
			}
		}
	}
}

// product multiplies the factors before and after each one for its derivative, since dividing by it would fail at 0.
func (t *tape) product(s *step) float64 {
	before, after := 1.0, 1.0
	for k, arg := range s.args {
		s.partials[k] = before
		before *= t.values[arg]
	}
	for k := len(s.args) - 1; k >= 0; k-- {
		s.partials[k] *= after
		after *= t.values[s.args[k]]
	}
	return before
}

// branch returns which argument of a Min, a Max or an If is its value.
func (t *tape) branch(s *step) (taken int) {
	if s.op == graph.If {
		return branchOfIf(t.values[s.args[0]])
	}
	for k, arg := range s.args {
		x, leader := t.values[arg], t.values[s.args[taken]]
		if math.IsNaN(x) || (s.op == graph.Min && x < leader) || (s.op == graph.Max && x > leader) {
			taken = k
		}
	}
	return taken
}

func isTrue(condition float64) bool { return math.Abs(condition) > 0 }

func branchOfIf(condition float64) int {
	if isTrue(condition) {
		return 1
	}
	return 2
}

func (t *tape) power(s *step) float64 {
	x, y := t.values[s.args[0]], t.values[s.args[1]]
	var value float64
	switch isWhole := y == math.Floor(y) && math.Abs(y) < numeric.WholeExponentLimit; {
	case y == 2:
		value, s.partials[0] = x*x, 2*x
	case isWhole:
		value, s.partials[0] = wholePower(x, int(y)), y*wholePower(x, int(y)-1)
	default:
		value = t.apply(s, t.gather(s))
		if s.partials[0] = y * value / x; x == 0 && y < 1 {
			s.partials[0] = math.Inf(1)
		}
	}
	if !t.graph.IsDiscrete(s.args[1]) {
		s.partials[1] = value * numeric.Scalar(numeric.Log, x)
	}
	return value
}

func wholePower(x float64, exponent int) float64 {
	if exponent < 0 {
		return 1 / wholePower(x, -exponent)
	}
	product := 1.0
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			product *= x
		}
		x *= x
	}
	return product
}

// call knows the derivatives of the commonest functions, and takes central differences of the rest.
func (t *tape) call(s *step) float64 {
	f, x := t.graph.Function(s.node), t.values[s.args[0]]
	if f.Name == "sqrt" {
		root := math.Sqrt(x)
		s.partials[0] = 0.5 / root
		return root
	}
	args := t.gather(s)
	value := t.apply(s, args)
	for k := range args {
		switch {
		case f.Rounds || t.graph.IsDiscrete(s.args[k]):
		case f.Name == "sin":
			s.partials[k] = numeric.Scalar(numeric.Cos, x)
		case f.Name == "cos":
			s.partials[k] = -numeric.Scalar(numeric.Sin, x)
		case f.Name == "exp":
			s.partials[k] = value
		case f.Name == "log":
			s.partials[k] = 1 / x
		case f.Name == "hypot":
			s.partials[k] = args[k] / value
		default:
			s.partials[k] = t.centralDifference(s, args, k)
		}
	}
	return value
}

func (t *tape) centralDifference(s *step, args []float64, k int) float64 {
	const relativeStep, smallest = 0x1p-18, 0x1p-6
	x := args[k]
	h := float64(relativeStep * max(math.Abs(x), smallest))
	args[k] = x + h
	above := t.apply(s, args)
	args[k] = x - h
	below := t.apply(s, args)
	args[k] = x
	return (above - below) / ((x + h) - (x - h))
}

// gather returns a step's arguments in a buffer that the next call overwrites.
func (t *tape) gather(s *step) []float64 {
	t.numbers = t.numbers[:0]
	for _, arg := range s.args {
		t.numbers = append(t.numbers, t.values[arg])
	}
	return t.numbers
}

func (t *tape) apply(s *step, args []float64) float64 {
	t.constants = t.constants[:0]
	for _, x := range args {
		t.constants = append(t.constants, lane.Const(x))
	}
	value, _ := t.graph.Lower(s.node, t.constants).Constant()
	return value
}
