package referee

import (
	"cmp"
	"slices"

	"github.com/anneal/anneal/engine/internal/stats"
)

// Comparison is the verdict on two entrants: "lower", "sooner" or "noise". P is its adjusted p-value.
type Comparison struct {
	Ahead, Behind int
	Verdict       string
	P             float64
}

// score holds two measures of each of an entrant's runs, in both of which less is better.
type score struct {
	misses, reached []float64
	success         float64
}

func (g Goal) scores(field [][]*Run) []score {
	scores := make([]score, len(field))
	for i, runs := range field {
		scores[i] = score{each(runs, g.miss), each(runs, g.Reached), g.success(runs)}
	}
	return scores
}

// leadOver is positive where these runs mostly end lower, or succeed sooner, than the others.
func (s score) leadOver(other score) (lower, sooner float64) {
	return stats.Lead(s.misses, other.misses), stats.Lead(s.reached, other.reached)
}

// Compare tests every pair of entrants on both measures. Among equal ones, the chance of any verdict but
// noise is at most 5%.
func (g Goal) Compare(field [][]*Run) []Comparison {
	scores := g.scores(field)
	var comparisons []Comparison
	var ps []float64 // for each pair, those of ending lower and of succeeding sooner
	for i, a := range scores {
		for k := i + 1; k < len(scores); k++ {
			comparisons = append(comparisons, Comparison{Ahead: i, Behind: k})
			ps = append(ps, stats.RankSum(a.misses, scores[k].misses), stats.RankSum(a.reached, scores[k].reached))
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
	lead, haste := a.leadOver(b)
	switch {
	case pLower < significance:
		c.Verdict, c.P = "lower", pLower
	case pSooner < significance && haste*(a.success-b.success) >= 0: // being early is no gain for one that fails more often
		c.Verdict, c.P, lead = "sooner", pSooner, haste
	default:
		c.Verdict, c.P = "noise", pLower
	}
	if lead < 0 {
		c.Ahead, c.Behind = c.Behind, c.Ahead
	}
}

// Rank returns the entrants' numbers, best first: by how often their runs ended lower than others' did, then by how
// often they succeeded sooner, and then in the order given. All must have made equally many runs.
func (g Goal) Rank(field [][]*Run) []int {
	scores := g.scores(field)
	order, lower, sooner := make([]int, len(field)), make([]float64, len(field)), make([]float64, len(field))
	for i, own := range scores {
		order[i] = i
		for _, other := range scores {
			lead, haste := own.leadOver(other)
			lower[i], sooner[i] = lower[i]+lead, sooner[i]+haste
		}
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Or(cmp.Compare(lower[b], lower[a]), cmp.Compare(sooner[b], sooner[a]), a-b)
	})
	return order
}
