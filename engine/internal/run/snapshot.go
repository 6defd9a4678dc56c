package run

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
)

// Snapshot is a result with what only a page shows.
type Snapshot struct {
	result.Result
	// Sign is the factor, 1 or -1, that turns an energy into the value of the user's objective.
	Sign int `json:"sign"`
	// Cooled is true if the chains have been hotter than they are now.
	Cooled bool `json:"cooled"`
	// Flow is nil unless it is being counted.
	Flow *Flow `json:"flow,omitzero"`
	// Path is nil unless it is being recorded.
	Path *Path `json:"path,omitzero"`
	// Focus, unless it is nil, is the one chain that States holds.
	Focus *int `json:"focus,omitzero"`
	// Drawings is nil unless the formula draws. It has the followed chain, the best state, and then a few other chains.
	Drawings []result.Drawing `json:"drawings,omitzero"`
	// Layers is nil unless a slider is previewed, which may change the shapes, texts and colours that are drawn. It then
	// replaces the description's, but has no scales.
	Layers []problem.Layer `json:"layers,omitzero"`
}

// Snapshot describes the run as it stands.
func (r *Run) Snapshot() *Snapshot {
	s := &Snapshot{Result: *r.Statistics(), Sign: r.plan.sign(), Flow: r.flow(), Path: r.path()}
	s.Cooled = diagnose.HasCooled(&s.Result)
	if r.focus == nil || r.plan.Kind.HasCoordinates {
		s.States = r.population.States()
	} else {
		s.Focus = new(r.focus(&s.Result))
		_, s.States = r.population.Chain(*s.Focus, nil)
	}
	r.diagnose(&s.Result)
	r.plan.Problem.AddToResult(&s.Result)
	if drawn, mayDraw := r.plan.Problem.(problem.Drawn); mayDraw && drawn.Drawing() != nil {
		s.Drawings = r.drawings(drawn.Drawing(), &s.Result)
		if r.isPreviewed {
			s.Layers = drawn.Drawing().Layers()
		}
	}
	return s
}

// drawings has fewer of the other chains the more work each takes.
func (r *Run) drawings(drawing problem.Drawing, res *result.Result) []result.Drawing {
	const mostOthers, workOnOthers = 6, 120_000
	ofChain := func(chain int) result.Drawing {
		_, state := r.population.Chain(chain, nil)
		return result.Drawing{Chain: chain, Numbers: drawing.Shapes(state)}
	}
	followed := r.followedChain(res)
	drawings := []result.Drawing{ofChain(followed), {Chain: -1, Numbers: drawing.Shapes(res.Best.State)}}
	count := len(drawings) + min(mostOthers, workOnOthers/max(drawing.Work(), 1))
	for chain := 0; chain < r.Shape().Chains && len(drawings) < count; chain++ {
		if chain != followed {
			drawings = append(drawings, ofChain(chain))
		}
	}
	return drawings
}

// followedChain is the one in focus, or else the first that is watched, or else the view's.
func (r *Run) followedChain(res *result.Result) int {
	switch view := r.plan.Scene.View; {
	case r.focus != nil:
		return r.focus(res)
	case len(r.watched) > 0:
		return r.watched[0]
	case view.Follow != nil:
		return *view.Follow
	}
	return 0
}

// Focus makes later snapshots of a discrete problem hold one chain's state, which is far quicker when states are
// long. Given nil, that is the first of the coldest chains.
func (r *Run) Focus(chain *int) error {
	if chain == nil {
		r.focus = firstOfColdest
		return nil
	}
	var c check.Checker
	if c.Whole("chain", *chain, 0, *r.plan.Scene.Chains-1); c.Err == nil {
		r.focus = func(*result.Result) int { return *chain }
	}
	return c.Err
}

func firstOfColdest(res *result.Result) int {
	if t := res.Tempering; t != nil {
		return slices.Index(t.RungOf, t.Coldest)
	}
	return 0
}
