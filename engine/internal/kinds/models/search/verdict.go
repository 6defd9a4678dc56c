package search

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// negligibleViolation allows for the rounding in a running sum. It only decides which states get a fresh evaluation.
const negligibleViolation = 1e-13

func (k *Kernel) addVerdictCases(b *lane.Builder) {
	p := proposer{k, b}
	k.judge, k.commit, k.total = b.Case(p.recordJudge), b.Case(p.recordCommit), b.Case(p.recordTotal)
	k.keepTrial = b.Case(func() {
		b.EachItem(nil, func([]lane.F64) []lane.F64 {
			b.StoreField(fieldColumn, current, b.LoadField(fieldColumn, trial))
			return nil
		})
	})
	k.remember = b.Case(func() { p.copyState(k.previous, k.unknown(0).At(current), lane.True()) })
	k.tryCandidate = b.Case(func() { p.copyState(k.unknown(0).At(trial), k.candidate, lane.True()) })
	k.tryCurrent = b.Case(func() { p.copyState(k.unknown(0).At(trial), k.unknown(0).At(current), lane.True()) })
}

// recordJudge is the Metropolis test on the penalised energy, rise ≤ -T·log u. At T = 0 ties pass, and a rise that is
// not finite fails. The header is a step's record, and the items are the groups that the move reaches.
//
// A share of the moves is withheld at random. On a flat energy, chains that swap or flip the same positions would otherwise
// never part. That is independent of the state, so it preserves p_T.
func (p proposer) recordJudge() {
	energy := p.cells.Column(p.cells.Energy)
	sums := []lane.F64{p.Load(energy.At(trial)).Sub(p.Load(energy.At(current))), p.Load(p.broken)}
	sums = p.EachItem(sums, func(sums []lane.F64) []lane.F64 {
		before, after := p.LoadField(groupViolation, current), p.LoadField(groupViolation, trial)
		penalty, broken := after.Sub(before).Mul(p.Number(groupWeight)), isBroken(after).Sub(isBroken(before))
		return []lane.F64{sums[0].Add(penalty), sums[1].Add(broken.Mul(p.Number(groupIsRequired)))}
	})
	rise, broken := sums[0], sums[1]

	bits, one := p.randomBits(), lane.Const(1)
	withheld := toUniform(bits.ShiftLeft(64 - spareBits)).Less(p.Read(p.withheldShare))
	allowed := numeric.Log(toUniform(bits)).Neg().Mul(p.Load(p.temperature))
	moved := lane.Const(0).Less(p.Load(p.moved))
	passed := moved.And(rise.IsFinite()).And(rise.LessEq(allowed)).AndNot(withheld)

	p.Store(p.passed, passed.Keep(one))
	p.Store(p.moved, one)
	p.Store(p.broken, passed.Select(broken, p.Load(p.broken)))
	p.count(p.accepted, passed)
	rounding := p.Load(energy.At(current)).Abs().Add(p.Load(p.penalty)).Mul(lane.Const(1e-12))
	p.count(p.ascents, passed.And(rounding.Less(rise)))
	// A rise to +∞ is a wall that the formula means to have.
	p.count(p.undefined, moved.AndNot(lane.Const(math.Inf(-1)).Less(rise)))
	p.StoreField(0, stepTried, p.LoadField(0, stepTried).Add(one))
	p.StoreField(0, stepAccepted, p.LoadField(0, stepAccepted).Add(passed.Keep(one)))
}

func isBroken(violation lane.F64) lane.F64 {
	return lane.Const(negligibleViolation).Less(violation).Keep(lane.Const(1))
}

func (p proposer) count(column lane.Column, where lane.Mask) {
	p.Store(column, p.Load(column).Add(where.Keep(lane.Const(1))))
}

// recordCommit keeps or undoes the trial values of its items, which are cells. It then saves a new lowest state,
// since the best ones are often only passed through.
func (p proposer) recordCommit() {
	passed := lane.Const(0).Less(p.Load(p.passed))
	p.EachItem(nil, func([]lane.F64) []lane.F64 {
		kept := passed.Select(p.LoadField(fieldColumn, trial), p.LoadField(fieldColumn, current))
		p.StoreField(fieldColumn, current, kept)
		p.StoreField(fieldColumn, trial, kept)
		return nil
	})
	energy, lowest := p.Load(p.cells.Column(p.cells.Energy)), p.Load(p.candidateEnergy)
	isLowest := energy.Less(lowest).And(p.Load(p.broken).Equal(lane.Const(0)))
	p.When(isLowest, func() {
		p.Store(p.candidateEnergy, isLowest.Select(energy, lowest))
		p.copyState(p.candidate, p.unknown(0).At(current), isLowest)
	})
}

// recordTotal sums the trial violations of its items, which are all the groups.
func (p proposer) recordTotal() {
	sums := p.EachItem(make([]lane.F64, 3), func(sums []lane.F64) []lane.F64 {
		violation := p.LoadField(groupViolation, trial)
		return []lane.F64{sums[0].Add(violation), sums[1].Add(violation.Mul(p.Number(groupWeight))), sums[2].Add(isBroken(violation))}
	})
	p.Store(p.violation, sums[0])
	p.Store(p.penalty, sums[1])
	p.Store(p.broken, sums[2])
}

// copyState copies, where a mask holds, between states whose entries are two columns apart.
func (p proposer) copyState(to, from lane.Column, where lane.Mask) {
	n := p.Model.Dimension
	p.Loop(lane.Const(0), lane.Const(float64(n-1)), nil, func(position lane.F64, _ []lane.F64) []lane.F64 {
		at := position.Add(position)
		x := p.LoadAt(from, 2*n-1, at)
		if _, isEverywhere := where.Constant(); !isEverywhere {
			x = where.Select(x, p.LoadAt(to, 2*n-1, at))
		}
		p.StoreAt(to, 2*n-1, at, x)
		return nil
	})
}
