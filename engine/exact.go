package engine

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/run"
)

type (
	// ExactQuery asks for more than the moments of p_T.
	ExactQuery = problem.ExactQuery
	// Boltzmann is p_T at one temperature.
	Boltzmann = problem.Boltzmann
	// Well is the states from which steepest descent leads to one bottom.
	Well = problem.Well
	// Departure says how far some chains are from p_T.
	Departure = problem.Departure
)

// Exact is the Boltzmann distribution p_T ∝ exp(-f/T) of a scene's formula, in one or two dimensions, found by
// quadrature, or of up to 20 bits or 9 cities, found by enumeration. docs/exact.md says how far to trust it.
// It is not safe for concurrent use.
//
// What cannot be trusted is withdrawn, with an [*Error] whose code begins with "exact-".
type Exact struct{ exact *run.Exact }

// NewExact checks a scene, and refuses a problem that has no exact reference at any temperature.
func NewExact(s Scene, options Options) (*Exact, error) {
	reference, err := withAllKinds(options).NewExact(s)
	if err != nil {
		return nil, fault.Publish(err)
	}
	return &Exact{reference}, nil
}

// At resolves p_T, or withdraws it. Only an enumerated problem has one at T = 0. The result depends on no earlier call.
func (e *Exact) At(T float64, query ExactQuery) (Boltzmann, error) {
	return published(e.exact.At(T, query))
}

// OneStep returns G at each of up to 256 temperatures: the mean energy after one sweep of the scene's proposal,
// from equilibrium at startT. A step that adapts has its first scale.
func (e *Exact) OneStep(startT float64, temperatures []float64) ([]float64, error) {
	return published(e.exact.OneStep(startT, temperatures))
}
