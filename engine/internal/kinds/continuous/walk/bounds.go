package walk

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
)

// storeTriedEnergy stores the proposal's energy. A proposal outside the box or without a finite energy is counted, and
// gets a NaN that fails the test: clipping or redrawing it would bias the chain.
func (w *stepWriter) storeTriedEnergy(energy lane.F64) {
	var valid lane.Mask
	if w.movesInCube() {
		valid = w.finiteInCube(energy)
	} else {
		valid = w.insideBox().And(energy.IsFinite())
	}
	w.Store(w.triedEnergy, energy)
	w.Unless(valid, func() {
		inside, energy := w.insideBox(), w.Load(w.triedEnergy)
		w.count(w.outside, inside.Not())
		w.count(w.undefined, inside.AndNot(valid))
		if w.space.HasWalls {
			w.count(w.walled, inside.And(energy.Equal(lane.Const(math.Inf(1)))))
		}
		w.Store(w.triedEnergy, valid.Select(energy, lane.Const(math.NaN())))
		w.Store(w.refusedEnergy, valid.Select(w.Load(w.refusedEnergy), energy))
	})
}

func (w *stepWriter) insideBox() lane.Mask {
	var inside lane.Mask
	for i, k := range w.moving {
		x := w.coordinate(w.tried, k)
		within := w.perAxis(w.low, k).LessEq(x).And(x.LessEq(w.perAxis(w.high, k)))
		if i > 0 {
			within = within.And(inside)
		}
		inside = within
	}
	return inside
}

// movesInCube reports whether finiteInCube applies: every coordinate moves, and all have the same range. Searches are
// excluded because they may propose a NaN, which it would miss.
func (w *stepWriter) movesInCube() bool {
	differs := func(axis Axis) bool { return axis != w.space.Axes[0] }
	return !w.searches && !w.proposal.Coordinatewise && !slices.ContainsFunc(w.space.Axes, differs)
}

// finiteInCube tests only the lowest and the highest coordinate, in half the operations.
func (w *stepWriter) finiteInCube(energy lane.F64) lane.Mask {
	lowest := w.Load(w.tried)
	highest := lowest
	for _, k := range w.moving[1:] {
		x := w.coordinate(w.tried, k)
		lowest, highest = lowest.AtMost(x), highest.AtLeast(x)
	}
	zeroIfFinite := energy.Sub(energy)
	return w.Read(w.low).LessEq(lowest).And(highest.Add(zeroIfFinite).LessEq(w.Read(w.high)))
}
