package engine

import (
	"maps"
	"slices"
)

// Scene describes a run. Only Problem is required: a nil or empty field is chosen automatically.
// docs/scene.md describes each field.
type Scene struct {
	// Version is that of the format, which is 1.
	Version *int `json:"version,omitzero"`
	// Revision is that of the sampler which first ran the scene. Under another, the paths may differ.
	Revision *int `json:"revision,omitzero"`
	// Title and Caption are plain text for readers.
	Title   string  `json:"title,omitzero"`
	Caption string  `json:"caption,omitzero"`
	Problem Problem `json:"problem"`
	// Method is "anneal", "population", "tempering", "greedy", "gradient" or "random".
	Method string `json:"method,omitzero"`
	// Rungs is the number of temperatures of the method "tempering".
	Rungs *int `json:"rungs,omitzero"`
	// Chains is the size of the population, and Sweeps the length of the run, which may be 0.
	Chains *int `json:"chains,omitzero"`
	Sweeps *int `json:"sweeps,omitzero"`
	// Seed is from 0 to 2^53 - 1. The default is 0.
	Seed *int64 `json:"seed,omitzero"`
	// Start is one state for all chains. Without it they start uniformly at random.
	Start    []float64 `json:"start,omitzero"`
	Schedule Schedule  `json:"schedule,omitzero"`
	Proposal Proposal  `json:"proposal,omitzero"`
	View     View      `json:"view,omitzero"`
}

// Problem is the energy to minimise.
type Problem struct {
	// Kind is "formula", which needs Energy, or "function", which needs Func. The discrete kinds are "bits", which
	// needs N and Energy, "ising", which needs Size, and "maxcut", "qubo" and "tsp", which need Data.
	Kind   string `json:"kind"`
	Energy string `json:"energy,omitzero"`
	// Func must give the same value whenever it is given the same state. Chains never move to where it is NaN
	// or infinite. It is called only within the bounds, and only by the goroutine that is using the run.
	// It may overwrite x, but must not keep it.
	Func func(x []float64) float64 `json:"-"`
	// Bounds holds the low and high end of each coordinate. Its length is the dimension.
	Bounds [][2]float64     `json:"bounds,omitzero"`
	Params map[string]Param `json:"params,omitzero"`
	// Names replaces x, y and z.
	Names []string `json:"names,omitzero"`
	// Maximize makes the energy minus the formula or function.
	Maximize bool `json:"maximize,omitzero"`
	// Log says, for each coordinate, whether chains move in its logarithm.
	Log []bool `json:"log,omitzero"`
	// N is a number of bits.
	N *int `json:"n,omitzero"`
	// Size is the side of a lattice. Its Coupling and Field are 1 and 0 by default.
	Size     *int     `json:"size,omitzero"`
	Coupling *float64 `json:"coupling,omitzero"`
	Field    *float64 `json:"field,omitzero"`
	// Data is the text of a problem's file.
	Data string `json:"data,omitzero"`
}

// Param is a named number in a formula. Min, Max and Step describe its slider.
type Param struct {
	Value float64  `json:"value"`
	Min   *float64 `json:"min,omitzero"`
	Max   *float64 `json:"max,omitzero"`
	Step  *float64 `json:"step,omitzero"`
}

// Schedule gives the temperature of each sweep.
type Schedule struct {
	// Kind is "auto", "constant", "geometric", "linear", "logarithmic", "inverse", "points" or "formula".
	Kind string `json:"kind,omitzero"`
	// Temperature is for "constant".
	Temperature *float64 `json:"temperature,omitzero"`
	// From and To are the first and last temperature of the four kinds after that.
	From *float64 `json:"from,omitzero"`
	To   *float64 `json:"to,omitzero"`
	// Points pairs progress, rising from 0 to 1, with temperature.
	Points [][2]float64 `json:"points,omitzero"`
	// Formula is in t (progress), k (the temperature's number, from 0) and n (their count).
	Formula string `json:"formula,omitzero"`
	// Hold is the number of sweeps spent at each temperature. The default is 1.
	Hold *int `json:"hold,omitzero"`
}

// Proposal says how a chain picks the next state to try.
type Proposal struct {
	// Kind is "auto", "mixed", "gaussian", "uniform", "cauchy" or "drift". For bits it is "flip" or "flip-each",
	// and for tours "neighbours" or "two-opt".
	Kind string `json:"kind,omitzero"`
	// Scale is the step. Given, it is fixed unless Adapt is true. Left out, it adapts.
	Scale PerCoordinate `json:"scale,omitzero"`
	Adapt *bool         `json:"adapt,omitzero"`
	// Coordinatewise moves one coordinate at a time.
	Coordinatewise *bool `json:"coordinatewise,omitzero"`
	// Drift shifts the Gaussian of the kind "drift", which is corrected for unless Hastings is false.
	Drift    PerCoordinate `json:"drift,omitzero"`
	Hastings *bool         `json:"hastings,omitzero"`
	// Probability is that with which "flip-each" flips each bit. The default is about 1/n.
	Probability *float64 `json:"probability,omitzero"`
}

// PerCoordinate holds one value for each coordinate, or a single value for all of them.
type PerCoordinate []float64

// optionalField is one that only some kinds use.
type optionalField struct {
	name  string
	given bool
}

func (p Problem) fields() []optionalField {
	return []optionalField{
		{"energy", p.Energy != ""}, {"func", p.Func != nil}, {"bounds", p.Bounds != nil}, {"params", len(p.Params) > 0},
		{"names", p.Names != nil}, {"maximize", p.Maximize}, {"log", p.Log != nil}, {"n", p.N != nil},
		{"size", p.Size != nil}, {"coupling", p.Coupling != nil}, {"field", p.Field != nil}, {"data", p.Data != ""},
	}
}

func (s Schedule) fields() []optionalField {
	return []optionalField{
		{"temperature", s.Temperature != nil}, {"from", s.From != nil}, {"to", s.To != nil},
		{"points", s.Points != nil}, {"formula", s.Formula != ""},
	}
}

// clone copies every list and pointer, so that a run and its caller cannot change each other's scene.
func (s Scene) clone() Scene {
	s.Version, s.Chains, s.Sweeps, s.Seed = copyOf(s.Version), copyOf(s.Chains), copyOf(s.Sweeps), copyOf(s.Seed)
	s.Revision, s.Rungs, s.Start, s.View = copyOf(s.Revision), copyOf(s.Rungs), slices.Clone(s.Start), s.View.clone()

	p := &s.Problem
	p.Bounds, p.Names, p.Log, p.Params = slices.Clone(p.Bounds), slices.Clone(p.Names), slices.Clone(p.Log), maps.Clone(p.Params)
	p.N, p.Size, p.Coupling, p.Field = copyOf(p.N), copyOf(p.Size), copyOf(p.Coupling), copyOf(p.Field)
	for name, param := range p.Params {
		p.Params[name] = Param{param.Value, copyOf(param.Min), copyOf(param.Max), copyOf(param.Step)}
	}

	c := &s.Schedule
	c.Temperature, c.From, c.To = copyOf(c.Temperature), copyOf(c.From), copyOf(c.To)
	c.Points, c.Hold = slices.Clone(c.Points), copyOf(c.Hold)

	m := &s.Proposal
	m.Scale, m.Drift, m.Probability = slices.Clone(m.Scale), slices.Clone(m.Drift), copyOf(m.Probability)
	m.Adapt, m.Coordinatewise, m.Hastings = copyOf(m.Adapt), copyOf(m.Coordinatewise), copyOf(m.Hastings)
	return s
}

func copyOf[T any](pointer *T) *T {
	if pointer == nil {
		return nil
	}
	return new(*pointer)
}

// fill sets a field that was left out, and returns its value.
func fill[T any](field **T, automatic T) T {
	if *field == nil {
		*field = &automatic
	}
	return **field
}
