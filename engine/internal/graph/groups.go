package graph

import "slices"

// Group is some instances of constraints that share a weight in the penalty.
type Group struct {
	// Violation is the sum of theirs. A state is feasible if that of every group is 0.
	Violation Node
	// Comparisons is their number, with each part of an "and" counted.
	Comparisons int
	// IsEquality is true if some of them are equalities, and IsRealEquality if a real unknown enters one of those.
	// The feasible states then have no volume, so there is no Boltzmann distribution on them.
	IsEquality, IsRealEquality bool
}

// MaxGroups bounds the number of weights.
const MaxGroups = 256

// GroupConstraints sets Groups, and is the last step in building a model. The instances of one constraint may be in
// different units, so each has its own weight if they are few and measure a distance. Otherwise they share one.
func (m *Model) GroupConstraints() {
	const fewInstances = 64
	var members [][]Node
	for k, c := range m.Constraints {
		var instances []Node
		for _, violation := range c.Violations {
			if value, isConstant := m.Value(violation); !isConstant || value != 0 {
				instances = append(instances, violation)
			}
		}
		room := MaxGroups - len(members) - (len(m.Constraints) - 1 - k)
		switch {
		case len(instances) == 0:
		case len(members) == MaxGroups:
			members[k%MaxGroups] = append(members[k%MaxGroups], instances...)
		case len(instances) <= min(fewInstances, room) && m.isDistance(instances[0]):
			members = slices.AppendSeq(members, slices.Chunk(instances, 1))
		default:
			members = append(members, instances)
		}
	}
	for _, instances := range members {
		m.Groups = append(m.Groups, m.newGroup(instances))
	}
}

func (g *Graph) isDistance(violation Node) bool {
	op := g.Op(violation)
	return op == Abs || op >= positivePart || (op == Sum && g.isDistance(g.Args(violation)[0]))
}

func (g *Graph) newGroup(violations []Node) Group {
	var group Group
	for _, violation := range violations {
		parts := []Node{violation}
		if g.Op(violation) == Sum {
			parts = g.Args(violation)
		}
		group.Comparisons += len(parts)
		for _, part := range parts {
			op := g.Op(part)
			group.IsEquality = group.IsEquality || op == Abs || op == mismatch
			group.IsRealEquality = group.IsRealEquality || (op == mismatch && !g.IsDiscrete(part))
		}
	}
	group.Violation = g.Apply(Sum, violations...)
	return group
}
