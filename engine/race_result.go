package engine

import "github.com/anneal/anneal/engine/internal/stats"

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
	// P is the p-value behind the verdict, adjusted for all the race's tests. With "noise", it is that for ending lower.
	P float64 `json:"p"`
}

// Result may be called once every run of the last round is reported. It judges that round alone.
func (c *Contest) Result() *RaceResult {
	g, n := c.goal(), len(c.field)
	result := &RaceResult{
		Target: g.target, Tolerance: g.tolerance, BestSeen: c.bestSeen,
		Checkpoints: make([]float64, checkpoints), Standings: make([]Standing, n),
	}
	for i := range checkpoints {
		result.Checkpoints[i] = float64(checkpoint(i, g.budget))
	}
	c.race.Entrants = make([]Entrant, n)
	for i, r := range c.field {
		c.race.Entrants[i].take(r.scene)
		r.score(g, r.fresh)
		result.Standings[i].fill(r, g)
	}
	result.Race, result.Comparisons = c.race.clone(), compare(c.field)
	return result
}

func (s *Standing) fill(r *runner, g *goal) {
	records := r.records[r.fresh:]
	s.Runs = make([]RaceRun, len(records))
	shares := make([]float64, len(records))
	for i, kept := range records {
		run := &s.Runs[i]
		run.Seed, run.Sweeps = r.seed+int64(i), int(kept[sweepsAt])
		run.Evaluations, run.PilotEvaluations = int64(kept[evaluationsAt]), int64(kept[pilotAt])
		shares[i] = g.chainShare(kept)
		run.Best, run.Reached, run.ChainShare = kept.best(), g.reached(kept), shares[i]
	}
	s.PerChain[0], s.PerChain[1], s.PerChain[2] = stats.Clustered(shares, len(records[0])-chainsAt)
	s.PerRun[0] = r.success
	s.PerRun[1], s.PerRun[2] = stats.Proportion(r.success, float64(len(records)))
	for i := range s.Needed {
		// The highest chance gives the lowest need, so the ends change places.
		s.Needed[i] = float64(g.budget) * stats.Repeats(s.PerRun[(3-i)%3])
		s.Quartiles[i] = band(records, float64(i+1)/4)
	}
}

// band is one quantile of the runs' best energies at each checkpoint.
func band(records []record, share float64) []float64 {
	quantiles, column := make([]float64, checkpoints), make([]float64, len(records))
	for at := range quantiles {
		for i, kept := range records {
			column[i] = kept[curveAt+at]
		}
		quantiles[at] = stats.Quantile(column, share)
	}
	return quantiles
}

// compare tests every pair on both measures. Among equal entrants, the chance of any verdict but noise is at most 5%.
func compare(field []*runner) []Comparison {
	const significance = 0.05
	comparisons := make([]Comparison, len(field)*(len(field)-1)/2)
	ps, next := make([]float64, 2*len(comparisons)), 0
	for i, a := range field {
		for k := i + 1; k < len(field); k++ {
			b := field[k]
			comparisons[next].Ahead, comparisons[next].Behind = i, k
			ps[2*next], ps[2*next+1] = stats.RankSum(a.misses, b.misses), stats.RankSum(a.reached, b.reached)
			next++
		}
	}
	ps = stats.Holm(ps)
	for i := range comparisons {
		c := &comparisons[i]
		a, b := field[c.Ahead], field[c.Behind]
		lead, haste := a.leadOver(b)
		// Being early is no gain for an entrant that fails more often.
		if c.Verdict, c.P = "noise", ps[2*i]; c.P < significance {
			c.Verdict = "lower"
		} else if sooner := ps[2*i+1]; sooner < significance && haste*(a.success-b.success) >= 0 {
			c.Verdict, c.P, lead = "sooner", sooner, haste
		}
		if lead < 0 {
			c.Ahead, c.Behind = c.Behind, c.Ahead
		}
	}
	return comparisons
}
