package interval

import "math"

// monotonic bounds a function that only rises or only falls on its domain, and is NaN outside it.
// derivative is given the ranges of the argument and of the value.
func monotonic(f func(float64) float64, domain Range, derivative func(x, y Range) Range) func(Bound) Bound {
	return func(a Bound) Bound {
		x := a.Range
		if x.Low < domain.Low || x.High > domain.High {
			x, a.Partial = x.meet(domain), true
		}
		if x.IsEmpty() {
			return undefined
		}
		y := x.through(f)
		return a.chain(y, derivative(x, y))
	}
}

var one = point(1)

func oneMinus(r Range) Range    { return one.plus(r.neg()) }
func inverseRoot(r Range) Range { return r.meet(positive).through(math.Sqrt).inverse() }

var (
	exp   = monotonic(math.Exp, everything, func(_, y Range) Range { return y })
	expm1 = monotonic(math.Expm1, everything, func(_, y Range) Range { return one.plus(y) })
	log   = monotonic(math.Log, positive, func(x, _ Range) Range { return x.inverse() })
	log1p = monotonic(math.Log1p, Range{-1, infinity}, func(x, _ Range) Range { return one.plus(x).inverse() })
	sqrt  = monotonic(math.Sqrt, positive, func(_, y Range) Range { return y.plus(y).inverse() })
	cbrt  = monotonic(math.Cbrt, everything, func(_, y Range) Range { return y.square().times(point(3)).inverse() })
	asin  = monotonic(math.Asin, unit, func(x, _ Range) Range { return inverseRoot(oneMinus(x.square())) })
	atan  = monotonic(math.Atan, everything, func(x, _ Range) Range { return one.plus(x.square()).inverse() })
	sinh  = monotonic(math.Sinh, everything, func(x, _ Range) Range { return x.abs().through(math.Cosh) })
	tanh  = monotonic(math.Tanh, everything, func(_, y Range) Range { return oneMinus(y.square()) })
	asinh = monotonic(math.Asinh, everything, func(x, _ Range) Range { return inverseRoot(one.plus(x.square())) })
	acosh = monotonic(math.Acosh, Range{1, infinity}, func(x, _ Range) Range { return inverseRoot(oneMinus(x.square()).neg()) })
	atanh = monotonic(math.Atanh, unit, func(x, _ Range) Range { return oneMinus(x.square()).inverse() })
	erf   = monotonic(math.Erf, everything, func(x, _ Range) Range {
		return x.square().neg().through(math.Exp).times(point(2 / math.SqrtPi))
	})
)

func cosh(a Bound) Bound { return a.chain(a.abs().through(math.Cosh), a.through(math.Sinh)) }
func acos(a Bound) Bound { return subtract(constant(math.Pi/2), asin(a)) }

func sin(a Bound) Bound {
	a.Partial = a.Partial || a.isUnbounded()
	return a.chain(a.wave(math.Sin, math.Pi/2), a.wave(math.Cos, 0))
}

func cos(a Bound) Bound {
	a.Partial = a.Partial || a.isUnbounded()
	return a.chain(a.wave(math.Cos, 0), a.wave(math.Sin, math.Pi/2).neg())
}

// rounding bounds a function that rises in steps.
func rounding(f func(float64) float64) func(Bound) Bound {
	return func(a Bound) Bound {
		result := stepped(a.through(f), &a, &a)
		result.Partial = a.Partial
		return result
	}
}

var floor = rounding(math.Floor)

func sign(x float64) float64 {
	if x == 0 {
		return 0
	}
	return math.Copysign(1, x)
}

func hypot(a, b Bound) Bound {
	size := Range{math.Hypot(a.smallest(), b.smallest()), math.Hypot(a.Largest(), b.Largest())}
	cosine := func(side Range) Range { return side.times(size.inverse()).meet(unit) }
	result := add(a.chain(Range{}, cosine(a.Range)), b.chain(Range{}, cosine(b.Range)))
	result.Range = size
	return result
}

func atan2(y, x Bound) Bound {
	switch {
	case x.Low > 0:
		return atan(divide(y, x))
	case !y.holds(0):
		return subtract(constant(math.Copysign(math.Pi/2, y.Low)), atan(divide(x, y)))
	}
	result := stepped(Range{-math.Pi, math.Pi}, &x, &y)
	result.Partial = x.Partial || y.Partial
	return result
}

func mod(x, y Bound) Bound {
	result := subtract(x, multiply(y, floor(divide(x, y))))
	possible := y.hull(Range{})
	if result.Range = result.meet(possible); result.IsEmpty() { // the quotient was rounded past a whole number
		result.Range = possible
	}
	result.Partial = result.Partial || y.holds(0) || x.isUnbounded() || y.isUnbounded()
	return result
}

// power follows the language: a negative base needs a whole exponent, and x^0 and 1^y are 1 even for a NaN.
func power(x, y Bound) Bound {
	result := undefined
	switch {
	case x.IsEmpty() || y.IsEmpty():
	case y.isConstant():
		result = fixedPower(x, y.Low)
	case x.Low >= 0 || math.Ceil(y.Low) > y.High:
		if logarithm := log(x); !logarithm.IsEmpty() {
			result = exp(multiply(y, logarithm))
		}
	default:
		size := exp(multiply(y, log(absolute(x))))
		result = stepped(Range{-size.High, size.High}, &x, &y)
		result.Partial = true
	}
	if (x.Partial && y.holds(0)) || (y.Partial && x.holds(1)) {
		result.Range = result.hull(one)
	}
	return result
}

func fixedPower(x Bound, y float64) Bound {
	switch {
	case y == 0:
		return constant(1)
	case y == 2:
		return x.chain(x.square(), x.plus(x.Range))
	case y < 0:
		if raised := fixedPower(x, -y); !raised.IsEmpty() {
			return divide(constant(1), raised)
		}
		return undefined
	case y != math.Floor(y) && x.Low < 0:
		if x.Range, x.Partial = x.meet(positive), true; x.IsEmpty() {
			return undefined
		}
	}
	return x.chain(x.raised(y), x.raised(y-1).times(point(y)))
}

// raised is r^y, for a whole y that is not negative or else for a range that holds no negative number.
func (r Range) raised(y float64) Range {
	if isOdd := y == math.Floor(y) && y/2 != math.Floor(y/2); !isOdd {
		r = r.abs()
	}
	return between(math.Pow(r.Low, y), math.Pow(r.High, y))
}
