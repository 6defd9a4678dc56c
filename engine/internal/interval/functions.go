package interval

import "math"

func sin(a Bound) Bound { return wave(&a, 0) }
func cos(a Bound) Bound { return wave(&a, 1) }
func tan(a Bound) Bound { return divide(sin(a), cos(a)) }
func cot(a Bound) Bound { return divide(cos(a), sin(a)) }
func sec(a Bound) Bound { return divide(one, cos(a)) }
func csc(a Bound) Bound { return divide(one, sin(a)) }

// wave bounds the sine of a, after 0 or 1 quarter turns.
func wave(a *Bound, quarters int) Bound {
	const lostPhase = 1e12
	// The sine, and its first two derivatives.
	images := [3]Range{unit, unit, unit}
	if a.Largest() < lostPhase && a.High-a.Low < 2*math.Pi {
		images[0], images[1] = between(math.Sin(a.Low), math.Sin(a.High)), between(math.Cos(a.Low), math.Cos(a.High))
		// At every quarter turn one of the two is at an extreme.
		for turn := math.Ceil(a.Low / (math.Pi / 2)); turn <= a.High/(math.Pi/2); turn++ {
			phase := int64(turn) & 3
			images[1-phase&1].include(float64(1 - phase&2))
		}
		images[2] = images[0].neg()
	}
	a.Partial = a.Partial || a.isUnbounded()
	return a.chain(images[quarters], images[quarters+1])
}

func hypot(a, b Bound) Bound {
	size := Range{math.Hypot(a.smallest(), b.smallest()), math.Hypot(a.Largest(), b.Largest())}
	inverse := size.inverse()
	result := add(a.chain(Range{}, a.times(inverse).meet(unit)), b.chain(Range{}, b.times(inverse).meet(unit)))
	result.Range = size
	return result
}

func atan2(y, x Bound) Bound {
	switch {
	case x.isUnbounded() || y.isUnbounded():
	case x.Low > 0:
		return atanCurve.of(divide(y, x))
	case !y.holds(0):
		return subtract(constant(math.Copysign(math.Pi/2, y.Low)), atanCurve.of(divide(x, y)))
	}
	result := stepped(Range{-math.Pi, math.Pi}, &x, &y)
	result.Partial = x.Partial || y.Partial
	return result
}

func mod(x, y Bound) Bound {
	result := subtract(x, multiply(y, stepCurve.of(divide(x, y))))
	possible := y.Range
	possible.include(0)
	if result.Range = result.meet(possible); result.IsEmpty() { // the quotient was rounded past a whole number
		result.Range = possible
	}
	result.Partial = result.Partial || y.holds(0) || x.isUnbounded() || y.isUnbounded()
	return result
}

// power follows the language: a negative base needs a whole exponent, and x^0 and 1^y are 1 even for a NaN.
func power(x, y Bound) Bound {
	const longestProduct = 1 << 30
	result := undefined
	switch n := math.Abs(y.Low); {
	case x.IsEmpty() || y.IsEmpty():
	case y.isConstant() && n == math.Floor(n) && n < longestProduct:
		result = wholePower(&x, int(n))
		if y.Low < 0 {
			result = divide(one, result)
		}
	default:
		// A negative base gives a number if the exponent is whole, or if the base is -∞.
		signed := x.Low < 0 && (math.Ceil(y.Low) <= y.High || x.Low == -infinity)
		base := x
		if signed {
			base = absolute(x)
		}
		if logarithm := logCurve.of(base); !logarithm.IsEmpty() {
			result = expCurve.of(multiply(y, logarithm))
		}
		if signed {
			result = stepped(Range{-result.High, result.High}, &x, &y)
			result.Partial = true
		} else if y.isConstant() && y.Low > 1 && result.High < infinity {
			// The slope at 0 is finite, which the logarithm hides.
			result.Slope = x.chain(Range{}, Range{0, y.Low * math.Exp((y.Low-1)*math.Log(x.High))}).Slope
		}
	}
	if (x.Partial && y.holds(0)) || (y.Partial && x.holds(1)) {
		result.include(1)
	}
	return result
}

func wholePower(x *Bound, n int) Bound {
	if n == 0 {
		return one
	}
	return x.chain(x.raised(n), x.raised(n-1).times(Range{float64(n), float64(n)}))
}

// raised is r^n, by repeated squaring.
func (r Range) raised(n int) Range {
	if n%2 == 0 {
		r = r.abs()
	}
	result := Range{1, 1}
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			result = Range{result.Low * r.Low, result.High * r.High}
		}
		r = Range{r.Low * r.Low, r.High * r.High}
	}
	return result
}
