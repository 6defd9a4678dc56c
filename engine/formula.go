package engine

import (
	"maps"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/walk"
)

// formulaProblem is a typed energy on a box.
type formulaProblem struct{ boxProblem }

var usualNames = []string{"x", "y", "z"}

func newFormulaProblem(scene *Scene) (problem, error) {
	space, err := readSpace(scene.Problem)
	if err != nil {
		return nil, err
	}
	box, err := newBoxProblem(scene, space)
	return &formulaProblem{box}, err
}

func (p *formulaProblem) describe() (Description, display) {
	f := p.space.Formula
	return Description{Size: p.dimension(), Coordinates: p.coordinates(), UsedParams: f.UsedParams(), Work: p.space.Work}, displayOf(f)
}

func readSpace(p Problem) (walk.Space, error) {
	var c checker
	c.onlyFields(p, "energy", "params", "bounds", "names", "maximize", "log")
	space := walk.Space{Axes: c.axes(p), Maximize: p.Maximize}
	scope := c.scope(p)
	if c.err != nil {
		return space, c.err
	}
	var err error
	if space.Formula, err = formula.Parse(p.Energy, scope); err != nil {
		return space, err
	}
	return space.WithParams(paramValues(p.Params))
}

func paramNames(params map[string]Param) []string { return slices.Sorted(maps.Keys(params)) }

func paramValues(params map[string]Param) []float64 {
	var values []float64
	for _, name := range paramNames(params) {
		values = append(values, params[name].Value)
	}
	return values
}

func (c *checker) axes(p Problem) []walk.Axis {
	c.lengthWithin("problem.bounds", len(p.Bounds), 1, maxDimension)
	if p.Log != nil {
		c.length("problem.log", len(p.Log), len(p.Bounds))
	}
	var axes []walk.Axis
	for k := 0; k < len(p.Bounds) && c.err == nil; k++ {
		axis := walk.Axis{Low: p.Bounds[k][0], High: p.Bounds[k][1], Log: p.Log != nil && p.Log[k]}
		c.bounds(fault.Item("problem.bounds", k), p.Bounds[k], axis.Log)
		axes = append(axes, axis)
	}
	c.require(len(walk.Free(axes)) > 0, "problem.bounds", fault.AllFixed, nil)
	return axes
}

func (c *checker) scope(p Problem) formula.Scope {
	scope := formula.Scope{Field: "problem.energy", Dimension: len(p.Bounds)}
	if p.Names == nil {
		scope.Inputs = usualNames[:min(len(usualNames), len(p.Bounds))]
	} else {
		c.length("problem.names", len(p.Names), len(p.Bounds))
	}
	for k := 0; k < len(p.Names) && c.err == nil; k++ {
		c.newName(fault.Item("problem.names", k), p.Names[k], slices.Contains(scope.Inputs, p.Names[k]))
		scope.Inputs = append(scope.Inputs, p.Names[k])
	}
	return c.withParams(scope, p)
}

func (c *checker) withParams(scope formula.Scope, p Problem) formula.Scope {
	c.lengthWithin("problem.params", len(p.Params), 0, maxParams)
	scope.Params = paramNames(p.Params)
	for i := 0; i < len(scope.Params) && c.err == nil; i++ {
		name := scope.Params[i]
		c.newName(paramField(name), name, scope.IsCoordinate(name))
		c.param(paramField(name), p.Params[name])
	}
	return scope
}

func paramField(name string) string { return "problem.params." + fault.Shorten(name) }

func (c *checker) newName(field, name string, taken bool) {
	args := fault.Args{"name": fault.Shorten(name)}
	c.require(formula.IsName(name), field, fault.BadName, args)
	c.require(!taken, field, fault.NameTaken, args)
}

func (c *checker) param(field string, p Param) {
	low, high := fill(&p.Min, -math.MaxFloat64), fill(&p.Max, math.MaxFloat64)
	c.finite(field+".min", low)
	c.finite(field+".max", high)
	c.rising(field+".max", low, high)
	c.within(field+".value", p.Value, low, high)
	c.positive(field+".step", fill(&p.Step, 1))
}
