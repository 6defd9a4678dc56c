package numeric

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
)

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
