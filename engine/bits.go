//go:build !continuous

package engine

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/spin"
)

func init() { problemKinds["bits"] = newBitsProblem }

// bitsProblem is a typed energy over bits.
type bitsProblem struct {
	*binaryProblem
	formula *formula.Formula
	work    int
}

func newBitsProblem(scene *Scene) (problem, error) {
	var c checker
	given := scene.Problem
	c.discrete(scene, flipMoves, "n", "energy", "params", "maximize")
	c.require(given.N != nil, "problem.n", fault.Missing, nil)
	n := fill(&given.N, 0)
	if c.whole("problem.n", n, 1, maxBits); c.err != nil {
		return nil, c.err
	}
	scope := c.withParams(formula.Scope{Field: "problem.energy", Dimension: n, Inputs: usualNames[:min(len(usualNames), n)]}, given)
	if c.err != nil {
		return nil, c.err
	}
	parsed, err := formula.Parse(given.Energy, scope)
	if err != nil {
		return nil, err
	}
	typed, err := spin.NewTyped(parsed, n, paramValues(given.Params), given.Maximize)
	if err != nil {
		return nil, err
	}
	binary, err := newBinaryProblem(scene, typed)
	return &bitsProblem{binary, parsed, typed.Work()}, err
}

func (p *bitsProblem) describe() Description {
	return Description{Size: p.dimension(), UsedParams: p.formula.UsedParams(), Work: p.work, Typeset: publishMarkup(p.formula.Typeset())}
}
