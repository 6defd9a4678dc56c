package constrained

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
)

func (p *constrained) Landscape() problem.Landscape { return p }

// OnGrid gives the objective alone, or the slack of the constraint that the grid names.
func (p *constrained) OnGrid(grid scene.Grid, backend lane.Backend) ([]float64, error) {
	if grid.Constraint == nil {
		return p.Box.OnGrid(grid, backend)
	}
	var c check.Checker
	c.Require(p.hasConstraints(), "grid.constraint", fault.NoSlack, nil)
	if c.Whole("grid.constraint", *grid.Constraint, 0, len(p.model.Constraints)-1); c.Err != nil {
		return nil, c.Err
	}
	s := newSlack(p.model.Model, *grid.Constraint)
	grid.Constraint = nil
	return p.WithSpace(p.spaceOf(source{roots: s.instances, combine: s.lower})).OnGrid(grid, backend)
}

// slack is a function whose zeros are the edge of one constraint. That of inequalities is the distance from failing, and
// negative where they do. That of equalities changes sign wherever one of them holds.
type slack struct {
	*graph.Graph
	// instances has the violation of each.
	instances []graph.Node
	// equalities remembers isEqualityAt, since definitions may share a condition many times over.
	equalities map[graph.Node]bool
}

func newSlack(m *graph.Model, constraint int) slack {
	return slack{m.Graph, m.Constraints[constraint].Violations, map[graph.Node]bool{}}
}

// isEquality reports whether the constraint holds on no volume.
func (s slack) isEquality() bool { return slices.ContainsFunc(s.instances, s.isEqualityAt) }

// partsOf returns the violations that one of "and", "or" or "if" is made of, and nil for any other.
func (s slack) partsOf(violation graph.Node) []graph.Node {
	switch s.Op(violation) {
	case graph.Sum, graph.Min:
		return s.Args(violation)
	case graph.If:
		return s.Args(violation)[1:]
	}
	return nil
}

func (s slack) isEqualityAt(violation graph.Node) bool {
	if c, isComparison := s.ComparisonOf(violation); isComparison {
		return c.IsEquality && (!s.IsWhole(c.Low) || !s.IsWhole(c.High)) // floor(x) == 2 has a volume
	}
	isEquality, isKnown := s.equalities[violation]
	if parts := s.partsOf(violation); !isKnown && parts != nil {
		if isEquality = slices.ContainsFunc(parts, s.isEqualityAt); s.Op(violation) != graph.Sum {
			isEquality = !slices.ContainsFunc(parts, func(part graph.Node) bool { return !s.isEqualityAt(part) })
		}
		s.equalities[violation] = isEquality
	}
	return isEquality
}

// lower gives -Inf where the slack of inequalities is undefined, since they fail there.
func (s slack) lower(l *lowering) lane.F64 {
	w := slackWriter{slack: s, value: l.value, ofEqualities: s.isEquality(), known: map[graph.Node]lane.F64{}}
	total := w.combine(s.instances, lane.F64.Min)
	if w.ofEqualities {
		return total
	}
	return lane.Const(math.Inf(-1)).AtLeast(total)
}

type slackWriter struct {
	slack
	value        func(graph.Node) lane.F64
	ofEqualities bool
	known        map[graph.Node]lane.F64
}

func (w slackWriter) of(violation graph.Node) lane.F64 {
	if _, isKnown := w.known[violation]; !isKnown {
		w.known[violation] = w.compute(violation)
	}
	return w.known[violation]
}

func (w slackWriter) compute(violation graph.Node) lane.F64 {
	zero, args := lane.Const(0), w.Args(violation)
	if c, isComparison := w.ComparisonOf(violation); isComparison && c.IsEquality == w.ofEqualities {
		return w.value(c.High).Sub(w.value(c.Low))
	}
	switch w.Op(violation) {
	case graph.Sum:
		return w.combine(args, lane.F64.Min)
	case graph.Min:
		return w.combine(args, lane.F64.Max)
	case graph.If:
		return zero.Less(w.value(args[0]).Abs()).Select(w.of(args[1]), w.of(args[2]))
	}
	// Any other condition has no distance from failing.
	return w.value(violation).Equal(zero).Select(lane.Const(1), w.value(violation).Neg())
}

// combine leaves out the parts that always hold and, among equalities, the inequalities.
func (w slackWriter) combine(parts []graph.Node, ofInequalities func(a, b lane.F64) lane.F64) lane.F64 {
	total, isFirst := lane.Const(1), true
	for _, part := range parts {
		if x, isConstant := w.Value(part); (isConstant && x == 0) || (w.ofEqualities && !w.isEqualityAt(part)) {
			continue
		}
		switch next := w.of(part); {
		case isFirst:
			total, isFirst = next, false
		case w.ofEqualities:
			total = total.Abs().Min(next.Abs()).FlipSignBy(total).FlipSignBy(next)
		default:
			total = ofInequalities(total, next)
		}
	}
	return total
}
