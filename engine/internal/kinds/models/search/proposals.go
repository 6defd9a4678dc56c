package search

import (
	"math"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// cases are the kernel's commands, beside those that evaluate terms.
type cases struct {
	// A proposal is made of these. Each writes trial values from current ones, and is symmetric: it goes from x to x'
	// as readily as back. On a logarithmic range that holds in log x, which is where p_T has its density.
	redrawWhole, redrawListed, redrawReal, redrawLog lane.Case
	stepWhole, stepReal, stepLog                     lane.Case
	shiftWhole, shiftReal                            lane.Case
	transferWhole, transferReal                      lane.Case
	assign, tossCoin, assignEither                   lane.Case
	requireChange, flipEach                          lane.Case

	// verdict.go describes these.
	judge, commit, total, keepTrial    lane.Case
	remember, tryCandidate, tryCurrent lane.Case
}

// stepSize is the length of a step, which each chain has in a column. Counts of its proposals follow that column.
type stepSize struct {
	column lane.Column
	// record has the column as its one field.
	record lane.Record
	// The length stays from least to greatest.
	least, greatest float64
}

// The offsets of a step's columns.
const (
	stepLength = iota
	stepTried
	stepAccepted
	stepColumns
)

// stepUse is a move that has a length.
type stepUse int

const (
	// alone is a step of one unknown, which has its own length. An array has one length for each of the others.
	alone stepUse = iota
	// inTransfer is a step that another unknown makes in the opposite direction, and inShift one that several make alike.
	inTransfer
	inShift
	stepUses
)

// unknownRecords are the headers of the commands that move one unknown.
type unknownRecords struct {
	// steps are indexes into the kernel's, or 0. The records have the fields below, and differ only in the length.
	steps   [stepUses]int
	records [stepUses]lane.Record
}

const (
	fieldColumn = iota
	fieldLow
	fieldHigh
	fieldLength
	// fieldSpan is the number of other values that a discrete unknown can take, and the width of a real one's range.
	fieldSpan
	// fieldValues is a listed unknown's table.
	fieldValues
)

// span is as [fieldSpan] describes it. On a logarithmic range it is in log x.
func span(d *graph.Domain) float64 {
	switch {
	case d.Kind == graph.Listed:
		return float64(len(d.Values) - 1)
	case d.Log:
		return numeric.Scalar(numeric.Log, d.High) - numeric.Scalar(numeric.Log, d.Low)
	}
	return d.High - d.Low
}

// hasSteps is false of a few whole values, which may be mere labels, and among which a redraw does as well.
func hasSteps(d *graph.Domain) bool {
	const fewValues = 10
	return d.Kind == graph.Real || (d.Kind == graph.Whole && span(d) >= fewValues)
}

func hasTransfers(d *graph.Domain) bool {
	return (d.Kind == graph.Real && !d.Log) || (d.Kind == graph.Whole && span(d) > 1)
}

func (k *Kernel) addSteps(b *lane.Builder) {
	add := func(d *graph.Domain) int {
		size := stepSize{column: b.Columns(stepColumns), greatest: span(d)}
		size.record, size.least = b.Record(lane.ColumnField(size.column)), 1e-20*size.greatest
		if d.Kind == graph.Whole {
			size.least = 0.25 // the step is then 1 seven times in eight
		}
		k.steps = append(k.steps, size)
		return len(k.steps) - 1
	}
	add(&graph.Domain{})
	k.unknowns = make([]unknownRecords, k.Model.Dimension)
	for i := range k.Model.Unknowns {
		declared := &k.Model.Unknowns[i]
		var steps [stepUses]int
		if hasTransfers(&declared.Domain) {
			steps[inTransfer], steps[inShift] = add(&declared.Domain), add(&declared.Domain)
		}
		for position := declared.First; position < declared.First+declared.Count; position++ {
			if hasSteps(&declared.Domain) {
				steps[alone] = add(&declared.Domain)
			}
			k.unknowns[position].steps = steps
		}
	}
}

func (k *Kernel) addUnknownRecords(b *lane.Builder) {
	for _, declared := range k.Model.Unknowns {
		d := &declared.Domain
		fields := []lane.Field{
			fieldLow: lane.NumberField(d.Low), fieldHigh: lane.NumberField(d.High), fieldSpan: lane.NumberField(span(d)), fieldValues: 0,
		}
		if d.Kind == graph.Listed {
			var values []lane.Field
			for _, x := range d.Values {
				values = append(values, lane.NumberField(x))
			}
			fields[fieldValues] = b.Table(values...)
		}
		for position := declared.First; position < declared.First+declared.Count; position++ {
			u := &k.unknowns[position]
			for use, step := range u.steps {
				fields[fieldColumn], fields[fieldLength] = lane.ColumnField(k.unknown(position)), lane.ColumnField(k.steps[step].column)
				u.records[use] = b.Record(fields...)
			}
		}
	}
}

// proposer records the cases of proposals.
type proposer struct {
	*Kernel
	*lane.Builder
}

func (k *Kernel) addProposalCases(b *lane.Builder) {
	p := proposer{k, b}
	k.redrawWhole = b.Case(func() {
		other := b.Number(fieldLow).Add(p.otherIndex())
		p.try(other.Add(p.value().LessEq(other).Keep(lane.Const(1))))
	})
	// Any value but the last is drawn, and the last stands in for the current one.
	k.redrawListed = b.Case(func() {
		drawn := b.Gather(fieldValues, p.otherIndex())
		p.try(drawn.Equal(p.value()).Select(b.Number(fieldHigh), drawn))
	})
	k.redrawReal = b.Case(func() { p.tryIfInside(b.Number(fieldLow).Add(p.alongSpan())) })
	k.redrawLog = b.Case(func() { p.tryIfInside(numeric.Exp(numeric.Log(b.Number(fieldLow)).Add(p.alongSpan()))) })

	k.stepWhole = b.Case(func() { p.tryIfInside(p.value().Add(awayFromZero(p.step()))) })
	k.stepReal = b.Case(func() { p.tryIfInside(p.value().Add(p.step())) })
	k.stepLog = b.Case(func() { p.tryIfInside(p.value().Mul(numeric.Exp(p.step()))) })
	k.transferWhole = b.Case(func() { p.stepTogether(awayFromZero(p.step()), -1) })
	k.transferReal = b.Case(func() { p.stepTogether(p.step(), -1) })
	k.shiftWhole = b.Case(func() { p.stepTogether(awayFromZero(p.step()), 1) })
	k.shiftReal = b.Case(func() { p.stepTogether(p.step(), 1) })

	// The header's unknown takes the value of the one item.
	k.assign = b.Case(func() {
		p.try(b.EachItem([]lane.F64{lane.Const(0)}, func([]lane.F64) []lane.F64 { return []lane.F64{p.value()} })[0])
	})
	// The header's unknown takes the value of the first of two items or of the second, as the chain's coin fell.
	k.tossCoin = b.Case(func() { b.Store(k.coin, p.uniform()) })
	k.assignEither = b.Case(func() {
		values := b.EachItem(make([]lane.F64, 2), func(values []lane.F64) []lane.F64 { return []lane.F64{values[1], p.value()} })
		p.try(b.Load(k.coin).Less(lane.Const(0.5)).Select(values[0], values[1]))
	})
	// A rearrangement of equal values is no move.
	k.requireChange = b.Case(func() {
		changes := b.EachItem([]lane.F64{lane.Const(0)}, func(changes []lane.F64) []lane.F64 {
			return []lane.F64{changes[0].Add(b.LoadField(fieldColumn, trial).Sub(p.value()).Abs())}
		})
		p.require(lane.Const(0).Less(changes[0]))
	})
	k.flipEach = b.Case(func() {
		b.EachItem(nil, func([]lane.F64) []lane.F64 {
			x, low, high := p.value(), b.Number(fieldLow), b.Number(fieldHigh)
			p.try(p.uniform().Less(b.Read(k.flipProbability)).Select(x.Equal(low).Select(high, low), x))
			return nil
		})
	})
}

func (p proposer) value() lane.F64 { return p.LoadField(fieldColumn, current) }

func (p proposer) try(x lane.F64) { p.StoreField(fieldColumn, trial, x) }

// tryIfInside never lets a term see a value beyond the range.
func (p proposer) tryIfInside(x lane.F64) {
	inside := p.Number(fieldLow).LessEq(x).And(x.LessEq(p.Number(fieldHigh)))
	p.try(inside.Select(x, p.value()))
	p.require(inside)
}

func (p proposer) require(holds lane.Mask) { p.Store(p.moved, holds.Keep(p.Load(p.moved))) }

// stepTogether adds an amount to the header's unknown, and a multiple of it to each item.
func (p proposer) stepTogether(amount lane.F64, multiple float64) {
	p.tryIfInside(p.value().Add(amount))
	p.EachItem(nil, func([]lane.F64) []lane.F64 {
		p.tryIfInside(p.value().Add(amount.Mul(lane.Const(multiple))))
		return nil
	})
}

func (p proposer) alongSpan() lane.F64 { return p.uniform().Mul(p.Number(fieldSpan)) }

// otherIndex is uniform on the whole numbers below the span.
func (p proposer) otherIndex() lane.F64 {
	return p.alongSpan().Floor().AtMost(p.Number(fieldSpan).Sub(lane.Const(1)))
}

// step is the unknown's length times a ratio of uniform variates, whose heavy tails reach past the nearest wells.
func (p proposer) step() lane.F64 {
	signed := p.uniform().Mul(lane.Const(2)).Sub(lane.Const(1))
	return signed.Div(p.uniform()).Mul(p.LoadField(fieldLength, stepLength))
}

func awayFromZero(x lane.F64) lane.F64 { return x.Abs().Ceil().WithSignOf(x) }

func (p proposer) uniform() lane.F64 { return toUniform(p.randomBits()) }

// randomBits advances the chain's xorshift128+ generator (Vigna, "Further scramblings of Marsaglia's xorshift
// generators", Journal of Computational and Applied Mathematics 315, 2017).
func (p proposer) randomBits() lane.U64 {
	older, newer := p.Load(p.random).Bits(), p.Load(p.random.At(1)).Bits()
	mixed := older.Xor(older.ShiftLeft(23))
	p.Store(p.random, newer.Float())
	p.Store(p.random.At(1), mixed.Xor(newer).Xor(mixed.ShiftRight(18)).Xor(newer.ShiftRight(5)).Float())
	return older.Add(newer)
}

// spareBits are the low ones of a random word, which toUniform leaves unused.
const spareBits = 12

// toUniform gives an odd multiple of 2^-53 in (0, 1), so 2u - 1 is exactly symmetric about 0.
func toUniform(bits lane.U64) lane.F64 {
	fromOneToTwo := bits.ShiftRight(spareBits).Or(lane.Const(1).Bits()).Float()
	return fromOneToTwo.Sub(lane.Const(math.Nextafter(1, 0)))
}
