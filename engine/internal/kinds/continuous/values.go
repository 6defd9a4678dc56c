package continuous

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

// definedValues remembers a formula's defined numbers at one state, since the best seldom changes between snapshots.
type definedValues struct {
	evaluate              func(state, params []float64) []float64
	state, params, values []float64
}

// addValues names the coordinates of a plain formula's best state, and the numbers that the formula defines there.
func (p *Box) addValues(res *result.Result) {
	f, best := p.space.Formula, &res.Best
	if f == nil || len(best.State) != p.Dimension() {
		return
	}
	best.Values = map[string]result.Value{}
	for k, name := range p.coordinates() {
		best.Values[name] = best.State[k]
	}
	names, known := f.Defined(), &p.defined
	if len(names) == 0 {
		return
	} else if known.evaluate == nil {
		known.evaluate = f.DefinedAt()
	}
	if params := scene.ParamValues(res.Scene.Problem.Params); !slices.Equal(known.state, best.State) || !slices.Equal(known.params, params) {
		known.state, known.params, known.values = slices.Clone(best.State), params, known.evaluate(best.State, params)
	}
	for i, name := range names {
		if check.IsFinite(known.values[i]) {
			best.Values[name] = known.values[i]
		}
	}
}
