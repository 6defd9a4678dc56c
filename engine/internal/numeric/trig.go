package numeric

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
)

const (
	// The first two parts of π have 33 bits, so their products with a count below 2^19, or with its half, are exact.
	piHigh     = 0x1.921fb544p1
	piMiddle   = 0x1.0b4611a6p-33
	piLow      = math.Pi - piHigh - piMiddle
	largeAngle = 1 << 20
)

// sin r = r·(1 + r²·sinTail(r²)) for |r| up to π/2.
func sinTerm(k int) float64 { return -alternating(k) / factorial(2*k+3) }

var sinTail = overshooting(economised(8, 0, 2.468, sinTerm))

// overshooting lifts the sine's peak by more than rounding can lower it. Clamped to 1,
// sin(π/2) and cos(2πk) are then exactly 1, as they are in other languages.
func overshooting(tail polynomial) polynomial {
	const lift, highestPowerAtPeak = 3.3e-16, 2158 // (π/2)^17
	tail[len(tail)-1] += lift / highestPowerAtPeak
	return tail
}

// Sin is the sine of an angle in radians.
func Sin(x lane.F64) lane.F64 { return shiftedSine(x, 0) }

// Cos is the cosine of an angle in radians.
func Cos(x lane.F64) lane.F64 { return shiftedSine(x, 0.5) }

// Tan is the tangent of an angle in radians.
func Tan(x lane.F64) lane.F64 { return Sin(x).Div(Cos(x)) }

// shiftedSine is sin(x + shift·π). It writes that angle as kπ + r by the method of Cody and Waite,
// and falls back on a slower one for large angles.
func shiftedSine(x lane.F64, shift float64) lane.F64 {
	halfTurns := x.Mul(num(1 / math.Pi))
	if shift != 0 {
		halfTurns = halfTurns.Add(num(shift))
	}
	k := halfTurns.Add(num(rounder))
	taken := k.Sub(num(rounder))
	if shift != 0 {
		taken = taken.Sub(num(shift))
	}
	r := x.Sub(taken.Mul(num(piHigh))).Sub(taken.Mul(num(piMiddle))).Sub(taken.Mul(num(piLow)))

	r = num(largeAngle).Less(x.Abs()).Instead(negatedIfOdd(r, k), func() lane.F64 { return reduceLarge(x, shift) })
	square := r.Mul(r)
	return r.Mul(one.Add(square.Mul(sinTail.at(square)))).AtMost(one).AtLeast(num(-1))
}

// negatedIfOdd takes k with the rounder still added.
func negatedIfOdd(r, k lane.F64) lane.F64 { return r.Bits().Xor(k.Bits().ShiftLeft(63)).Float() }

// twoOverPi holds the digits of 2/π in base 2^24.
var twoOverPi = []float64{
	0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041,
	0xfe5163, 0xabdebb, 0xc561b7, 0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c,
	0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c, 0x7026b4, 0x5f7e41,
	0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f,
	0xef2f11, 0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d,
	0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7, 0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08,
}

// reduceLarge returns the angle from -π/2 to π/2 with the same sine as x + shift·π. It follows Payne and Hanek
// without integer arithmetic: each half of x times each digit of 2/π is exact, and so is dropping its whole turns.
func reduceLarge(x lane.F64, shift float64) lane.F64 {
	const base = 1 << 24
	high, low := split(x.Mul(num(0.5 / base)))
	last := num(float64(len(twoOverPi) - 1))
	total := x.Builder().Loop(zero, last, []lane.F64{num(shift), zero, high, low},
		func(i lane.F64, carried []lane.F64) []lane.F64 {
			sum, sumLow, halves := carried[0], carried[1], carried[2:]
			digit := lane.Lookup(twoOverPi, i)
			for _, part := range halves {
				halfTurns := part.Mul(digit)
				var lost lane.F64
				sum, lost = twoSum(sum, halfTurns.Sub(halfTurns.Mul(half).Trunc().Mul(two)))
				sumLow = sumLow.Add(lost)
			}
			return []lane.F64{sum, sumLow, halves[0].Mul(num(1.0 / base)), halves[1].Mul(num(1.0 / base))}
		})
	k := total[0].Add(num(rounder))
	fraction := total[0].Sub(k.Sub(num(rounder))).Add(total[1])
	return negatedIfOdd(fraction.Mul(num(math.Pi)), k)
}
