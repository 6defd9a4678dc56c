// Package polish moves the real unknowns of a model's state to a nearby constrained minimum. Annealing finds the well,
// and this finds its bottom, where equalities hold to the last digits. docs/constraints.md describes the method.
//
// It uses no clock and no fused arithmetic, so its results have the same bits everywhere.
package polish

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/graph"
)

// budget bounds the work of one call to [Polisher.Best]. Its unit is one argument of one node, evaluated and
// differentiated.
const budget = 20_000_000

// Polisher belongs to one run.
type Polisher struct {
	model     *graph.Model
	evaluator *graph.Evaluator
	// freshWork is that of one fresh evaluation.
	freshWork int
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
	roots := []graph.Node{m.Energy}
	for _, group := range m.Groups {
		roots = append(roots, group.Violation)
	}
	p := &Polisher{model: m, evaluator: m.NewEvaluator(roots...)}
	for _, n := range p.evaluator.Cone {
		p.freshWork += len(m.Args(n)) + m.Work(n)
	}
	return p
}

func isFreeReal(d *graph.Domain) bool { return d.Kind == graph.Real && d.Low < d.High }

// Best polishes some states in order while its budget lasts, and returns the best of the results and of the states
// themselves, by a fresh evaluation. The least violation wins, and then the least energy. The violation is the sum of
// the groups', and exactly 0 for a feasible state.
//
// There must be at least one state, and all must lie within their ranges. They are not changed. Every one of them is
// evaluated whatever the budget, so there should be no more than some dozens.
func (p *Polisher) Best(states [][]float64) (state []float64, energy, violation float64) {
	p.meter = meter{workLeft: budget}
	var best candidate
	for i, given := range states {
		if found := p.polish(given); i == 0 || found.beats(best) {
			best = found
		}
	}
	return slices.Clone(best.state), best.energy, best.violation
}

// Evaluations counts those of the latest call to Best. One with derivatives counts as two.
func (p *Polisher) Evaluations() int64 { return p.evaluations }

// candidate is a state that has been evaluated afresh.
type candidate struct {
	state             []float64
	energy, violation float64
}

func (c candidate) beats(other candidate) bool {
	if isDefined := check.IsFinite(c.energy); isDefined != check.IsFinite(other.energy) {
		return isDefined
	}
	return c.violation < other.violation || (c.violation == other.violation && c.energy < other.energy)
}

// evaluate leaves the value of every node in the evaluator.
func (p *Polisher) evaluate(state []float64) candidate {
	p.workLeft -= p.freshWork
	p.evaluations++
	p.evaluator.At(state)
	c := candidate{state: state, energy: p.evaluator.Values[p.model.Energy]}
	for _, group := range p.model.Groups {
		c.violation += p.evaluator.Values[group.Violation]
	}
	return c
}

// polish solves the local problem at a state, and then again from the result for as long as that gains something. The
// scales and the nearest branches may be different there.
func (p *Polisher) polish(state []float64) candidate {
	const maxRounds, negligible, fewestEvaluations = 4, 1e-7, 16
	best := p.evaluate(state)
	for range maxRounds {
		if p.workLeft < fewestEvaluations*p.freshWork || !check.IsFinite(best.energy+best.violation) {
			break
		}
		local := newLocalProblem(p.model, best.state, p.evaluator.Values, &p.meter)
		local.solve()
		found := p.makeFeasible(local)
		if !found.beats(best) {
			break
		}
		isSettled := best.violation == 0 && best.energy-found.energy <= negligible*math.Abs(found.energy)
		if best = found; isSettled {
			break
		}
	}
	return best
}

// makeFeasible moves a solution inside its constraints, by ever wider margins until rounding cannot carry it out again.
// The evaluator is left at the state that it returns.
func (p *Polisher) makeFeasible(local *localProblem) (found candidate) {
	for _, margin := range []float64{1e-15, 1e-13, 1e-11, 1e-9, 1e-7} {
		isClose := local.project(margin)
		if found = p.evaluate(local.state()); found.violation == 0 || !isClose {
			break
		}
	}
	return found
}
