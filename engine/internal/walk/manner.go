package walk

import "github.com/anneal/anneal/engine/internal/lane"

// Manner says how chains step. The zero value is Metropolis-Hastings, at a temperature that all share.
type Manner struct {
	// Search, unless it is nil, takes the proposal's place.
	Search *Search
	// Tempered gives each chain a temperature and steps of its own.
	Tempered bool
}

// Search chooses the states to try by a rule of its own, and is meant to run at T = 0.
// Its sweep has as many steps as the proposal's, so that both spend the same evaluations.
type Search struct {
	// notes is the number of columns that it keeps for each chain in n dimensions. They start at 0.
	notes func(n int) int
	// write records the passes that fill the columns tried.
	write func(w *stepWriter)
}

// tryWithin proposes x for coordinate k, or the bound that x lies beyond. A search has no distribution to bias.
func (w *stepWriter) tryWithin(k int, x lane.F64) {
	axis := w.space.Axes[k]
	w.Store(w.tried.At(k), x.AtLeast(lane.Const(axis.Low)).AtMost(lane.Const(axis.High)))
}

// stepping is the proposal that a step is written for. A search may move every coordinate at once.
func (m Manner) stepping(p Proposal) Proposal {
	if m.Search != nil {
		return Proposal{Noise: Uniform, Scale: p.Scale, Free: p.Free}
	}
	return p
}

// BytesPerChain is the memory that each chain takes.
func (m Manner) BytesPerChain(p Proposal) int {
	b := new(lane.Builder)
	reserveColumns(b, m.stepping(p), m)
	return 8 * b.Finish().Columns
}
