package polish

import (
	"math"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// normalise divides the objective and each constraint by its slope.
func (p *localProblem) normalise() {
	slopes := p.slopes(1+len(p.constraints), func(i int) float64 {
		if i == len(p.constraints) {
			return p.values[p.objective.node]
		}
		return p.valueOf(&p.constraints[i])
	})
	for i, slope := range slopes {
		switch {
		case !check.IsFinite(1 / slope):
		case i == len(p.constraints):
			p.objective.weight /= slope
		default:
			p.constraints[i].terms[0].weight /= slope
			p.constraints[i].terms[1].weight /= slope
		}
	}
}

// nodeSlopes has the slope of every node.
func (p *localProblem) nodeSlopes() []float64 {
	return p.slopes(len(p.values), func(n int) float64 { return p.values[n] })
}

// slopes estimates the lengths of the gradients of some quantities, all at once, from how they change between random
// points nearby. Unlike the gradient itself, that does not vanish at a stationary point. A slope is finite, and 0 if
// nothing is known. The tape is left at the current point.
func (p *localProblem) slopes(count int, quantity func(i int) float64) []float64 {
	const probes, radius = 8, 0x1p-9
	random := numeric.NewSplitMix(0, numeric.ForPilot)
	probe, previous, slopes := make([]float64, len(p.point)), make([]float64, count), make([]float64, count)
	for round := range probes + 1 {
		for i, v := range p.variables {
			low, high := max(v.low, p.point[i]-radius), min(v.high, p.point[i]+radius)
			probe[i] = low + float64(random.Unit()*(high-low))
		}
		p.moveTo(probe)
		for i := range slopes {
			value := quantity(i)
			// Two uniform draws within the radius are two thirds of it apart on average.
			if slope := math.Abs(value-previous[i]) / (probes * radius * 2 / 3); round > 0 && check.IsFinite(slopes[i]+slope) {
				slopes[i] += slope
			}
			previous[i] = value
		}
	}
	p.moveTo(p.point)
	return slopes
}
