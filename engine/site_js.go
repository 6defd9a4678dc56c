// What only the site's WebAssembly program, in wasm/, calls. It is compiled for that target alone, is no part of
// the package's API, and may change in any release.

package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/referee"
)

// Decode fills a scene, a grid or a list of regions from what encoding/json would store in an empty interface.
// An unknown field or a value of the wrong type is an error that names it, and leaves the target partly filled.
func Decode[T Scene | Grid | []Region](value any, target *T) error { return decode(value, target) }

// Packed is a list that crosses to JavaScript as a typed array.
type Packed []float64

// Functions lists the formula language's functions.
func Functions() []formula.Function { return formula.Functions() }

// DescribeForPage is [Describe], with further fields that only the page reads.
func DescribeForPage(scene Scene) (description Description, more map[string]any, err error) {
	description, shown, err := describe(scene)
	more = map[string]any{
		"typeset": shown.Typeset, "removableCoordinates": shown.RemovableCoordinates, "listsReadToN": shown.ListsReadToN, "cost": shown.Cost,
	}
	if shown.Editable {
		more["editable"] = true
	}
	return description, more, err
}

// Size is the length of a state.
func (e *Exact) Size() int { return e.size }

// Contest referees a race or a tuning whose runs the site spreads over its workers.
type Contest contest

// NewRace is the first step of RunRace.
func NewRace(scene Scene, race Race, options Options) (*Contest, error) {
	c, err := newRace(scene, race, options)
	return (*Contest)(c), publish(err)
}

// NewTuning is the first step of Tune.
func NewTuning(scene Scene, terms Race, options Options) (*Contest, error) {
	c, err := newTuning(scene, terms, options)
	return (*Contest)(c), publish(err)
}

// NextRound may be called once every run of the round before is reported. After the last, it has no scenes.
func (c *Contest) NextRound() any { return (*contest)(c).nextRound() }

// Report takes the [PageRun.Record] of one run of one of the present round's scenes. Both count from 0.
func (c *Contest) Report(scene, run int, record []float64) {
	(*contest)(c).report(scene, run, referee.Unpack(record))
}

// Result may be called once every run of the last round is reported.
func (c *Contest) Result() *RaceResult { return (*contest)(c).result() }

// StartWithin is [Start] for one run of a round, with as many sweeps as the evaluations pay for.
func StartWithin(scene Scene, evaluations int64, options Options) (*LiveRun, error) {
	run, err := startWithin(scene, evaluations, options)
	return run, publish(err)
}

// PageRun is a live run with what only the page asks of one. None of that changes the run.
type PageRun struct {
	*LiveRun
	// focus, unless it is nil, picks the one chain whose state a snapshot holds.
	focus func(*Result) int
}

// Record sums up a finished run that [StartWithin] began with these evaluations.
func (r *PageRun) Record(evaluations int64) []float64 { return r.record(evaluations).Pack() }

// Curve returns the scene's temperature at 201 evenly spaced sweeps, from the first to the last.
func (r *PageRun) Curve() []float64 { return r.temperatures() }

// Inspect describes the latest move of a watched chain.
func (r *PageRun) Inspect(chain int) (any, error) { return r.inspect(chain) }

// InspectAhead describes the move that a watched chain will make so many moves from now, counted from 1.
func (r *PageRun) InspectAhead(chain, moves int) (any, error) { return r.inspectAhead(chain, moves) }

// CountFlow starts counting the moves between two regions, or stops if given none.
func (r *PageRun) CountFlow(regions []Region) error { return r.countFlow(regions) }

// Focus makes later snapshots of a discrete problem hold one chain's state, which is far quicker when states are
// long. Given nil, that is the first of the coldest chains.
func (r *PageRun) Focus(chain *int) error {
	if chain == nil {
		r.focus = firstOfColdest
		return nil
	}
	var c checker
	chosen := *chain
	if c.whole("chain", chosen, 0, *r.scene.Chains-1); c.err == nil {
		r.focus = func(*Result) int { return chosen }
	}
	return publish(c.err)
}

func firstOfColdest(result *Result) int {
	if t := result.Tempering; t != nil {
		return slices.Index(t.RungOf, t.Coldest)
	}
	return 0
}

// energyReader is a population whose states are so long that it pays to read its chains without them.
type energyReader interface {
	ReadEnergies(energies, bests []float64) (undefined int64)
}

// Snapshot is [LiveRun.Result], with "focus" and "flow" among the further fields if they apply.
func (r *PageRun) Snapshot() (result *Result, more map[string]any) {
	more = map[string]any{}
	if counted := r.flow(); counted != nil {
		more["flow"] = counted
	}
	brief, is := r.population.(energyReader)
	if !hasDiscrete || !is || r.focus == nil {
		return r.Result(), more
	}
	return r.result(func(result *Result) {
		chain := r.focus(result)
		more["focus"] = chain
		_, result.States = r.population.Chain(chain, nil)
		result.Rejected.Undefined = brief.ReadEnergies(result.Energies, result.Bests)
	}), more
}
