package diagnose

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/result"
)

// CheckInfeasible reports a run that found no feasible state, and names the constraint that its best state misses by
// the most. Best must already have its Constraints.
func (r *Run) CheckInfeasible() bool {
	if r.Best.Feasible {
		return false
	}
	var worst result.Constraint
	for _, constraint := range r.Best.Constraints {
		if constraint.Broken > 0 && (worst.Broken == 0 || constraint.Slack < worst.Slack) {
			worst = constraint
		}
	}
	r.Report(fault.Infeasible, fault.Args{"line": worst.Line, "violation": Round(-worst.Slack)}, nil)
	return true
}
