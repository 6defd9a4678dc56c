package search

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
)

// An objective such as the highest colour used is the greatest of many whole numbers. It is level until the last of
// them comes down, which chance alone almost never brings about. Chains that cross infeasible ground therefore also
// feel a guide: the amounts by which those numbers pass a ceiling, which lies just below the best energy so far.

// noCeiling is that of chains which have found nothing feasible, or which sample p_T.
const noCeiling = math.MaxFloat64

// guideWeight needs no tuning, since the guide is in the objective's own units.
const guideWeight = 0.5

// withGuide returns the model itself if it needs no guide. Otherwise the model returned has one more unknown, which is
// the ceiling, and one more group, which is the guide.
func withGuide(m *graph.Model) *graph.Model {
	const fewTerms = 8
	extremum, isNegated := m.Energy, m.Op(m.Energy) == graph.Neg
	wanted := graph.Max
	if isNegated {
		extremum, wanted = m.Args(extremum)[0], graph.Min
	}
	if len(m.Groups) == 0 || m.Op(extremum) != wanted || len(m.Args(extremum)) <= fewTerms || !m.IsWhole(extremum) || !m.IsFinite(extremum) {
		return m
	}
	g := m.Clone()
	ceiling := g.Unknown(m.Dimension, &graph.Domain{Kind: graph.Whole})
	var excesses []graph.Node
	for _, term := range m.Args(extremum) {
		if isNegated {
			term = g.Apply(graph.Neg, term)
		}
		excesses = append(excesses, g.Violation(g.Apply(graph.LessEq, term, ceiling)))
	}
	guide := graph.Group{Violation: g.Apply(graph.Sum, excesses...)}
	return &graph.Model{Graph: g, Dimension: m.Dimension + 1, Energy: m.Energy, Groups: append(slices.Clip(m.Groups), guide)}
}

func (k *Kernel) hasGuide() bool { return len(k.cells.Groups) > len(k.Model.Groups) }

func (c *Chains) lowerCeiling() {
	if c.hasGuide() && c.best.Violation == 0 && c.best.Energy-1 < c.ceiling {
		c.ceiling = c.best.Energy - 1
		c.applyCeiling()
		c.play(c.settle)
	}
}

// applyCeiling takes effect when the chains next settle.
func (c *Chains) applyCeiling() {
	for chain := 0; chain < c.Lanes && c.hasGuide(); chain++ {
		c.Set(c.unknown(c.Model.Dimension).At(trial), chain, c.ceiling)
	}
}
