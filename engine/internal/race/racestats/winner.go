package racestats

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/race/stats"
)

// Winner is an entrant that beat every other, with one measure of it and of the best of the rest.
type Winner struct {
	Entrant, RunnerUp    int
	Measure              string
	Value, RunnerUpValue float64
}

// Winner returns nil unless one entrant is ahead of each other by more than noise, in the [Goal.Compare] of them all.
func (g Goal) Winner(entrants [][]*Run, comparisons []Comparison) *Winner {
	wins := make([]int, len(entrants))
	for _, c := range comparisons {
		if c.Verdict != "noise" {
			wins[c.Ahead]++
		}
	}
	first := slices.Index(wins, len(entrants)-1)
	if first < 0 {
		return nil
	}
	second := slices.DeleteFunc(g.Rank(entrants), func(i int) bool { return i == first })[0]
	between := slices.IndexFunc(comparisons, func(c Comparison) bool { return c.Ahead == first && c.Behind == second })

	w := &Winner{Entrant: first, RunnerUp: second}
	if comparisons[between].Verdict == "sooner" {
		w.Measure, w.Value, w.RunnerUpValue = g.leadInSpeed(entrants[first], entrants[second])
	} else {
		w.Measure, w.Value, w.RunnerUpValue = g.leadInEndings(entrants[first], entrants[second])
	}
	return w
}

// leadInEndings takes the plainest measure in which a's runs end better than b's. Medians come first unless a's is a
// success, since a difference between rare successes would understate the lead.
func (g Goal) leadInEndings(a, b []*Run) (measure string, ofA, ofB float64) {
	medianA, medianB := median(a, (*Run).Best), median(b, (*Run).Best)
	if !g.isMet(medianA) && isFeasible(medianB) && medianB-medianA > g.Tolerance {
		return "ending", medianA, medianB
	}
	if g.success(a) > g.success(b) {
		return "success", g.success(a), g.success(b)
	}
	scores := g.scores([][]*Run{a, b})
	return leadInPairs(scores[0].ranks, scores[1].ranks)
}

// leadInSpeed takes the plainest measure in which a's runs succeed sooner than b's.
func (g Goal) leadInSpeed(a, b []*Run) (measure string, ofA, ofB float64) {
	medianA, medianB := median(a, g.Reached), median(b, g.Reached)
	if medianA < medianB && medianB <= float64(g.Budget) {
		return "evaluations", medianA, medianB
	}
	return leadInPairs(each(a, g.Reached), each(b, g.Reached))
}

// leadInPairs gives the shares of the pairs of runs in which each has the lower score. It is what the rank-sum test
// judged, so it shows a lead even where the medians tie.
func leadInPairs(a, b []float64) (measure string, ofA, ofB float64) {
	for _, x := range a {
		for _, y := range b {
			if x < y {
				ofA++
			} else if y < x {
				ofB++
			}
		}
	}
	pairs := float64(len(a) * len(b))
	return "pairs", ofA / pairs, ofB / pairs
}

func median(runs []*Run, measure func(*Run) float64) float64 {
	return stats.Quantile(each(runs, measure), 0.5)
}
