// Package fit has the kind that fits a model to a table. docs/fitting.md is its manual.
//
// The chains anneal only the unknowns that enter the model nonlinearly, and solve for the others at every move.
// That is the variable projection of G. H. Golub and V. Pereyra, "The differentiation of pseudo-inverses and nonlinear
// least squares problems whose variables separate", SIAM Journal on Numerical Analysis 10, 413-432 (1973).
// When the run ends, every chain is polished, and the best of them is the answer.
package fit

import (
	"cmp"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// Kind is the kind "fit".
var Kind = &problem.Kind{
	Name: name, TypeName: "FitProblem",
	Doc:      "A model to fit to a table. A state lists the unknowns in alphabetical order.",
	Required: []string{"data", "model"}, Optional: []string{"params", "ranges", "sigma", "loss", "omit"},
	Proposals: proposals, HasLandscape: true, NeedsIndependentChains: true,
	New: newFit,
	Example: func(scene.Proposal) scene.Problem {
		return scene.Problem{Kind: name, Data: "x,y\n1,2\n2,3", Model: "y = x^a"}
	},
}

const name = "fit"

var proposals = []string{"scales"}

// Losses are the values of the field loss. The first is the default.
var Losses = []string{"squared", "absolute"}

// searchRows is the most rows on which the chains are run. The answer is polished on all of them.
const searchRows = 500

type fit struct {
	model *model
	// rows holds all that are used, and sample those on which the chains are run.
	rows, sample *rows
	details      problem.FitDescription
	isAbsolute   bool
	start        []float64
	// search and final are the energy on the sample and on all rows. They are made by compile.
	search, final *objective
	curves        *curves
	lastFitted    prediction
	// answer is the best of so many polished starts, once the run has finished.
	answer *solution
	starts int
}

func newFit(s *scene.Scene) (problem.Problem, error) {
	given := &s.Problem
	var c check.Checker
	discrete.CheckScene(&c, s, proposals)
	c.OneOf("problem.loss", cmp.Or(given.Loss, Losses[0]), Losses)
	if c.Err != nil {
		return nil, c.Err
	}
	data, err := tables.Read(given.Data)
	if err != nil {
		return nil, err
	}
	p := &fit{isAbsolute: given.Loss == "absolute", start: s.Start}
	if p.model, err = readModel(*given, data); err != nil {
		return nil, err
	}
	if p.rows, p.details, err = selectRows(given, data, p.model); err != nil {
		return nil, err
	}
	p.sample = p.rows.sampleOf(searchRows)
	if s.Start != nil {
		c.State("start", s.Start, p.Dimension())
		for j := 0; j < p.Dimension() && c.Err == nil; j++ {
			c.Within(fault.Item("start", j), s.Start[j], p.model.ranges[j][0], p.model.ranges[j][1])
		}
	}
	return p, c.Err
}

// compile makes the objectives, unless they exist.
func (p *fit) compile(backend lane.Backend) {
	if p.final != nil {
		return
	}
	program := p.model.compile(backend)
	p.search, p.final = newObjective(program, p.sample, p.isAbsolute), newObjective(program, p.rows, p.isAbsolute)
	p.curves = newCurves(program, p.rows)
}

func (p *fit) Dimension() int { return len(p.model.unknowns) }

func (p *fit) movesPerSweep() int { return max(1, 2*len(p.model.nonlinear)) }

// Cost counts, for each move, the evaluations of the model and the factorisation that solve for the linear unknowns.
func (p *fit) Cost() (work float64, bytes int) {
	linear := len(p.model.linear)
	perRow := (linear+2)*p.model.work + 4*linear*linear
	return float64(p.movesPerSweep()) * float64(len(p.sample.y)) * float64(perRow), 16*p.Dimension() + 128
}

// DefaultSize gives a model that is linear in all its unknowns a single move, which solves it.
func (p *fit) DefaultSize() (chains, sweeps int) {
	if len(p.model.nonlinear) == 0 {
		return 1, 1
	}
	return 32, 80
}

func (p *fit) Describe(d *problem.Details) {
	d.Coordinates, d.SearchOnly, d.Fit = slices.Clone(p.model.unknowns), true, new(scene.Clone(p.details))
	d.SetFormula(p.model.symbolic, p.model.work)
	d.RemovableCoordinates = nil
	d.Fit.Lines, d.Fit.Y, d.Fit.Sigma = slices.Clone(p.rows.lines), slices.Clone(p.rows.y), slices.Clone(p.rows.sigma)
	for _, input := range p.rows.x {
		d.Fit.X = append(d.Fit.X, slices.Clone(input))
	}
}

func (p *fit) Evaluate(state []float64) (float64, error) {
	var c check.Checker
	if c.State("state", state, p.Dimension()); c.Err != nil {
		return 0, c.Err
	}
	p.compile(lane.Interpret)
	return p.final.energy(state), nil
}

// AutomaticSchedule scales with the energy of the best constant, which is what a model that explains nothing has.
func (p *fit) AutomaticSchedule(*scene.Scene, lane.Backend) ([]schedule.Point, int64, error) {
	spread := cmp.Or(math.Sqrt(p.sample.variation()/float64(len(p.sample.y))), 1)
	return discrete.Cooling(0.1*spread, 1e-4*spread, 1e-5*spread), 0, nil
}

func (p *fit) Populate(chains int, seed int64, backend lane.Backend) (problem.Start, error) {
	p.compile(backend)
	mover := newMover(p.search, p.start, newAliasFilter(p.search.compiled, p.curves, p.rows, p.sample))
	walkers, tries, err := mover.startWalkers(chains, numeric.NewSplitMix(seed, numeric.ForStarts))
	if err != nil {
		return problem.Start{}, err
	}
	population := discrete.NewWalkers(walkers, mover.moves(p.movesPerSweep()), seed)
	return problem.Start{Population: population, Origin: problem.UnknownOrigin(chains), Evaluations: tries}, nil
}

func (p *fit) WithSliders(given scene.Problem, values map[string]float64) (scene.Problem, []float64, error) {
	return scene.WithParamValues(given, values)
}

func (p *fit) Exact(lane.Backend) (problem.Exact, error) {
	return nil, fault.In("problem.kind", fault.ExactKind, fault.Args{"kind": name})
}
