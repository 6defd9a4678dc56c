package formula

import (
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Check proves that the formula can be evaluated anywhere with these parameter values: every index is in
// range and the limits hold. It returns the operations in one evaluation.
//
// It does so by a rehearsal, which is lowering with every sum written out and no code recorded. Whatever
// depends on a coordinate is then unknown, and everything else, indexes included, folds to a constant.
func (f *Formula) Check(params []float64) (work int, err error) {
	rehearsal := f.newRehearsal(params)
	if rehearsal.energy(); rehearsal.err != nil {
		return 0, rehearsal.err
	}
	scratch := new(lane.Builder) // the rehearsal's holds a load, which would go uncounted
	if _, err := f.lower(scratch, 0, scratch.Setting(params...)); err != nil {
		return 0, err
	}
	f.instructions = scratch.Size()
	return rehearsal.work, nil
}

// Lower records the formula's evaluation at the point in the columns from coordinates on. The parameters are
// the settings from params on, and their values must have passed Check.
func (f *Formula) Lower(b *lane.Builder, coordinates lane.Column, params lane.Slot) lane.F64 {
	value, err := f.lower(b, coordinates, params)
	if err != nil {
		panic("formula: lowered without a check: " + err.Error())
	}
	return value
}

func (f *Formula) lower(b *lane.Builder, coordinates lane.Column, params lane.Slot) (lane.F64, error) {
	l := f.newLowering(b, coordinates)
	for i, param := range f.params {
		l.values[param] = b.Read(params + lane.Slot(i))
	}
	value := l.energy()
	l.spend(f.energy, 0) // for the code of the last operation
	return value, l.err
}

// lowering walks the tree once. After the first error every expression is 0, so the walk ends quickly.
type lowering struct {
	*Formula
	builder     *lane.Builder
	coordinates lane.Column
	values      map[*symbol]lane.F64 // a function cannot call itself, so one value per symbol is enough
	lists       map[*symbol][]lane.F64
	firstSize   int
	copies      int // how many times the enclosing sums write out the current expression
	work        int
	err         error
	halfTurn    *reference // see callInTurns

	rehearsing bool
	unknown    lane.F64
	recorder   *recorder // nil unless the rehearsal is to leave a tape
}

func (f *Formula) newLowering(b *lane.Builder, coordinates lane.Column) *lowering {
	return &lowering{
		Formula: f, builder: b, coordinates: coordinates, firstSize: b.Size(), copies: 1,
		values: map[*symbol]lane.F64{}, lists: map[*symbol][]lane.F64{},
	}
}

func (f *Formula) newRehearsal(params []float64) *lowering {
	l := f.newLowering(new(lane.Builder), 0)
	l.rehearsing, l.unknown = true, l.builder.Load(0)
	for i, param := range f.params {
		l.values[param] = lane.Const(params[i])
	}
	return l
}

func (l *lowering) energy() lane.F64 {
	for _, defined := range l.definitions {
		if defined.kind == symbolValue {
			l.values[defined] = l.value(defined.body)
		} else if defined.kind == symbolList && defined.table == nil {
			l.lists[defined] = l.valuesOf(defined.items)
		}
	}
	return l.value(l.Formula.energy)
}

func (l *lowering) fail(at expr, code fault.Code, args fault.Args) lane.F64 {
	if l.err == nil {
		l.err = l.scope.fault(at.place(), code, args)
	}
	return lane.F64{}
}

// spend counts operations, and reports whether the walk may go on.
func (l *lowering) spend(at expr, work int) bool {
	if l.work += work; l.work > MaxWork {
		l.fail(at, fault.TooMuchWork, fault.Args{"limit": MaxWork})
	}
	if l.builder.Size()-l.firstSize > MaxCode {
		l.fail(at, fault.TooMuchCode, fault.Args{"limit": MaxCode})
	}
	return l.err == nil
}

// compute applies f, unless this is a rehearsal and the result cannot be known.
func (l *lowering) compute(name string, f operator, args ...lane.F64) lane.F64 {
	for _, arg := range args {
		if _, known := arg.Constant(); l.rehearsing && !known {
			return l.unknownResult(name, args...)
		}
	}
	return f(args)
}

func (l *lowering) infix(symbol string, left, right lane.F64) lane.F64 {
	return l.compute(symbol, infixOperators[symbol], left, right)
}

func (l *lowering) call(function *builtin, args ...lane.F64) lane.F64 {
	return l.compute(function.name, function.apply, args...)
}

func (l *lowering) valuesOf(exprs []expr) []lane.F64 {
	values := make([]lane.F64, len(exprs))
	for i, e := range exprs {
		values[i] = l.value(e)
	}
	return values
}

func (l *lowering) value(e expr) lane.F64 {
	if !l.spend(e, 1) {
		return lane.F64{}
	}
	switch e := e.(type) {
	case *number:
		return lane.Const(e.value)
	case *reference:
		if e == l.halfTurn {
			return lane.Const(0.5)
		}
		return l.reference(e.to)
	case *element:
		return l.element(e)
	case *length:
		return lane.Const(float64(l.count(e.of)))
	case *group:
		return l.value(e.inner)
	case *prefix:
		return l.compute(e.operator, prefixOperators[e.operator], l.value(e.operand))
	case *chain:
		return l.chain(e)
	case *power:
		return l.power(e)
	case *conditional:
		return l.choose(l.value(e.condition), l.later(e.yes), l.later(e.no))
	case *builtinCall:
		return l.builtinCall(e)
	case *definedCall:
		for i, arg := range l.valuesOf(e.args) {
			l.values[e.function.args[i]] = arg
		}
		return l.value(e.function.body)
	case *reduction:
		return l.reduction(e)
	}
	panic("formula: unknown kind of expression")
}

func (l *lowering) later(e expr) func() lane.F64 { return func() lane.F64 { return l.value(e) } }

func (l *lowering) reference(s *symbol) lane.F64 {
	switch {
	case s.kind == symbolConstant:
		return lane.Const(s.value)
	case s.kind != symbolCoordinate:
		return l.values[s]
	case l.rehearsing:
		return l.unknownCoordinate(lane.Const(float64(s.position)))
	}
	return l.builder.Load(l.coordinates.At(s.position))
}

func (l *lowering) builtinCall(e *builtinCall) lane.F64 {
	if e.function.ofTurns != nil {
		if pi := piFactor(e.args[0]); pi != nil {
			return l.callInTurns(e, pi)
		}
	}
	args := l.valuesOf(e.args)
	if !e.function.isVariadic() {
		l.spend(e, e.function.work)
		return l.call(e.function, args...)
	}
	result := args[0]
	for _, next := range args[1:] {
		if l.spend(e, e.function.work) {
			result = l.call(e.function, result, next)
		}
	}
	return result
}

func (l *lowering) power(e *power) lane.F64 {
	base, exponent := l.value(e.base), l.value(e.exponent)
	if named, ok := unwrap(e.base).(*reference); ok && named.to == constants["e"] {
		exp := findBuiltin("exp")
		l.spend(e, exp.work)
		return l.call(exp, exponent)
	}
	if y, known := exponent.Constant(); !known || y != math.Floor(y) || math.Abs(y) >= numeric.LongestProduct {
		l.spend(e, generalPowerWork)
	}
	return l.infix("^", base, exponent)
}
