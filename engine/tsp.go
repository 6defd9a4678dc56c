//go:build !continuous

package engine

import (
	"math"
	"slices"
	"sync"

	"github.com/anneal/anneal/engine/internal/cities"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/schedule"
	"github.com/anneal/anneal/engine/internal/tour"
)

const twoOpt = "two-opt"

var tourMoves = []string{"neighbours", twoOpt}

func init() { problemKinds["tsp"] = newTourProblem }

// atlas is a set of cities, with what is worked out from it only when it is first needed.
type atlas struct {
	*cities.Map
	tabulated  func() *cities.Map
	neighbours func() [][]cities.Neighbour
	drawing    func() []float64
}

var atlases = dataCache[*atlas]{parse: func(data string) (*atlas, error) {
	m, err := cities.Read(data)
	if err != nil {
		return nil, err
	}
	return &atlas{m, sync.OnceValue(m.Tabulated), sync.OnceValue(m.Neighbours), sync.OnceValue(m.Drawing)}, nil
}}

// tourProblem is the symmetric travelling salesman problem. A state lists the cities in the order of their visits.
type tourProblem struct {
	discreteProblem
	cities *atlas
	start  []cities.City
	// twoOpt is true for that move, and false for "neighbours".
	twoOpt bool
	// coupled chains act on one another.
	coupled bool
}

func newTourProblem(scene *Scene) (problem, error) {
	var c checker
	if c.discrete(scene, tourMoves, "data"); c.err != nil {
		return nil, c.err
	}
	a, err := atlases.read(scene.Problem.Data)
	if err != nil {
		return nil, err
	}
	p := &tourProblem{cities: a, twoOpt: scene.Proposal.Kind == twoOpt, coupled: methods[scene.Method].couple != nil}
	if scene.Start != nil {
		p.start = c.tour("start", scene.Start, a.Count())
	}
	p.cool = func(int64, lane.Backend) ([]schedule.Point, int64, error) {
		return tour.Cooling(a.Map, a.neighbours(), *scene.Sweeps), 0, nil // the sweeps have been chosen by then
	}
	return p, c.err
}

// tour checks that a state lists each of so many cities once.
func (c *checker) tour(field string, state []float64, count int) []cities.City {
	c.length(field, len(state), count)
	order, visited := make([]cities.City, count), make([]bool, count)
	for i := 0; i < count && c.err == nil; i++ {
		x := state[i]
		if x == math.Floor(x) && x >= 0 && x < float64(count) && !visited[int(x)] {
			order[i], visited[int(x)] = cities.City(x), true
			continue
		}
		item := fault.Item(field, i)
		c.within(item, x, 0, float64(count-1))
		c.require(x == math.Floor(x), item, fault.WantWhole, nil)
		c.require(false, item, fault.Repeated, fault.Args{"value": x})
	}
	return order
}

func (p *tourProblem) dimension() int { return p.cities.Count() }

// cost is an average over a run. The stretches that are reversed grow with the tour.
func (p *tourProblem) cost() (work float64, bytes int) {
	const inResult = 8
	n := p.cities.Count()
	proposal := 700 + n/20
	if p.twoOpt {
		proposal = 50
	}
	return float64(n * proposal), n * (tour.Bytes + inResult)
}

// usualSize gives a large tour one chain, since one long run does more for it than several short ones.
func (p *tourProblem) usualSize() (chains, sweeps int) {
	const citiesInAll, mostChains, toCouple = 1000, 16, 32
	n := p.cities.Count()
	chains, sweeps = min(max(1, citiesInAll/n), mostChains), min(max(1000, 40*n), 10_000)
	if p.coupled {
		chains = toCouple
	}
	if p.twoOpt {
		sweeps = max(sweeps, n*n) // it meets a city's neighbours by chance alone
	}
	return chains, sweeps
}

func (p *tourProblem) evaluate(state []float64) (float64, error) {
	var c checker
	order := c.tour("state", state, p.cities.Count())
	if c.err != nil {
		return 0, c.err
	}
	return p.cities.Distance(p.cities.TourLength(order)), nil
}

func (p *tourProblem) describe() (Description, display) {
	return Description{
		Size: p.cities.Count(), Labels: slices.Clone(p.cities.Labels), Nodes: slices.Clone(p.cities.Nodes),
		Points: slices.Clone(p.cities.drawing()), SearchOnly: !p.twoOpt,
	}, display{Editable: p.cities.Plain}
}

func (p *tourProblem) populate(chains int, seed int64, _ lane.Backend) (population, error) {
	m, random := p.cities.tabulated(), numeric.NewSplitMix(seed, numeric.ForStarts)
	tours := make([][]cities.City, chains)
	for i := range tours {
		if p.start == nil {
			tours[i] = tour.Shuffled(m, random)
		} else {
			tours[i] = slices.Clone(p.start)
		}
	}
	p.spent += int64(chains)
	p.began = unknownOrigin(chains)
	if !p.twoOpt {
		return tour.NewChains(m, tour.Neighbours(m, p.cities.neighbours()), tours, seed), nil
	}
	if p.start == nil && p.coupled {
		p.began.LogVolume = tour.LogCount(m.Count())
	}
	return tour.NewChains(m, tour.TwoOpt(m), tours, seed), nil
}

// examine judges a run by the temperatures that decide a tour. The opening of the automatic schedule is far hotter.
func (p *tourProblem) examine(e *ending, whole problem) {
	p.cooled = tour.Cooling(p.cities.Map, p.cities.neighbours(), *e.Scene.Sweeps)[1:]
	p.discreteProblem.examine(e, whole)
}
