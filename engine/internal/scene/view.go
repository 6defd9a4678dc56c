package scene

import (
	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
)

// View says what a page shows. It never changes a result. The engine checks the fields that refer to the problem
// or the run, and only carries speed, panel, topic and automatic, whose words are the page's.
type View struct {
	// The one or two coordinates drawn, counted from 0.
	Axes []int `json:"axes,omitzero"`
	// The visible range of each axis.
	Window [][2]float64 `json:"window,omitzero"`
	// Draws a unit as long across as it is up.
	SameScale bool `json:"sameScale,omitzero"`
	// Draws the Boltzmann distribution beside the chains. The default is true.
	Exact *bool `json:"exact,omitzero"`
	// The two regions between which flow is counted.
	Regions []Region `json:"regions,omitzero"`
	// The chain that is followed, counted from 0.
	Follow *int `json:"follow,omitzero"`
	// Draws the followed chain's whole path, coloured by temperature.
	Path bool `json:"path,omitzero"`
	// Which of a problem's pictures is shown, where it has several.
	Picture string `json:"picture,omitzero"`
	// Where a 3-D picture is seen from, in degrees: around the vertical axis, and above the ground.
	Camera []float64 `json:"camera,omitzero"`
	// The sweep at which the page opens, paused. With two runs, it is a sweep of the longer.
	PauseAt *int   `json:"pauseAt,omitzero"`
	Speed   string `json:"speed,omitzero"`
	// The panel that is open.
	Panel string `json:"panel,omitzero"`
	// The part of that panel which is shown.
	Topic string `json:"topic,omitzero"`
	// Shown ready to start. Opening a scene never runs it.
	Race *Race `json:"race,omitzero"`
	// A second run, shown beside the first.
	Versus *Versus `json:"versus,omitzero"`
	// The settings that the scene's author left out. The page leaves them to the engine again at the first edit.
	Automatic []string `json:"automatic,omitzero"`
}

// Region is a box in one or two coordinates, counted from 0, whatever the others are.
// Each range includes its low end and not its high one, so regions may touch.
type Region struct {
	Axes   []int        `json:"axes"`
	Window [][2]float64 `json:"window"`
}

// Grid is the centres of equal cells along one or two coordinates.
type Grid struct {
	// The coordinates, counted from 0.
	Axes []int `json:"axes"`
	// The range of each. It may reach past the bounds. A logarithmic coordinate's cells are equal in its logarithm.
	Window [][2]float64 `json:"window"`
	// The number of cells along each.
	Size []int `json:"size"`
	// The state that supplies the other coordinates. The default is the middle of the bounds.
	Through []float64 `json:"through,omitzero"`
	// One of a formula's constraints, counted from 0, whose slack a landscape then gives in place of the energy. That is
	// negative where the constraint fails. For an equality it is the difference of the sides, so only its zeros matter.
	Constraint *int `json:"constraint,omitzero"`
}

// CheckRegions checks a pair of regions in a space of this dimension.
func CheckRegions(c *check.Checker, field string, regions []Region, dimension int) {
	c.Length(field, len(regions), 2)
	for i := 0; i < len(regions) && c.Err == nil; i++ {
		item, r := fault.Item(field, i), regions[i]
		c.LengthWithin(item+".axes", len(r.Axes), 1, 2)
		c.Indexes(item+".axes", r.Axes, dimension)
		c.Length(item+".window", len(r.Window), len(r.Axes))
		for k := 0; k < len(r.Window) && c.Err == nil; k++ {
			c.Interval(fault.Item(item+".window", k), r.Window[k], false)
		}
	}
}
