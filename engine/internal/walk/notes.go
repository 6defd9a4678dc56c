package walk

import (
	"math"
	"sort"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// note records the first few chains at one adaptation, for a [guide].
type note struct {
	// places holds their states, one after another, in the units of a step.
	places []float64
	// ranked holds their numbers, from the lowest energy up.
	ranked []int
}

// adaptLines tunes the step of each axis that has been tried enough, and takes a new note.
func (p *Population) adaptLines() {
	const (
		enough          = 16
		target, damping = 0.35, 0.2
		finest          = 0x1p-80 // of the width
		notesKept       = 4
	)
	g := p.guide
	for k, axis := range g.axes {
		if axis.proposals >= enough {
			scale := axis.scale * (axis.accepted/axis.proposals + damping) / (target + damping)
			width := p.space.Axes[k].Width()
			g.axes[k] = axisStep{scale: min(max(scale, width*finest, math.SmallestNonzeroFloat64), width)}
		}
	}
	g.notes = append([]note{p.takeNote()}, g.notes[:min(len(g.notes), notesKept-1)]...)
}

func (p *Population) takeNote() note {
	const mostChains = 128
	chains, n := min(p.memory.Lanes, mostChains), len(p.space.Axes)
	taken := note{make([]float64, 0, chains*n), make([]int, chains)}
	energies := make([]float64, chains)
	for chain := range chains {
		taken.places = p.appendState(taken.places, p.columns.state, chain)
		taken.ranked[chain], energies[chain] = chain, p.memory.Get(p.columns.energy, chain)
	}
	sort.SliceStable(taken.ranked, func(i, j int) bool { return energies[taken.ranked[i]] < energies[taken.ranked[j]] })
	for k, axis := range p.space.Axes {
		if axis.Log {
			p.guide.takeLogarithms(taken.places[k:], n, energies)
		}
	}
	return taken
}

// takeLogarithms replaces as many values, a stride apart, as the buffer has room for.
func (g *guide) takeLogarithms(values []float64, stride int, buffer []float64) {
	if g.logarithm == nil {
		g.logarithm = lane.NewFunction(lane.Interpret, 1, func(b *lane.Builder, x lane.Column) lane.F64 {
			return numeric.Log(b.Load(x))
		})
	}
	g.logarithm.Map(buffer, func(i int, x []float64) { x[0] = values[i*stride] })
	for i, logarithm := range buffer {
		values[i*stride] = logarithm
	}
}
