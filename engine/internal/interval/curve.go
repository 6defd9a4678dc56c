package interval

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// curve is a function of one number whose value and slope are each monotonic on either side of 0.
// So their extremes over a range lie at its ends or at 0. Outside its domain it is NaN.
type curve struct {
	name   string
	domain Range
	// A common function has a value from package math, which is quick. A rare one has the engine's own
	// routine, which adds nothing to the download.
	value   func(x float64) float64
	routine func(x lane.F64) lane.F64
	// slope is given the argument and the value. It is nil for a function that rises in steps.
	slope func(x, y float64) float64
}

// most stands for ∞ as the end of a domain, so that the table needs no code to build it.
const most = math.MaxFloat64

var (
	anywhere    = Range{-most, most}
	notNegative = Range{0, most}

	expCurve  = curve{"exp", anywhere, math.Exp, nil, func(_, y float64) float64 { return y }}
	logCurve  = curve{"log", notNegative, math.Log, nil, func(x, _ float64) float64 { return 1 / math.Abs(x) }}
	atanCurve = curve{"atan", anywhere, nil, numeric.Atan, func(x, _ float64) float64 { return 1 / (1 + x*x) }}
	stepCurve = curve{"floor", anywhere, math.Floor, nil, nil}
)

var curves = []*curve{
	&expCurve, &logCurve, &atanCurve, &stepCurve,
	{"sqrt", notNegative, math.Sqrt, nil, func(_, y float64) float64 { return 0.5 / math.Abs(y) }},
	{"cbrt", anywhere, nil, numeric.Cbrt, func(_, y float64) float64 { return 1 / (3 * y * y) }},
	{"expm1", anywhere, nil, numeric.Expm1, func(x, _ float64) float64 { return math.Exp(x) }},
	{"log1p", Range{-1, most}, nil, numeric.Log1p, func(x, _ float64) float64 { return 1 / (1 + x) }},
	{"log2", notNegative, nil, numeric.Log2, func(x, _ float64) float64 { return math.Log2E / math.Abs(x) }},
	{"log10", notNegative, nil, numeric.Log10, func(x, _ float64) float64 { return math.Log10E / math.Abs(x) }},
	{"asin", unit, nil, numeric.Asin, func(x, _ float64) float64 { return 1 / math.Sqrt(1-x*x) }},
	{"acos", unit, nil, numeric.Acos, func(x, _ float64) float64 { return -1 / math.Sqrt(1-x*x) }},
	{"sinh", anywhere, nil, numeric.Sinh, func(x, _ float64) float64 { return (math.Exp(x) + math.Exp(-x)) / 2 }},
	{"cosh", anywhere, nil, numeric.Cosh, func(x, _ float64) float64 { return (math.Exp(x) - math.Exp(-x)) / 2 }},
	{"tanh", anywhere, nil, numeric.Tanh, func(_, y float64) float64 { return 1 - y*y }},
	{"asinh", anywhere, nil, numeric.Asinh, func(x, _ float64) float64 { return 1 / math.Sqrt(x*x+1) }},
	{"acosh", Range{1, most}, nil, numeric.Acosh, func(x, _ float64) float64 { return 1 / math.Sqrt(x*x-1) }},
	{"atanh", unit, nil, numeric.Atanh, func(x, _ float64) float64 { return 1 / (1 - x*x) }},
	{"erf", anywhere, nil, numeric.Erf, func(x, _ float64) float64 { return 2 / math.SqrtPi * math.Exp(-x*x) }},
	{"ceil", anywhere, math.Ceil, nil, nil},
	{"trunc", anywhere, math.Trunc, nil, nil},
	{"round", anywhere, nil, numeric.Round, nil},
	{"sign", anywhere, nil, numeric.Sign, nil},
}

func (c *curve) at(x float64) float64 {
	if c.value != nil {
		return c.value(x)
	}
	return numeric.Scalar(c.routine, x)
}

// of bounds the function of a.
func (c *curve) of(a Bound) Bound {
	if c.domain.Low > -most && a.Low < c.domain.Low {
		a.Low, a.Partial = c.domain.Low, true
	}
	if c.domain.High < most && a.High > c.domain.High {
		a.High, a.Partial = c.domain.High, true
	}
	if a.IsEmpty() {
		return undefined
	}
	values, slopes := nothing, nothing
	for i, x := range [...]float64{a.Low, a.High, 0} {
		if i == 2 && !a.holds(0) {
			break
		}
		y := c.at(x)
		if values.include(y); c.slope != nil {
			slopes.include(c.slope(x, y))
		}
	}
	if c.slope == nil {
		result := stepped(values, &a, &a)
		result.Partial = a.Partial
		return result
	}
	return a.chain(values, slopes)
}
