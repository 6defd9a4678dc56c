// Package constrained solves a formula with bounds and constraints, and a model of a few unknowns that are all real.
// Its chains are those of package continuous under a penalty, and package polish finishes their work.
//
// Cooling chains feel f + Σ w·V, where V is how far a constraint is from holding. At one temperature they sample p_T on
// the feasible states, unless an equality leaves those no volume. No reported energy holds a penalty.
package constrained

import (
	"maps"
	"slices"
	"sync"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kinds/continuous"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/model"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// Kind is the variant of the kind "formula" for a model that [Suits] it.
var Kind = &problem.Kind{
	Name:     continuous.Formula.Name,
	Required: continuous.Formula.Required, Optional: continuous.Formula.Optional,
	Proposals: continuous.Formula.Proposals, HasCoordinates: true, HasLandscape: true, HasExactStates: true,
	Polishes: true, New: newProblem, Example: continuous.Formula.Example,
}

// Every step here evaluates the whole model, as straight-line code that a browser is slow to compile. Beyond these sizes
// it pays to evaluate only what a move touches. A formula with bounds keeps its coordinates for longer.
const (
	maxUnknowns                = 20
	maxWork, maxWorkWithBounds = 5000, 20_000
)

// Suits reports whether a model is small, and its unknowns are the coordinates of its bounds or else all real and few.
func Suits(m *model.Model) bool {
	work := func() int { return workOf(m.Model, m.Roots()...) }
	if m.HasBounds() {
		return work() <= maxWorkWithBounds
	}
	isDiscrete := func(u graph.Unknowns) bool { return u.Domain.Kind != graph.Real }
	if m.Dimension > maxUnknowns || slices.ContainsFunc(m.Unknowns, isDiscrete) {
		return false
	}
	return len(walk.Free(axesOf(m.Model))) > 0 && work() <= maxWork
}

// constrained is the [problem.Problem]. Its box has the objective alone as its energy.
type constrained struct {
	*continuous.Box
	// scene is the plan's own, in which the sizes and the schedule are filled in before chains are placed.
	scene *scene.Scene
	*compiled
	// chains is nil until they are placed, and polished until they have finished.
	chains   *chains
	polished *polished
}

// compiled is all that follows from the model. A slider replaces it.
type compiled struct {
	model   *model.Model
	answers func(*result.Best)
	drawing func() problem.Drawing
	// The rest is computed when it is first needed.
	scales func() scales
	work   func() int
}

func compile(given scene.Problem) (*compiled, error) {
	m, err := model.Read(given)
	if err != nil {
		return nil, err
	}
	c := &compiled{
		model: m, answers: m.Answers(), drawing: sync.OnceValue(m.Drawing),
		scales: sync.OnceValue(func() scales { return measureScales(m.Model) }),
		work:   sync.OnceValue(func() int { return workOf(m.Model, m.Roots()...) }),
	}
	return c, checkSize(m.Model, c.work())
}

func newProblem(s *scene.Scene) (problem.Problem, error) {
	c, err := compile(s.Problem)
	if err != nil {
		return nil, err
	}
	box, err := continuous.NewBox(s, c.objectiveSpace(), c.model.EntryNames())
	return &constrained{Box: box, scene: s, compiled: c}, err
}

func axesOf(m *graph.Model) []walk.Axis {
	var axes []walk.Axis
	for _, domain := range m.Domains() {
		axes = append(axes, walk.Axis{Low: domain.Low, High: domain.High, Log: domain.Log})
	}
	return axes
}

func (c *compiled) hasConstraints() bool { return len(c.model.Constraints) > 0 }

func (c *compiled) hasObjective() bool {
	_, isConstant := c.model.Value(c.model.Energy)
	return !isConstant
}

// hasVolume is false if an equality leaves no distribution on the feasible states.
func (c *compiled) hasVolume() bool {
	return !slices.ContainsFunc(c.model.Groups, func(g graph.Group) bool { return g.IsRealEquality })
}

func (p *constrained) Drawing() problem.Drawing { return p.drawing() }

func (p *constrained) AddToResult(res *result.Result) { p.answers(&res.Best) }

// Cost counts the operations of a long kernel several times over, since it outgrows the processor's cache.
func (p *constrained) Cost() (work float64, bytes int) {
	const perGroup, cached = 8, 2000
	groups, slowdown := len(p.model.Groups), 1+p.work()/cached
	work, bytes = p.WithSpace(walk.Space{Work: slowdown*p.work() + perGroup*groups}).Cost()
	return work, bytes + walk.PenaltyBytes(groups)
}

// DefaultSize leaves the last digits to the polish, so a costly model keeps more chains than a plain formula would.
func (p *constrained) DefaultSize() (chains, sweeps int) {
	const maxSweeps = 3000
	chains, sweeps = p.Box.DefaultSize()
	return chains, min(sweeps, maxSweeps)
}

func (p *constrained) Describe(d *problem.Details) {
	p.model.Describe(d)
	d.Instructions = max(d.Instructions, p.work())
	for k := range p.model.Constraints {
		d.Model.Constraints[k].Equality = newSlack(p.model.Model, k).isEquality()
	}
	method := scene.MethodNamed(p.scene.Method)
	cools := method.FollowsSchedule() && p.scene.Schedule.Kind != "constant"
	d.SearchOnly = len(p.model.Groups) > 0 && (cools || !p.hasVolume())
}

func (p *constrained) AutomaticSchedule(s *scene.Scene, backend lane.Backend) ([]schedule.Point, int64, error) {
	space := p.penalisedSpace(p.scales().weights)
	return p.WithSpace(space).ScheduleByPilot(s, backend, func(proposal walk.Proposal, starts walk.States, count int, seed int64) problem.Population {
		return newPilot(p, walk.StepConfig{}.PopulatePenalised(space, p.terms(), proposal, starts, count, seed, backend))
	})
}

func (p *constrained) Populate(count int, seed int64, backend lane.Backend) (problem.Start, error) {
	scales := p.scales()
	space := p.penalisedSpace(scales.weights)
	starts, origin, err := p.WithSpace(space).Starts(count, seed, backend)
	if err != nil && p.scene.Start != nil {
		return problem.Start{}, p.model.UndefinedStart(p.scene.Start)
	} else if err != nil {
		return problem.Start{}, err
	}
	if p.hasConstraints() {
		// The weights change under the chains, so resampling them does not measure Z.
		origin = problem.UnknownOrigin(origin.Distinct)
	}
	config, proposal := p.Steps()
	p.chains = newChains(p, config.PopulatePenalised(space, p.terms(), proposal, starts, count, seed, backend), *p.scene.Sweeps)
	p.chains.isTempered = config.Tempered
	return problem.Start{Population: p.chains, Origin: origin, Evaluations: int64(scales.evaluations + starts.Evaluations)}, nil
}

// withParams compiles the model for other values of its parameters, which must leave its unknowns as they are.
func (p *constrained) withParams(values []float64) (*compiled, error) {
	given := p.scene.Problem
	given.Params = maps.Clone(given.Params)
	for i, name := range scene.ParamNames(given.Params) {
		param := given.Params[name]
		param.Value = values[i]
		given.Params[name] = param
	}
	m, err := model.Read(given)
	if err != nil {
		return nil, err
	}
	var c check.Checker
	isSame := slices.EqualFunc(m.Unknowns, p.model.Unknowns, func(a, b graph.Unknowns) bool {
		return slices.Equal(a.Shape, b.Shape) && slices.Equal(a.Origin, b.Origin) && a.Domain.Low == b.Domain.Low && a.Domain.High == b.Domain.High
	})
	if c.Require(isSame, "problem.params", fault.UnknownsChanged, nil); c.Err != nil {
		return nil, c.Err
	}
	return compile(given)
}
