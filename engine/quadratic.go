//go:build !continuous

package engine

import (
	"slices"
	"sync"

	"github.com/anneal/anneal/engine/internal/pairs"
	"github.com/anneal/anneal/engine/internal/spin"
)

func init() { problemKinds["maxcut"], problemKinds["qubo"] = newCutProblem, newQUBOProblem }

// weighted is a file of weights on pairs, and what is made from it once for all runs.
type weighted struct {
	pairs.Weights
	form *spin.Quadratic
	// Only a QUBO can be negated.
	negated func() *spin.Quadratic
}

var (
	graphs = dataCache[*weighted]{parse: func(data string) (*weighted, error) {
		file, err := pairs.ReadGraph(data)
		if err != nil {
			return nil, err
		}
		form := spin.NewCut(len(file.Labels), file.Terms)
		return &weighted{Weights: file, form: form}, nil
	}}
	qubos = dataCache[*weighted]{parse: func(data string) (*weighted, error) {
		file, err := pairs.ReadQUBO(data)
		if err != nil {
			return nil, err
		}
		form := spin.NewQUBO(len(file.Labels), file.Terms)
		return &weighted{Weights: file, form: form, negated: sync.OnceValue(form.Negated)}, nil
	}}
)

// quadraticProblem is a cut or a QUBO.
type quadraticProblem struct {
	*binaryProblem
	file *weighted
}

func newCutProblem(scene *Scene) (problem, error) { return newQuadraticProblem(scene, &graphs, "data") }

func newQUBOProblem(scene *Scene) (problem, error) {
	return newQuadraticProblem(scene, &qubos, "data", "maximize")
}

func newQuadraticProblem(scene *Scene, files *dataCache[*weighted], fields ...string) (problem, error) {
	var c checker
	if c.discrete(scene, flipMoves, fields...); c.err != nil {
		return nil, c.err
	}
	file, err := files.read(scene.Problem.Data)
	if err != nil {
		return nil, err
	}
	form := file.form
	if scene.Problem.Maximize {
		form = file.negated()
	}
	binary, err := newBinaryProblem(scene, form)
	return &quadraticProblem{binary, file}, err
}

func (p *quadraticProblem) describe() (Description, display) {
	d := Description{Size: p.dimension(), Labels: slices.Clone(p.file.Labels), Entries: make([]float64, 0, 3*len(p.file.Terms))}
	for _, term := range p.file.Terms {
		d.Entries = append(d.Entries, float64(term.I), float64(term.J), term.Weight)
	}
	return d, display{}
}
