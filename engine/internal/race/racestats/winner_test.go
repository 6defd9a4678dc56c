package racestats

import (
	"reflect"
	"slices"
	"testing"
)

func TestAWinnerBeatsEveryOtherAndItsLeadIsMeasured(t *testing.T) {
	goal := Goal{Tolerance: 1, Budget: 1000}
	mostly := func(usual, rest []*Run) []*Run { return slices.Concat(usual, usual, usual, rest, rest) }
	solved := falling(9, 0)
	for name, c := range map[string]struct {
		entrants [][]*Run
		want     *Winner
	}{
		"equals":               {[][]*Run{solved, solved}, nil},
		"two lead together":    {[][]*Run{solved, falling(9, 5), solved}, nil},
		"one succeeds":         {[][]*Run{falling(0, 7), solved, falling(0, 4)}, &Winner{1, 2, "success", 1, 0}},
		"neither succeeds":     {[][]*Run{falling(0, 3), falling(0, 7)}, &Winner{0, 1, "ending", 3, 7}},
		"both succeed":         {[][]*Run{falling(39, 0), solved}, &Winner{1, 0, "evaluations", 200, 800}},
		"neither is feasible":  {[][]*Run{infeasible(2), infeasible(1)}, &Winner{1, 0, "pairs", 1, 0}},
		"the medians are tied": {[][]*Run{mostly(solved, solved), mostly(solved, falling(39, 0))}, &Winner{0, 1, "pairs", 0.4, 0}},
	} {
		if got := goal.Winner(c.entrants, goal.Compare(c.entrants)); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
