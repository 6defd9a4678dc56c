package spins

import (
	"slices"
	"sync"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/formats/pairs"
	"github.com/anneal/anneal/engine/internal/kinds/spins/spin"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
)

// MaxCut is the kind "maxcut".
var MaxCut = &problem.Kind{
	Name: "maxcut", TypeName: "MaxCutProblem",
	Doc:       "The maximum cut of a graph in a Gset file or an edge list. The energy is minus the cut.",
	Required:  []string{"data"},
	Proposals: proposals, HasExactStates: true, Maximizes: true,
	New: newMaxCut, Example: example,
}

// QUBO is the kind "qubo".
var QUBO = &problem.Kind{
	Name: "qubo", TypeName: "QuboProblem",
	Doc:      "A quadratic form over bits, in a .qubo file, a list of i j w, a dictionary or a square matrix; or a spin model.",
	Required: []string{"data"}, Optional: []string{"maximize"},
	Proposals: proposals, HasExactStates: true,
	New: newQUBO, Example: example,
}

// quadraticFile is a parsed file, with what is made from it once for all runs.
type quadraticFile struct {
	pairs.Weights
	form    *spin.Quadratic
	negated func() *spin.Quadratic
}

var (
	graphs = discrete.DataCache[*quadraticFile]{Parse: parser(pairs.ReadGraph, spin.NewCut)}
	qubos  = discrete.DataCache[*quadraticFile]{Parse: parser(pairs.ReadQUBO, spin.NewQUBO)}
)

func parser(read func(string) (pairs.Weights, error), newForm func(int, []pairs.Term) *spin.Quadratic) func(string) (*quadraticFile, error) {
	return func(data string) (*quadraticFile, error) {
		file, err := read(data)
		if err != nil {
			return nil, err
		}
		build := newForm
		if file.Spins {
			build = spin.NewSpinModel
		}
		form := build(len(file.Labels), file.Terms)
		return &quadraticFile{file, form, sync.OnceValue(form.Negated)}, nil
	}
}

// quadratic is a cut or a QUBO.
type quadratic struct {
	base
	file *quadraticFile
	// form is the file's, negated if it is maximised.
	form *spin.Quadratic
}

func newMaxCut(s *scene.Scene) (problem.Problem, error) { return newQuadratic(s, &graphs) }

func newQUBO(s *scene.Scene) (problem.Problem, error) { return newQuadratic(s, &qubos) }

func newQuadratic(s *scene.Scene, files *discrete.DataCache[*quadraticFile]) (problem.Problem, error) {
	var c check.Checker
	if discrete.CheckScene(&c, s, proposals); c.Err != nil {
		return nil, c.Err
	}
	file, err := files.Read(s.Problem.Data)
	if err != nil {
		return nil, err
	}
	form := file.form
	if s.Problem.Maximize {
		form = file.negated()
	}
	common, err := newBase(s, form)
	return &quadratic{common, file, form}, err
}

func (p *quadratic) Describe(d *problem.Details) {
	d.Labels, d.Entries = slices.Clone(p.file.Labels), make([]float64, 0, 3*len(p.file.Terms))
	d.Spins = p.file.Spins
	for _, term := range p.file.Terms {
		d.Entries = append(d.Entries, float64(term.I), float64(term.J), term.Weight)
	}
}

func (p *quadratic) Diagnose(run *diagnose.Run) {
	discrete.Diagnose(run, p, p.states(), run.AutomaticSchedule)
	if !run.Scene.Polish {
		return
	}
	state, energy, rounds := p.form.Polish(spin.StateOf(run.Best.State), numeric.NewSplitMix(*run.Scene.Seed, numeric.ForPolish))
	// A round costs about as much as a sweep.
	run.ReplaceBest(state.Values(), energy, int64(rounds)*int64(len(state)))
}
