package engine_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kinds"
	"github.com/anneal/anneal/engine/internal/kinds/continuous"
	"github.com/anneal/anneal/engine/internal/problem"
	runs "github.com/anneal/anneal/engine/internal/run"
)

var (
	wholeEngine = runs.Engine{Kinds: kinds.All}
	firstEngine = runs.Engine{Kinds: []*problem.Kind{continuous.Formula}}
)

func smallScene(energy string, bounds ...[2]float64) engine.Scene {
	s := engine.Scene{Problem: formula(energy, bounds...), Chains: new(16), Sweeps: new(40)}
	s.Problem.Params = map[string]engine.Param{"A": {Value: 2}}
	return s
}

func TestMaximizeInTheTextIsTheField(t *testing.T) {
	byText, byField := smallScene("maximize -(x - A)^2 + 1", [2]float64{0, 5}), smallScene("-(x - A)^2 + 1", [2]float64{0, 5})
	byField.Problem.Maximize = true
	if got, want := run(t, byText), run(t, byField); !slices.Equal(got.States, want.States) || got.Best.Energy != want.Best.Energy {
		t.Error("the runs differ")
	}
	for s, e := range map[*engine.Scene]runs.Engine{&byText: firstEngine, new(smallScene("unknown k in 1..3; maximize k")): wholeEngine} {
		d, err := e.Describe(*s)
		must(t, err)
		started, err := e.Start(*s)
		if must(t, err); d.Sign != -1 || started.Snapshot().Sign != -1 {
			t.Errorf("%s has the sign %d", s.Problem.Energy, d.Sign)
		}
	}
}

func TestTheFirstBuildRefusesAModel(t *testing.T) {
	side := [2]float64{0, 1}
	for _, s := range []engine.Scene{
		smallScene("unknown k in 1..3"), smallScene("x subject to x > 0.5", side), smallScene("x; draw point(x, 0)", side),
	} {
		_, err := firstEngine.Start(s)
		if f, isFault := errors.AsType[*fault.Error](err); !isFault || f.Code != fault.NeedsWholeEngine {
			t.Errorf("%s: %v", s.Problem.Energy, err)
		}
	}
}

func TestAPlainFormulaNamesItsValues(t *testing.T) {
	s := smallScene("t = [1, 2]; r = A*x + t[2]; s = r*y; (r - 3)^2 + y", [2]float64{0, 1}, [2]float64{1, 2})
	live := start(t, s, engine.Options{})
	for _, a := range []float64{2, 5} {
		must(t, live.Preview(map[string]float64{"A": a}))
		live.Advance(5)
		best := live.Result().Best
		x, y := best.State[0], best.State[1]
		r := float64(a*x) + 2
		if want := map[string]engine.Value{"x": x, "y": y, "r": r, "s": r * y}; !reflect.DeepEqual(best.Values, want) {
			t.Errorf("got %v, want %v", best.Values, want)
		}
	}
	if d, _ := engine.Describe(s); !slices.Equal(d.Defined, []string{"r", "s"}) || d.Model != nil {
		t.Errorf("got %+v", d)
	}
}

func TestDrawingChangesNoRun(t *testing.T) {
	side := [2]float64{-3, 3}
	for _, s := range []engine.Scene{
		smallScene("r = hypot(x, y); E = sin(3r) + r/A", side, side),
		smallScene("r = hypot(x, y); minimize x + y subject to r < A", side, side),
		smallScene("unknown x, y in -9..9; r = hypot(x, y); minimize x + y subject to r < A"),
	} {
		s.Chains, s.Sweeps = new(8), new(20)
		want := run(t, s)
		s.Problem.Energy += "\ndraw circle(x, y, r*A)"
		got := run(t, s)
		got.Scene.Problem = want.Scene.Problem
		for _, finding := range got.Findings {
			if finding.Remedy != nil {
				finding.Remedy.Problem.Energy = want.Scene.Problem.Energy
			}
		}
		sameRun(t, got, want)
	}
}

func TestASnapshotDrawsTheFollowedChainTheBestAndOthers(t *testing.T) {
	s := smallScene("x^2; draw point(x, A)", [2]float64{-3, 3})
	s.View.Follow = new(2)
	live, err := wholeEngine.Start(s)
	must(t, err)
	expect := func(height float64, chains ...int) {
		t.Helper()
		live.Advance(1)
		snapshot := live.Snapshot()
		var got []int
		for _, drawing := range snapshot.Drawings {
			x := snapshot.Best.State[0]
			if got = append(got, drawing.Chain); drawing.Chain >= 0 {
				x = snapshot.States[drawing.Chain]
			}
			if !slices.Equal(drawing.Numbers[:2], []float64{x, height}) {
				t.Errorf("chain %d at %v is drawn as %v", drawing.Chain, x, drawing.Numbers)
			}
		}
		if !slices.Equal(got, chains) {
			t.Errorf("got the chains %v, want %v", got, chains)
		}
	}
	expect(2, 2, -1, 0, 1, 3, 4, 5, 6)
	must(t, live.Watch([]int{9, 1}))
	expect(2, 9, -1, 0, 1, 2, 3, 4, 5)
	must(t, live.Focus(new(0)))
	must(t, live.Preview(map[string]float64{"A": 7}))
	expect(7, 0, -1, 1, 2, 3, 4, 5, 6)
}
