package engine

import (
	"cmp"

	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/referee"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// search is the rounds of a tuning before its last race.
var search = [...]stage{{runners: 24, runs: 2}, {runners: 8, runs: 6}, {runners: 3, runs: 16}}

// newTuning searches by successive halving: the candidates that do best in a few runs go on to more. The last
// round is a race on fresh seeds between the scene's own settings, first, and the winner, which needs no pilot.
func newTuning(scene Scene, terms Race, options Options) (*contest, error) {
	c, err := newContest(&scene, &terms, 0, 0, options)
	if err != nil {
		return nil, err
	}
	if c.present, err = c.enter(entrantOf(&c.scene)); err != nil {
		return nil, err
	}
	// They do not run until the search is over, which is too late to learn that they cannot pay for their pilot.
	if _, err = startWithin(*c.present.scene, *c.race.Evaluations, options); err != nil {
		return nil, err
	}
	choices, err := c.choices(options)
	if err != nil {
		return nil, err
	}
	c.nominate(choices)
	var stages []stage
	for _, s := range search {
		stages = append(stages, stage{min(s.runners, len(c.field)), s.runs})
	}
	c.stages = append(stages, c.stages...)
	return c, c.checkCost()
}

// choices holds what a tuning tries for each setting. The first of each is the automatic one.
type choices struct {
	methods   []string
	chains    []int
	schedules []Schedule
	proposals []Proposal
}

// pick is a place in each list of choices.
type pick [4]int

func (c *choices) counts() pick {
	return pick{len(c.methods), len(c.chains), len(c.schedules), len(c.proposals)}
}

func (c *choices) entrant(p pick) *Entrant {
	return &Entrant{Method: c.methods[p[0]], Chains: &c.chains[p[1]], Schedule: c.schedules[p[2]], Proposal: c.proposals[p[3]]}
}

// choices runs one pilot, and varies the automatic settings. It adds the scene's own schedule and proposal.
func (c *contest) choices(options Options) (*choices, error) {
	base, err := c.enter(new(Entrant))
	if err != nil {
		return nil, err
	}
	piloted, err := start(*base.scene, options)
	if err != nil {
		return nil, err
	}
	usual, points := base.size.chains, piloted.scene.Schedule.Points
	all := &choices{
		methods: []string{"anneal", "population", "tempering"},
		chains:  []int{usual, usual / 4, max(1, usual/16), usual * 4},
		schedules: []Schedule{
			reshape(points, 1, 0), reshape(points, 10, 0), reshape(points, 0.1, 0), reshape(points, 1, 0.9), reshape(points, 1, -0.9),
			{Kind: "geometric", From: &points[0][1], To: &points[len(points)-1][1]},
		},
		proposals: []Proposal{
			{}, {Kind: "gaussian"}, {Kind: "cauchy"}, {Kind: "cauchy", Coordinatewise: new(true)}, {Kind: "flip-each"}, {Kind: "two-opt"},
		},
	}
	if needsPilot, _ := checkSchedule(new(c.scene.Schedule), 1); !needsPilot {
		all.schedules = append(all.schedules, c.scene.Schedule)
	}
	if cmp.Or(c.scene.Proposal.Kind, automatic) != automatic {
		all.proposals = append(all.proposals, c.scene.Proposal)
	}
	return all, nil
}

// nominate enters the automatic settings, then each change of one setting, and then mixtures drawn at random.
// It passes over those that the problem or the budget does not allow.
func (c *contest) nominate(all *choices) {
	tried := map[pick]bool{}
	try := func(p pick) {
		if tried[p] {
			return
		}
		tried[p] = true
		if r, err := c.enter(all.entrant(p)); err == nil {
			c.field = append(c.field, r)
		}
	}
	for setting, count := range all.counts() {
		for p := (pick{}); p[setting] < count; p[setting]++ {
			try(p)
		}
	}
	most, random := search[0].runners, numeric.NewSplitMix(*c.scene.Seed, numeric.ForCandidates)
	for draws := 0; draws < 2*most && len(c.field) < most; draws++ {
		var p pick
		for setting, count := range all.counts() {
			p[setting] = int(random.Unit() * float64(count))
		}
		try(p)
	}
}

// reshape multiplies a schedule's temperatures by heat, and moves each point from t to t + delay·t(1 - t),
// so that it lingers where it is hot or, with a negative delay, where it is cold.
func reshape(points []schedule.Point, heat, delay float64) Schedule {
	const digits = 3
	moved := make([]schedule.Point, len(points))
	for i, point := range points {
		t := point[0]
		moved[i] = schedule.Point{schedule.Rounded(t+float64(delay*t*(1-t)), digits), schedule.Rounded(heat*point[1], digits)}
	}
	return Schedule{Kind: "points", Points: moved}
}

// narrow keeps the best of a tuning's candidates for the next round, or pairs the winner with the present settings.
func (c *contest) narrow(count int) {
	if len(c.stages) == 0 {
		c.field = append([]*runner{c.present}, c.leaders(1)...)
	} else if count < len(c.field) {
		c.field = c.leaders(count)
	}
}

func (c *contest) leaders(count int) []*runner {
	runs := make([][]*referee.Run, len(c.field))
	for i, r := range c.field {
		runs[i] = r.earlier
	}
	var best []*runner
	for _, i := range c.goal().Rank(runs)[:count] {
		best = append(best, c.field[i])
	}
	return best
}
