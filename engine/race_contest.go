package engine

import (
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/schedule"
	"github.com/anneal/anneal/engine/internal/stats"
)

// Contest referees a race or a tuning, and leaves the runs to its caller, who may make those of one round in any
// order and on any threads. It is not safe for concurrent use.
type Contest struct {
	scene Scene
	// race has its budget and runs filled in.
	race *Race
	// ordinary is an energy that takes no search to find, and bestSeen the lowest that any run has reported.
	ordinary, bestSeen float64
	// field is who runs in the present round, and stages the rounds to come.
	field  []*runner
	stages []stage
	// present is the scene's own settings, which meet a tuning's winner in the last round.
	present  *runner
	nextSeed int64
	// runs is the number in all rounds together.
	runs int
}

// stage is a round in which so many runners make so many runs each.
type stage struct{ runners, runs int }

// Round lists runs that do not depend on one another. Each scene is to be run Runs times by [StartWithin],
// with the seeds from its own upwards.
type Round struct {
	Scenes      []Scene `json:"scenes"`
	Runs        int     `json:"runs"`
	Evaluations int64   `json:"evaluations"`
	// AllRuns counts those of every round.
	AllRuns int `json:"allRuns"`
}

// NewRace checks a race on a scene. It has one round.
func NewRace(scene Scene, race Race, options Options) (*Contest, error) {
	c, err := newContest(&scene, &race, leastEntrants, maxEntrants, options)
	if err != nil {
		return nil, publish(err)
	}
	c.field = make([]*runner, len(race.Entrants))
	for i := range c.field {
		if c.field[i], err = c.enter(&c.race.Entrants[i]); err != nil {
			return nil, publish(blameEntrant(err, "race", i))
		}
	}
	return c.open()
}

func newContest(scene *Scene, race *Race, least, most int, options Options) (*Contest, error) {
	var check checker
	if check.raceTerms("race", race, least, most); check.err != nil {
		return nil, check.err
	}
	var own size
	err := own.measure(scene)
	if err != nil {
		return nil, err
	}
	c := &Contest{scene: scene.clone(), race: race.clone(), bestSeen: math.Inf(1)}
	fill(&c.scene.Chains, own.chains)
	fill(&c.race.Evaluations, own.usualBudget())
	c.stages = []stage{{max(leastEntrants, len(race.Entrants)), fill(&c.race.Runs, usualRuns)}}

	// Races with neighbouring seeds share no runs. Twelve digits survive a spreadsheet.
	c.nextSeed = int64(numeric.NewSplitMix(fill(&c.scene.Seed, 0), numeric.ForRaces).Next() >> 25)
	c.ordinary, err = ordinaryEnergy(&c.scene, options)
	return c, err
}

// ordinaryEnergy is the one that a twentieth of random states reach. Unlike their median, it takes no notice of
// steep walls. If no state is defined but the start, it is the start's.
func ordinaryEnergy(scene *Scene, options Options) (float64, error) {
	const samples, share = 256, 0.05
	survey := (&Entrant{Method: "greedy", Chains: new(samples)}).on(scene)
	survey.Start = nil
	run, err := start(*survey, options)
	if err != nil {
		survey.Start = scene.Start
		if run, err = start(*survey, options); err != nil {
			return 0, err
		}
	}
	energies := make([]float64, samples)
	for i := range energies {
		energies[i], _ = run.population.Standing(i)
	}
	return stats.Quantile(energies, share), nil
}

func (c *Contest) enter(entrant *Entrant) (*runner, error) {
	r := &runner{scene: entrant.on(&c.scene), records: make([]record, 0, searchRuns+*c.race.Runs)}
	return r, r.fitTo(r.scene, *c.race.Evaluations)
}

// open refuses a contest that would take too long.
func (c *Contest) open() (*Contest, error) {
	work := 0.0
	for _, r := range c.field {
		work = max(work, r.work/float64(r.parts))
	}
	for _, s := range c.stages {
		c.runs += s.runners * s.runs
	}
	if work *= float64(c.runs) * float64(*c.race.Evaluations); work > maxRaceWork {
		args := fault.Args{"need": schedule.Rounded(work, 3), "limit": maxRaceWork}
		return nil, publish(fault.In("race.evaluations", fault.RaceTooCostly, args))
	}
	return c, nil
}

// NextRound may be called once every run of the round before is reported. After the last, it has no scenes.
// No seed is used twice in a contest, so all its runs are independent.
func (c *Contest) NextRound() *Round {
	round := &Round{Evaluations: *c.race.Evaluations, AllRuns: c.runs}
	if len(c.stages) == 0 {
		return round
	}
	next := c.stages[0]
	c.stages, round.Runs = c.stages[1:], next.runs
	if c.present != nil {
		c.narrow(next.runners)
	}
	round.Scenes = make([]Scene, len(c.field))
	for i, r := range c.field {
		r.fresh, r.seed = len(r.records), c.nextSeed
		r.records = r.records[:r.fresh+next.runs]
		c.nextSeed += maxRuns
		r.scene.Seed = &r.seed
		round.Scenes[i] = r.scene.clone()
	}
	return round
}

// Report takes the [LiveRun.Record] of one run of one of the present round's scenes. Both count from 0.
func (c *Contest) Report(scene, run int, recorded []float64) {
	r := c.field[scene]
	r.records[r.fresh+run] = recorded
	c.bestSeen = min(c.bestSeen, record(recorded).best())
}

// goal's automatic tolerance is a share of a difference of energies, so scaling or shifting f changes no verdict.
func (c *Contest) goal() *goal {
	const share = 1e-3
	minimum, tolerance := c.race.Minimum, c.race.Tolerance
	target := fill(&minimum, c.bestSeen)
	usual := max(0, float64(share*c.ordinary)-float64(share*target))
	return &goal{target, fill(&tolerance, usual), *c.race.Evaluations}
}
