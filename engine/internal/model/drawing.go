package model

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/problem"
)

// drawing is a [problem.Drawing]. It evaluates only the numbers that an unknown enters.
type drawing struct {
	// still has the numbers that never change. Entry places[k] is the value of nodes[k].
	still     []float64
	places    []int
	nodes     []graph.Node
	evaluator *graph.Evaluator
	layers    []problem.Layer
	// work is that of the evaluator.
	work int
}

func newDrawing(picture *formula.Picture) *drawing {
	d := &drawing{still: []float64{}}
	for _, layer := range picture.Layers {
		placed := len(d.places)
		for _, n := range layer.Numbers {
			value, isConstant := picture.Value(n)
			if !isConstant {
				d.places, d.nodes = append(d.places, len(d.still)), append(d.nodes, n)
			}
			d.still = append(d.still, value)
		}
		d.layers = append(d.layers, problem.Layer{
			Shape: layer.Shape, Count: len(layer.Numbers) / formula.ShapeNumbers, Moves: len(d.places) > placed,
			Colours: layer.Colours, Texts: layer.Texts,
		})
	}
	d.evaluator = picture.NewEvaluator(d.nodes...)
	for _, n := range d.evaluator.Cone {
		d.work += 1 + picture.Work(n)
	}
	return d
}

func (d *drawing) Shapes(state []float64) []float64 {
	d.evaluator.At(state)
	numbers := slices.Clone(d.still)
	for k, n := range d.nodes {
		numbers[d.places[k]] = d.evaluator.Values[n]
	}
	return numbers
}

func (d *drawing) Layers() []problem.Layer { return d.layers }

func (d *drawing) Work() int { return d.work + len(d.still) }
