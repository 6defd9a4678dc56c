package model

import (
	"maps"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/result"
)

// Answers returns what adds Feasible, Values and Constraints to a run's best state, and replaces its Energy, all by a
// fresh evaluation. It evaluates again only when the state has changed, and belongs to one run.
func (m *Model) Answers() func(best *result.Best) {
	var evaluator *graph.Evaluator
	var known result.Best
	return func(best *result.Best) {
		if len(best.State) != m.Dimension {
			return
		}
		if evaluator == nil {
			roots := slices.Concat([]graph.Node{m.Energy}, m.unrolled.Defined)
			for _, c := range m.Constraints {
				roots = append(append(roots, c.Conditions...), c.Violations...)
			}
			evaluator = m.NewEvaluator(roots...)
		}
		if !slices.Equal(known.State, best.State) {
			evaluator.At(best.State)
			known = m.answer(slices.Clone(best.State), evaluator.Values)
		}
		// Results share no memory.
		best.Energy, best.Feasible, best.Values = known.Energy, known.Feasible, maps.Clone(known.Values)
		for _, u := range m.Unknowns {
			best.Values[u.Name] = nest(best.State[u.First:u.First+u.Count], u.Shape)
		}
		best.Constraints = slices.Clone(known.Constraints)
		for i, c := range best.Constraints {
			best.Constraints[i].Instances = slices.Clone(c.Instances)
			for k, instance := range c.Instances {
				best.Constraints[i].Instances[k].Indexes = slices.Clone(instance.Indexes)
			}
		}
	}
}

// answer leaves out the values of the unknowns.
func (m *Model) answer(state, values []float64) result.Best {
	// Adding 0 turns the -0 of a maximised 0 into 0.
	best := result.Best{Energy: values[m.Energy] + 0, State: state, Feasible: true, Values: map[string]result.Value{}}
	for i, name := range m.parsed.Defined() {
		if value := values[m.unrolled.Defined[i]]; check.IsFinite(value) {
			best.Values[name] = value
		}
	}
	margins := margins{m.Graph, values, map[graph.Guard]float64{}}
	for i := range m.Constraints {
		report := margins.report(&m.Constraints[i])
		best.Feasible, best.Constraints = best.Feasible && report.Broken == 0, append(best.Constraints, report)
	}
	return best
}

// nest returns a copy of an array's entries as a number, a list, a list of lists or a list of those.
func nest(entries []float64, shape []int) result.Value {
	if len(shape) == 0 {
		return entries[0]
	} else if len(shape) == 1 {
		return slices.Clone(entries)
	}
	rows := slices.Collect(slices.Chunk(slices.Clone(entries), shape[len(shape)-1]))
	if len(shape) == 2 {
		return rows
	}
	return slices.Collect(slices.Chunk(rows, shape[1]))
}

func (m margins) report(c *graph.Constraint) result.Constraint {
	const mostInstances = 100
	report := result.Constraint{Line: c.Line, Count: len(c.Conditions)}
	var broken, holding []result.Instance
	for i, violation := range c.Violations {
		instance, kept := result.Instance{Indexes: c.IndexValues[i*len(c.Indexes) : (i+1)*len(c.Indexes)]}, &holding
		if m.values[violation] == 0 {
			// A side may be past the other by the tolerance.
			instance.Slack = min(max(m.of(c.Conditions[i], true), 0), math.MaxFloat64)
		} else {
			instance.Slack, kept = -m.values[violation], &broken
			report.Broken++
		}
		if i == 0 || instance.Slack < report.Slack {
			report.Slack = instance.Slack
		}
		if len(*kept) < mostInstances {
			*kept = append(*kept, instance)
		}
	}
	if len(c.Indexes) > 0 {
		report.Instances = append(append([]result.Instance{}, broken...), holding[:min(len(holding), mostInstances-len(broken))]...)
	}
	return report
}

// margins measures how far conditions are from changing, in one state.
type margins struct {
	*graph.Graph
	values []float64
	// known has those of compound conditions, which definitions may share many times over.
	known map[graph.Guard]float64
}

// of is positive where a condition is as wanted with room to spare, and never NaN. Only an inequality has room.
func (m margins) of(condition graph.Node, wanted bool) float64 {
	op, args := m.Op(condition), m.Args(condition)
	margin := 0.0
	switch op {
	case graph.Not:
		return m.of(args[0], !wanted)
	case graph.If:
		if x := m.values[args[0]]; x < 0 || x > 0 {
			return m.of(args[1], wanted)
		}
		return m.of(args[2], wanted)
	case graph.And, graph.Or:
		return m.ofCompound(graph.Guard{Condition: condition, Holds: wanted})
	case graph.Less, graph.LessEq:
		if margin = m.values[args[1]] - m.values[args[0]]; !wanted {
			margin = -margin
		}
	}
	if math.IsNaN(margin) {
		return 0
	}
	return margin
}

func (m margins) ofCompound(compound graph.Guard) float64 {
	margin, isKnown := m.known[compound]
	if isKnown {
		return margin
	}
	needsAll := (m.Op(compound.Condition) == graph.And) == compound.Holds
	for i, arg := range m.Args(compound.Condition) {
		if part := m.of(arg, compound.Holds); i == 0 || (part < margin) == needsAll {
			margin = part
		}
	}
	m.known[compound] = margin
	return margin
}
