//go:build !continuous

package engine

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/spin"
	"github.com/anneal/anneal/engine/internal/tour"
)

func (p *tourProblem) enumerate(given Problem, backend lane.Backend) (exactLaw, error) {
	if n := p.cities.Count(); n > maxExactCities {
		return nil, fault.In("problem", fault.ExactCities, fault.Args{"size": n, "limit": maxExactCities})
	}
	var spectrum []float64
	m := p.cities.tabulated()
	for order := range tour.All(m) {
		spectrum = append(spectrum, m.Distance(m.TourLength(order)))
	}
	slices.Sort(spectrum)
	return func(T float64, query ExactQuery) (Boltzmann, error) {
		var c checker
		c.enumeratedQuery(T, query, given.Kind)
		lengths := p.lengths(&c, query.States)
		if c.err != nil {
			return Boltzmann{}, c.err
		}
		law := spin.NewLaw(spectrum, T, backend)
		b := momentsOf(law)
		if lengths != nil {
			b.Departure = departureInLength(lengths, spectrum, law.Probabilities)
		}
		return b, nil
	}, nil
}

// lengths checks some tours, given one after another, and returns their lengths in rising order.
func (p *tourProblem) lengths(c *checker, states []float64) (lengths []float64) {
	for state := range slices.Chunk(states, p.cities.Count()) {
		order := c.tour("states", state, p.cities.Count())
		lengths = append(lengths, p.cities.Distance(p.cities.TourLength(order)))
	}
	slices.Sort(lengths)
	return lengths
}

// departureInLength compares chains' lengths with a spectrum, both in rising order.
// The noise is the bound of Dvoretzky, Kiefer and Wolfowitz.
func departureInLength(lengths, spectrum, probabilities []float64) *Departure {
	const logOf40 = 3.689 // 2 over a risk of 0.05
	chains := float64(len(lengths))
	d := &Departure{Noise: math.Sqrt(logOf40 / (2 * chains))}
	expected, seen := 0.0, 0
	for i, length := range spectrum {
		expected += probabilities[i]
		if i+1 < len(spectrum) && spectrum[i+1] == length {
			continue
		}
		for seen < len(lengths) && lengths[seen] <= length {
			seen++
		}
		d.Distance = max(d.Distance, math.Abs(float64(seen)/chains-expected))
	}
	return d
}
