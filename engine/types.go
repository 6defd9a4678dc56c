package engine

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kinds"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/native"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/scene"
)

// A scene and its parts. docs/scene.md describes each field.
type (
	// Scene describes a run. Only Problem is required: a nil or empty field is chosen automatically.
	// It reads from JSON strictly, and an unknown field or a value of the wrong type is an [*Error] that names it.
	Scene = scene.Scene
	// Problem is the energy to minimise. Its Kind is "formula", which needs Energy, and Bounds unless it is a model
	// that declares its own unknowns, or "function", which needs Func and Bounds.
	// The discrete kinds are "bits", which needs N and Energy, "ising", which needs Size,
	// and "maxcut", "qubo" and "tsp", which need Data. The kind "fit" needs Data and Model.
	Problem = scene.Problem
	// Param is a named number in a formula.
	Param = scene.Param
	// Schedule gives the temperature of each sweep.
	Schedule = scene.Schedule
	// Proposal says how a chain picks the next state to try.
	Proposal = scene.Proposal
	// PerCoordinate holds one value for each coordinate, or a single value for all of them.
	PerCoordinate = scene.PerCoordinate
	// View says what a page shows. It never changes a result.
	View = scene.View
	// Versus is a second run that a page shows beside the first.
	Versus = scene.Versus
	// Region is a box in one or two coordinates.
	Region = scene.Region
	// Grid is the centres of equal cells along one or two coordinates.
	Grid = scene.Grid
)

// A result and its parts.
type (
	// Result is a run at one moment. It shares no memory with the run.
	Result = result.Result
	// Best is the lowest energy that any chain has held, and its state.
	Best = result.Best
	// Rejected counts the proposals that were refused before the Metropolis-Hastings test.
	Rejected = result.Rejected
	// Trace holds statistics over equal spans of sweeps.
	Trace = result.Trace
	// Trail is a watched chain's latest proposals.
	Trail = result.Trail
	// Finding is something that limited a run, with a remedy if a setting can mend it.
	Finding = result.Finding
	// Minimum is a well, valley or plateau in which chains ended.
	Minimum = result.Minimum
	// Population is what the method "population" measures.
	Population = result.Population
	// Tempering is what the method "tempering" measures.
	Tempering = result.Tempering
)

type (
	// Error describes bad input: its Code, its Reason in English, and the Field, Line and Column at fault.
	Error = fault.Report
	// Reading is one meaning of an ambiguous formula.
	Reading = fault.Reading
	// Options says how a run is carried out. They never change its result. Portable keeps to the interpreter,
	// LoadKernel lends another WebAssembly runtime than wazero, and Rewindable keeps checkpoints for [LiveRun.Rewind].
	Options = run.Options
	// Kernel runs a WebAssembly module that LoadKernel was given.
	Kernel = run.Kernel
)

// The parts of a result and a description that a formula's answer and a model have. docs/models.md describes them.
type (
	// Value is a float64, or for an array a []float64, a [][]float64 or a [][][]float64.
	Value = result.Value
	// Constraint says how the best state stands with one "subject to".
	Constraint = result.Constraint
	// Instance is one repetition of a constraint.
	Instance = result.Instance
	// ModelDescription is what the engine reads in a formula with unknowns of its own, constraints or a drawing.
	ModelDescription = problem.ModelDescription
	// Unknowns is one declared name: a single unknown, or an array of them.
	Unknowns = problem.Unknowns
	// ConstraintText is one "subject to" as it was typed.
	ConstraintText = problem.ConstraintText
	// Layer is the shapes of one "draw".
	Layer = problem.Layer
	// ColourScale describes the numbers that colour a layer.
	ColourScale = problem.ColourScale
)

// The parts of a result and a description that only a fit has.
type (
	// Fit is the answer: the values with their standard errors, and the model as code.
	Fit = result.Fit
	// Curves is the model at one moment, at the rows and between them.
	Curves = result.Curves
	// FitDescription is what the engine reads in a fit's table and model.
	FitDescription = problem.FitDescription
	// Column is one of a table's.
	Column = problem.Column
)

// defaultBackend returns [run.Engine.Native]. The tests replace it when they run as WebAssembly.
var defaultBackend = func() func(growth func() float64) lane.Backend {
	if !native.Available() {
		return nil
	}
	return native.Backend
}

func withAllKinds(options Options) run.Engine {
	e := run.Engine{Kinds: kinds.All, Options: options}
	if !options.Portable {
		e.Native = defaultBackend()
	}
	return e
}

// published turns the fault in a pair of return values into an [*Error].
func published[T any](value T, err error) (T, error) { return value, fault.Publish(err) }
