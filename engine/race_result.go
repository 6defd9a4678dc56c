package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/stats"
)

// RaceResult is the outcome of a race, or of a tuning's last round. Some of its numbers may be infinite.
type RaceResult struct {
	// Race has its budget, its runs and each entrant's chains filled in.
	Race *Race `json:"race"`
	// A run or a chain succeeds once its energy is within Tolerance of Target, which is the race's minimum
	// or else BestSeen.
	Target    float64 `json:"target"`
	Tolerance float64 `json:"tolerance"`
	BestSeen  float64 `json:"bestSeen"`
	// Checkpoints are the evaluations at which the runs are compared.
	Checkpoints []float64 `json:"checkpoints"`
	// Standings has one entry for each entrant, and Comparisons one for each pair.
	Standings   []Standing   `json:"standings"`
	Comparisons []Comparison `json:"comparisons"`
}

// Standing is how one entrant did.
type Standing struct {
	Runs []RaceRun `json:"runs"`
	// Quartiles holds the lower, middle and upper one of the runs' best energies, at each checkpoint.
	Quartiles [3][]float64 `json:"quartiles"`
	// PerRun and PerChain are chances of success. Needed is the evaluations, in whole runs, that give a chance of 99%.
	// Each is an estimate followed by the ends of its 95% interval.
	PerRun   [3]float64 `json:"perRun"`
	PerChain [3]float64 `json:"perChain"`
	Needed   [3]float64 `json:"needed"`
}

// RaceRun is one run of an entrant.
type RaceRun struct {
	Seed             int64   `json:"seed"`
	Sweeps           int     `json:"sweeps"`
	Evaluations      int64   `json:"evaluations"`
	PilotEvaluations int64   `json:"pilotEvaluations"`
	Best             float64 `json:"best"`
	// Reached is the first checkpoint by which the run had succeeded. It is infinite if the run failed.
	Reached float64 `json:"reached"`
	// ChainShare is the share of its chains, or of the first 1,024, that succeeded.
	ChainShare float64 `json:"chainShare"`
}

// Comparison says whether two entrants, counted from 0, differ by more than noise.
type Comparison struct {
	Ahead  int `json:"ahead"`
	Behind int `json:"behind"`
	// Verdict is "lower" if Ahead's runs end lower, "sooner" if they only succeed sooner, and otherwise "noise".
	Verdict string `json:"verdict"`
	// P is the p-value behind the verdict, adjusted for all the race's tests.
	P float64 `json:"p"`
}

// scores holds two measures of each of some runs. In both, less is better.
type scores struct{ misses, reached []float64 }

func (g goal) score(records []record) (s scores) {
	for _, r := range records {
		s.misses, s.reached = append(s.misses, g.miss(r)), append(s.reached, g.reached(r))
	}
	return s
}

// Result may be called once every run of the last round is reported. It judges that round alone.
func (c *Contest) Result() *RaceResult {
	g, race := c.goal(), *c.race
	result := &RaceResult{Target: g.target, Tolerance: g.tolerance, BestSeen: c.bestSeen}
	for i := range checkpoints {
		result.Checkpoints = append(result.Checkpoints, float64(checkpoint(i, g.budget)))
	}
	race.Entrants, result.Standings = make([]Entrant, len(c.field)), make([]Standing, len(c.field))
	all := make([]scores, len(c.field))
	for i, r := range c.field {
		race.Entrants[i], all[i] = entrantOf(r.scene), g.score(r.records[r.fresh:])
		result.Standings[i].fill(r, g)
	}
	result.Race, result.Comparisons = race.clone(), compare(all, result.Standings)
	return result
}

func (s *Standing) fill(r *runner, g goal) {
	records := r.records[r.fresh:]
	s.Runs = make([]RaceRun, len(records))
	column, successes := make([]float64, len(records)), 0.0
	for i, kept := range records {
		column[i] = g.chainShare(kept)
		s.Runs[i] = RaceRun{
			r.seed + int64(i), int(kept[sweepsAt]), int64(kept[evaluationsAt]), int64(kept[pilotAt]),
			kept.best(), g.reached(kept), column[i],
		}
		if g.isMet(kept.best()) {
			successes++
		}
	}
	s.PerChain[0], s.PerChain[1], s.PerChain[2] = stats.Clustered(column, len(records[0])-chainsAt)
	s.PerRun[0] = successes / float64(len(records))
	s.PerRun[1], s.PerRun[2] = stats.Proportion(s.PerRun[0], float64(len(records)))
	for i, from := range [3]int{0, 2, 1} {
		s.Needed[i] = float64(g.budget) * stats.Repeats(s.PerRun[from])
	}

	for at := curveAt; at < chainsAt; at++ {
		for i, kept := range records {
			column[i] = kept[at]
		}
		slices.Sort(column)
		for q := range s.Quartiles {
			s.Quartiles[q] = append(s.Quartiles[q], stats.Quantile(column, float64(q+1)/4))
		}
	}
}

// compare tests every pair on both measures. Among equal entrants, the chance of any verdict but noise is at most 5%.
func compare(all []scores, standings []Standing) []Comparison {
	const significance = 0.05
	var comparisons []Comparison
	var ps []float64
	for a := range all {
		for b := a + 1; b < len(all); b++ {
			comparisons = append(comparisons, Comparison{Ahead: a, Behind: b, Verdict: "noise"})
			ps = append(ps, stats.RankSum(all[a].misses, all[b].misses), stats.RankSum(all[a].reached, all[b].reached))
		}
	}
	ps = stats.Holm(ps)
	for i := range comparisons {
		c, lower, sooner := &comparisons[i], ps[2*i], ps[2*i+1]
		lead, haste := stats.Lead(all[c.Ahead].misses, all[c.Behind].misses), stats.Lead(all[c.Ahead].reached, all[c.Behind].reached)
		surplus := standings[c.Ahead].PerRun[0] - standings[c.Behind].PerRun[0]
		// Being early is no gain for an entrant that fails more often.
		if c.P = lower; lower < significance {
			c.Verdict = "lower"
		} else if sooner < significance && haste*surplus >= 0 {
			c.Verdict, c.P, lead = "sooner", sooner, haste
		}
		if lead < 0 {
			c.Ahead, c.Behind = c.Behind, c.Ahead
		}
	}
	return comparisons
}
