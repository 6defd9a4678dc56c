package walk

import (
	"math/bits"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// archiveEntry is a snapshot of the first few chains at one adaptation.
type archiveEntry struct {
	// coordinates holds their concatenated states, as logarithms on a logarithmic axis.
	coordinates []float64
	energies    []float64
}

// tournament returns the lowest of k random chains, where k is a random power of two up to half their number.
func (g *directionSampler) tournament(from archiveEntry) int {
	chains := len(from.energies)
	lowest := g.intN(chains)
	for range 1<<g.intN(bits.Len(uint(chains/2))) - 1 {
		if rival := g.intN(chains); from.energies[rival] < from.energies[lowest] {
			lowest = rival
		}
	}
	return lowest
}

// adaptLines tunes the step of each axis that has had enough proposals toward a target acceptance rate, and archives a
// snapshot. Only the latest few are kept, so that their differences have the shape of the wells as they are now.
func (p *Population) adaptLines() {
	const enough, target, damping, archiveLength = 16, 0.35, 0.2, 4
	g := &p.directions
	for k, axis := range g.axes {
		if axis.proposals >= enough {
			scale := axis.scale * (axis.accepted/axis.proposals + damping) / (target + damping)
			g.axes[k] = axisStep{scale: p.clampScale(k, scale)}
		}
	}
	g.archive = append([]archiveEntry{p.snapshot()}, g.archive[:min(len(g.archive), archiveLength-1)]...)
}

func (p *Population) snapshot() archiveEntry {
	const maxCoordinates = 2048
	n := len(p.space.Axes)
	chains := min(p.memory.Lanes, maxCoordinates/n)
	taken := archiveEntry{p.firstStates(chains), make([]float64, chains)}
	p.memory.Gather(p.columns.energy, taken.energies, 1)
	for k, axis := range p.space.Axes {
		if axis.Log {
			p.takeLogarithms(taken.coordinates[k:], n, chains)
		}
	}
	return taken
}

// takeLogarithms replaces count values, a stride apart.
func (p *Population) takeLogarithms(values []float64, stride, count int) {
	if p.logarithm == nil {
		p.logarithm = lane.NewFunction(lane.Interpret, 1, func(b *lane.Builder, x lane.Column) lane.F64 {
			return numeric.Log(b.Load(x))
		})
	}
	buffer := make([]float64, count)
	p.logarithm.Map(buffer, func(i int, x []float64) { x[0] = values[i*stride] })
	for i, logarithm := range buffer {
		values[i*stride] = logarithm
	}
}
