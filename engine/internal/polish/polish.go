// Package polish moves the real unknowns of a model's state to a nearby constrained minimum. Annealing finds the well,
// and this finds its bottom, where equalities hold to the last digits.
//
// It takes derivatives in reverse mode on the model's graph, and scales each unknown by its size and each constraint by
// its slope. It holds the branches of "or" and "if", and replaces kinks by epigraphs, which leaves a smooth problem.
// That is solved by an augmented Lagrangian with projected L-BFGS inside, and the result is projected just inside the
// constraints. Only a fresh evaluation decides whether it is better.
//
// It uses no clock and no fused arithmetic, so its results have the same bits everywhere.
package polish

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/graph"
)

// budget bounds the work of one call to [Polisher.Each]. Its unit is one argument of one node, evaluated and
// differentiated. Another state is begun only while most of it is left, so that few are left half done.
const budget, leftForAnother = 20_000_000, 14_000_000

// Polisher belongs to one run.
type Polisher struct {
	model     *graph.Model
	evaluator *graph.Evaluator
	// freshWork is that of one fresh evaluation.
	freshWork int
	// hasJumps is true if a real unknown decides an "if".
	hasJumps bool
	// comparisons are the violations that have a tolerance.
	comparisons []graph.Node
	meter
}

// meter counts what a polish has spent.
type meter struct {
	workLeft    int
	evaluations int64
}

// New returns nil if the model has no real unknown that is free to move.
func New(m *graph.Model) *Polisher {
	if !slices.ContainsFunc(m.Unknowns, func(u graph.Unknowns) bool { return isFreeReal(&u.Domain) }) {
		return nil
	}
	p := &Polisher{model: m, evaluator: m.NewEvaluator(m.Roots()...)}
	for _, n := range p.evaluator.Cone {
		p.freshWork += workOf(m.Graph, n)
		if _, isComparison := m.ComparisonOf(n); isComparison {
			p.comparisons = append(p.comparisons, n)
		}
		p.hasJumps = p.hasJumps || (m.Op(n) == graph.If && !m.IsDiscrete(m.Args(n)[0]))
	}
	return p
}

func isFreeReal(d *graph.Domain) bool { return d.Kind == graph.Real && d.Low < d.High }

// Each polishes some states in order while its budget lasts, and returns a result for each that is no worse than the
// state itself, but for what that owes to the tolerances. The states must lie within their ranges, and are not changed.
// Every one is evaluated whatever the budget, so there should be no more than some dozens.
func (p *Polisher) Each(states [][]float64) []Result {
	p.meter = meter{workLeft: budget}
	results := make([]Result, len(states))
	for i, given := range states {
		if results[i] = p.evaluate(slices.Clone(given)); i == 0 || p.workLeft >= leftForAnother {
			results[i] = p.polish(results[i])
		}
	}
	return results
}

// Best returns the best result of [Polisher.Each], for at least one state.
func (p *Polisher) Best(states [][]float64) (state []float64, energy, violation float64) {
	best := BestOf(p.Each(states))
	return best.State, best.Energy, best.Violation
}

// Evaluations counts those of the latest call to Each or Best. One with derivatives counts as two.
func (p *Polisher) Evaluations() int64 { return p.evaluations }

// Result is a state that has been evaluated afresh.
type Result struct {
	State []float64
	// Violation is the sum of the groups', and exactly 0 for a feasible state.
	Energy, Violation float64
	// toleranceUsed sums the amounts by which comparisons that count as holding are in fact missed.
	toleranceUsed float64
}

// BestOf returns the first of those with a finite energy, the least violation and then the least energy.
func BestOf(results []Result) Result {
	best := results[0]
	for _, other := range results[1:] {
		if other.mends(best) || (other.beats(best) && !best.mends(other)) {
			best = other
		}
	}
	return best
}

func (r Result) beats(other Result) bool {
	if isDefined := check.IsFinite(r.Energy); isDefined != check.IsFinite(other.Energy) {
		return isDefined
	}
	return r.Violation < other.Violation || (r.Violation == other.Violation && r.Energy < other.Energy)
}

// evaluate leaves the value of every node in the evaluator.
func (p *Polisher) evaluate(state []float64) Result {
	p.workLeft -= p.freshWork
	p.evaluations++
	p.evaluator.At(state)
	r := Result{State: state, Energy: p.evaluator.Values[p.model.Energy]}
	for _, group := range p.model.Groups {
		r.Violation += p.evaluator.Values[group.Violation]
	}
	for _, n := range p.comparisons {
		c, _ := p.model.ComparisonOf(n)
		if gap := p.evaluator.Values[c.Low] - p.evaluator.Values[c.High]; p.evaluator.Values[n] == 0 && (gap > 0 || c.IsEquality) {
			r.toleranceUsed += math.Abs(gap)
		}
	}
	return r
}

// mends reports whether a feasible result is the same minimum as another, which is lower only because it uses more of
// the tolerances. It is the better answer: 0.5, and not 0.499999999.
func (r Result) mends(other Result) bool {
	const sameEnergy, sameState = 1e-6, 1e-3
	isClose := func(a, b float64) bool { return math.Abs(a-b) <= sameState*max(math.Abs(a), math.Abs(b), sameState) }
	return r.Violation == 0 && r.toleranceUsed < other.toleranceUsed/4 &&
		r.Energy-other.Energy <= sameEnergy*max(1, math.Abs(r.Energy)) && slices.EqualFunc(r.State, other.State, isClose)
}

// polish first holds the branches that real unknowns decide, since a jump may stop a descent far from the minimum. It
// then lets them go, since the minimum may lie in the next branch.
func (p *Polisher) polish(best Result) Result {
	if p.hasJumps {
		best = p.descend(best, true)
	}
	return p.descend(best, false)
}

// descend solves the local problem at a state, and then again from the result for as long as that gains something. The
// scales and the nearest branches may be different there. The evaluator must be at the state, and is left at the result.
//
// A soft penalty is quick, but may let the objective pull the state to where no gradient leads back to the feasible
// ones. A solution that is infeasible, or clearly worse, is therefore tried again under a stiffer penalty.
func (p *Polisher) descend(best Result, holdsBranches bool) Result {
	const maxRounds, negligible, fewestEvaluations, stiffening = 5, 1e-7, 16, 1000
	penalty := float64(softPenalty)
	for range maxRounds {
		if p.workLeft < fewestEvaluations*p.freshWork || !check.IsFinite(best.Energy+best.Violation) {
			break
		}
		local := newLocalProblem(p.model, best.State, p.evaluator.Values, holdsBranches, &p.meter)
		local.solve(penalty)
		found := p.makeFeasible(local)
		isSame := found.Violation == best.Violation && math.Abs(best.Energy-found.Energy) <= negligible*math.Abs(best.Energy)
		if found.Violation > 0 || !found.beats(best) {
			penalty *= stiffening
		}
		if found.beats(best) || found.mends(best) {
			best = found
		} else {
			p.evaluate(best.State)
		}
		if (isSame && best.Violation == 0) || penalty > maxPenalty || (len(local.constraints) == 0 && penalty > softPenalty) {
			break
		}
	}
	return best
}

// makeFeasible moves a solution inside its constraints, by ever wider margins until rounding cannot carry it out again,
// or into another branch. The evaluator is left at the state that it returns.
func (p *Polisher) makeFeasible(local *localProblem) (found Result) {
	for _, margin := range []float64{1e-15, 1e-13, 1e-11, 1e-9, 1e-7} {
		isClose := local.project(margin)
		found = p.evaluate(local.state())
		if !isClose || (found.Violation == 0 && local.keepsBranches(p.evaluator.Values)) {
			break
		}
	}
	return found
}
