package numeric

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
)

const (
	// The first two parts of π/2 have 33 bits, so their products with a count below 2^20 are exact.
	quarterTurnHigh   = 0x1.921fb544p0
	quarterTurnMiddle = 0x1.0b4611a6p-34
	quarterTurnLow    = math.Pi/2 - quarterTurnHigh - quarterTurnMiddle
	largeAngle        = 1 << 20

	trigRadius = 0.617 // just over (π/4)²
)

// sin r = r·(1 + r²·sinTail(r²)) and cos r = 1 + r²·cosTail(r²)
func sinTerm(k int) float64 { return -alternating(k) / factorial(2*k+3) }
func cosTerm(k int) float64 { return -alternating(k) / factorial(2*k+2) }

var (
	sinTail = economised(6, 0, trigRadius, sinTerm)
	cosTail = economised(7, 0, trigRadius, cosTerm)
)

// angle is x = quarters·π/2 + r, held as the sine and cosine of r. Only the low two bits of quarters count.
type angle struct {
	quarters lane.U64
	sin, cos lane.F64
}

// reduce uses the method of Cody and Waite, and falls back on a slower one for large angles.
func reduce(x lane.F64) angle {
	shifted := x.Mul(num(2 / math.Pi)).Add(num(rounder))
	k := shifted.Sub(num(rounder))
	r := x.Sub(k.Mul(num(quarterTurnHigh))).Sub(k.Mul(num(quarterTurnMiddle))).Sub(k.Mul(num(quarterTurnLow)))

	parts := num(largeAngle).Less(x.Abs()).Override([]lane.F64{shifted, r}, func() []lane.F64 {
		return reduceLarge(x)
	})
	shifted, r = parts[0], parts[1]
	square := r.Mul(r)
	return angle{
		quarters: shifted.Bits(),
		sin:      r.Mul(one.Add(square.Mul(sinTail.at(square)))),
		cos:      one.Add(square.Mul(cosTail.at(square))),
	}
}

// twoOverPi holds the digits of 2/π in base 2^24.
var twoOverPi = []float64{
	0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041,
	0xfe5163, 0xabdebb, 0xc561b7, 0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c,
	0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c, 0x7026b4, 0x5f7e41,
	0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f,
	0xef2f11, 0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d,
	0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7, 0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08,
}

// reduceLarge follows Payne and Hanek without integer arithmetic: each half of x times each digit of 2/π is
// exact, and so is dropping its whole turns. It returns quarters + rounder, and r.
func reduceLarge(x lane.F64) []lane.F64 {
	const base = 1 << 24
	high, low := split(x.Mul(num(1.0 / base)))
	last := num(float64(len(twoOverPi) - 1))
	total := x.Builder().Loop(zero, last, []lane.F64{zero, zero, high, low},
		func(i lane.F64, carried []lane.F64) []lane.F64 {
			sum, sumLow, halves := carried[0], carried[1], carried[2:]
			digit := lane.Lookup(twoOverPi, i)
			for _, part := range halves {
				quarters := part.Mul(digit)
				wholeTurns := quarters.Mul(num(0.25)).Trunc()
				var lost lane.F64
				sum, lost = twoSum(sum, quarters.Sub(wholeTurns.Mul(num(4))))
				sumLow = sumLow.Add(lost)
			}
			return []lane.F64{sum, sumLow, halves[0].Mul(num(1.0 / base)), halves[1].Mul(num(1.0 / base))}
		})
	shifted := total[0].Add(num(rounder))
	fraction := total[0].Sub(shifted.Sub(num(rounder))).Add(total[1])
	return []lane.F64{shifted, fraction.Mul(num(math.Pi / 2))}
}

func (a angle) isOdd() lane.Mask { return lane.Bits(0).Sub(a.quarters.And(lane.Bits(1))).Mask() }

func (a angle) sine() lane.F64 {
	secondHalfTurn := a.quarters.ShiftLeft(62).Float()
	return a.isOdd().Select(a.cos, a.sin).FlipSignBy(secondHalfTurn)
}

// Sin is the sine of an angle in radians.
func Sin(x lane.F64) lane.F64 { return reduce(x).sine() }

// Cos is the cosine of an angle in radians.
func Cos(x lane.F64) lane.F64 {
	a := reduce(x)
	a.quarters = a.quarters.Add(lane.Bits(1))
	return a.sine()
}

// Tan is the tangent of an angle in radians.
func Tan(x lane.F64) lane.F64 {
	a := reduce(x)
	odd := a.isOdd()
	return odd.Select(a.cos.Neg(), a.sin).Div(odd.Select(a.sin, a.cos))
}

// atan t = t + t³·atanTail(t²) for |t| up to tan(π/8).
var atanTail = economised(11, 0, 0.1716, func(k int) float64 { return -alternating(k) / float64(2*k+3) })

// Atan2 is the angle of the point (x, y), from -π to π.
func Atan2(y, x lane.F64) lane.F64 {
	run, rise := x.Abs(), y.Abs()
	steep := run.Less(rise)
	slope := steep.Select(run, rise).Div(steep.Select(rise, run))
	slope = run.Equal(rise).Select(zero.Less(run).Keep(one), slope) // 0/0 and ∞/∞

	nearDiagonal := num(math.Sqrt2 - 1).Less(slope)
	t := nearDiagonal.Select(slope.Sub(one).Div(slope.Add(one)), slope)
	square := t.Mul(t)
	result := t.Add(t.Mul(square).Mul(atanTail.at(square))).Add(nearDiagonal.Keep(num(math.Pi / 4)))

	result = steep.Select(num(math.Pi/2).Sub(result), result)
	leftward := one.FlipSignBy(x).Less(zero)
	return leftward.Select(num(math.Pi).Sub(result), result).FlipSignBy(y)
}

// Atan is the inverse tangent.
func Atan(x lane.F64) lane.F64 { return Atan2(x, one) }

// Asin is the inverse sine.
func Asin(x lane.F64) lane.F64 { return Atan2(x, otherLeg(x)) }

// Acos is the inverse cosine.
func Acos(x lane.F64) lane.F64 { return Atan2(otherLeg(x), x) }

// otherLeg is √(1 - x²), accurate near ±1.
func otherLeg(x lane.F64) lane.F64 { return one.Sub(x).Mul(one.Add(x)).Sqrt() }
