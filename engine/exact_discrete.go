//go:build !continuous

package engine

import (
	"github.com/anneal/anneal/engine/internal/sampler"
	"github.com/anneal/anneal/engine/internal/spin"
)

// enumeratedQuery checks all but the states, for a problem whose states are listed.
func (c *checker) enumeratedQuery(T float64, query ExactQuery, kind string) {
	c.exactTemperature("temperature", T)
	if len(query.Grids) > 0 {
		c.continuous("grids", "grids", kind)
	}
}

// momentsOf is finite.
func momentsOf(law *spin.Law) Boltzmann {
	return Boltzmann{
		Mean: sampler.Saturate(law.Mean), Variance: sampler.Saturate(law.Variance),
		HeatCapacity: sampler.Saturate(law.HeatCapacity), LogZ: sampler.Saturate(law.LogZ),
	}
}
