package model

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

// Parser reads the text of a plain formula.
type Parser = func(text string, scope formula.Scope) (*formula.Formula, error)

// WithDrawing returns the [problem.Kind.New] for a formula that [Model.OnlyDraws]. newPlain makes the problem that
// runs, which is the very one that it would make without the drawings.
func WithDrawing(newPlain func(*scene.Scene, Parser) (problem.Problem, error)) func(*scene.Scene) (problem.Problem, error) {
	return func(s *scene.Scene) (problem.Problem, error) {
		m, err := Read(s.Problem)
		if err != nil {
			return nil, err
		}
		// Checking a formula changes it, so the model's own cannot be shared.
		plain, err := newPlain(s, formula.ParseWithoutDrawings)
		if err != nil {
			return nil, err
		}
		return &drawn{Problem: plain, model: m}, nil
	}
}

type drawn struct {
	problem.Problem
	model   *Model
	drawing problem.Drawing
}

var _ problem.Drawn = (*drawn)(nil)

func (p *drawn) Describe(d *problem.Details) {
	p.Problem.Describe(d)
	p.model.describeStatements(d)
	d.Instructions += p.model.pictureInstructions()
}

func (p *drawn) WithSliders(given scene.Problem, values map[string]float64) (scene.Problem, []float64, error) {
	changed, params, err := p.Problem.WithSliders(given, values)
	if err == nil {
		_, err = Read(changed)
	}
	return changed, params, err
}

func (p *drawn) AddToResult(res *result.Result) {
	p.Problem.AddToResult(res)
	if params := scene.ParamValues(res.Scene.Problem.Params); !slices.Equal(params, p.model.params) {
		// These values passed WithSliders, so they can be read.
		if m, err := Read(res.Scene.Problem); err == nil {
			p.model, p.drawing = m, nil
		}
	}
}

func (p *drawn) Drawing() problem.Drawing {
	if p.drawing == nil {
		p.drawing = p.model.Drawing()
	}
	return p.drawing
}
