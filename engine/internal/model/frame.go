package model

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
)

// describePicture finds the frame and the scales of colour from a fixed sample of random states. The frame is nil if no
// shape was defined in any of them.
func describePicture(picture *formula.Picture, m *graph.Model) (layers []problem.Layer, frame []float64) {
	const fewest, most, budget = 4, 128, 2_000_000
	d, random := newDrawing(picture), numeric.NewSplitMix(0, numeric.ForInspection)
	var across, up spread
	colours := make([]spread, len(picture.Layers))
	for range min(most, max(fewest, budget/(d.Work()+m.Dimension))) {
		numbers := d.Shapes(m.RandomState(random))
		for i, layer := range picture.Layers {
			for shape := range slices.Chunk(numbers[:len(layer.Numbers)], formula.ShapeNumbers) {
				if x1, y1, x2, y2 := corners(layer.Shape, shape); check.IsFinite(x1 + y1 + x2 + y2) {
					across.include(x1, x2)
					up.include(y1, y2)
					colours[i].include(shape[formula.ShapeColour])
				}
			}
			numbers = numbers[len(layer.Numbers):]
			colours[i].endState()
		}
		across.endState()
		up.endState()
	}
	if len(across.lows) > 0 {
		frame = slices.Concat(across.typical(), up.typical())
	}
	bounder := &graph.Bounder{Graph: picture.Graph, Domains: m.Domains()}
	for i, layer := range picture.Layers {
		d.layers[i].Scale = colourScale(layer, &colours[i], bounder)
	}
	return d.layers, frame
}

// corners returns two opposite corners of the box around a shape. A sphere is seen along z.
func corners(shape string, n []float64) (x1, y1, x2, y2 float64) {
	radius := 0.0
	switch shape {
	case "line":
		return n[0], n[1], n[2], n[3]
	case "rect":
		return n[0], n[1], n[0] + n[2], n[1] + n[3]
	case "circle":
		radius = n[2]
	case "sphere":
		radius = n[3]
	}
	return n[0] - radius, n[1] - radius, n[0] + radius, n[1] + radius
}

// colourScale is nil unless the colour is a computed number. If that can take only a few whole values, the scale has
// them all, since an answer may have one that random states seldom do.
func colourScale(layer formula.Layer, sampled *spread, bounder *graph.Bounder) *problem.ColourScale {
	const fewValues = 12
	if layer.ColourLabel == "" {
		return nil
	}
	scale := &problem.ColourScale{Label: layer.ColourLabel, Whole: true}
	low, high := math.Inf(1), math.Inf(-1)
	for shape := range slices.Chunk(layer.Numbers, formula.ShapeNumbers) {
		bounds := bounder.Of(shape[formula.ShapeColour])
		low, high = min(low, bounds.Low), max(high, bounds.High)
		scale.Whole = scale.Whole && bounder.Graph.IsWhole(shape[formula.ShapeColour])
	}
	if scale.Whole && low <= high && high-low < fewValues {
		scale.Low, scale.High = low, high
	} else if len(sampled.lows) > 0 {
		ends := sampled.typical()
		scale.Low, scale.High = ends[0], ends[1]
	}
	return scale
}

// spread gathers the least and the greatest of some finite numbers in each of several states.
type spread struct {
	lows, highs []float64
	isOpen      bool // the last entries are of the current state
}

func (s *spread) include(values ...float64) {
	for _, x := range values {
		if last := len(s.lows) - 1; check.IsFinite(x) && s.isOpen {
			s.lows[last], s.highs[last] = min(s.lows[last], x), max(s.highs[last], x)
		} else if check.IsFinite(x) {
			s.lows, s.highs, s.isOpen = append(s.lows, x), append(s.highs, x), true
		}
	}
}

func (s *spread) endState() { s.isOpen = false }

// typical returns the ends of all the numbers, except those of states that reach far beyond the middle eight tenths,
// as near a pole. There must be a state.
func (s *spread) typical() []float64 {
	slices.Sort(s.lows)
	slices.Sort(s.highs)
	tenth := len(s.lows) / 10
	low, high := s.lows[tenth], s.highs[len(s.highs)-1-tenth]
	reach := high - low
	first := slices.IndexFunc(s.lows, func(x float64) bool { return reach == 0 || x >= low-reach })
	last := len(s.highs) - 1
	for reach > 0 && s.highs[last] > high+reach {
		last--
	}
	return []float64{s.lows[first], s.highs[last]}
}
