// Package model reads a problem whose formula has unknowns of its own, constraints or a drawing, and gives its answer
// and its picture. The kinds that solve such problems share it.
package model

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
)

// Model is a checked problem. It never changes, so runs share it.
type Model struct {
	*graph.Model
	// read is the problem that it was read from, and params has the values of its parameters.
	read     scene.Problem
	params   []float64
	parsed   *formula.Model
	unrolled *formula.Unrolled
	// summary is made when it is first needed.
	summary func() summary
}

var latest atomic.Pointer[Model]

// Read checks and unrolls a problem of the kind "formula" or "bits". Coordinates become real unknowns, and bits whole
// ones. It remembers the latest problem, since a page describes and starts the same one again and again.
func Read(p scene.Problem) (*Model, error) {
	var c check.Checker
	coordinates, dimension := coordinatesOf(&c, p)
	scope := scene.CheckNames(&c, p, dimension)
	if c.Err != nil {
		return nil, c.Err
	}
	m := &Model{read: scene.Clone(scene.Scene{Problem: p}).Problem, params: scene.ParamValues(p.Params)}
	var err error
	if known := latest.Load(); known == nil || !known.hasFormulaOf(p) {
		m.parsed, err = formula.ParseModel(p.Energy, scope)
	} else if m.parsed = known.parsed; slices.Equal(known.params, m.params) {
		return known, nil
	}
	if err == nil {
		m.unrolled, err = m.parsed.Unroll(m.params, coordinates)
	}
	if err != nil {
		return nil, err
	}
	m.Model, m.summary = m.unrolled.Model, sync.OnceValue(m.summarize)
	latest.Store(m)
	return m, nil
}

// hasFormulaOf reports whether a problem differs from the model's at most in the values of its parameters.
func (m *Model) hasFormulaOf(p scene.Problem) bool {
	q := m.read
	return p.Kind == q.Kind && p.Energy == q.Energy && p.Maximize == q.Maximize && scene.Fill(&p.N, 0) == scene.Fill(&q.N, 0) &&
		slices.Equal(p.Bounds, q.Bounds) && slices.Equal(p.Log, q.Log) && slices.Equal(p.Names, q.Names) &&
		slices.Equal(scene.ParamNames(p.Params), scene.ParamNames(q.Params))
}

// coordinatesOf returns the unknowns that a problem's fields give it, or nil if its formula has to declare them.
func coordinatesOf(c *check.Checker, p scene.Problem) (coordinates []graph.Unknowns, dimension int) {
	if p.Kind == "bits" {
		c.Require(p.N != nil, "problem.n", fault.Missing, nil)
		n := scene.Fill(&p.N, 0)
		c.Whole("problem.n", n, 1, limit.Bits)
		bit := graph.Domain{Kind: graph.Whole, Low: 0, High: 1}
		return []graph.Unknowns{{Name: "x", Shape: []int{n}, Origin: []int{1}, Count: n, Domain: bit}}, max(n, 0)
	}
	if len(p.Bounds) == 0 {
		c.Require(len(p.Names) == 0, "problem.names", fault.UnknownWithBounds, fault.Args{"field": "names"})
		c.Require(len(p.Log) == 0, "problem.log", fault.UnknownWithBounds, fault.Args{"field": "log"})
		return nil, 0
	}
	c.LengthWithin("problem.bounds", len(p.Bounds), 1, limit.Dimension)
	if p.Log != nil {
		c.Length("problem.log", len(p.Log), len(p.Bounds))
	}
	names := scene.CoordinateNames(p.Names, len(p.Bounds))
	for k := 0; k < len(p.Bounds) && c.Err == nil; k++ {
		domain := graph.Domain{Low: p.Bounds[k][0], High: p.Bounds[k][1], Log: p.Log != nil && p.Log[k]}
		c.Bounds(fault.Item("problem.bounds", k), p.Bounds[k], domain.Log)
		coordinates = append(coordinates, graph.Unknowns{Name: names[k], First: k, Count: 1, Domain: domain})
	}
	return coordinates, len(p.Bounds)
}

// IsModel reports, without unrolling it, whether a formula has "unknown", "subject to" or "draw".
func IsModel(p scene.Problem) bool {
	if known := latest.Load(); known != nil && known.hasFormulaOf(p) {
		return !known.OnlyDraws() || known.unrolled.Picture != nil
	}
	return scene.Skim(p).IsModel
}

// HasBounds reports whether the unknowns are the coordinates of a problem with bounds.
func (m *Model) HasBounds() bool { return len(m.read.Bounds) > 0 }

// OnlyDraws reports whether the formula has neither "unknown" nor "subject to".
func (m *Model) OnlyDraws() bool { return m.parsed.OnlyDraws() }

// Drawing is nil if the formula draws nothing. It belongs to one run.
func (m *Model) Drawing() problem.Drawing {
	if m.unrolled.Picture == nil {
		return nil
	}
	return newDrawing(m.unrolled.Picture)
}
