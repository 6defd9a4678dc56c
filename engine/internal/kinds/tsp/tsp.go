// Package tsp has the kind for the travelling salesman problem: round trips and open paths, over distances that may be
// asymmetric.
package tsp

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/formats/cities"
	"github.com/anneal/anneal/engine/internal/kinds/tsp/tour"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// Kind is the kind "tsp".
var Kind = &problem.Kind{
	Name: name, TypeName: "TourProblem",
	Doc:       "The cities of a TSPLIB file, a table of points or a matrix of distances. A state lists them, counted from 0, in the order of the tour.",
	Required:  []string{"data"},
	Optional:  []string{"open", "first", "last"},
	Proposals: []string{twoOpt, neighbours},
	New:       newTSP,
	Example: func(scene.Proposal) scene.Problem {
		return scene.Problem{Kind: name, Data: "x,y\n0,0\n0,1\n1,0\n1,1"}
	},
}

const name, twoOpt, neighbours = "tsp", "two-opt", "neighbours"

type tsp struct {
	cities   *instance
	route    tour.Route
	start    []cities.City
	proposal string
	// isCoupled is true if the method makes the chains act on one another.
	isCoupled bool
}

func newTSP(s *scene.Scene) (problem.Problem, error) {
	var c check.Checker
	if discrete.CheckScene(&c, s, []string{neighbours, twoOpt}); c.Err != nil {
		return nil, c.Err
	}
	read, err := instances.Read(s.Problem.Data)
	if err != nil {
		return nil, err
	}
	method := scene.MethodNamed(s.Method)
	p := &tsp{cities: read, proposal: s.Proposal.Kind, isCoupled: method.Resampled || method.Tempered}
	if p.route = checkRoute(&c, s.Problem, read.Map); c.Err == nil && s.Start != nil {
		p.start = p.checkTour(&c, "start", s.Start)
	}
	return p, c.Err
}

func (p *tsp) Dimension() int { return p.cities.Count() }

func (p *tsp) Landscape() problem.Landscape { return nil }

// Cost is an average over a run. The segments that are reversed grow with the tour.
func (p *tsp) Cost() (work float64, bytes int) {
	const bytesInResult = 8
	n := p.cities.Count()
	perProposal := 700 + n/20
	switch {
	case p.proposal == twoOpt && (p.route.Open || p.cities.Asymmetric):
		perProposal = 100
	case p.proposal == twoOpt:
		perProposal = 50
	case p.cities.Asymmetric:
		perProposal = 1000 + n/2
	}
	return float64(n * perProposal), n * (tour.Bytes(p.cities.Map) + bytesInResult)
}

// DefaultSize gives a large tour one chain, since one long run does more for it than several short ones.
func (p *tsp) DefaultSize() (chains, sweeps int) {
	const citiesInAllChains, maxChains, coupledChains = 1000, 16, 32
	n := p.cities.Count()
	chains, sweeps = min(max(1, citiesInAllChains/n), maxChains), min(max(1000, 40*n), 10_000)
	if p.isCoupled {
		chains = coupledChains
	}
	if p.proposal == twoOpt {
		sweeps = max(sweeps, n*n) // it pairs a city with a near one only by chance
	}
	return chains, sweeps
}

func (p *tsp) Evaluate(state []float64) (float64, error) { return p.length("state", state) }

func (p *tsp) length(field string, state []float64) (float64, error) {
	var c check.Checker
	order := p.checkTour(&c, field, state)
	if c.Err != nil {
		return 0, c.Err
	}
	return p.cities.Distance(p.route.Length(p.cities.Map, order)), nil
}

func (p *tsp) Describe(d *problem.Details) {
	d.Labels, d.Nodes, d.Points = slices.Clone(p.cities.Labels), slices.Clone(p.cities.Nodes), slices.Clone(p.cities.drawing())
	d.SearchOnly, d.Editable = p.proposal != twoOpt, p.cities.Plain
	d.LengthUnit, d.Asymmetric = p.cities.LengthUnit, p.cities.Asymmetric
}

// cycles returns the map on which the chains move.
func (p *tsp) cycles() cycleMap {
	if p.route.Open {
		return p.cities.withDepot
	}
	return p.cities.closed
}

func (p *tsp) AutomaticSchedule(s *scene.Scene, _ lane.Backend) ([]schedule.Point, int64, error) {
	if p.cities.Asymmetric {
		return tour.Cooling(p.cities.Map, p.cycles().reduced().Roads(), *s.Sweeps), 0, nil
	}
	return tour.Cooling(p.cities.Map, p.cities.neighbours(), *s.Sweeps), 0, nil
}

// lengths is the map that chains measure on. two-opt reads a table at random, and once that outgrows the cache a
// straight distance is quicker to compute.
func (p *tsp) lengths() *cities.Map {
	const mostInCache = 256
	if p.proposal == twoOpt && !p.route.Open && p.cities.Plain && p.cities.Count() > mostInCache {
		return p.cities.Map
	}
	return p.cycles().tabulated()
}

func (p *tsp) move() tour.Move {
	switch {
	case p.proposal == twoOpt:
		return tour.TwoOpt(p.lengths(), p.route)
	case p.cities.Asymmetric:
		return tour.Directed(p.cycles().reduced())
	}
	return tour.Neighbours(p.lengths(), p.route, p.cities.neighbours())
}

func (p *tsp) Populate(chains int, seed int64, _ lane.Backend) (problem.Start, error) {
	random := numeric.NewSplitMix(seed, numeric.ForStarts)
	tours := make([][]cities.City, chains)
	for i := range tours {
		if p.start == nil {
			tours[i] = p.route.Shuffled(p.cities.Map, random)
		} else {
			tours[i] = slices.Clone(p.start)
		}
	}
	start := problem.Start{Origin: problem.UnknownOrigin(chains), Evaluations: int64(chains)}
	if p.proposal == twoOpt && p.start == nil && p.isCoupled {
		start.Origin.LogVolume = p.route.LogCount(p.cities.Map)
	}
	start.Population = tour.NewChains(p.lengths(), p.route, p.move(), tours, seed)
	return start, nil
}

// maxLiveLegs is the most cities whose legs are measured before the run ends. With more, playback would lose frames.
const maxLiveLegs = 1000

// AddToResult gives the best tour its legs.
func (p *tsp) AddToResult(res *result.Result) {
	if len(res.Best.State) > maxLiveLegs && res.Sweep < *res.Scene.Sweeps {
		return
	}
	order := make([]cities.City, len(res.Best.State))
	for stop, city := range res.Best.State {
		order[stop] = cities.City(city)
	}
	res.Best.Legs = p.route.Legs(p.cities.Map, order)
}

func (p *tsp) WithSliders(given scene.Problem, values map[string]float64) (scene.Problem, []float64, error) {
	return scene.WithParamValues(given, values)
}

// Diagnose leaves out the automatic schedule's first point, which is far above the temperatures that decide a tour.
func (p *tsp) Diagnose(run *diagnose.Run) {
	discrete.Diagnose(run, p, math.Ldexp(1, p.Dimension()), func() []schedule.Point { return run.AutomaticSchedule()[1:] })
}
