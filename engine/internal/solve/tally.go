package solve

import (
	"math"

	"github.com/anneal/anneal/engine/internal/result"
)

// Outcome is what a search needs to know of a finished run.
type Outcome struct {
	Sweeps int `json:"sweeps"`
	// Energy and Violation are those of the best state. A feasible one has a violation of 0.
	Energy    float64 `json:"energy"`
	Violation float64 `json:"violation"`
	// Spread is how far the mean energy of the chains was from the best, at its furthest.
	Spread float64 `json:"spread"`
	// Seconds is the time that the run took, which its caller fills in.
	Seconds float64 `json:"seconds"`
}

// OutcomeOf sums up a run. All its numbers are finite.
func OutcomeOf(res *result.Result) Outcome {
	outcome := Outcome{Sweeps: res.Sweep, Energy: res.Best.Energy}
	for _, mean := range res.Trace.Mean {
		outcome.Spread = min(max(outcome.Spread, math.Abs(mean-res.Best.Energy)), math.MaxFloat64)
	}
	if !res.Best.Feasible {
		outcome.Violation = math.SmallestNonzeroFloat64
		if violations := res.Trace.BestViolation; len(violations) > 0 {
			outcome.Violation = max(outcome.Violation, violations[len(violations)-1])
		}
	}
	return outcome
}

// Tally is the state of a search after a run.
type Tally struct {
	// IsBest says that this run is the best so far.
	IsBest bool `json:"isBest"`
	// Runs counts those that have finished, and Agreeing those of them that reached the best.
	Runs     int `json:"runs"`
	Agreeing int `json:"agreeing"`
	// HasMetTarget says that the search is over.
	HasMetTarget bool `json:"hasMetTarget"`
}

// Report takes the outcome of a run that [Search.Next] gave. Runs may be reported in any order, or never.
func (s *Search) Report(outcome Outcome) Tally {
	isBest := len(s.outcomes) == 0 || outcome.beats(s.best)
	if isBest {
		s.best = outcome
	}
	// The later of two is the better timed, since a runtime optimises code as it goes.
	if outcome.Sweeps >= s.longest.Sweeps {
		s.longest = outcome
	}
	s.outcomes = append(s.outcomes, outcome)

	tally := Tally{IsBest: isBest, Runs: len(s.outcomes), HasMetTarget: s.hasMetTarget()}
	for _, each := range s.outcomes {
		if s.reachesBest(each) {
			tally.Agreeing++
		}
	}
	return tally
}

func (o Outcome) beats(other Outcome) bool {
	return o.Violation < other.Violation || (o.Violation == other.Violation && o.Energy < other.Energy)
}

func (s *Search) hasMetTarget() bool {
	return s.target != nil && s.best.Violation == 0 && s.best.Energy <= *s.target
}

// reachesBest allows discrete unknowns only for rounding, and real ones a millionth. That is a millionth of the energy
// or of 1, but never of more than the spread, so that a large offset or a tiny scale cannot make different wells agree.
// Infeasible runs reach nothing.
func (s *Search) reachesBest(outcome Outcome) bool {
	const rounding, millionth = 1e-13, 1e-6
	share, size := rounding, math.Abs(s.best.Energy)
	if s.hasReals {
		share = millionth
	}
	tolerance := max(rounding*size, share*min(s.best.Spread, max(1, size)))
	return outcome.Violation == 0 && outcome.Energy-s.best.Energy <= tolerance
}
