package engine

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/walk"
)

// formulaProblem is a typed energy on a box.
type formulaProblem struct {
	space    walk.Space
	names    []string
	start    []float64
	proposal walk.Proposal
}

var usualNames = []string{"x", "y", "z"}

func newFormulaProblem(scene *Scene) (problem, error) {
	space, err := readSpace(scene.Problem)
	if err != nil {
		return nil, err
	}
	var c checker
	if scene.Start != nil {
		c.state("start", scene.Start, len(space.Axes))
		for k := 0; k < len(space.Axes) && c.err == nil; k++ {
			c.within(fault.Item("start", k), scene.Start[k], space.Axes[k].Low, space.Axes[k].High)
		}
	}
	c.view(scene.View, space.Axes)
	if c.err != nil {
		return nil, c.err
	}
	proposal, err := fillProposal(&scene.Proposal, space.Axes)
	return &formulaProblem{space: space, names: scene.Problem.Names, start: scene.Start, proposal: proposal}, err
}

func readSpace(p Problem) (walk.Space, error) {
	var c checker
	space := walk.Space{Axes: c.axes(p), Maximize: p.Maximize}
	scope := c.scope(p)
	if c.err != nil {
		return space, c.err
	}
	var err error
	if space.Formula, err = formula.Parse(p.Energy, scope); err != nil {
		return space, err
	}
	return space.WithParams(paramValues(p.Params))
}

func paramNames(params map[string]Param) []string { return slices.Sorted(maps.Keys(params)) }

func paramValues(params map[string]Param) []float64 {
	var values []float64
	for _, name := range paramNames(params) {
		values = append(values, params[name].Value)
	}
	return values
}

func (c *checker) axes(p Problem) []walk.Axis {
	c.lengthWithin("problem.bounds", len(p.Bounds), 1, maxDimension)
	if p.Log != nil {
		c.length("problem.log", len(p.Log), len(p.Bounds))
	}
	var axes []walk.Axis
	for k := 0; k < len(p.Bounds) && c.err == nil; k++ {
		axis := walk.Axis{Low: p.Bounds[k][0], High: p.Bounds[k][1], Log: p.Log != nil && p.Log[k]}
		c.interval(fault.Item("problem.bounds", k), p.Bounds[k], axis.Log)
		axes = append(axes, axis)
	}
	return axes
}

func (c *checker) scope(p Problem) formula.Scope {
	scope := formula.Scope{Field: "problem.energy", Dimension: len(p.Bounds)}
	if p.Names == nil {
		scope.Inputs = usualNames[:min(len(usualNames), len(p.Bounds))]
	} else {
		c.length("problem.names", len(p.Names), len(p.Bounds))
	}
	for k := 0; k < len(p.Names) && c.err == nil; k++ {
		c.newName(fault.Item("problem.names", k), p.Names[k], slices.Contains(scope.Inputs, p.Names[k]))
		scope.Inputs = append(scope.Inputs, p.Names[k])
	}

	c.lengthWithin("problem.params", len(p.Params), 0, maxParams)
	scope.Params = paramNames(p.Params)
	for i := 0; i < len(scope.Params) && c.err == nil; i++ {
		name := scope.Params[i]
		c.newName(paramField(name), name, scope.IsCoordinate(name))
		c.param(paramField(name), p.Params[name])
	}
	return scope
}

func paramField(name string) string { return "problem.params." + fault.Shorten(name) }

func (c *checker) newName(field, name string, taken bool) {
	args := fault.Args{"name": fault.Shorten(name)}
	c.require(formula.IsName(name), field, fault.BadName, args)
	c.require(!taken, field, fault.NameTaken, args)
}

func (c *checker) param(field string, p Param) {
	low, high := fill(&p.Min, -math.MaxFloat64), fill(&p.Max, math.MaxFloat64)
	c.finite(field+".min", low)
	c.finite(field+".max", high)
	c.rising(field+".max", low, high)
	c.within(field+".value", p.Value, low, high)
	c.positive(field+".step", fill(&p.Step, 1))
}

func (c *checker) view(v View, axes []walk.Axis) {
	shown := []int{0, 1}[:min(2, len(axes))]
	if v.Axes != nil {
		shown = v.Axes
	}
	c.window("view", shown, v.Window, axes)
}

// window checks one or two coordinates to draw and, unless they are nil, their ranges.
func (c *checker) window(field string, shown []int, ranges [][2]float64, axes []walk.Axis) {
	c.lengthWithin(field+".axes", len(shown), 1, 2)
	c.indexes(field+".axes", shown, len(axes))
	if ranges != nil {
		c.length(field+".window", len(ranges), len(shown))
	}
	for i := 0; i < len(ranges) && c.err == nil; i++ {
		c.interval(fault.Item(field+".window", i), ranges[i], axes[shown[i]].Log)
	}
}

func (p *formulaProblem) cost() (work float64, bytes int) {
	return p.proposal.SweepWork(p.space), p.proposal.BytesPerChain()
}

func (p *formulaProblem) usualSize() (chains, sweeps int) {
	if len(p.space.Axes) > 2 {
		return 256, 2000
	}
	return 1024, 2000
}

func (p *formulaProblem) evaluate(state []float64) (float64, error) {
	var c checker
	if c.state("state", state, len(p.space.Axes)); c.err != nil {
		return 0, c.err
	}
	return p.space.Function(lane.Interpret).At(state...), nil
}

func (p *formulaProblem) describe() Description {
	names := p.names
	if dimension := len(p.space.Axes); names == nil && dimension <= len(usualNames) {
		names = slices.Clone(usualNames[:dimension])
	}
	for k := len(names); k < len(p.space.Axes); k++ {
		names = append(names, "x"+strconv.Itoa(k+1))
	}
	return Description{
		Coordinates: names, UsedParams: p.space.Formula.UsedParams(), Work: p.space.Work,
		Typeset: publishMarkup(p.space.Formula.Typeset()),
	}
}

func (p *formulaProblem) pilot(seed int64, backend lane.Backend) ([]float64, error) {
	const mostSamples, leastSamples, budget = 4096, 64, 50_000_000
	count := min(mostSamples, max(leastSamples, budget/p.space.Work))
	drawn, err := p.space.Draw(p.space.Function(backend), numeric.NewSplitMix(seed, numeric.ForPilot), count)
	if err != nil && p.start != nil {
		// The start may lie in a defined region too small to be hit at random.
		return []float64{0}, nil
	}
	return drawn.Energies, err
}

func (p *formulaProblem) populate(chains int, seed int64, backend lane.Backend) (population, error) {
	starts, err := p.starts(chains, seed, p.space.Function(backend))
	if err != nil {
		return nil, err
	}
	return walk.NewPopulation(p.space, p.proposal, starts, chains, seed, backend), nil
}

func (p *formulaProblem) starts(chains int, seed int64, energy *lane.Function) (walk.States, error) {
	if p.start == nil {
		return p.space.Draw(energy, numeric.NewSplitMix(seed, numeric.ForStarts), chains)
	}
	given := walk.Evaluate(energy, p.start, len(p.start))
	var c checker
	c.require(math.Abs(given.Energies[0]) <= math.MaxFloat64, "start", fault.UndefinedStart, nil)
	return given, c.err
}
