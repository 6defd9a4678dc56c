package search

import (
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/kinds/models/incremental"
	"github.com/anneal/anneal/engine/internal/lane"
)

func TestRunningSumsEqualAFreshEvaluationAfterEveryMove(t *testing.T) {
	for name, text := range varied {
		moves := spaceOf(t, text).NewMoves(Mixed, 0)
		c := chainsOf(t, moves, Settings{Chains: 3})
		c.setTemperatures(3)
		roots, cells := c.Model.Roots(), append([]incremental.Cell{c.cells.Energy}, c.groupCells()...)
		fresh := c.Model.NewEvaluator(roots...)
		for step := range 40 * len(moves.families) {
			family := step % len(moves.families)
			c.play(c.moves.script(move{family, moves.families[family].draw(&c.picker)}))
			for chain := range c.Lanes {
				_, state := c.Chain(chain, nil)
				fresh.At(state)
				for i, root := range roots {
					if got, want := c.Get(c.cells.Column(cells[i]), chain), fresh.Values[root]; !(math.Abs(got-want) <= 1e-10*(1+math.Abs(want))) {
						t.Fatalf("%s, family %d, root %d: got %v, want %v", name, family, i, got, want)
					}
				}
				for position, x := range state {
					if !Contains(c.domains[position], x) {
						t.Fatalf("%s, family %d: entry %d is %v", name, family, position, x)
					}
				}
			}
		}
		if moves.Free() > 0 && c.Sum(c.accepted) == 0 {
			t.Errorf("%s: no move was accepted", name)
		}
	}
}

func TestBothBackEndsGiveTheSameBits(t *testing.T) {
	for name, text := range varied {
		moves := spaceOf(t, text).NewMoves(Mixed, 0)
		var saved []any
		for _, backend := range []lane.Backend{lane.Interpret, kerneltest.Backend(t)} {
			c := chainsOf(t, moves, Settings{Chains: 67, Sweeps: 100, Backend: backend})
			for range 4 {
				c.Step(0, 0.7)
				c.Adapt()
			}
			saved = append(saved, c.Save())
		}
		if !reflect.DeepEqual(saved[0], saved[1]) {
			t.Errorf("%s: the back ends differ", name)
		}
	}
}

func TestAMoveCostsWhatItTouches(t *testing.T) {
	for name, text := range map[string]string{
		"a ring of constraints": "unknown c[1..N] in 1..3\nsubject to c[i] != c[mod(i, N) + 1] for i=1..N",
		"a squared sum":         "unknown c[1..N] in 0..1\nminimize (sum(i=1..N, i*c[i]) - 7)^2",
		"a maximum":             "unknown c[1..N] in 0..20\nminimize max(i=1..N, c[i] + i)",
	} {
		perMove := func(n int) float64 {
			moves := spaceOf(t, fmt.Sprintf("N = %d\n%s", n, text)).NewMoves(Single, 0)
			return moves.Work / float64(moves.Proposals)
		}
		if small, large := perMove(200), perMove(2000); large > 1.6*small {
			t.Errorf("%s: a move takes %v operations among 200 unknowns, and %v among 2000", name, small, large)
		}
	}
}

func TestARestoredPopulationGoesOnAlike(t *testing.T) {
	for name, text := range varied {
		moves := spaceOf(t, text).NewMoves(Mixed, 0)
		for _, restricted := range []bool{false, true} {
			settings := Settings{Chains: 5, Sweeps: 100, Restricted: restricted}
			first, second := chainsOf(t, moves, settings), chainsOf(t, moves, settings)
			first.Step(0, 2)
			second.Restore(first.Save())
			first.Step(0, 1)
			second.Step(0, 1)
			if !reflect.DeepEqual(first.Save(), second.Save()) {
				t.Errorf("%s: the restored chains differ", name)
			}
		}
	}
}
