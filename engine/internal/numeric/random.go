package numeric

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
)

// Generator is the state of one xoshiro128++ stream (Blackman and Vigna) in each lane. It must not be all zero.
//
// Its variates are computed in float32, which is twice as fast and cuts their tails where the comments say.
// Those that are symmetric take their sign from a bit of its own, so the symmetry is exact.
type Generator [4]lane.U32

// Next returns 32 random bits.
func (g *Generator) Next() lane.U32 {
	result := g[0].Add(g[3]).RotateLeft(7).Add(g[0])
	shifted := g[1].ShiftLeft(9)
	g[2] = g[2].Xor(g[0])
	g[3] = g[3].Xor(g[1])
	g[1] = g[1].Xor(g[2])
	g[0] = g[0].Xor(g[3])
	g[2] = g[2].Xor(shifted)
	g[3] = g[3].RotateLeft(11)
	return result
}

// Exponential is -log u for a uniform u. It lies between 6e-8 and 21.5.
func Exponential(bits lane.U32) lane.F32 { return negativeLog(openUnit(bits)) }

// Uniform is uniform on (-1, 1).
func Uniform(bits lane.U32) lane.F32 { return withSign(openUnit(bits), bits, 0) }

// Gaussians are two independent standard normal variates, by the method of Box and Muller.
// Together they stay within 6.56 of the origin, which a true pair leaves once in two billion draws.
func Gaussians(radiusBits, angleBits lane.U32) (first, second lane.F32) {
	radius := Exponential(radiusBits).Sqrt()
	across, up := firstQuadrant(angleBits)
	return withSign(radius.Mul(across), angleBits, 0), withSign(radius.Mul(up), angleBits, 1)
}

// Cauchy is a standard Cauchy variate, cut off at 2.4e7.
func Cauchy(bits lane.U32) lane.F32 {
	across, up := firstQuadrant(bits)
	return withSign(up.Div(across.AtLeast(lane.Const32(0x1p-24))), bits, 0)
}

// openUnit is strictly between 0 and 1. It leaves bit 0 unused.
func openUnit(bits lane.U32) lane.F32 {
	const justBelow = 0x1p-31 * (1 - 0x1p-24) // the conversion can round up to 2^31
	return bits.ShiftRight(1).Or(lane.Bits32(1)).FromInt().Mul(lane.Const32(justBelow))
}

func withSign(x lane.F32, bits lane.U32, bit int) lane.F32 {
	sign := bits.ShiftLeft(31 - bit)
	if bit > 0 {
		sign = sign.And(lane.Bits32(1 << 31))
	}
	return x.Bits().Xor(sign).Float()
}

const eighthTurnSquared = 0.617

// cos r = 1 + r²·cosTail(r²)
func cosTerm(k int) float64 { return -alternating(k) / factorial(2*k+2) }

var (
	logTail32 = economised(3, 0, logRadius, logTerm)
	sinTail32 = economised(3, 0, eighthTurnSquared, sinTerm)
	cosTail32 = economised(3, 0, eighthTurnSquared, cosTerm)
)

// firstQuadrant is a uniform point on the quarter circle of radius √2. It leaves bits 0 and 1 unused.
func firstQuadrant(bits lane.U32) (across, up lane.F32) {
	fromDiagonal := bits.Or(lane.Bits32(3)).FromInt().Mul(lane.Const32(math.Pi / 4 * 0x1p-31))
	square := fromDiagonal.Mul(fromDiagonal)
	sin := fromDiagonal.Add(fromDiagonal.Mul(square).Mul(sinTail32.at32(square)))
	cos := lane.Const32(1).Add(square.Mul(cosTail32.at32(square)))
	return cos.Sub(sin), cos.Add(sin)
}

// negativeLog is -log u for a positive normal u, by the method of [Log].
func negativeLog(u lane.F32) lane.F32 {
	const mantissaBits32 = 23
	lowest := math.Float32bits(math.Sqrt2 / 2)
	shifted := u.Bits().Add(lane.Bits32(-lowest))
	exponent := shifted.ShiftSigned(mantissaBits32).FromInt()
	mantissa := shifted.And(lane.Bits32(1<<mantissaBits32 - 1)).Add(lane.Bits32(lowest)).Float()

	s := mantissa.Sub(lane.Const32(1)).Div(mantissa.Add(lane.Const32(1)))
	square := s.Mul(s)
	logMantissa := s.Mul(lane.Const32(2).Add(square.Mul(logTail32.at32(square))))
	return exponent.Mul(lane.Const32(-math.Ln2)).Sub(logMantissa)
}
