package spins

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kinds/spins/spin"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// Ising is the kind "ising".
var Ising = &problem.Kind{
	Name: "ising", TypeName: "IsingProblem",
	Doc:      "A periodic lattice of size × size spins, row by row. Its sliders are the coupling and the field.",
	Required: []string{"size"}, Optional: []string{"coupling", "field"},
	Proposals: proposals, HasExactStates: true, Sliders: isingSliders,
	New: newIsing, Example: example,
}

var isingSliders = map[string]scene.Param{
	"coupling": {Value: 1, Min: new(-2.0), Max: new(2.0)},
	"field":    {Value: 0, Min: new(-1.0), Max: new(1.0)},
}

type ising struct {
	base
	lattice *spin.Lattice
}

func newIsing(s *scene.Scene) (problem.Problem, error) {
	var c check.Checker
	given := &s.Problem
	discrete.CheckScene(&c, s, proposals)
	c.Require(given.Size != nil, "problem.size", fault.Missing, nil)
	lattice := &spin.Lattice{
		Side:     scene.Fill(&given.Size, 0),
		Coupling: scene.Fill(&given.Coupling, isingSliders["coupling"].Value),
		Field:    scene.Fill(&given.Field, isingSliders["field"].Value),
	}
	c.Whole("problem.size", lattice.Side, 2, limit.Side)
	if checkStrengths(&c, lattice.Coupling, lattice.Field); c.Err != nil {
		return nil, c.Err
	}
	common, err := newBase(s, lattice)
	return &ising{common, lattice}, err
}

func checkStrengths(c *check.Checker, coupling, field float64) {
	c.Within("problem.coupling", coupling, -limit.Weight, limit.Weight)
	c.Within("problem.field", field, -limit.Weight, limit.Weight)
}

func (p *ising) Describe(d *problem.Details) {
	d.Sliders = map[string]scene.Param{}
	for name, value := range map[string]float64{"coupling": p.lattice.Coupling, "field": p.lattice.Field} {
		usual := isingSliders[name]
		d.Sliders[name] = scene.Param{Value: value, Min: new(min(value, *usual.Min)), Max: new(max(value, *usual.Max))}
	}
	d.CriticalTemperature = p.lattice.CriticalTemperature()
}

func (p *ising) Diagnose(run *diagnose.Run) {
	discrete.Diagnose(run, p, p.states(), run.AutomaticSchedule)
}

// AutomaticSchedule spends most of the run near the critical temperature, where domains grow fastest. It ends where
// hardly one spin of a million is excited.
func (p *ising) AutomaticSchedule(*scene.Scene, lane.Backend) ([]schedule.Point, int64, error) {
	scale := cmp.Or(float64(p.lattice.CriticalTemperature())+math.Abs(p.lattice.Field), 1)
	const coldest = 1e-300
	at := func(share float64) float64 { return schedule.Rounded(max(share*scale, coldest), 3) }
	return []schedule.Point{{0, at(2)}, {0.25, at(1.1)}, {0.85, at(0.65)}, {1, at(0.1)}}, 0, nil
}

func (p *ising) WithSliders(given scene.Problem, values map[string]float64) (scene.Problem, []float64, error) {
	strengths := map[string]float64{"coupling": *given.Coupling, "field": *given.Field}
	var c check.Checker
	for _, name := range slices.Sorted(maps.Keys(values)) {
		_, known := strengths[name]
		c.Require(known, "problem."+fault.Shorten(name), fault.UnknownField, fault.Args{"fields": "coupling, field"})
		strengths[name] = values[name]
	}
	coupling, field := strengths["coupling"], strengths["field"]
	checkStrengths(&c, coupling, field)
	given.Coupling, given.Field = &coupling, &field
	return given, []float64{coupling, field}, c.Err
}
