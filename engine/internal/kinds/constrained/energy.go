package constrained

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
	"github.com/anneal/anneal/engine/internal/lane"
)

// workOf counts the operations in evaluating some nodes. It is at least 1.
func workOf(m *graph.Model, roots ...graph.Node) int {
	const perChoice = 3
	work := 1
	for _, n := range m.Cone(roots...) {
		work += m.Work(n) + perChoice*choicesOf(m.Graph, n)
	}
	return work
}

// choicesOf is the length of the table or list that a node reads, or 0 if it reads none.
func choicesOf(g *graph.Graph, n graph.Node) int {
	switch g.Op(n) {
	case graph.Lookup:
		return len(g.Table(n))
	case graph.Pick:
		return len(g.Args(g.Args(n)[1]))
	}
	return 0
}

// checkSize bounds the kernel, in which every operation is an instruction. A slider can make a model outgrow [Suits].
func checkSize(m *graph.Model, work int) error {
	var c check.Checker
	c.Require(len(walk.Free(axesOf(m))) > 0, "problem.bounds", fault.AllFixed, nil)
	c.Require(work <= formula.MaxCode, "problem.energy", fault.TooMuchCode, fault.Args{"limit": formula.MaxCode})
	return c.Err
}

// lowering records the code of a graph's nodes, each when it is first asked for. A sum adds each term as soon as it has
// it, which keeps few values alive.
type lowering struct {
	graph   *graph.Graph
	builder *lane.Builder
	state   lane.Column
	values  []lane.F64
	isDone  []bool
}

func newLowering(g *graph.Graph, b *lane.Builder, state lane.Column) *lowering {
	return &lowering{graph: g, builder: b, state: state, values: make([]lane.F64, g.Len()), isDone: make([]bool, g.Len())}
}

func (l *lowering) value(n graph.Node) lane.F64 {
	if !l.isDone[n] {
		l.values[n], l.isDone[n] = l.record(n), true
	}
	return l.values[n]
}

func (l *lowering) record(n graph.Node) lane.F64 {
	g := l.graph
	args := g.Args(n)
	switch op := g.Op(n); op {
	case graph.Constant:
		x, _ := g.Value(n)
		return lane.Const(x)
	case graph.Unknown:
		return l.builder.Load(l.state.At(g.Position(n)))
	case graph.Lookup:
		return choose(l.value(args[0]), choicesOf(g, n), func(i int) lane.F64 { return lane.Const(g.Table(n)[i]) })
	case graph.Pick:
		return choose(l.value(args[0]), choicesOf(g, n), func(i int) lane.F64 { return l.value(g.Args(args[1])[i]) })
	case graph.Sum, graph.Product, graph.Min, graph.Max, graph.And, graph.Or:
		total := l.value(args[0])
		for _, arg := range args[1:] {
			total = op.Combine(total, l.value(arg))
		}
		return total
	}
	operands := make([]lane.F64, len(args))
	for i, arg := range args {
		operands[i] = l.value(arg)
	}
	return g.Lower(n, operands)
}

// choose returns the item at a position that differs between lanes, or the last if there is none.
func choose(position lane.F64, count int, item func(i int) lane.F64) lane.F64 {
	chosen, position := item(count-1), position.Nearest()
	for i := range count - 1 {
		chosen = position.Equal(lane.Const(float64(i))).Select(item(i), chosen)
	}
	return chosen
}

// source is a [walk.Source] that is made of some nodes of a graph.
type source struct {
	graph   *graph.Graph
	roots   []graph.Node
	combine func(l *lowering) lane.F64
	// flatten is nil for an energy that has no exact reference.
	flatten func() ([]formula.Step, int)
}

func (s source) Lower(b *lane.Builder, state lane.Column) lane.F64 {
	return s.combine(newLowering(s.graph, b, state))
}

func (s source) Flatten() (steps []formula.Step, result int) { return s.flatten() }

func (c *compiled) spaceOf(s source) walk.Space {
	m := c.model.Model
	s.graph = m.Graph
	isInfinite := func(n graph.Node) bool {
		x, isConstant := m.Value(n)
		return isConstant && math.IsInf(x, 0)
	}
	return walk.Space{Axes: axesOf(m), Source: s, Work: workOf(m, s.roots...), HasWalls: slices.ContainsFunc(m.Cone(m.Energy), isInfinite)}
}

// objectiveSpace has the energy f.
func (c *compiled) objectiveSpace() walk.Space {
	energy := c.model.Energy
	return c.spaceOf(source{roots: []graph.Node{energy}, combine: func(l *lowering) lane.F64 { return l.value(energy) }})
}

// penalisedSpace has the energy f + Σ w·V.
func (c *compiled) penalisedSpace(weights []float64) walk.Space {
	return c.flooredSpace(weights, math.Inf(-1))
}

// flooredSpace is the penalised one, except that no infeasible state lies below a floor.
func (c *compiled) flooredSpace(weights []float64, floor float64) walk.Space {
	m := c.model.Model
	return c.spaceOf(source{roots: m.Roots(), combine: func(l *lowering) lane.F64 {
		penalty := lane.Const(0)
		for g, group := range m.Groups {
			penalty = penalty.Add(lane.Const(weights[g]).Mul(l.value(group.Violation)))
		}
		energy := l.value(m.Energy).Add(penalty)
		return penalty.Equal(lane.Const(0)).Select(energy, energy.AtLeast(lane.Const(floor)))
	}})
}

// restrictedSpace has the energy f on the feasible states, and +Inf on the rest.
func (c *compiled) restrictedSpace() walk.Space {
	m := c.model.Model
	combine := func(l *lowering) lane.F64 {
		energy := l.value(m.Energy)
		for _, group := range m.Groups {
			energy = l.value(group.Violation).Equal(lane.Const(0)).Select(energy, lane.Const(math.Inf(1)))
		}
		return energy
	}
	return c.spaceOf(source{roots: m.Roots(), combine: combine, flatten: func() ([]formula.Step, int) { return flattenRestricted(m) }})
}

// terms has the first weights.
func (c *compiled) terms() walk.Terms {
	m := c.model.Model
	lower := func(b *lane.Builder, state lane.Column) (objective lane.F64, violations []lane.F64) {
		l := newLowering(m.Graph, b, state)
		for _, group := range m.Groups {
			violations = append(violations, l.value(group.Violation))
		}
		return l.value(m.Energy), violations
	}
	return walk.Terms{Lower: lower, Weights: c.scales().weights}
}
