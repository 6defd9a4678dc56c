package engine

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/schedule"
	"github.com/anneal/anneal/engine/internal/walk"
)

// method is one row of methods.
type method struct {
	// manner is how chains step in a box.
	manner walk.Manner
	// baseline methods run at T = 0, whatever the schedule says.
	baseline bool
}

var methods = map[string]method{
	"anneal":   {},
	"greedy":   {baseline: true},
	"gradient": {baseline: true, manner: walk.Manner{Search: walk.Descent}},
	"random":   {baseline: true, manner: walk.Manner{Search: walk.Scatter}},
}

// temperatures finishes the schedule. A baseline has no use for a pilot and is not charged for one,
// so a schedule that would need one becomes T = 0.
func (p *plan) temperatures(backend lane.Backend) (*schedule.Curve, error) {
	if !methods[p.scene.Method].baseline {
		return p.finishSchedule(backend)
	}
	frozen := Schedule{Kind: "constant", Temperature: new(0.0)}
	if p.needsPilot {
		p.scene.Schedule = frozen
	}
	return constantCurve(frozen, frozen.pace(*p.scene.Sweeps))
}

// forMethod refuses a field or a call that means nothing under a scene's method.
func (c *checker) forMethod(applies bool, field string, scene *Scene) {
	c.require(applies, field, fault.NotForMethod, fault.Args{"method": scene.Method})
}
