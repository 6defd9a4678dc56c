package run

import (
	"github.com/anneal/anneal/engine/internal/autotune"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// The calls that ask about a problem without running it.

// Describe checks a scene, and says what the engine reads in it.
func (e Engine) Describe(s scene.Scene) (*problem.Details, error) {
	plan, err := e.Plan(s)
	if err != nil {
		return nil, err
	}
	d := &problem.Details{Capabilities: plan.Kind.Capabilities(), Sign: plan.sign(), Sliders: plan.Scene.Problem.Params}
	d.Size = plan.Problem.Dimension()
	plan.Problem.Describe(d)
	d.Cost = plan.estimateCost(d.Instructions)
	return d, nil
}

// estimateCost has its factors from the peak memory and the time of such runs on the page, in Chromium.
func (p *Plan) estimateCost(instructions int) problem.RunCost {
	const (
		copiesOfChains                         = 5 // with checkpoints, and the results on their way to the picture
		bytesPerInstruction, opsPerInstruction = 8000, 90_000
		bytesPerCharacter, opsPerCharacter     = 30, 400
	)
	work, bytesPerChain := p.Problem.Cost()
	chains, code, data := float64(*p.Scene.Chains), float64(instructions), float64(len(p.Scene.Problem.Data))
	bytes := float64(copiesOfChains*chains*float64(bytesPerChain)) + float64(bytesPerInstruction*code) + float64(bytesPerCharacter*data)
	return problem.RunCost{
		Megabytes: bytes / autotune.Megabyte,
		Setup:     float64(opsPerInstruction*code) + float64(opsPerCharacter*data),
		Sweep:     chains * work,
		Sweeps:    *p.Scene.Sweeps,
	}
}

// Evaluate returns the energy of one state.
func (e Engine) Evaluate(s scene.Scene, state []float64) (float64, error) {
	plan, err := e.Plan(s)
	if err != nil {
		return 0, err
	}
	return plan.Problem.Evaluate(state)
}

// Landscape returns a problem's energies on a grid.
func (e Engine) Landscape(p scene.Problem, grid scene.Grid) ([]float64, error) {
	landscape, err := e.landscapeOf(p, "landscape")
	if err != nil {
		return nil, err
	}
	return landscape.OnGrid(grid, e.newCompiler().compile)
}

// Tabulate returns a problem's energies at some states, given one after another.
func (e Engine) Tabulate(p scene.Problem, states []float64) ([]float64, error) {
	landscape, err := e.landscapeOf(p, "tabulate")
	if err != nil {
		return nil, err
	}
	return landscape.AtStates(states, e.newCompiler().compile)
}

func (e Engine) landscapeOf(p scene.Problem, call string) (problem.Landscape, error) {
	kind, err := e.kindOf(p)
	if err != nil {
		return nil, err
	}
	if !kind.HasLandscape {
		return nil, problem.NeedsCoordinates("problem.kind", call, p.Kind)
	}
	checked, err := newProblem(kind, &scene.Scene{Problem: p})
	if err != nil {
		return nil, err
	}
	return checked.Landscape(), nil
}

// Limits returns the limits on input by name.
func Limits() map[string]float64 {
	return map[string]float64{
		"formulaLength": formula.MaxLength, "nesting": formula.MaxNesting, "definitions": formula.MaxDefinitions,
		"work": formula.MaxWork, "instructions": formula.MaxCode, "points": schedule.MaxPoints,
		"indexes": formula.MaxIndexes, "text": formula.MaxTextLength, "statements": formula.MaxStatements,
		"unknowns": formula.MaxUnknowns, "whole": formula.MaxWhole, "constraints": formula.MaxInstances, "shapes": formula.MaxShapes,
		"repeats": formula.MaxRepeats, "modelSteps": formula.MaxSteps, "modelSize": formula.MaxGraphSize,
		"chains": limit.Chains, "sweeps": limit.Sweeps, "rungs": limit.Rungs, "watched": limit.Watched,
		"sweepWork": limit.Work, "megabytes": limit.Megabytes, "title": limit.Title, "caption": limit.Caption,
		"dimension": limit.Dimension, "params": limit.Params, "cells": limit.Cells, "data": limit.Data,
		"bits": limit.Bits, "side": limit.Side, "exactBits": limit.ExactBits,
		"spins": limit.Spins, "terms": limit.Terms, "weight": limit.Weight,
		"fitRows": limit.FitRows, "fitColumns": limit.FitColumns, "fitUnknowns": limit.FitUnknowns, "fitWork": limit.FitWork,
		"cities": limit.Cities, "matrixCities": limit.MatrixCities, "exactCities": limit.ExactCities,
	}
}
