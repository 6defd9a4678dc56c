package spins

import (
	"reflect"
	"slices"
	"sync"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kinds/spins/spin"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
)

// latestSpectrum saves listing the states again for each temperature of a curve.
var latestSpectrum struct {
	sync.Mutex
	problem  scene.Problem
	energies []float64
}

func (p *base) Exact(backend lane.Backend) (problem.Exact, error) {
	n := p.model.Size()
	if n > limit.ExactBits {
		return nil, fault.In("problem", fault.ExactBits, fault.Args{"size": n, "limit": limit.ExactBits})
	}
	// A file that repeats its pairs has far more links than its few bits suggest.
	halfFlipped, _ := p.model.Cost(spin.Move{Each: 0.5}) // and then flipped back
	if work, affordable := int(halfFlipped)/n, int(limit.Work)>>n; work > affordable {
		return nil, fault.In("problem.data", fault.ExactTooCostly, fault.Args{"work": work, "limit": affordable})
	}
	latestSpectrum.Lock()
	defer latestSpectrum.Unlock()
	if !reflect.DeepEqual(p.given, latestSpectrum.problem) {
		latestSpectrum.problem, latestSpectrum.energies = p.given, p.model.Spectrum()
	}
	digits := discrete.Digits{Radices: slices.Repeat([]int{2}, n), Dimension: n, Index: p.indexOf, AreBits: true, FlipEach: p.move.Each}
	return &discrete.Enumeration{
		Kind: p.given.Kind, Proposal: p.proposalKind, Energies: latestSpectrum.energies, Backend: backend, Extend: digits.Extend,
	}, nil
}

func (p *base) indexOf(c *check.Checker, states []float64, first int) (index int) {
	for k, x := range states[first:][:p.model.Size()] {
		discrete.CheckBit(c, "states", first+k, x)
		if x == 1 {
			index |= 1 << k
		}
	}
	return index
}
