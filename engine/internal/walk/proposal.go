package walk

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Proposal moves coordinate k by Scale[k]·z + Drift[k], where z is noise.
type Proposal struct {
	Noise *Noise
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

// Noise turns random words into independent variates that are symmetric about 0.
type Noise struct {
	// One batch takes so many words, and gives at least as many variates.
	words, variates int
	shape           func(words []lane.U32) []lane.F32
}

var (
	// Gaussian noise has standard deviation 1.
	Gaussian = &Noise{words: 2, variates: 2, shape: func(words []lane.U32) []lane.F32 {
		first, second := numeric.Gaussians(words[0], words[1])
		return []lane.F32{first, second}
	}}
	// Uniform noise has half-width 1.
	Uniform = oneFromEachWord(numeric.Uniform)
	// Cauchy noise has half-width 1 at half maximum.
	Cauchy = oneFromEachWord(numeric.Cauchy)
)

func oneFromEachWord(variate func(lane.U32) lane.F32) *Noise {
	return &Noise{words: 1, variates: 1, shape: func(words []lane.U32) []lane.F32 { return []lane.F32{variate(words[0])} }}
}

// AlongLine is the noise of a step along a line in n dimensions: one variate, repeated for each coordinate.
// Half of the time it is Cauchy noise. Otherwise it is ±1, which turns the difference between two wells
// into a leap from one to the other.
func AlongLine(n int) *Noise {
	return &Noise{words: 1, variates: n, shape: func(words []lane.U32) []lane.F32 {
		cauchy := numeric.Cauchy(words[0]).Bits()
		unit := cauchy.And(lane.Bits32(1 << 31)).Or(lane.Const32(1).Bits())
		whole := words[0].ShiftLeft(31).ShiftSigned(31) // bit 0, which Cauchy leaves unused
		return slices.Repeat([]lane.F32{cauchy.Xor(cauchy.Xor(unit).And(whole)).Float()}, n)
	}}
}

// columns is the room that whole batches take, for so many variates.
func (n *Noise) columns(variates int) int {
	return (variates + n.variates - 1) / n.variates * n.variates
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
