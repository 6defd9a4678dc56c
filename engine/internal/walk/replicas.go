package walk

import "github.com/anneal/anneal/engine/internal/lane"

// These methods make a population [sampler.Replicas].

// Standing reads a chain's energy, and the proposals that it has accepted since the run began.
func (p *Population) Standing(chain int) (energy float64, accepted int64) {
	return p.memory.Get(p.columns.energy, chain), p.count(p.columns.accepted, chain)
}

// Copy gives one chain the state and energy of another.
func (p *Population) Copy(to, from int) {
	for k := range p.space.Axes {
		x := p.memory.Get(p.columns.state.At(k), from)
		p.memory.Set(p.columns.state.At(k), to, x)
		p.memory.Set(p.columns.tried.At(k), to, x)
	}
	p.memory.Set(p.columns.energy, to, p.memory.Get(p.columns.energy, from))
}

// SetTemperature needs [Manner.Tempered].
func (p *Population) SetTemperature(chain int, temperature float64) {
	p.memory.Set(p.columns.ownTemperature, chain, temperature)
}

// Exchange swaps two chains' temperatures and steps. It needs [Manner.Tempered].
func (p *Population) Exchange(a, b int) {
	swap := func(first lane.Column, count int) {
		for c := first; c < first.At(count); c++ {
			held := p.memory.Get(c, a)
			p.memory.Set(c, a, p.memory.Get(c, b))
			p.memory.Set(c, b, held)
		}
	}
	swap(p.columns.ownTemperature, 1)
	if p.proposal.Adapt {
		swap(p.columns.ownScale, len(p.space.Axes))
		swap(p.columns.reach, len(p.space.Axes))
	}
}

// AdaptAmong is [Population.Adapt] for some chains that have the same steps. It needs [Manner.Tempered].
func (p *Population) AdaptAmong(chains []int, accepted int64, sweeps int) {
	reach := make([]float64, len(p.space.Axes))
	for k := range reach {
		for _, chain := range chains {
			reach[k] += p.memory.Get(p.columns.reach.At(k), chain)
			p.memory.Set(p.columns.reach.At(k), chain, 0)
		}
	}
	scale := p.retuned(p.ScaleOf(chains[0]), reach, float64(accepted), float64(sweeps)*float64(len(chains)))
	for _, chain := range chains {
		p.setScale(chain, scale)
	}
}

// ScaleOf returns one chain's current step in each coordinate.
func (p *Population) ScaleOf(chain int) []float64 {
	if !p.tempered {
		return p.Scale()
	}
	return p.appendState(nil, p.columns.ownScale, chain)
}

func (p *Population) setScale(chain int, scale []float64) {
	for k, step := range scale {
		p.memory.Set(p.columns.ownScale.At(k), chain, step)
	}
}

func (p *Population) temperatureOf(chain int) float64 {
	if p.tempered {
		return p.memory.Get(p.columns.ownTemperature, chain)
	}
	return p.memory.Shared(p.settings.temperature)
}
