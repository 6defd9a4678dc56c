package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/walk"
)

// View says what a page shows. It never changes a result.
type View struct {
	// Axes are the one or two coordinates drawn, counted from 0, and Window is their visible ranges.
	Axes   []int        `json:"axes,omitzero"`
	Window [][2]float64 `json:"window,omitzero"`
	// SameScale draws a unit as long across as it is up.
	SameScale bool `json:"sameScale,omitzero"`
	// Exact draws the Boltzmann distribution beside the chains. The default is true.
	Exact *bool `json:"exact,omitzero"`
	// Regions are the two between which flow is counted.
	Regions []Region `json:"regions,omitzero"`
	// Follow is the number of a chain, counted from 0.
	Follow *int `json:"follow,omitzero"`
	// PauseAt is the sweep at which the page opens, paused.
	PauseAt *int `json:"pauseAt,omitzero"`
	// Speed is "crawl", "walk", "trot", "normal", "fast" or "flatOut".
	Speed string `json:"speed,omitzero"`
	// Panel is the one that is open: "explore", "understand" or "tune".
	Panel string `json:"panel,omitzero"`
	// Topic is the part of that panel which is shown. docs/page.md lists them.
	Topic string `json:"topic,omitzero"`
	// Race is shown ready to start. Opening a scene never runs it.
	Race *Race `json:"race,omitzero"`
	// Automatic lists the fields that were chosen to suit this formula, and not by its author.
	// The page leaves them to the engine again when the scene is edited.
	Automatic []string `json:"automatic,omitzero"`
}

var (
	speeds          = []string{"crawl", "walk", "trot", "normal", "fast", "flatOut"}
	panels          = []string{"explore", "understand", "tune"}
	automaticFields = []string{
		"chains", "sweeps", "start", "rungs", "schedule", "schedule.from", "schedule.to", "schedule.temperature",
		"proposal", "proposal.scale", "proposal.drift", "proposal.probability",
	}
	topics = []string{
		"problem", "fit", "run", "equilibrium", "energy", "move", "balance", "one-step", "baselines", "settings", "race",
	}
)

func (v View) clone() View {
	v.Axes, v.Window, v.Automatic = slices.Clone(v.Axes), slices.Clone(v.Window), slices.Clone(v.Automatic)
	v.Exact, v.Follow, v.PauseAt = copyOf(v.Exact), copyOf(v.Follow), copyOf(v.PauseAt)
	v.Regions, v.Race = slices.Clone(v.Regions), v.Race.clone()
	for i, region := range v.Regions {
		v.Regions[i] = region.clone()
	}
	return v
}

// view checks the parts of a view that depend on a box.
func (c *checker) view(v View, axes []walk.Axis) {
	free := walk.Free(axes)
	shown := free[:min(2, len(free))]
	if v.Axes != nil {
		shown = v.Axes
	}
	c.window("view", shown, v.Window, axes)
	if v.Regions != nil {
		c.length("view.regions", len(v.Regions), 2)
	}
	for i := 0; i < len(v.Regions) && c.err == nil; i++ {
		c.region(fault.Item("view.regions", i), v.Regions[i], len(axes))
	}
}

// window checks one or two coordinates to draw and, unless they are nil, their ranges.
func (c *checker) window(field string, shown []int, ranges [][2]float64, axes []walk.Axis) {
	c.lengthWithin(field+".axes", len(shown), 1, 2)
	c.indexes(field+".axes", shown, len(axes))
	if ranges != nil {
		c.length(field+".window", len(ranges), len(shown))
	}
	for i := 0; i < len(ranges) && c.err == nil; i++ {
		c.interval(fault.Item(field+".window", i), ranges[i], axes[shown[i]].Log)
	}
}

// playback checks the parts of a view that are the same for every problem.
func (c *checker) playback(v View, kind string, chains, sweeps int) {
	c.whole("view.follow", fill(&v.Follow, 0), 0, chains-1)
	c.whole("view.pauseAt", fill(&v.PauseAt, 0), 0, sweeps)
	if v.Speed != "" {
		c.oneOf("view.speed", v.Speed, speeds)
	}
	if v.Panel != "" {
		c.oneOf("view.panel", v.Panel, panels)
	}
	if v.Topic != "" {
		c.oneOf("view.topic", v.Topic, topics)
	}
	c.lengthWithin("view.automatic", len(v.Automatic), 0, len(automaticFields))
	for i := 0; i < len(v.Automatic) && c.err == nil; i++ {
		c.oneOf(fault.Item("view.automatic", i), v.Automatic[i], automaticFields)
	}
	if v.Race != nil {
		c.shownRace(v.Race, kind)
	}
}

// shownRace tries each entrant on a stand-in for the problem, so that no edit of the real one can spoil a link.
// Whether they suit the real one is checked when the race starts.
func (c *checker) shownRace(race *Race, kind string) {
	c.raceTerms("view.race", race, leastEntrants, maxEntrants)
	for i := 0; i < len(race.Entrants) && c.err == nil; i++ {
		entrant := &race.Entrants[i]
		scene := entrant.on(&Scene{Problem: standIn(kind, entrant.Proposal)})
		scene.Sweeps = new(2)
		_, err := newPlan(*scene)
		c.err = blameEntrant(err, "view.race", i)
	}
}

// standIn is a small problem that takes the same proposals as one of this kind.
func standIn(kind string, proposal Proposal) Problem {
	switch kind {
	case "tsp":
		return Problem{Kind: kind, Data: "x,y\n0,0\n0,1\n1,0\n1,1"}
	case "bits", "ising", "maxcut", "qubo":
		return Problem{Kind: "ising", Size: new(4)}
	}
	dimension := min(max(1, len(proposal.Scale), len(proposal.Drift)), maxDimension)
	return Problem{Kind: "formula", Energy: "0", Bounds: slices.Repeat([][2]float64{{0, 1}}, dimension)}
}
