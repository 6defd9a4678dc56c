package graph

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Evaluator computes some nodes from scratch, one state at a time. It is not safe for concurrent use.
type Evaluator struct {
	graph *Graph
	// Cone lists the nodes that it computes, in rising order. Values has an entry for every node of the graph.
	Cone   []Node
	Values []float64
	args   []float64
}

// NewEvaluator prepares to compute the roots and all that they depend on. The graph must not grow afterwards.
func (g *Graph) NewEvaluator(roots ...Node) *Evaluator {
	return &Evaluator{graph: g, Cone: g.Cone(roots...), Values: make([]float64, g.Len())}
}

// At computes Values for a state.
func (e *Evaluator) At(state []float64) {
	g, values := e.graph, e.Values
	for _, n := range e.Cone {
		each, args := &g.nodes[n], g.Args(n)
		switch each.op {
		case Constant:
			values[n] = math.Float64frombits(each.detail)
		case Unknown:
			values[n] = state[each.detail]
		case Lookup:
			table := g.Table(n)
			values[n] = table[lane.ClampIndex(values[args[0]], len(table))]
		case Pick:
			items := g.Args(args[1])
			values[n] = values[items[lane.ClampIndex(values[args[0]], len(items))]]
		case List:
		default:
			e.args = e.args[:0]
			for _, arg := range args {
				e.args = append(e.args, values[arg])
			}
			values[n] = g.compute(each.op, each.detail, e.args)
		}
	}
}

// compute gives the same bits as lower, and is far quicker for the commonest operations.
func (g *Graph) compute(op Op, detail uint64, x []float64) float64 {
	switch op {
	case Sum:
		total := x[0]
		for _, term := range x[1:] {
			total += term
		}
		return total
	case Product:
		total := x[0]
		for _, factor := range x[1:] {
			total = float64(total * factor)
		}
		return total
	case Neg:
		return -x[0]
	case Abs:
		return math.Abs(x[0])
	case Div:
		return x[0] / x[1]
	case Less:
		return asNumber(x[0] < x[1])
	case LessEq:
		return asNumber(x[0] <= x[1])
	case Equal:
		return asNumber(x[0] == x[1])
	case NotEqual:
		return asNumber(x[0] < x[1] || x[1] < x[0])
	case Min:
		return slices.Min(x)
	case Max:
		return slices.Max(x)
	case Not:
		return asNumber(!isTrue(x[0]))
	case And:
		return asNumber(!slices.ContainsFunc(x, func(part float64) bool { return !isTrue(part) }))
	case Or:
		return asNumber(slices.ContainsFunc(x, isTrue))
	case If:
		if isTrue(x[0]) {
			return x[1]
		}
		return x[2]
	case Pow:
		if x[1] == 2 {
			return float64(x[0] * x[0])
		}
	}
	args := make([]lane.F64, len(x))
	for i := range x {
		args[i] = lane.Const(x[i])
	}
	value, _ := g.lower(op, detail, args).Constant()
	return value
}

func isTrue(x float64) bool { return x < 0 || x > 0 }

func asNumber(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// Lower records a node's operation, given the values of its arguments. The operation must not be [Constant],
// [Unknown], [Lookup], [Pick] or [List]. A power is far quicker if its exponent is a constant.
func (g *Graph) Lower(n Node, args []lane.F64) lane.F64 {
	return g.lower(g.nodes[n].op, g.nodes[n].detail, args)
}

func (g *Graph) lower(op Op, detail uint64, x []lane.F64) lane.F64 {
	switch op {
	case Sum, Product, Min, Max, And, Or:
		total := x[0]
		for _, next := range x[1:] {
			total = op.Combine(total, next)
		}
		return total
	case Neg:
		return x[0].Neg()
	case Abs:
		return x[0].Abs()
	case Div:
		return x[0].Div(x[1])
	case Pow:
		return numeric.Pow(x[0], x[1])
	case Call:
		return g.functions[detail].Apply(x)
	case Less:
		return indicator(x[0].Less(x[1]))
	case LessEq:
		return indicator(x[0].LessEq(x[1]))
	case Equal:
		return indicator(x[0].Equal(x[1]))
	case NotEqual:
		return indicator(x[0].Less(x[1]).Or(x[1].Less(x[0])))
	case Not:
		return indicator(truth(x[0]).Not())
	case If:
		return truth(x[0]).Select(x[1], x[2])
	}
	return lowerViolation(op, x)
}

// Combine is one step of an operation that takes two or more arguments.
func (op Op) Combine(total, next lane.F64) lane.F64 {
	switch op {
	case Sum:
		return total.Add(next)
	case Product:
		return total.Mul(next)
	case Min:
		return total.Min(next)
	case Max:
		return total.Max(next)
	case And:
		return indicator(truth(total).And(truth(next)))
	}
	return indicator(truth(total).Or(truth(next)))
}

func indicator(m lane.Mask) lane.F64 { return m.Keep(lane.Const(1)) }
func truth(x lane.F64) lane.Mask     { return lane.Const(0).Less(x.Abs()) }

// Work is the cost of a node's own operation, where an addition is 1.
func (g *Graph) Work(n Node) int {
	const division, gather, comparison, wholePower, generalPower = 3, 3, 10, 4, 60
	args := g.Args(n)
	switch g.Op(n) {
	case Constant, List:
		return 0
	case Sum, Product:
		return len(args) - 1
	case Min, Max, And, Or:
		return 3 * (len(args) - 1)
	case Div:
		return division
	case Pow:
		if exponent, isConstant := g.Value(args[1]); isConstant && exponent == 2 {
			return 1
		} else if isConstant && g.IsWhole(args[1]) && math.Abs(exponent) < numeric.WholeExponentLimit {
			return wholePower
		}
		return generalPower
	case Call:
		return g.Function(n).Work
	case Lookup:
		return gather
	case Pick:
		return 2 * gather
	case excess, strictExcess, mismatch:
		return comparison
	}
	return 1
}
