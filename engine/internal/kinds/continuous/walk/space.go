// Package walk runs random-walk Metropolis-Hastings chains on an energy within a box.
//
// Metropolis, Rosenbluth, Rosenbluth, Teller and Teller, "Equation of state calculations by fast computing machines",
// J. Chem. Phys. 21, 1953.
// Hastings, "Monte Carlo sampling methods using Markov chains and their applications", Biometrika 57, 1970.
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

// Width is the length of the range, in log x on a logarithmic axis.
func (a Axis) Width() float64 { return a.toStep(a.High) - a.toStep(a.Low) }

func (a Axis) toStep(x float64) float64 {
	if a.Log {
		return numeric.Scalar(numeric.Log, x)
	}
	return x
}

// Interpolator returns the function that maps [0, 1] onto the range, linearly in x or in log x.
func (a Axis) Interpolator() func(fraction float64) float64 {
	return numeric.Interpolator(a.Low, a.High, a.Log)
}

// Space is an energy on a box.
type Space struct {
	Axes []Axis
	// One of Formula, Source and Func is not nil.
	Formula  *formula.Formula
	Source   Source
	Func     func(state []float64) float64
	Maximize bool
	// HasWalls is true if the formula mentions inf, so that an energy of +Inf is taken to be deliberate.
	HasWalls bool
	// Params have passed the formula's check. Work is the operations in one evaluation.
	Params []float64
	Work   int
}

// Source is an energy that has no parameters, and is given in the same two forms as a formula.
type Source interface {
	// Lower records its code. Coordinate k is column state + k.
	Lower(b *lane.Builder, state lane.Column) lane.F64
	// Flatten is called only for the exact reference.
	Flatten() (steps []formula.Step, result int)
}

// Flatten returns the formula or the source as straight-line code, which takes no account of Maximize.
func (s Space) Flatten() (steps []formula.Step, result int) {
	if s.Source != nil {
		return s.Source.Flatten()
	}
	return s.Formula.Flatten(s.Params)
}

// WithParams returns the same space with other parameter values.
func (s Space) WithParams(params []float64) (Space, error) {
	if s.Formula == nil {
		return s, nil
	}
	work, err := s.Formula.Check(params)
	s.Params, s.Work = params, work
	return s, err
}

func (s Space) energy(b *lane.Builder, state lane.Column, params lane.Slot) lane.F64 {
	if s.Source != nil {
		return s.Source.Lower(b, state)
	}
	value := s.Formula.Lower(b, state, params)
	if s.Maximize {
		return lane.Const(0).Sub(value)
	}
	return value
}

// callFunc returns the energy from Func, or NaN without calling it if the state is outside the box.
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
