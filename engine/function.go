package engine

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/walk"
)

// functionProblem is a Go function on a box.
type functionProblem struct{ boxProblem }

// functionWork stands in for a cost that cannot be known. Timing the function would make a run depend on the clock.
const functionWork = 100

func newFunctionProblem(scene *Scene) (problem, error) {
	space, err := readFunctionSpace(scene.Problem)
	if err != nil {
		return nil, err
	}
	box, err := newBoxProblem(scene, space)
	return &functionProblem{box}, err
}

func readFunctionSpace(p Problem) (walk.Space, error) {
	var c checker
	c.require(p.Func != nil, "problem.kind", fault.NoFunction, nil)
	c.onlyFields(p, "func", "bounds", "names", "maximize", "log")
	space := walk.Space{Axes: c.axes(p), Func: p.Func, Maximize: p.Maximize, Work: functionWork}
	c.scope(p)
	return space, c.err
}

func (p *functionProblem) evaluate(state []float64) (float64, error) {
	var c checker
	if c.stateWithin("state", state, p.space.Axes); c.err != nil {
		return 0, c.err
	}
	return p.boxProblem.evaluate(state)
}

func (p *functionProblem) describe() (Description, display) {
	return Description{Size: p.dimension(), Coordinates: p.coordinates()}, display{}
}
