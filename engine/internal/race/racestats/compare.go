package racestats

import (
	"cmp"
	"slices"

	"github.com/anneal/anneal/engine/internal/race/stats"
)

// Comparison is the verdict on two entrants: "lower", "sooner" or "noise". P is its adjusted p-value.
type Comparison struct {
	Ahead, Behind int
	Verdict       string
	P             float64
}

// score holds the rank of each run's ending, and its evaluations to success. Less is better in both.
type score struct {
	ranks, reached []float64
	success        float64
}

// compareEndings puts feasible runs first, by their gaps, and then the others by their violations.
func (g Goal) compareEndings(a, b *Run) int {
	return cmp.Or(cmp.Compare(g.gap(a), g.gap(b)), cmp.Compare(a.Violation, b.Violation))
}

func (g Goal) scores(entrants [][]*Run) []score {
	all := slices.Concat(entrants...)
	slices.SortFunc(all, g.compareEndings)
	rank := func(r *Run) float64 {
		better, _ := slices.BinarySearchFunc(all, r, g.compareEndings)
		return float64(better)
	}
	scores := make([]score, len(entrants))
	for i, runs := range entrants {
		scores[i] = score{each(runs, rank), each(runs, g.Reached), g.success(runs)}
	}
	return scores
}

// dominance is positive where these runs mostly end lower, or succeed sooner, than the other's.
func (s score) dominance(other score) (lower, sooner float64) {
	return stats.Dominance(s.ranks, other.ranks), stats.Dominance(s.reached, other.reached)
}

// Compare tests every pair of entrants on both measures. If all are equally good, the chance of any verdict other than
// "noise" is at most 5%.
func (g Goal) Compare(entrants [][]*Run) []Comparison {
	scores := g.scores(entrants)
	var comparisons []Comparison
	var ps []float64 // for each pair, those of ending lower and of succeeding sooner
	for i, a := range scores {
		for k := i + 1; k < len(scores); k++ {
			comparisons = append(comparisons, Comparison{Ahead: i, Behind: k})
			ps = append(ps, stats.RankSum(a.ranks, scores[k].ranks), stats.RankSum(a.reached, scores[k].reached))
		}
	}
	ps = stats.Holm(ps)
	for i := range comparisons {
		comparisons[i].decide(scores, ps[2*i], ps[2*i+1])
	}
	return comparisons
}

func (c *Comparison) decide(scores []score, pLower, pSooner float64) {
	const significance = 0.05
	a, b := scores[c.Ahead], scores[c.Behind]
	lead, leadSooner := a.dominance(b)
	switch {
	case pLower < significance:
		c.Verdict, c.P = "lower", pLower
	case pSooner < significance && leadSooner*(a.success-b.success) >= 0: // "sooner" also needs at least as many successes
		c.Verdict, c.P, lead = "sooner", pSooner, leadSooner
	default:
		c.Verdict, c.P = "noise", pLower
	}
	if lead < 0 {
		c.Ahead, c.Behind = c.Behind, c.Ahead
	}
}

// Rank returns the entrants' numbers, best first: by how often their runs ended lower than others' did, then by how
// often they succeeded sooner, and then in the order given. All must have made equally many runs.
func (g Goal) Rank(entrants [][]*Run) []int {
	scores := g.scores(entrants)
	order, lower, sooner := make([]int, len(entrants)), make([]float64, len(entrants)), make([]float64, len(entrants))
	for i, own := range scores {
		order[i] = i
		for _, other := range scores {
			lead, leadSooner := own.dominance(other)
			lower[i], sooner[i] = lower[i]+lead, sooner[i]+leadSooner
		}
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(lower[b], lower[a]), cmp.Compare(sooner[b], sooner[a]), a-b)
	})
	return order
}
