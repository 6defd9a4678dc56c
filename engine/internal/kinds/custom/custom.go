// Package custom anneals a state of any Go type. No scene can hold such a problem, so its kind is made for each run.
package custom

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"reflect"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

// Name is that of the kind.
const Name = "custom"

// Definition has the fields of engine.Custom, which documents them.
type Definition[S any] struct {
	Start         S
	Clone         func(state S) S
	Energy        func(state S) float64
	Move          func(state S, random *rand.Rand) S
	Propose       func(state S, random *rand.Rand) (difference float64, apply func() S)
	MovesPerSweep int
}

// Problem is the [problem.Problem] of one run of a definition.
type Problem[S any] struct {
	Definition[S]
	// The user's functions are not called once ctx has ended. fail ends it, with a fault as its cause.
	ctx  context.Context
	fail context.CancelCauseFunc

	// random draws from source, which is set to each chain's generator in turn.
	random    *rand.Rand
	source    source
	isCoupled bool
	walkers   *discrete.Walkers
}

type source struct{ *numeric.SplitMix }

func (s *source) Uint64() uint64 { return s.Next() }

// New checks a definition. The run must stop when ctx ends, since its chains then no longer move.
func New[S any](ctx context.Context, fail context.CancelCauseFunc, d Definition[S]) (*Problem[S], error) {
	const defaultMoves, maxMoves = 100, 1_000_000
	var c check.Checker
	c.Require((d.Move != nil) != (d.Propose != nil) && (d.Move == nil || d.Energy != nil), "Move", fault.NoMove, nil)
	stateType := reflect.TypeFor[S]()
	c.Require(d.Clone != nil || isSelfContained(stateType), "Clone", fault.NoClone, fault.Args{"type": stateType.String()})
	d.MovesPerSweep = cmp.Or(d.MovesPerSweep, defaultMoves)
	c.Whole("MovesPerSweep", d.MovesPerSweep, 1, maxMoves)
	if d.Clone == nil {
		d.Clone = func(state S) S { return state }
	}
	p := &Problem[S]{Definition: d, ctx: ctx, fail: fail}
	p.random = rand.New(&p.source)
	return p, c.Err
}

// isSelfContained reports whether assignment makes a copy that shares no memory which can be changed.
func isSelfContained(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Slice, reflect.Map, reflect.Interface, reflect.Chan, reflect.Func:
		return false
	case reflect.Array:
		return isSelfContained(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if !isSelfContained(field.Type) {
				return false
			}
		}
	}
	return true
}

// Kind returns the kind whose only problem this is.
func (p *Problem[S]) Kind() *problem.Kind {
	proposals := []string{Name}
	return &problem.Kind{
		Name: Name, Proposals: proposals,
		New: func(s *scene.Scene) (problem.Problem, error) {
			var c check.Checker
			c.Unused("start", s.Start != nil, Name)
			c.Unused("view.race", s.View.Race != nil, Name)
			c.Unused("view.versus", s.View.Versus != nil, Name)
			discrete.CheckScene(&c, s, proposals)
			method := scene.MethodNamed(s.Method)
			p.isCoupled = method.Resampled || method.Tempered
			return p, c.Err
		},
	}
}

// Best returns the state with the lowest energy so far.
func (p *Problem[S]) Best() S { return p.Clone(p.walkers.BestWalker().(*walker[S]).state) }

// Dimension is 0, since the state is not a list of numbers.
func (p *Problem[S]) Dimension() int { return 0 }

// Cost assumes the work and the size of a state. To measure them would make a run depend on the clock.
func (p *Problem[S]) Cost() (work float64, bytes int) {
	const assumedWork, assumedBytes = 100, 1024
	return float64(assumedWork * p.MovesPerSweep), assumedBytes
}

// DefaultSize gives more chains to the methods that resample or swap them, which a few would not serve.
func (p *Problem[S]) DefaultSize() (chains, sweeps int) {
	if p.isCoupled {
		return 32, 2000
	}
	return 8, 2000
}

func (p *Problem[S]) Populate(chains int, seed int64, _ lane.Backend) (problem.Start, error) {
	walkers, err := p.startWalkers(chains)
	if err != nil {
		return problem.Start{}, err
	}
	p.walkers = discrete.NewWalkers(walkers, p.moves(p.MovesPerSweep), seed)
	return problem.Start{Population: p.walkers, Origin: problem.UnknownOrigin(chains), Evaluations: 1}, nil
}

func (p *Problem[S]) startWalkers(chains int) ([]discrete.Walker, error) {
	first := &walker[S]{clone: p.Clone, valued: valued[S]{state: p.Clone(p.Start)}}
	if p.Energy != nil {
		first.energy = p.Energy(first.state)
	}
	if !check.IsFinite(first.energy) {
		return nil, fault.In("Start", fault.UndefinedStart, nil)
	}
	walkers := make([]discrete.Walker, chains)
	for i := range walkers {
		walkers[i] = first.Clone()
	}
	return walkers, nil
}

func (p *Problem[S]) Diagnose(run *diagnose.Run) {
	discrete.Diagnose(run, p, math.Inf(1), run.AutomaticSchedule)
}

// The engine offers none of the calls below for this kind.

func (p *Problem[S]) Landscape() problem.Landscape { return nil }

func (p *Problem[S]) AddToResult(*result.Result) {}

func (p *Problem[S]) Describe(*problem.Details) {}

func (p *Problem[S]) Evaluate([]float64) (float64, error) {
	return 0, problem.NeedsCoordinates("state", "evaluate", Name)
}

func (p *Problem[S]) WithSliders(given scene.Problem, values map[string]float64) (scene.Problem, []float64, error) {
	return scene.WithParamValues(given, values)
}

func (p *Problem[S]) Exact(lane.Backend) (problem.Exact, error) {
	return nil, fault.In("problem.kind", fault.ExactKind, fault.Args{"kind": Name})
}
