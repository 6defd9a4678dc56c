// Package kinds lists the kinds of problem that a scene can name.
package kinds

import (
	"github.com/anneal/anneal/engine/internal/kinds/continuous"
	"github.com/anneal/anneal/engine/internal/kinds/fit"
	"github.com/anneal/anneal/engine/internal/kinds/models"
	"github.com/anneal/anneal/engine/internal/kinds/spins"
	"github.com/anneal/anneal/engine/internal/kinds/tsp"
	"github.com/anneal/anneal/engine/internal/problem"
)

// All has a row for each kind. The generated TypeScript types and JSON Schema follow it.
var All = []*problem.Kind{
	models.Formula, continuous.Function,
	models.Bits, spins.Ising, spins.MaxCut, spins.QUBO,
	tsp.Kind,
	fit.Kind,
}
