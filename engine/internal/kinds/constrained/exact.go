package constrained

import (
	"errors"
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/problem"
)

// Exact is the quadrature of p_T restricted to the feasible states.
func (p *constrained) Exact(backend lane.Backend) (problem.Exact, error) {
	reference, err := p.WithSpace(p.restrictedSpace()).Exact(backend)
	if err != nil || len(p.model.Groups) == 0 {
		return reference, err
	}
	for k, constraint := range p.model.Constraints {
		if newSlack(p.model.Model, k).isEquality() {
			return nil, fault.In("problem.energy", fault.ExactEquality, fault.Args{"line": constraint.Line})
		}
	}
	return restrictedExact{reference}, nil
}

// restrictedExact blames the constraints when no state has any weight.
type restrictedExact struct{ reference problem.Exact }

func (e restrictedExact) At(T float64, query problem.ExactQuery) (problem.Boltzmann, error) {
	found, err := e.reference.At(T, query)
	return found, blameConstraints(err)
}

func (e restrictedExact) OneStep(startT float64, temperatures []float64) ([]float64, error) {
	means, err := e.reference.OneStep(startT, temperatures)
	return means, blameConstraints(err)
}

func blameConstraints(err error) error {
	if cause, isFault := errors.AsType[*fault.Error](err); isFault && cause.Code == fault.NowhereDefined {
		return fault.In("problem.energy", fault.ExactInfeasible, nil)
	}
	return err
}

// flattener writes a graph as the steps that interval arithmetic bounds. Only the zeros of a violation matter there,
// so that of a comparison becomes 1 where it fails.
type flattener struct {
	*graph.Graph
	steps []formula.Step
	// positions has the step of each node.
	positions []int
}

// flattenRestricted writes if(any violation, inf, f).
func flattenRestricted(m *graph.Model) (steps []formula.Step, result int) {
	f := &flattener{Graph: m.Graph, positions: make([]int, m.Len())}
	for _, n := range m.Cone(m.Roots()...) {
		f.positions[n] = f.node(n)
	}
	result = f.positions[m.Energy]
	for _, group := range m.Groups {
		result = f.step("if", f.positions[group.Violation], f.number(math.Inf(1)), result)
	}
	return f.steps, result
}

func (f *flattener) add(step formula.Step) int {
	f.steps = append(f.steps, step)
	return len(f.steps) - 1
}

func (f *flattener) number(x float64) int { return f.add(formula.Step{Name: "number", Value: x}) }

func (f *flattener) step(name string, args ...int) int {
	return f.add(formula.Step{Name: name, Args: args})
}

// stepNames has the operations that are one step, or one for each further argument.
var stepNames = map[graph.Op]string{
	graph.Sum: "+", graph.Product: "*", graph.Min: "min", graph.Max: "max", graph.And: "min", graph.Or: "max",
	graph.Neg: "-", graph.Abs: "abs", graph.Div: "/", graph.Pow: "^", graph.Not: "not", graph.If: "if",
	graph.Less: "<", graph.LessEq: "<=", graph.Equal: "==", graph.NotEqual: "!=",
}

func (f *flattener) node(n graph.Node) int {
	op := f.Op(n)
	var args []int
	for _, arg := range f.Args(n) {
		if args = append(args, f.positions[arg]); op == graph.And || op == graph.Or {
			args[len(args)-1] = f.step("truth", f.positions[arg])
		}
	}
	switch op {
	case graph.Constant:
		x, _ := f.Value(n)
		return f.number(x)
	case graph.Unknown:
		return f.add(formula.Step{Name: "coordinate", Value: float64(f.Position(n))})
	case graph.Sum, graph.Product, graph.Min, graph.Max, graph.And, graph.Or:
		total := args[0]
		for _, next := range args[1:] {
			total = f.step(stepNames[op], total, next)
		}
		return total
	case graph.Call:
		return f.call(f.Function(n).Name, args)
	case graph.Lookup:
		return f.choice(n, args[0], func(i int) int { return f.number(f.Table(n)[i]) })
	case graph.Pick:
		return f.choice(n, args[0], func(i int) int { return f.positions[f.Args(f.Args(n)[1])[i]] })
	case graph.List:
		return 0
	}
	if name, isPlain := stepNames[op]; isPlain {
		return f.step(name, args...)
	}
	if c, isComparison := f.ComparisonOf(n); isComparison && c.IsEquality {
		return f.step("not", f.step("==", args[0], args[1]))
	} else if isComparison && c.IsStrict {
		return f.step("not", f.step("<", args[0], args[1]))
	} else if isComparison {
		return f.step("not", f.step("<=", args[0], args[1]))
	}
	return f.step("max", args[0], f.number(0)) // the violation of a comparison of whole numbers
}

func (f *flattener) call(name string, args []int) int {
	if ofRadians, isOfTurns := map[string]string{graph.SinOfTurns: "sin", graph.CosOfTurns: "cos"}[name]; isOfTurns {
		return f.step(ofRadians, f.step("*", f.number(2*math.Pi), args[0]))
	}
	return f.step(name, args...)
}

func (f *flattener) choice(n graph.Node, position int, item func(i int) int) int {
	last := choicesOf(f.Graph, n) - 1
	chosen := item(last)
	for i := range last {
		chosen = f.step("if", f.step("==", position, f.number(float64(i))), item(i), chosen)
	}
	return chosen
}
