package walk

import (
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Proposal moves coordinate k by Scale[k]·z + Drift[k], where z is noise.
type Proposal struct {
	Noise Noise
	Scale []float64
	// Drift is nil, or shifts Gaussian noise. It keeps its ratio to the scale while that adapts.
	Drift []float64
	// Hastings corrects for the drift. Without it the chains do not sample the Boltzmann distribution.
	Hastings       bool
	Adapt          bool
	Coordinatewise bool
	// Lines moves along one line at a time, which a guide chooses. The noise must be [AlongLine].
	Lines bool
}

// Noise draws one or more independent variates that are symmetric about 0.
type Noise func(*numeric.Generator) []lane.F32

// Gaussian noise has standard deviation 1.
func Gaussian(g *numeric.Generator) []lane.F32 {
	first, second := numeric.Gaussians(g.Next(), g.Next())
	return []lane.F32{first, second}
}

// Uniform noise has half-width 1.
func Uniform(g *numeric.Generator) []lane.F32 { return []lane.F32{numeric.Uniform(g.Next())} }

// Cauchy noise has half-width 1 at half maximum.
func Cauchy(g *numeric.Generator) []lane.F32 { return []lane.F32{numeric.Cauchy(g.Next())} }

// AlongLine is the noise of a step along a line in n dimensions: one variate, repeated for each coordinate.
// Half of the time it is Cauchy noise. Otherwise it is ±1, which turns the difference between two wells
// into a leap from one to the other.
func AlongLine(n int) Noise {
	return func(g *numeric.Generator) []lane.F32 {
		bits := g.Next()
		cauchy := numeric.Cauchy(bits).Bits()
		unit := cauchy.And(lane.Bits32(1 << 31)).Or(lane.Const32(1).Bits())
		whole := bits.ShiftLeft(30).ShiftSigned(31) // bit 1, which Cauchy leaves unused
		noise := make([]lane.F32, n)
		for k := range noise {
			noise[k] = cauchy.Xor(cauchy.Xor(unit).And(whole)).Float()
		}
		return noise
	}
}

// Parts is the number of steps in a sweep.
func (p Proposal) Parts() int {
	if p.Lines {
		return 2 * len(p.Scale)
	}
	if p.Coordinatewise {
		return len(p.Scale)
	}
	return 1
}

// moved is the number of coordinates that one step moves.
func (p Proposal) moved() int {
	if p.Coordinatewise {
		return 1
	}
	return len(p.Scale)
}

// SweepWork estimates the operations in one chain's sweep.
func (p Proposal) SweepWork(s Space) float64 {
	const perStep, perCoordinate = 20, 15
	if p.Lines {
		const perShift = 5 // one variate serves all coordinates
		return float64(p.Parts()) * float64(s.Work+perStep+perCoordinate+perShift*p.moved())
	}
	return float64(p.Parts()) * float64(s.Work+perStep+perCoordinate*p.moved())
}
