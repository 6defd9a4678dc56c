package interval

import "math"

// Bound is what is known of an expression over a box.
type Bound struct {
	// Range holds every value but NaN. It is empty if the expression is NaN throughout.
	Range
	// Slope holds each partial derivative. It is unbounded along a coordinate in which there may be a jump.
	Slope [2]Range
	// Partial means that the expression may be NaN somewhere.
	Partial bool
	// Kinked means that a slope may jump. Operations do not pass it on: [Program.Over] gathers it from every step.
	Kinked bool
	// Noise estimates the rounding error of one evaluation, where that is least.
	Noise float64
}

const roundoff = 0x1p-53

var (
	undefined = Bound{Range: nothing, Partial: true}
	zero      Bound
	one       = Bound{Range: Range{1, 1}}
)

func constant(x float64) Bound {
	if math.IsNaN(x) {
		return undefined
	}
	return Bound{Range: Range{x, x}}
}

// Coordinate is the input x[k], which covers a range and has the given slope along its own axis.
func Coordinate(k int, covers, slope Range) Bound {
	b := Bound{Range: covers, Noise: roundoff * covers.smallest()}
	b.Slope[k] = slope
	return b
}

func (b *Bound) isConstant() bool { return b.Low == b.High && !b.Partial }

// chain is the chain rule: it bounds g(b), given the values and the derivatives that g takes over b's range.
func (b *Bound) chain(value, derivative Range) Bound {
	return Bound{
		Range: value, Partial: b.Partial,
		Slope: [2]Range{derivative.times(b.Slope[0]), derivative.times(b.Slope[1])},
		Noise: product(derivative.smallest(), b.Noise) + roundoff*value.smallest(),
	}
}

// stepped bounds a function of a and b that is flat except where it jumps.
//
//go:noinline
func stepped(value Range, a, b *Bound) Bound {
	result := Bound{Range: value}
	if value.Low != value.High {
		result.mayJumpWith(a)
		result.mayJumpWith(b)
	}
	return result
}

//go:noinline
func (b *Bound) mayJumpWith(cause *Bound) {
	for k, slope := range cause.Slope {
		if !slope.isZero() {
			b.Slope[k] = everything
		}
	}
}

// either bounds an expression that is a in some places and b in the others.
func either(a, b *Bound) Bound {
	return Bound{
		Range: a.hull(b.Range), Partial: a.Partial || b.Partial, Noise: min(a.Noise, b.Noise),
		Slope: [2]Range{a.Slope[0].hull(b.Slope[0]), a.Slope[1].hull(b.Slope[1])},
	}
}

//go:noinline
func negate(a Bound) Bound {
	a.Range, a.Slope = a.neg(), [2]Range{a.Slope[0].neg(), a.Slope[1].neg()}
	return a
}

func add(a, b Bound) Bound {
	sum := a.plus(b.Range)
	cancels := (a.High == infinity && b.Low == -infinity) || (a.Low == -infinity && b.High == infinity)
	return Bound{
		Range: sum, Partial: a.Partial || b.Partial || cancels,
		Slope: [2]Range{a.Slope[0].plus(b.Slope[0]), a.Slope[1].plus(b.Slope[1])},
		Noise: a.Noise + b.Noise + roundoff*sum.smallest(),
	}
}

func subtract(a, b Bound) Bound { return add(a, negate(b)) }

func multiply(a, b Bound) Bound {
	result := a.chain(a.times(b.Range), b.Range)
	for k, slope := range b.Slope {
		if !slope.isZero() {
			result.Slope[k] = result.Slope[k].plus(a.times(slope))
		}
	}
	result.Noise += product(a.smallest(), b.Noise)
	result.Partial = a.Partial || b.Partial || (a.holds(0) && b.isUnbounded()) || (b.holds(0) && a.isUnbounded())
	return result
}

// divide differentiates q = a/b as (a' - q·b')/b, in which more cancels than in the product with 1/b.
func divide(a, b Bound) Bound {
	inverse := b.inverse()
	result := a.chain(a.times(inverse), inverse)
	for k, slope := range b.Slope {
		result.Slope[k] = a.Slope[k].plus(result.times(slope).neg()).times(inverse)
	}
	result.Noise += product(product(result.smallest(), inverse.smallest()), b.Noise)
	result.Partial = a.Partial || b.Partial || (a.holds(0) && b.holds(0)) || (a.isUnbounded() && b.isUnbounded())
	return result
}

func absolute(a Bound) Bound {
	switch {
	case a.Low >= 0:
		return a
	case a.High <= 0:
		return negate(a)
	}
	result := a.chain(a.abs(), unit)
	result.Kinked = true
	return result
}

func minimum(a, b Bound) Bound {
	var result Bound
	switch {
	case a.High <= b.Low:
		result = a
	case b.High <= a.Low:
		result = b
	default:
		result = either(&a, &b)
		result.High, result.Kinked = min(a.High, b.High), true
	}
	result.Partial = a.Partial || b.Partial
	return result
}

func maximum(a, b Bound) Bound { return negate(minimum(negate(a), negate(b))) }

func clamp(x, low, high Bound) Bound { return minimum(maximum(x, low), high) }
