package numeric

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/anneal/anneal/engine/internal/lane"
)

func constant(x lane.F32) float64 {
	value, _ := x.Widen().Constant()
	return value
}

func TestGeneratorIsXoshiro128PlusPlus(t *testing.T) {
	// Worked from the published recurrence for the state (1, 2, 3, 4).
	g := Generator{lane.Bits32(1), lane.Bits32(2), lane.Bits32(3), lane.Bits32(4)}
	for i, want := range []uint32{641, 1573767, 3222811527, 3517856514, 836907274} {
		if difference := constant(g.Next().Xor(lane.Bits32(want)).FromInt()); difference != 0 {
			t.Errorf("output %d is not %d", i, want)
		}
	}
}

// draw runs a variate's routine on random words.
func draw(count int, variate func(first, second lane.U32) lane.F32) []float64 {
	b := new(lane.Builder)
	words, out := b.Columns(2), b.Columns(1)
	b.Pass(func() { b.Store(out, variate(b.Load32(words), b.Load32(words.At(1))).Widen()) })
	program := b.Finish()
	memory, random := program.NewMemory(count), NewSplitMix(1, ForChains)
	for i := range count {
		bits := random.Next()
		memory.Set32(words, i, uint32(bits))
		memory.Set32(words.At(1), i, uint32(bits>>32))
	}
	lane.Interpret(program)(memory)
	values := make([]float64, count)
	for i := range values {
		values[i] = memory.Get(out, i)
	}
	return values
}

func firstGaussian(a, b lane.U32) lane.F32 {
	first, _ := Gaussians(a, b)
	return first
}

func secondGaussian(a, b lane.U32) lane.F32 {
	_, second := Gaussians(a, b)
	return second
}

func TestVariatesFollowTheirDistributions(t *testing.T) {
	const count = 200_000
	for name, c := range map[string]struct {
		variate func(a, b lane.U32) lane.F32
		cdf     func(float64) float64
	}{
		"first Gaussian":  {firstGaussian, distuv.UnitNormal.CDF},
		"second Gaussian": {secondGaussian, distuv.UnitNormal.CDF},
		"uniform":         {func(a, _ lane.U32) lane.F32 { return Uniform(a) }, distuv.Uniform{Min: -1, Max: 1}.CDF},
		"Cauchy":          {func(a, _ lane.U32) lane.F32 { return Cauchy(a) }, distuv.StudentsT{Sigma: 1, Nu: 1}.CDF},
		"exponential":     {func(a, _ lane.U32) lane.F32 { return Exponential(a) }, distuv.Exponential{Rate: 1}.CDF},
	} {
		gap := 0.0
		for i, x := range slices.Sorted(slices.Values(draw(count, c.variate))) {
			gap = max(gap, math.Abs(c.cdf(x)-(float64(i)+0.5)/count))
		}
		// Kolmogorov's statistic passes 2.2 about once in ten thousand samples.
		if gap*math.Sqrt(count) > 2.2 {
			t.Errorf("%s: the distribution function is off by %g", name, gap)
		}
	}
}

func TestGaussiansOfAPairAreIndependent(t *testing.T) {
	const count = 200_000
	first, second := draw(count, firstGaussian), draw(count, secondGaussian)
	for _, power := range []string{"values", "squares"} {
		if r := stat.Correlation(first, second, nil); math.Abs(r) > 4/math.Sqrt(count) {
			t.Errorf("the %s have correlation %g", power, r)
		}
		for i := range first {
			first[i], second[i] = first[i]*first[i], second[i]*second[i]
		}
	}
}

func TestVariatesAreSymmetricAndEndWhereStated(t *testing.T) {
	for _, word := range []uint32{0, 2, 4, 12345678, 1<<31 - 4, 1 << 31, 1<<32 - 4, 1<<32 - 2} {
		bits, flipped := lane.Bits32(word), lane.Bits32(word^1)
		if e := constant(Exponential(bits)); !(e > 5.9e-8 && e < 21.5) {
			t.Errorf("exponential(%#x) = %v", word, e)
		}
		for name, c := range map[string]struct {
			value, mirror lane.F32
			largest       float64
		}{
			"uniform":  {Uniform(bits), Uniform(flipped), 1},
			"Cauchy":   {Cauchy(bits), Cauchy(flipped), 2.4e7},
			"Gaussian": {firstGaussian(lane.Bits32(0), bits), firstGaussian(lane.Bits32(0), flipped), 6.56},
		} {
			if x := constant(c.value); x != -constant(c.mirror) || !(math.Abs(x) < c.largest) {
				t.Errorf("%s(%#x) = %v, and its mirror is %v", name, word, x, constant(c.mirror))
			}
		}
	}
}
