package race

import (
	"github.com/anneal/anneal/engine/internal/race/racestats"
	"github.com/anneal/anneal/engine/internal/scene"
)

// Result is the outcome of a race, or of a tuning's last round. Some of its numbers may be infinite.
type Result struct {
	// Race has its budget, its runs and each entrant's chains filled in.
	Race *scene.Race `json:"race"`
	// A run or a chain succeeds once it is feasible with an energy within Tolerance of Target, which is the race's
	// minimum or else BestSeen. That is infinite if no run was feasible.
	Target    float64 `json:"target"`
	Tolerance float64 `json:"tolerance"`
	BestSeen  float64 `json:"bestSeen"`
	// Checkpoints are the evaluations at which the runs are compared.
	Checkpoints []float64 `json:"checkpoints"`
	// Standings has one entry for each entrant, and Comparisons one for each pair.
	Standings   []Standing   `json:"standings"`
	Comparisons []Comparison `json:"comparisons"`
	// Winner is absent unless one entrant is ahead of each other by more than noise.
	Winner *Winner `json:"winner,omitzero"`
}

// Winner names the entrant that won a race and the best of the rest, counted from 0, and says how far apart they were.
type Winner struct {
	Entrant  int `json:"entrant"`
	RunnerUp int `json:"runnerUp"`
	// Measure says what Value and RunnerUpValue are: "success", the share of the runs that succeeded; "ending", the
	// median run's best energy; "evaluations", those by which the median run had succeeded; or, where none of those
	// shows the lead, "pairs", the share of all pairs of their runs in which that entrant's did better.
	Measure       string  `json:"measure"`
	Value         float64 `json:"value"`
	RunnerUpValue float64 `json:"runnerUpValue"`
}

// Standing is how one entrant did.
type Standing struct {
	Runs []RunSummary `json:"runs"`
	// Quartiles holds the lower, middle and upper one of the runs' best energies, at each checkpoint.
	// A run's is infinite until it has begun to sweep, and has held a feasible state.
	Quartiles [3][]float64 `json:"quartiles"`
	// PerRun and PerChain are chances of success. Needed is the evaluations, in whole runs, that give a chance of 99%.
	// Each is an estimate followed by the ends of its 95% interval. If no run succeeded, only the low end
	// of Needed is finite.
	PerRun   [3]float64 `json:"perRun"`
	PerChain [3]float64 `json:"perChain"`
	Needed   [3]float64 `json:"needed"`
}

// RunSummary is one run of an entrant. Its counts are as in a run's result.
type RunSummary struct {
	Seed             int64 `json:"seed"`
	Sweeps           int   `json:"sweeps"`
	Evaluations      int64 `json:"evaluations"`
	PilotEvaluations int64 `json:"pilotEvaluations"`
	// Best is its lowest energy in a feasible state. If it had none, Best is infinite and Violation is its least.
	Best      float64 `json:"best"`
	Violation float64 `json:"violation"`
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
func (c *Contest) Result() *Result {
	goal := c.goal()
	res := &Result{Target: goal.Target, Tolerance: goal.Tolerance, BestSeen: c.bestSeen}
	for i := range racestats.Checkpoints {
		res.Checkpoints = append(res.Checkpoints, float64(racestats.Checkpoint(i, goal.Budget)))
	}
	race, runs := c.race, make([][]*racestats.Run, len(c.candidates))
	race.Entrants = nil
	for i, r := range c.candidates {
		runs[i], race.Entrants = r.latest, append(race.Entrants, scene.EntrantOf(r.scene))
		res.Standings = append(res.Standings, r.standing(goal))
	}
	res.Race = new(scene.Clone(race))
	comparisons := goal.Compare(runs)
	for _, comparison := range comparisons {
		res.Comparisons = append(res.Comparisons, Comparison(comparison))
	}
	res.Winner = (*Winner)(goal.Winner(runs, comparisons))
	return res
}

func (r *candidate) standing(goal racestats.Goal) Standing {
	runs := r.latest
	s := Standing{
		Quartiles: [3][]float64{racestats.QuantileCurve(runs, 0.25), racestats.QuantileCurve(runs, 0.5), racestats.QuantileCurve(runs, 0.75)},
		PerRun:    goal.PerRun(runs), PerChain: goal.PerChain(runs), Needed: goal.Needed(runs),
	}
	for i, record := range runs {
		s.Runs = append(s.Runs, RunSummary{
			Seed: *r.scene.Seed + int64(i), Sweeps: record.Sweeps, Evaluations: record.Evaluations, PilotEvaluations: record.PilotEvaluations,
			Best: record.Best(), Violation: record.Violation, Reached: goal.Reached(record), ChainShare: goal.ChainShare(record),
		})
	}
	return s
}
