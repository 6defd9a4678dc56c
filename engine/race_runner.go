package engine

import "github.com/anneal/anneal/engine/internal/stats"

// runner is an entrant that has been fitted to the budget, with its runs so far.
type runner struct {
	scene *Scene
	size
	// records from the place fresh on are this round's, whose seeds count up from seed.
	records []record
	fresh   int
	seed    int64
	// What score leaves behind: two measures of each run, in both of which less is better, and the share that succeeded.
	misses, reached []float64
	success         float64
}

// score judges the records from one place on.
func (r *runner) score(g *goal, from int) {
	records := r.records[from:]
	misses, reached, successes := make([]float64, len(records)), make([]float64, len(records)), 0.0
	for i, kept := range records {
		if misses[i], reached[i] = g.miss(kept), g.reached(kept); g.isMet(kept.best()) {
			successes++
		}
	}
	r.misses, r.reached, r.success = misses, reached, successes/float64(len(records))
}

// leadOver is positive where this runner's runs mostly end lower, or succeed sooner, than another's.
func (r *runner) leadOver(other *runner) (lower, sooner float64) {
	return stats.Lead(r.misses, other.misses), stats.Lead(r.reached, other.reached)
}
