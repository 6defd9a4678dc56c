// Package model reads a problem whose formula has unknowns of its own, constraints or a drawing, and gives its answer
// and its picture. The kinds that solve such problems share it.
package model

import (
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

// Model is a checked problem. It never changes, so runs share it.
type Model struct {
	*graph.Model
}

// Read checks and unrolls a problem of the kind "formula" or "bits". Coordinates become real unknowns, and bits whole
// ones. It remembers the latest problem, since a page describes and starts the same one again and again.
func Read(p scene.Problem) (*Model, error) { panic("to be written") }

// IsModel reports, without unrolling it, whether a formula has "unknown", "subject to" or "draw".
func IsModel(p scene.Problem) bool { panic("to be written") }

// Describe sets all that follows from the formula.
func (m *Model) Describe(d *problem.Details) { panic("to be written") }

// Answers returns what adds Feasible, Values and Constraints to a run's best state, and replaces its Energy, all by a
// fresh evaluation. It evaluates again only when the state has changed, and belongs to one run.
func (m *Model) Answers() func(best *result.Best) { panic("to be written") }

// Drawing is nil if the formula draws nothing. It belongs to one run.
func (m *Model) Drawing() problem.Drawing { panic("to be written") }
