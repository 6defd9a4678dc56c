// Package continuous has the kinds whose state is a point in a box of real coordinates: a typed formula, and a
// program's own function.
package continuous

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
)

// Formula is the kind "formula".
var Formula = &problem.Kind{
	Name: "formula", TypeName: "FormulaProblem",
	Doc:      "A formula in real coordinates, which needs bounds, or a model, which declares its own unknowns.",
	Required: []string{"energy"}, Optional: []string{"bounds", "params", "names", "maximize", "log"},
	Proposals: proposals, HasCoordinates: true, HasLandscape: true, HasExactStates: true,
	New: newFormula, Example: example,
}

// Function is the kind "function".
var Function = &problem.Kind{
	Name: functionKind, TypeName: "FunctionProblem",
	Doc:      "A function of the program's own, in real coordinates. A link or a file cannot hold one.",
	Required: []string{"func", "bounds"}, Optional: []string{"names", "maximize", "log"},
	Proposals: proposals, HasCoordinates: true, HasLandscape: true,
	New: newFunction, Example: example,
}

const functionKind = "function"

func newFormula(s *scene.Scene) (problem.Problem, error) { return NewFormula(s, formula.Parse) }

// NewFormula makes a problem of the kind "formula", whose text is read by parse.
func NewFormula(s *scene.Scene, parse func(string, formula.Scope) (*formula.Formula, error)) (problem.Problem, error) {
	var c check.Checker
	given := s.Problem
	if len(given.Bounds) == 0 && scene.Skim(given).IsModel {
		// What is wrong is then not the lack of bounds, but that this kind cannot read a model.
		_, err := formula.Parse(given.Energy, scene.CheckNames(&c, given, 0))
		return nil, err
	}
	c.Require(given.Bounds != nil, "problem.bounds", fault.NoBounds, nil)
	space := walk.Space{Axes: checkAxes(&c, given)}
	scope := scene.CheckNames(&c, given, len(given.Bounds))
	if c.Err != nil {
		return nil, c.Err
	}
	var err error
	if space.Formula, err = parse(given.Energy, scope); err != nil {
		return nil, err
	}
	space.Maximize = space.Formula.Maximizes()
	if space, err = space.WithParams(scene.ParamValues(given.Params)); err != nil {
		return nil, err
	}
	space.HasWalls = space.Formula.HasInfinity()
	return NewBox(s, space, given.Names)
}

func newFunction(s *scene.Scene) (problem.Problem, error) {
	// The real cost cannot be known. Timing the function would make a run depend on the clock.
	const assumedWork = 100
	var c check.Checker
	given := s.Problem
	c.Require(given.Func != nil, "problem.kind", fault.NoFunction, nil)
	space := walk.Space{Axes: checkAxes(&c, given), Func: given.Func, Maximize: given.Maximize, Work: assumedWork}
	if scene.CheckNames(&c, given, len(given.Bounds)); c.Err != nil {
		return nil, c.Err
	}
	return NewBox(s, space, given.Names)
}

func checkAxes(c *check.Checker, p scene.Problem) []walk.Axis {
	c.LengthWithin("problem.bounds", len(p.Bounds), 1, limit.Dimension)
	if p.Log != nil {
		c.Length("problem.log", len(p.Log), len(p.Bounds))
	}
	var axes []walk.Axis
	for k := 0; k < len(p.Bounds) && c.Err == nil; k++ {
		axis := walk.Axis{Low: p.Bounds[k][0], High: p.Bounds[k][1], Log: p.Log != nil && p.Log[k]}
		c.Bounds(fault.Item("problem.bounds", k), p.Bounds[k], axis.Log)
		axes = append(axes, axis)
	}
	c.Require(len(walk.Free(axes)) > 0, "problem.bounds", fault.AllFixed, nil)
	return axes
}

func example(proposal scene.Proposal) scene.Problem {
	dimension := min(max(1, len(proposal.Scale), len(proposal.Drift)), limit.Dimension)
	return scene.Problem{Kind: "formula", Energy: "0", Bounds: slices.Repeat([][2]float64{{0, 1}}, dimension)}
}
