// What only the site's WebAssembly program, in wasm/, calls. It is compiled for that target alone, is no part of
// the package's API, and may change in any release.

package engine

import (
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/referee"
)

// Decode fills a scene, a grid or a list of regions from what encoding/json would store in an empty interface.
// An unknown field or a value of the wrong type is an error that names it, and leaves the target partly filled.
func Decode[T Scene | Grid | []Region](value any, target *T) error { return decode(value, target) }

// Function describes one of the formula language's functions.
type Function struct {
	Name    string   `json:"name"`
	Usage   string   `json:"usage"`
	Aliases []string `json:"aliases"`
}

// Functions lists the formula language's functions.
func Functions() []Function {
	var list []Function
	for _, f := range formula.Functions() {
		list = append(list, Function(f))
	}
	return list
}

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

// Report takes the [LiveRun.Record] of one run of one of the present round's scenes. Both count from 0.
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

// Record sums up a finished run that [StartWithin] began with these evaluations.
func (r *LiveRun) Record(evaluations int64) []float64 { return r.record(evaluations).Pack() }

// Focus makes later results of a discrete problem hold one chain's state, which is far quicker when states are
// long. Given nil, that is the first of the coldest chains. It never changes the run.
func (r *LiveRun) Focus(chain *int) error {
	if chain != nil {
		var c checker
		if c.whole("chain", *chain, 0, *r.scene.Chains-1); c.err != nil {
			return publish(c.err)
		}
		chain = new(*chain)
	}
	r.focus = &focus{chain}
	return nil
}
