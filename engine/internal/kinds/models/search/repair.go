package search

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// repairedStates finds up to count defined states where chance finds none, as in a sum of many logarithms that are each
// undefined now and then. It draws again only the unknowns that enter an undefined part, until none is left (Moser and
// Tardos, "A constructive proof of the general Lovász local lemma", Journal of the ACM 57(2), 2010).
func (s *Space) repairedStates(count int, random *numeric.SplitMix) (found [][]float64) {
	const maxStates, maxRounds, budget = 64, 4000, 4e6
	roots := s.Model.Roots()
	evaluator := s.Model.NewEvaluator(roots...)
	state, fresh := make([]float64, s.Model.Dimension), make([]float64, s.Model.Dimension)
	s.drawState(state, random)
	for rounds := min(maxRounds, budget/s.evaluationWork); rounds > 0 && len(found) < min(count, maxStates); rounds-- {
		evaluator.At(state)
		s.drawState(fresh, random)
		if !slices.ContainsFunc(roots, func(n graph.Node) bool { return !check.IsFinite(evaluator.Values[n]) }) {
			found, state = append(found, state), slices.Clone(fresh)
			continue
		}
		for _, position := range blamed(s.Model.Graph, roots, evaluator) {
			s.setEntry(state, position, fresh[position])
		}
	}
	return found
}

// blamed lists the positions of the unknowns below the nodes at which the undefined values of roots begin.
func blamed(g *graph.Graph, roots []graph.Node, evaluated *graph.Evaluator) (positions []int) {
	isUndefined := func(n graph.Node) bool { return g.Op(n) != graph.Constant && !check.IsFinite(evaluated.Values[n]) }
	isTraced := make([]bool, g.Len())
	for _, root := range roots {
		isTraced[root] = isUndefined(root)
	}
	var origins []graph.Node
	for _, n := range slices.Backward(evaluated.Cone) {
		if !isTraced[n] {
			continue
		}
		if !slices.ContainsFunc(g.Args(n), isUndefined) {
			origins = append(origins, n)
		}
		for _, arg := range g.Args(n) {
			isTraced[arg] = isUndefined(arg)
		}
	}
	for _, n := range g.Cone(origins...) {
		if g.Op(n) == graph.Unknown {
			positions = append(positions, g.Position(n))
		}
	}
	return positions
}
