package schedule

import (
	"sort"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Shape is a rule for interpolating between two temperatures.
type Shape struct {
	// AllowsZero says whether an end may be 0.
	AllowsZero bool
	// between gives the temperature at progress t, out of n levels.
	between func(from, to, t lane.F64, n int) lane.F64
	// isSegment says that [Through] builds the same curve from the two ends.
	isSegment bool
}

var one = lane.Const(1)

var (
	// Geometric is T = from·(to/from)^t.
	Geometric = Shape{between: geometric, isSegment: true}
	// Linear is T = from + (to - from)·t.
	Linear = Shape{between: linear, AllowsZero: true}
	// Inverse is T = from/(1 + a·k), with a chosen to end at to.
	Inverse = Shape{between: inverse}
	// Logarithmic is T = from/(1 + a·log(1 + k)), with a chosen to end at to.
	Logarithmic = Shape{between: logarithmic}
)

func linear(from, to, t lane.F64, _ int) lane.F64 { return from.Mul(one.Sub(t)).Add(to.Mul(t)) }

func geometric(from, to, t lane.F64, n int) lane.F64 {
	return numeric.Exp(linear(numeric.Log(from), numeric.Log(to), t, n))
}

func inverse(from, to, t lane.F64, _ int) lane.F64 {
	return one.Div(one.Sub(t).Div(from).Add(t.Div(to)))
}

func logarithmic(from, to, t lane.F64, n int) lane.F64 {
	lastLevel := lane.Const(float64(max(n-1, 1)))
	return inverse(from, to, numeric.Log1p(t.Mul(lastLevel)).Div(numeric.Log1p(lastLevel)), n)
}

// segment is geometric, or linear where an end is 0.
func segment(from, to, t lane.F64, n int) lane.F64 {
	return lane.Const(0).Less(from.Min(to)).Instead(linear(from, to, t, n), func() lane.F64 {
		return geometric(from, to, t, n)
	})
}

// Between returns the curve of this shape with the given ends. They are constants, so their logarithms are taken once.
func (s Shape) Between(from, to float64, timing Timing) *Curve {
	curve := &Curve{Timing: timing}
	curve.function = lane.NewFunction(lane.Interpret, 1, func(b *lane.Builder, inputs lane.Column) lane.F64 {
		return interpolate(s.between, lane.Const(from), lane.Const(to), b.Load(inputs), timing)
	})
	curve.locate = func(level int, inputs []float64) { inputs[0] = timing.progress(level) }
	if s.isSegment {
		curve.corners = []Point{{0, from}, {1, to}}
	}
	return curve
}

// Through returns the curve that joins points of rising progress, and is constant before and after them.
func Through(points []Point, timing Timing) *Curve {
	curve := &Curve{Timing: timing, corners: points}
	if len(points) == 1 {
		return curve
	}
	curve.function = lane.NewFunction(lane.Interpret, 3, func(b *lane.Builder, inputs lane.Column) lane.F64 {
		return interpolate(segment, b.Load(inputs), b.Load(inputs.At(1)), b.Load(inputs.At(2)), timing)
	})
	curve.locate = func(level int, inputs []float64) {
		t := timing.progress(level)
		passed := sort.Search(len(points), func(i int) bool { return points[i][0] > t })
		left, right := points[max(passed-1, 0)], points[min(passed, len(points)-1)]
		inputs[0], inputs[1], inputs[2] = left[1], right[1], 0
		if left != right {
			inputs[2] = (t - left[0]) / (right[0] - left[0])
		}
	}
	return curve
}

// interpolate gives the temperature at progress t. Rounding never moves an end or leaves the range between them.
func interpolate(between func(from, to, t lane.F64, n int) lane.F64, from, to, t lane.F64, timing Timing) lane.F64 {
	return lane.Const(0).Less(t).AndNot(from.Equal(to)).Instead(from, func() lane.F64 {
		inside := between(from, to, t, timing.Levels()).AtLeast(from.Min(to)).AtMost(from.Max(to))
		return t.Equal(one).Select(to, inside)
	})
}
