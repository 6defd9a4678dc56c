package walk

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Noise turns random words into independent variates that are symmetric about 0.
type Noise struct {
	// One batch consumes words random words and yields variates values, where variates ≥ words.
	words, variates int
	// If isPolar, shape gets the signed root of an exponential variate in place of the first word.
	isPolar bool
	shape   func(word func(i int) lane.U32) []lane.F32
}

var (
	// Gaussian noise has standard deviation 1.
	Gaussian = &Noise{words: 2, variates: 2, isPolar: true, shape: func(word func(int) lane.U32) []lane.F32 {
		first, second := numeric.RandomDirection(word(1)).Gaussians(word(0).Float())
		return []lane.F32{first, second}
	}}
	// Uniform noise has half-width 1.
	Uniform = oneFromEachWord(numeric.Uniform)
	// Cauchy noise has half-width 1 at half maximum.
	Cauchy = oneFromEachWord(numeric.Cauchy)
)

func oneFromEachWord(variate func(lane.U32) lane.F32) *Noise {
	return &Noise{words: 1, variates: 1, shape: func(word func(int) lane.U32) []lane.F32 { return []lane.F32{variate(word(0))} }}
}

// AlongLine is the noise of a step along a line in n dimensions: one variate, repeated for each coordinate.
// Half of the time it is Cauchy noise. Otherwise it is ±1, which turns the difference between two wells
// into a leap from one to the other.
func AlongLine(n int) *Noise {
	return &Noise{words: 1, variates: n, shape: func(word func(int) lane.U32) []lane.F32 {
		cauchy := numeric.Cauchy(word(0)).Bits()
		unit := cauchy.And(lane.Bits32(1 << 31)).Or(lane.Const32(1).Bits())
		whole := word(0).ShiftLeft(31).ShiftSigned(31) // bit 0, which Cauchy leaves unused
		return slices.Repeat([]lane.F32{cauchy.Xor(cauchy.Xor(unit).And(whole)).Float()}, n)
	}}
}

// columns rounds a number of variates up to whole batches.
func (n *Noise) columns(variates int) int {
	return (variates + n.variates - 1) / n.variates * n.variates
}

func (w *stepWriter) noiseOf(i int) lane.F64 { return w.LoadWidened(w.noise.At(i)) }

// drawNoise fills the columns noise and draw, first with random words and then with the variates made of them.
func (w *stepWriter) drawNoise() {
	w.Pass(w.drawWords)
	w.Pass(w.shapeExponentials)
	w.Pass(w.shapeNoise)
}

func (w *stepWriter) drawWords() {
	var generator numeric.Generator
	for i := range generator {
		generator[i] = w.Load32(w.generator.At(i))
	}
	noise := w.proposal.Noise
	for first := 0; first < len(w.moving); first += noise.variates {
		for i := range noise.words {
			w.Store32(w.noise.At(first+i), generator.Next())
		}
	}
	w.Store32(w.draw, generator.Next())
	for i, word := range generator {
		w.Store32(w.generator.At(i), word)
	}
}

// shapeExponentials starts each variate before it finishes the one before, which hides the wait for a division.
func (w *stepWriter) shapeExponentials() {
	var columns []lane.Column
	if noise := w.proposal.Noise; noise.isPolar {
		for first := 0; first < len(w.moving); first += noise.variates {
			columns = append(columns, w.noise.At(first))
		}
	}
	columns = append(columns, w.draw)

	pending := numeric.StartExponential(w.Load32(columns[0]))
	for i, column := range columns[:len(columns)-1] {
		next := numeric.StartExponential(w.Load32(columns[i+1]))
		w.Store32(column, pending.SignedRoot().Bits())
		pending = next
	}
	w.Store32(w.draw, pending.Value().Bits())
}

func (w *stepWriter) shapeNoise() {
	noise := w.proposal.Noise
	for first := 0; first < len(w.moving); first += noise.variates {
		word := func(i int) lane.U32 { return w.Load32(w.noise.At(first + i)) }
		for i, variate := range noise.shape(word) {
			w.Store32(w.noise.At(first+i), variate.Bits())
		}
	}
}
