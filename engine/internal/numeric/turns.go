package numeric

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
)

// sin 2πr = r·turnSine(r²) for |r| up to 1/4.
var turnSine = func() polynomial {
	p := economised(8, 0, 1.0/16, func(k int) float64 { return waveTerm(2*math.Pi, 2*k+1) })
	const lift, highestPowerAtPeak = 2.2e-16, 0x1p-30 // as in [overshooting]
	p[len(p)-1] += lift / highestPowerAtPeak
	return p
}()

// SinOfTurns is sin 2πt. Whole turns drop out exactly, so it is faster than [Sin], and exact at each quarter turn.
func SinOfTurns(t lane.F64) lane.F64 {
	rest := t.Sub(t.Nearest())
	return sineWithinQuarter(rest.AtMost(half.Sub(rest)).AtLeast(num(-0.5).Sub(rest)))
}

// CosOfTurns is cos 2πt, like [SinOfTurns].
func CosOfTurns(t lane.F64) lane.F64 {
	return sineWithinQuarter(num(0.25).Sub(t.Sub(t.Nearest()).Abs()))
}

func sineWithinQuarter(r lane.F64) lane.F64 {
	return r.Mul(turnSine.at(r.Mul(r))).AtMost(one).AtLeast(num(-1))
}
