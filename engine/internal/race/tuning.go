package race

import (
	"cmp"

	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/race/racestats"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// halvingStages are the rounds of a tuning before its last race.
var halvingStages = [...]stage{{candidates: 24, runs: 2}, {candidates: 8, runs: 6}, {candidates: 3, runs: 16}}

// NewTuning searches by successive halving: the candidates that do best in a few runs go on to more. The last
// round is a race on fresh seeds between the scene's own settings, first, and the winner, which needs no pilot.
//
// K. Jamieson and A. Talwalkar, "Non-stochastic best arm identification and hyperparameter optimization",
// AISTATS, PMLR 51, 240-248 (2016).
func NewTuning(engine run.Engine, s scene.Scene, terms scene.Race) (*Contest, error) {
	c, err := newContest(engine, s, terms, 0, 0)
	if err != nil {
		return nil, err
	}
	if c.incumbent, err = c.newCandidate(scene.EntrantOf(&c.scene)); err != nil {
		return nil, err
	}
	// The incumbent runs only in the last round, which is too late to learn that the budget cannot pay for its pilot.
	if _, err = StartWithin(engine, *c.incumbent.scene, *c.race.Evaluations); err != nil {
		return nil, err
	}
	choices, err := c.choices()
	if err != nil {
		return nil, err
	}
	c.addCandidates(choices)
	var stages []stage
	for _, s := range halvingStages {
		stages = append(stages, stage{min(s.candidates, len(c.candidates)), s.runs})
	}
	c.stages = append(stages, c.stages...)
	return c, c.checkCost()
}

// choices holds what a tuning tries for each setting. The first of each is the automatic one.
type choices struct {
	methods   []string
	chains    []int
	schedules []scene.Schedule
	proposals []scene.Proposal
}

// choiceIndexes has an index into each list of choices.
type choiceIndexes [4]int

func (c *choices) counts() choiceIndexes {
	return choiceIndexes{len(c.methods), len(c.chains), len(c.schedules), len(c.proposals)}
}

func (c *choices) entrant(p choiceIndexes) scene.Entrant {
	return scene.Entrant{Method: c.methods[p[0]], Chains: &c.chains[p[1]], Schedule: c.schedules[p[2]], Proposal: c.proposals[p[3]]}
}

// choices runs one pilot, and varies the automatic settings. It adds the scene's own schedule and proposal.
func (c *Contest) choices() (*choices, error) {
	base, err := c.newCandidate(scene.Entrant{})
	if err != nil {
		return nil, err
	}
	piloted, err := c.engine.Start(*base.scene)
	if err != nil {
		return nil, err
	}
	usual, points := base.size.chains, piloted.Scene().Schedule.Points
	all := &choices{
		methods: []string{"anneal", "population", "tempering"},
		chains:  []int{usual, usual / 4, max(1, usual/16), usual * 4},
		schedules: []scene.Schedule{
			reshape(points, 1, 0), reshape(points, 10, 0), reshape(points, 0.1, 0), reshape(points, 1, 0.9), reshape(points, 1, -0.9),
			{Kind: "geometric", From: &points[0][1], To: &points[len(points)-1][1]},
		},
		proposals: proposalsToTry(base.size),
	}
	if isIncomplete, _ := scene.CheckSchedule(new(c.scene.Schedule), 1); !isIncomplete {
		all.schedules = append(all.schedules, c.scene.Schedule)
	}
	if cmp.Or(c.scene.Proposal.Kind, scene.Auto) != scene.Auto {
		all.proposals = append(all.proposals, c.scene.Proposal)
	}
	return all, nil
}

// proposalsToTry lists the automatic proposal, and then the others that the problem has.
func proposalsToTry(automatic runSize) []scene.Proposal {
	proposals := []scene.Proposal{{}}
	for _, kind := range automatic.proposalKinds {
		if kind != automatic.proposal.Kind {
			proposals = append(proposals, scene.Proposal{Kind: kind})
		}
		if kind == "cauchy" { // its long jumps seldom land well in many coordinates at once
			proposals = append(proposals, scene.Proposal{Kind: kind, Coordinatewise: new(true)})
		}
	}
	return proposals
}

// addCandidates enters the automatic settings, then each change of one setting, and then mixtures drawn at random.
// It passes over those that the problem or the budget does not allow.
func (c *Contest) addCandidates(all *choices) {
	tried := map[choiceIndexes]bool{}
	try := func(p choiceIndexes) {
		if tried[p] {
			return
		}
		tried[p] = true
		if r, err := c.newCandidate(all.entrant(p)); err == nil {
			c.candidates = append(c.candidates, r)
		}
	}
	for setting, count := range all.counts() {
		for p := (choiceIndexes{}); p[setting] < count; p[setting]++ {
			try(p)
		}
	}
	most, random := halvingStages[0].candidates, numeric.NewSplitMix(*c.scene.Seed, numeric.ForCandidates)
	for draws := 0; draws < 2*most && len(c.candidates) < most; draws++ {
		var p choiceIndexes
		for setting, count := range all.counts() {
			p[setting] = random.Below(count)
		}
		try(p)
	}
}

// reshape multiplies a schedule's temperatures by heat, and moves each point from t to t + delay·t(1 - t),
// so that it lingers where it is hot or, with a negative delay, where it is cold.
func reshape(points []schedule.Point, heat, delay float64) scene.Schedule {
	const digits = 3
	moved := make([]schedule.Point, len(points))
	for i, point := range points {
		t := point[0]
		moved[i] = schedule.Point{schedule.Rounded(t+float64(delay*t*(1-t)), digits), schedule.Rounded(heat*point[1], digits)}
	}
	return scene.Schedule{Kind: "points", Points: moved}
}

// eliminate keeps the best of a tuning's candidates for the next round, or pairs the winner with the incumbent.
func (c *Contest) eliminate(count int) {
	if len(c.stages) == 0 {
		c.candidates = append([]*candidate{c.incumbent}, c.best(1)...)
	} else if count < len(c.candidates) {
		c.candidates = c.best(count)
	}
}

func (c *Contest) best(count int) []*candidate {
	runs := make([][]*racestats.Run, len(c.candidates))
	for i, r := range c.candidates {
		runs[i] = r.earlier
	}
	var kept []*candidate
	for _, i := range c.goal().Rank(runs)[:count] {
		kept = append(kept, c.candidates[i])
	}
	return kept
}
