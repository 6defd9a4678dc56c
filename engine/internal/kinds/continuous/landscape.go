package continuous

import (
	"math"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/scene"
)

func (p *Box) OnGrid(grid scene.Grid, backend lane.Backend) ([]float64, error) {
	space := p.space
	if err := checkGrid(grid, space, limit.Cells); err != nil {
		return nil, err
	}

	centres, cells := make([][]float64, len(grid.Axes)), 1
	for i, k := range grid.Axes {
		interpolate := walk.Axis{Low: grid.Window[i][0], High: grid.Window[i][1], Log: space.Axes[k].Log}.Interpolator()
		for cell := range grid.Size[i] {
			centres[i] = append(centres[i], interpolate((float64(cell)+0.5)/float64(grid.Size[i])))
		}
		cells *= grid.Size[i]
	}
	through := grid.Through
	for k := len(through); k < len(space.Axes); k++ {
		through = append(through, space.Axes[k].Interpolator()(0.5))
	}

	energies := make([]float64, cells)
	// Cells are asked for in order, so counting saves two divisions for each.
	var place [2]int
	space.Function(backend).Map(energies, func(cell int, state []float64) {
		if cell == 0 {
			copy(state, through)
		}
		for i, k := range grid.Axes {
			state[k] = centres[i][place[i]]
		}
		if place[0]++; place[0] == grid.Size[0] {
			place = [2]int{0, place[1] + 1}
		}
	})
	return energies, nil
}

func (p *Box) AtStates(states []float64, backend lane.Backend) ([]float64, error) {
	var c check.Checker
	count := len(states) / p.Dimension()
	c.State("states", states, count*p.Dimension())
	if checkCells(&c, "states", float64(count), p.space); c.Err != nil {
		return nil, c.Err
	}
	return walk.Evaluate(p.space.Function(backend), states, p.Dimension()).Energies, nil
}

func checkCells(c *check.Checker, field string, cells float64, space walk.Space) {
	affordable := min(limit.Cells, math.Floor(limit.Work/float64(space.Work)))
	c.Require(cells <= affordable, field, fault.GridTooCostly, fault.Args{"limit": affordable, "cells": cells})
}

func checkGrid(grid scene.Grid, space walk.Space, maxAlongAxis int) error {
	var c check.Checker
	checkWindow(&c, "grid", grid.Axes, grid.Window, space.Axes)
	c.Length("grid.window", len(grid.Window), len(grid.Axes))
	c.Length("grid.size", len(grid.Size), len(grid.Axes))
	c.Require(grid.Constraint == nil, "grid.constraint", fault.NoSlack, nil)
	if grid.Through != nil {
		c.State("grid.through", grid.Through, len(space.Axes))
	}
	cells := 1.0
	for i, size := range grid.Size {
		c.Whole(fault.Item("grid.size", i), size, 1, maxAlongAxis)
		cells *= float64(size)
	}
	checkCells(&c, "grid.size", cells, space)
	return c.Err
}

// checkWindow checks one or two coordinates to draw and, unless they are nil, their ranges.
func checkWindow(c *check.Checker, field string, shown []int, ranges [][2]float64, axes []walk.Axis) {
	c.LengthWithin(field+".axes", len(shown), 1, 2)
	c.Indexes(field+".axes", shown, len(axes))
	if ranges != nil {
		c.Length(field+".window", len(ranges), len(shown))
	}
	for i := 0; i < len(ranges) && c.Err == nil; i++ {
		c.Interval(fault.Item(field+".window", i), ranges[i], axes[shown[i]].Log)
	}
}
