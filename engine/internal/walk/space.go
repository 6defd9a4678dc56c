// Package walk runs random-walk Metropolis-Hastings chains on an energy within a box.
package walk

import (
	"math"

	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Axis is one coordinate's range. On a logarithmic axis, steps and uniform draws are in log x.
type Axis struct {
	Low, High float64
	Log       bool
}

// Width is the length of the range, in the units of a step.
func (a Axis) Width() float64 { return a.toStep(a.High) - a.toStep(a.Low) }

func (a Axis) toStep(x float64) float64 {
	if a.Log {
		return numeric.Scalar(numeric.Log, x)
	}
	return x
}

// Ruler returns the function that maps 0 to Low and 1 to High, evenly in the units of a step.
func (a Axis) Ruler() func(fraction float64) float64 {
	origin, width := a.toStep(a.Low), a.Width()
	return func(fraction float64) float64 {
		x := origin + float64(fraction*width)
		if a.Log {
			x = numeric.Scalar(numeric.Exp, x)
		}
		if x < a.Low { // min and max are calls in WebAssembly
			return a.Low
		} else if x > a.High {
			return a.High
		}
		return x
	}
}

// Space is an energy on a box.
type Space struct {
	Axes []Axis
	// Either Formula or Func is nil.
	Formula  *formula.Formula
	Func     func(state []float64) float64
	Maximize bool
	// Params have passed the formula's check, which gave Work.
	Params []float64
	Work   int
}

// WithParams returns the same space with other parameter values.
func (s Space) WithParams(params []float64) (Space, error) {
	if s.Func != nil {
		return s, nil
	}
	work, err := s.Formula.Check(params)
	s.Params, s.Work = params, work
	return s, err
}

func (s Space) energy(b *lane.Builder, state lane.Column, params lane.Slot) lane.F64 {
	value := s.Formula.Lower(b, state, params)
	if s.Maximize {
		return lane.Const(0).Sub(value)
	}
	return value
}

// callFunc is the energy that Func gives. Outside the box it is NaN, and Func is not asked.
func (s Space) callFunc(state []float64) float64 {
	for k, axis := range s.Axes {
		if inside := axis.Low <= state[k] && state[k] <= axis.High; !inside {
			return math.NaN()
		}
	}
	if s.Maximize {
		return 0 - s.Func(state)
	}
	return s.Func(state)
}

// Function compiles the energy alone.
func (s Space) Function(backend lane.Backend) *lane.Function {
	if s.Func != nil {
		return lane.Native(len(s.Axes), s.callFunc)
	}
	return lane.NewFunction(backend, len(s.Axes), func(b *lane.Builder, state lane.Column) lane.F64 {
		return s.energy(b, state, b.Setting(s.Params...))
	})
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
