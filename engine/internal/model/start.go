package model

import (
	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
)

// UndefinedStart returns the error for a start that chains cannot hold. It blames the objective if that is undefined,
// and otherwise the first constraint whose violation is, or else the one with the most, since their sum has overflowed.
func (m *Model) UndefinedStart(start []float64) error {
	roots := m.Roots()
	for _, c := range m.Constraints {
		roots = append(roots, c.Violations...)
	}
	evaluator := m.NewEvaluator(roots...)
	evaluator.At(start)

	line, most := 0, 0.0
	for _, c := range m.Constraints {
		total := 0.0
		for _, violation := range c.Violations {
			total += evaluator.Values[violation]
		}
		if check.IsFinite(most) && !(total <= most) {
			line, most = c.Line, total
		}
	}
	if line == 0 || !check.IsFinite(evaluator.Values[m.Energy]) {
		return fault.In("start", fault.UndefinedStart, nil)
	}
	return fault.In("start", fault.UndefinedConstraint, fault.Args{"line": line})
}
