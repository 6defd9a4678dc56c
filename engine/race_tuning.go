package engine

import (
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/schedule"
)

const (
	maxCandidates = 24
	// A candidate makes so many runs in each round of the search.
	firstRuns, secondRuns, thirdRuns = 2, 6, 16
	searchRuns                       = firstRuns + secondRuns + thirdRuns
)

// NewTuning searches for good settings on the terms of a race without entrants, by successive halving: the
// candidates that do best in a few runs go on to more. The last round is a race on fresh seeds between the scene's
// own settings, first, and the winner, which needs no pilot.
func NewTuning(scene Scene, terms Race, options Options) (*Contest, error) {
	c, err := newContest(&scene, &terms, 0, 0, options)
	if err == nil {
		c.present, err = c.enter(new(Entrant).take(&c.scene))
	}
	if err == nil {
		// They do not run until the search is over, which is too late to learn that they cannot pay for their pilot.
		_, err = StartWithin(*c.present.scene, *c.race.Evaluations, options)
	}
	if err == nil {
		err = c.nominate(options)
	}
	if err != nil {
		return nil, publish(err)
	}
	n := len(c.field)
	c.stages = []stage{{n, firstRuns}, {min(n, 8), secondRuns}, {min(n, 3), thirdRuns}, c.stages[0]}
	return c.open()
}

// nominate enters the automatic settings, then each change of one factor, and then mixtures drawn at random.
// It passes over those that the problem or the budget does not allow.
func (c *Contest) nominate(options Options) error {
	base, err := c.enter(new(Entrant))
	if err != nil {
		return err
	}
	piloted, err := start(*base.scene, options)
	if err != nil {
		return err
	}
	usual := base.chains
	// The first of each is the automatic choice, and the last schedule and proposal are the scene's own.
	methods := [...]string{"anneal", "population", "tempering"}
	chains := [...]int{usual, usual / 4, max(1, usual/16), usual * 4}
	points := piloted.scene.Schedule.Points
	schedules := [...]Schedule{
		reshape(points, 1, 0), reshape(points, 10, 0), reshape(points, 0.1, 0), reshape(points, 1, 0.9), reshape(points, 1, -0.9),
		{Kind: "geometric", From: &points[0][1], To: &points[len(points)-1][1]}, c.scene.Schedule,
	}
	proposals := [...]Proposal{
		{}, {Kind: "gaussian"}, {Kind: "cauchy"}, {Kind: "cauchy", Coordinatewise: new(true)},
		{Kind: "flip-each"}, {Kind: "two-opt"}, c.scene.Proposal,
	}
	levels := [...]int{len(methods), len(chains), len(schedules), len(proposals)}
	if needsPilot, _ := checkSchedule(new(c.scene.Schedule), 1); needsPilot {
		levels[2]--
	}
	if kind := c.scene.Proposal.Kind; kind == "" || kind == automatic {
		levels[3]--
	}

	var tried [len(methods)][len(chains)][len(schedules)][len(proposals)]bool
	try := func(pick *[len(levels)]int) {
		seen := &tried[pick[0]][pick[1]][pick[2]][pick[3]]
		if *seen {
			return
		}
		*seen = true
		entrant := Entrant{Method: methods[pick[0]], Chains: &chains[pick[1]], Schedule: schedules[pick[2]], Proposal: proposals[pick[3]]}
		if r, err := c.enter(&entrant); err == nil {
			c.field = append(c.field, r)
		}
	}
	for factor, count := range levels {
		var pick [len(levels)]int
		for ; pick[factor] < count; pick[factor]++ {
			try(&pick)
		}
	}
	random := numeric.NewSplitMix(*c.scene.Seed, numeric.ForCandidates)
	for draws := 0; draws < 2*maxCandidates && len(c.field) < maxCandidates; draws++ {
		var pick [len(levels)]int
		for factor, count := range levels {
			pick[factor] = int(random.Unit() * float64(count))
		}
		try(&pick)
	}
	return nil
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
func (c *Contest) narrow(count int) {
	if len(c.stages) == 0 {
		c.field = []*runner{c.present, leaders(c.field, 1, c.goal())[0]}
	} else if count < len(c.field) {
		c.field = leaders(c.field, count, c.goal())
	}
}

// leaders ranks runners by how often their runs ended lower than others' did, and equal ones by how often they
// succeeded sooner. All must have made equally many runs.
func leaders(field []*runner, count int, g *goal) []*runner {
	for _, r := range field {
		r.score(g, 0)
	}
	const outweighs = 1 << 24 // any lead in haste
	merits := make([]float64, len(field))
	for i, own := range field {
		for _, other := range field {
			lower, sooner := own.leadOver(other)
			merits[i] += float64(outweighs*lower) + sooner
		}
	}
	ranked := make([]*runner, len(field))
	for i, merit := range merits {
		place := 0
		for k, other := range merits {
			if other > merit || (other == merit && k < i) {
				place++
			}
		}
		ranked[place] = field[i]
	}
	return ranked[:count]
}
