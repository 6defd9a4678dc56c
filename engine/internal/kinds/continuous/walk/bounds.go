package walk

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
)

// storeTriedEnergy follows [stepWriter.propose]. A random walk's pass has then left a mask of the states outside the box
// in the column triedEnergy: it waits on memory, so the test is nearly free there. A callback overwrites that mask.
func (w *stepWriter) storeTriedEnergy(energy lane.F64) {
	if w.search == nil && w.space.Func == nil {
		w.storeOrRefuse(energy, isValid(energy, w.Load(w.triedEnergy)))
	} else {
		w.storeOrRefuse(energy, energy.IsFinite().And(w.insideBox()))
	}
}

// isValid takes a mask as a number, which is 0 only inside the box. The difference is 0 only for a finite energy.
func isValid(energy, outside lane.F64) lane.Mask { return energy.Sub(energy).Equal(outside) }

// storeOrRefuse stores the proposal's energy. A proposal outside the box or without a finite energy is counted, and
// gets a NaN that fails the test: clipping or redrawing it would bias the chain.
func (w *stepWriter) storeOrRefuse(energy lane.F64, valid lane.Mask) {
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
	test := boxTest{w: w}
	for _, k := range w.moving {
		test.add(k, w.coordinate(w.tried, k))
	}
	return test.inside
}

// boxTest finds whether some coordinates are all within their bounds.
type boxTest struct {
	w *stepWriter
	// In a cube only the lowest and the highest are tested, in half the operations. That would miss a NaN.
	isCube          bool
	lowest, highest lane.F64
	inside          lane.Mask // unless it is a cube
	count           int
}

// newProposalTest is for a random walk's proposals, which are never NaN.
func (w *stepWriter) newProposalTest() boxTest {
	differs := func(axis Axis) bool { return axis != w.space.Axes[0] }
	return boxTest{w: w, isCube: !slices.ContainsFunc(w.space.Axes, differs)}
}

// add takes the value x of coordinate k.
func (t *boxTest) add(k, x lane.F64) {
	within := func() lane.Mask { return t.w.perAxis(t.w.low, k).LessEq(x).And(x.LessEq(t.w.perAxis(t.w.high, k))) }
	t.count++
	switch {
	case t.isCube && t.count == 1:
		t.lowest, t.highest = x, x
	case t.isCube:
		t.lowest, t.highest = t.lowest.AtMost(x), t.highest.AtLeast(x)
	case t.count == 1:
		t.inside = within()
	default:
		t.inside = t.inside.And(within())
	}
}

func (t *boxTest) outside() lane.Mask {
	if t.isCube {
		return t.lowest.Less(t.w.Read(t.w.low)).Or(t.w.Read(t.w.high).Less(t.highest))
	}
	return t.inside.Not()
}
