package walk

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
)

// Terms are the parts of the penalised energy f + Σ w·V.
type Terms struct {
	// Lower records the objective f, and the violation V of each group of constraints, which is 0 where they hold.
	Lower func(b *lane.Builder, state lane.Column) (objective lane.F64, violations []lane.F64)
	// Weights has the first w of each group.
	Weights []float64
}

// termColumns is a run of columns: the objective, the sum of the violations, and then each group's.
type termColumns struct{ first lane.Column }

func termCount(groups int) int { return 2 + groups }

func (c termColumns) objective() lane.Column    { return c.first }
func (c termColumns) violation() lane.Column    { return c.first.At(1) }
func (c termColumns) ofGroup(g int) lane.Column { return c.first.At(2 + g) }

// store records the terms at a state, and returns them.
func (c termColumns) store(b *lane.Builder, terms Terms, state lane.Column) (objective lane.F64, violations []lane.F64) {
	objective, violations = terms.Lower(b, state)
	total := lane.Const(0)
	for g, violation := range violations {
		b.Store(c.ofGroup(g), violation)
		total = total.Add(violation)
	}
	b.Store(c.objective(), objective)
	b.Store(c.violation(), total)
	return objective, violations
}

// penaltyLayout is what a penalised step keeps besides [columns] and [settings]. The column energy then holds the
// penalised energy, and bestEnergy the objective.
type penaltyLayout struct {
	groups int
	// held has the terms of the current state, and proposed those of the one tried.
	held, proposed termColumns
	// The penalty Σ w·V of the state tried, and how far that is above the one of the state that it was tried from.
	triedPenalty, penaltyRise lane.Column
	bestViolation             lane.Column

	weights lane.Slot // one for each group
	// restricted is 1 while no chain may leave the feasible states, and otherwise 0.
	restricted lane.Slot
}

func reservePenalty(b *lane.Builder, weights []float64) penaltyLayout {
	count := termCount(len(weights))
	return penaltyLayout{
		groups: len(weights), held: termColumns{b.Columns(count)}, proposed: termColumns{b.Columns(count)},
		triedPenalty: b.Columns(1), penaltyRise: b.Columns(1), bestViolation: b.Columns(1),
		weights: b.Setting(weights...), restricted: b.Setting(0),
	}
}

// PenaltyBytes is the memory that each chain takes for so many groups of constraints.
func PenaltyBytes(groups int) int {
	b := new(lane.Builder)
	reservePenalty(b, make([]float64, groups))
	return 8 * b.Finish().Columns
}

// penaltyWriter records the passes that evaluate a proposal and decide on it under a penalty.
type penaltyWriter struct {
	*stepWriter
	penaltyLayout
}

func (w penaltyWriter) penalty(violation func(group int) lane.F64) lane.F64 {
	sum := lane.Const(0)
	for g := range w.groups {
		sum = sum.Add(w.Read(w.weights + lane.Slot(g)).Mul(violation(g)))
	}
	return sum
}

func (w penaltyWriter) evaluate(terms Terms) {
	objective, violations := w.proposed.store(&w.Builder, terms, w.tried)
	penalty := w.penalty(func(g int) lane.F64 { return violations[g] })
	w.Store(w.triedPenalty, penalty)
	w.storeTriedEnergy(objective.Add(penalty))
}

// decide weighs the current state afresh, since the weights may have changed.
func (w penaltyWriter) decide() {
	w.refuseToLeave()
	penalty := w.penalty(func(g int) lane.F64 { return w.Load(w.held.ofGroup(g)) })
	w.Store(w.penaltyRise, w.Load(w.triedPenalty).Sub(penalty))
	accepted, _ := w.test(w.Load(w.held.objective()).Add(penalty))
	w.move(accepted)
	for i := range termCount(w.groups) {
		w.Store(w.held.first.At(i), accepted.Select(w.Load(w.proposed.first.At(i)), w.Load(w.held.first.At(i))))
	}

	objective, violation := w.Load(w.held.objective()), w.Load(w.held.violation())
	best, bestViolation := w.Load(w.bestEnergy), w.Load(w.bestViolation)
	w.accumulate(objective)
	improved := violation.Less(bestViolation).Or(violation.Equal(bestViolation).And(objective.Less(best)))
	w.When(improved, func() {
		w.Store(w.bestViolation, improved.Select(violation, bestViolation))
		w.keepBest(improved, objective, best)
	})
}

// refuseToLeave treats a step from a feasible state to an infeasible one like a step out of the box, while the chains
// are restricted. Among feasible states there is no penalty, so the test then keeps p_T restricted to them.
func (w penaltyWriter) refuseToLeave() {
	zero, tried := lane.Const(0), w.Load(w.triedEnergy)
	leaves := w.Load(w.held.violation()).Equal(zero).And(zero.Less(w.Load(w.proposed.violation())))
	refused := leaves.And(zero.Less(w.Read(w.restricted))).And(tried.IsFinite())
	w.count(w.outside, refused)
	w.Store(w.triedEnergy, refused.Select(lane.Const(math.NaN()), tried))
}
