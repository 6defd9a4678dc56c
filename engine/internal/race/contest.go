// Package race compares settings over many seeds at equal evaluations, and searches for good ones.
// docs/races.md is its manual.
package race

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/race/racestats"
	"github.com/anneal/anneal/engine/internal/race/stats"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

const (
	defaultRuns = 32
	// maxWork bounds the operations in all the runs together.
	maxWork = 1e13
)

// Contest organises a race or a tuning in rounds. It leaves the runs to its caller, who may make those of one
// round in any order and on any threads.
type Contest struct {
	engine run.Engine
	scene  scene.Scene
	// race has its budget and runs filled in.
	race scene.Race
	// random holds states that take no search to find. They need not be feasible.
	random *result.Result
	// bestSeen is the lowest energy of a feasible state that any run has reported.
	bestSeen float64
	// candidates run in the present round, and stages are the rounds to come.
	candidates []*candidate
	stages     []stage
	// incumbent is the scene's own settings, which meet a tuning's winner in the last round. It is nil in a race.
	incumbent *candidate
	nextSeed  int64
	// allRuns is the number in all rounds together.
	allRuns int
}

// candidate is an entrant that has been fitted to the budget.
type candidate struct {
	scene *scene.Scene
	size  runSize
	// earlier holds its runs of past rounds, and latest those of this one, whose seeds count up from the scene's.
	earlier, latest []*racestats.Run
}

// stage is a round in which so many candidates make so many runs each.
type stage struct{ candidates, runs int }

// Round lists runs that do not depend on one another. Each scene is to be started Runs times by [StartWithin],
// with the seeds from its own upwards.
type Round struct {
	Scenes      []scene.Scene `json:"scenes"`
	Runs        int           `json:"runs"`
	Evaluations int64         `json:"evaluations"`
	// AllRuns counts those of every round.
	AllRuns int `json:"allRuns"`
}

// New checks a race on a scene. It has one round.
func New(engine run.Engine, s scene.Scene, race scene.Race) (*Contest, error) {
	c, err := newContest(engine, s, race, limit.MinEntrants, limit.Entrants)
	if err != nil {
		return nil, err
	}
	c.candidates = make([]*candidate, len(race.Entrants))
	for i, entrant := range c.race.Entrants {
		if c.candidates[i], err = c.newCandidate(entrant); err != nil {
			return nil, scene.InEntrant(err, "race", i)
		}
	}
	return c, c.checkCost()
}

// newContest checks the terms of a race that has from least to most entrants, and fills them in.
func newContest(engine run.Engine, s scene.Scene, race scene.Race, least, most int) (*Contest, error) {
	var terms check.Checker
	if scene.CheckRace(&terms, "race", &race, least, most); terms.Err != nil {
		return nil, terms.Err
	}
	own, err := measure(engine, &s)
	if err != nil {
		return nil, err
	}
	c := &Contest{engine: engine, scene: scene.Clone(s), race: scene.Clone(race), bestSeen: math.Inf(1)}
	scene.Fill(&c.scene.Chains, own.chains)
	scene.Fill(&c.race.Evaluations, own.defaultBudget())
	c.stages = []stage{{max(limit.MinEntrants, len(race.Entrants)), scene.Fill(&c.race.Runs, defaultRuns)}}

	// Races with neighbouring seeds share no runs. A seed has at most twelve digits, so a spreadsheet keeps it.
	c.nextSeed = int64(numeric.NewSplitMix(scene.Fill(&c.scene.Seed, 0), numeric.ForRaces).Next() >> 25)
	c.random, err = c.sampleRandomStates(own)
	return c, err
}

// sampleRandomStates falls back on the start if no other state is defined.
func (c *Contest) sampleRandomStates(size runSize) (*result.Result, error) {
	const maxSamples = 256
	sample := scene.WithEntrant(&c.scene, scene.Entrant{Method: "greedy", Chains: new(min(size.maxChains, maxSamples)), Proposal: size.proposal})
	sample.Start = nil
	started, err := c.engine.Start(*sample)
	if err != nil {
		sample.Start = c.scene.Start
		if started, err = c.engine.Start(*sample); err != nil {
			return nil, err
		}
	}
	return started.Statistics(), nil
}

func (c *Contest) newCandidate(entrant scene.Entrant) (*candidate, error) {
	s := scene.WithEntrant(&c.scene, entrant)
	size, err := fitToBudget(c.engine, s, *c.race.Evaluations)
	return &candidate{scene: s, size: size}, err
}

// checkCost counts the runs, and refuses a contest that would take too long.
func (c *Contest) checkCost() error {
	work := 0.0 // of the costliest evaluation
	for _, each := range c.candidates {
		work = max(work, each.size.work/float64(each.size.parts))
	}
	for _, s := range c.stages {
		c.allRuns += s.candidates * s.runs
	}
	if work *= float64(c.allRuns) * float64(*c.race.Evaluations); work > maxWork {
		return fault.In("race.evaluations", fault.RaceTooCostly, fault.Args{"need": schedule.Rounded(work, 3), "limit": maxWork})
	}
	return nil
}

// NextRound may be called once every run of the round before is reported. After the last, it has no scenes.
// No seed is used twice in a contest, so all its runs are independent.
func (c *Contest) NextRound() *Round {
	next := &Round{Evaluations: *c.race.Evaluations, AllRuns: c.allRuns}
	if len(c.stages) == 0 {
		return next
	}
	for _, each := range c.candidates {
		each.earlier = append(each.earlier, each.latest...)
	}
	stage := c.stages[0]
	c.stages, next.Runs = c.stages[1:], stage.runs
	if c.incumbent != nil {
		c.eliminate(stage.candidates)
	}
	for _, each := range c.candidates {
		each.latest, each.scene.Seed = make([]*racestats.Run, stage.runs), new(c.nextSeed)
		c.nextSeed += limit.Runs
		next.Scenes = append(next.Scenes, scene.Clone(*each.scene))
	}
	return next
}

// Report takes the [Record] of one run of one of the present round's scenes. Both count from 0.
func (c *Contest) Report(sceneIndex, runIndex int, record *racestats.Run) {
	c.candidates[sceneIndex].latest[runIndex] = record
	c.bestSeen = min(c.bestSeen, record.Best())
}

func (c *Contest) goal() racestats.Goal {
	minimum, tolerance := c.race.Minimum, c.race.Tolerance
	target := scene.Fill(&minimum, c.bestSeen)
	return racestats.Goal{Target: target, Tolerance: scene.Fill(&tolerance, c.automaticTolerance(target)), Budget: *c.race.Evaluations}
}

// automaticTolerance is a share of the distance from the target to the energies of random states, so scaling or
// shifting f changes no verdict. Infeasible states may lie on either side of the target. A low quantile of the
// distances is affected less by steep penalties than their median is.
func (c *Contest) automaticTolerance(target float64) float64 {
	const quantile = 0.05
	if math.IsInf(target, 1) {
		return 0
	}
	share := 1e-3
	if violations := c.random.Violations; violations != nil && stats.Quantile(slices.Clone(violations), quantile) > 0 {
		// Where few random states are feasible, their energies tend to lie far beyond those of any that is.
		share = 1e-4
	}
	distances := make([]float64, len(c.random.Energies))
	for i, energy := range c.random.Energies {
		distances[i] = math.Abs(float64(share*energy) - float64(share*target))
	}
	return stats.Quantile(distances, quantile)
}
