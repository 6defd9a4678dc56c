// Package scene defines the description of a run, decodes it strictly, and checks the fields whose rules are the
// same for every kind of problem. docs/scene.md is its manual.
//
// The TypeScript types and the JSON Schema are generated from these types and their comments by make generate.
// A comment on a field therefore names other fields as JSON does.
package scene

import (
	"cmp"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/limit"
)

const (
	// Version is that of the format.
	Version = 1
	// SamplerRevision must rise whenever a filled-in scene would run to other bits than in the last release.
	SamplerRevision = 2
	// Auto is the kind of schedule or proposal that the engine chooses.
	Auto = "auto"
)

// Scene describes a run. Only the problem is required, and whatever is left out is chosen automatically.
type Scene struct {
	// The version of the format.
	Version *int `json:"version,omitzero"`
	// The revision of the sampler that first ran the scene. Under another, the chains' paths may differ.
	Revision *int `json:"revision,omitzero"`
	// Plain text for readers.
	Title   string  `json:"title,omitzero"`
	Caption string  `json:"caption,omitzero"`
	Problem Problem `json:"problem"`
	// The default is "anneal". docs/methods.md describes the others.
	Method string `json:"method,omitzero"`
	// The number of temperatures of the method "tempering".
	Rungs  *int `json:"rungs,omitzero"`
	Chains *int `json:"chains,omitzero"`
	Sweeps *int `json:"sweeps,omitzero"`
	// From 0 to 2^53 - 1. The default is 0.
	Seed *int64 `json:"seed,omitzero"`
	// One state for all chains. Without it they start uniformly at random.
	Start    []float64 `json:"start,omitzero"`
	Schedule Schedule  `json:"schedule,omitzero"`
	Proposal Proposal  `json:"proposal,omitzero"`
	// After the last sweep, a local search improves the best state of a formula, a function, a cut or a QUBO.
	// Fits and models with real unknowns are polished in any case.
	Polish bool `json:"polish,omitzero"`
	View   View `json:"view,omitzero"`
}

// Problem is the energy to minimise. Each kind uses only some of the fields, and refuses the others.
type Problem struct {
	Kind string `json:"kind"`
	// A formula, in the language of docs/formulas.md.
	Energy string `json:"energy,omitzero"`
	// The program's own energy. It must give the same value whenever it is given the same state. Chains never move
	// to where it is NaN or infinite. It is called only within the bounds, and never twice at once.
	// It may overwrite x, but must not keep it.
	Func func(x []float64) float64 `json:"-"`
	// The low and high end of each coordinate. Their number is the dimension.
	Bounds [][2]float64     `json:"bounds,omitzero"`
	Params map[string]Param `json:"params,omitzero"`
	// One name for each coordinate, in place of x, y and z.
	Names []string `json:"names,omitzero"`
	// The energy is then minus the objective, in every value that the engine reports.
	Maximize bool `json:"maximize,omitzero"`
	// For each coordinate, whether chains move in its logarithm. Its bounds must then be positive.
	Log []bool `json:"log,omitzero"`
	// The number of bits.
	N *int `json:"n,omitzero"`
	// The side of the lattice.
	Size *int `json:"size,omitzero"`
	// The default is 1.
	Coupling *float64 `json:"coupling,omitzero"`
	// The default is 0.
	Field *float64 `json:"field,omitzero"`
	// The text of a file, in a format of docs/files.md.
	Data string `json:"data,omitzero"`
	// A formula that predicts one column of the data from others, such as y = a*exp(-b*t) + c.
	Model string `json:"model,omitzero"`
	// The low and high end of some unknowns, by name. The others may have any value.
	Ranges map[string][2]float64 `json:"ranges,omitzero"`
	// The column that holds each row's standard deviation.
	Sigma string `json:"sigma,omitzero"`
	// What is summed over the residuals. The default is "squared".
	Loss string `json:"loss,omitzero"`
	// The lines of the data to leave out, counted from 1. The default is the rows labelled as totals or statistics.
	Omit []int `json:"omit,omitzero"`
	// The tour is then a path, which does not return to its first city.
	Open bool `json:"open,omitzero"`
	// The city at which every state begins, counted from 0.
	First *int `json:"first,omitzero"`
	// The city at which an open path ends, counted from 0.
	Last *int `json:"last,omitzero"`
}

// Param is a named number in a formula, with the range and the step of its slider.
type Param struct {
	Value float64  `json:"value"`
	Min   *float64 `json:"min,omitzero"`
	Max   *float64 `json:"max,omitzero"`
	Step  *float64 `json:"step,omitzero"`
}

// Schedule gives the temperature of each sweep. Each kind uses only some of the fields.
type Schedule struct {
	Kind        string   `json:"kind,omitzero"`
	Temperature *float64 `json:"temperature,omitzero"`
	// The first temperature.
	From *float64 `json:"from,omitzero"`
	// The last temperature.
	To *float64 `json:"to,omitzero"`
	// Pairs of progress, rising strictly from 0 to 1, and temperature.
	Points [][2]float64 `json:"points,omitzero"`
	// A formula in t (progress, from 0 to 1), k (the temperature's number, from 0) and n (their count).
	Formula string `json:"formula,omitzero"`
	// The number of sweeps spent at each temperature. The default is 1.
	Hold *int `json:"hold,omitzero"`
}

// Proposal says how a chain picks the next state to try. Each kind of problem has its own kinds of proposal.
type Proposal struct {
	Kind string `json:"kind,omitzero"`
	// The step, for all coordinates or for each. Given, it is fixed unless adapt is true. Left out, it adapts.
	Scale PerCoordinate `json:"scale,omitzero" js:"unwrap"`
	Adapt *bool         `json:"adapt,omitzero"`
	// Moves one coordinate at a time. A sweep is then one proposal for each.
	Coordinatewise *bool `json:"coordinatewise,omitzero"`
	// The mean of the step of the kind "drift". It is corrected for unless hastings is false.
	Drift    PerCoordinate `json:"drift,omitzero" js:"unwrap"`
	Hastings *bool         `json:"hastings,omitzero"`
	// The probability with which "flip-each" flips each bit. The default is about 1/n.
	Probability *float64 `json:"probability,omitzero"`
}

// PerCoordinate holds one value for each coordinate, or a single value for all of them.
type PerCoordinate []float64

// CheckHeader checks and fills in the fields that depend on no other.
func CheckHeader(s *Scene) error {
	if Fill(&s.Version, Version) > Version {
		return newerVersion(float64(*s.Version))
	}
	var c check.Checker
	c.Whole("version", *s.Version, 1, Version)
	c.Positive("revision", float64(Fill(&s.Revision, SamplerRevision)))
	c.Text("title", s.Title, limit.Title)
	c.Text("caption", s.Caption, limit.Caption)
	c.Within("seed", float64(Fill(&s.Seed, 0)), 0, limit.Seed)
	if s.Chains != nil {
		c.Whole("chains", *s.Chains, 1, limit.Chains)
	}
	if s.Sweeps != nil {
		c.Whole("sweeps", *s.Sweeps, 0, limit.Sweeps)
	}
	s.Method = cmp.Or(s.Method, Methods[0])
	c.OneOf("method", s.Method, slices.Sorted(slices.Values(Methods)))
	return c.Err
}

func newerVersion(version float64) error {
	return fault.In("version", fault.NewerVersion, fault.Args{"version": version, "known": Version})
}
