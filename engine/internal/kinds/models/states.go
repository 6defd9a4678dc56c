package models

import (
	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kinds/models/search"
)

func (p *modelProblem) checkState(c *check.Checker, field string, state []float64) {
	if c.Length(field, len(state), p.model.Dimension); c.Err == nil {
		p.checkStateAt(c, field, state, 0)
	}
}

// checkStateAt checks the state that begins at an entry of a list.
func (p *modelProblem) checkStateAt(c *check.Checker, field string, list []float64, first int) {
	for _, declared := range p.model.Unknowns {
		var isUsed []bool
		if declared.Domain.Kind == graph.Permutation {
			isUsed = make([]bool, declared.Count+1)
		}
		for i := 0; i < declared.Count && c.Err == nil; i++ {
			entry := first + declared.First + i
			x := list[entry]
			if p.scene.Problem.N != nil {
				discrete.CheckBit(c, field, entry, x)
			} else if !search.Contains(&declared.Domain, x) {
				c.Finite(fault.Item(field, entry), x)
				c.Require(false, fault.Item(field, entry), fault.NotInDomain, fault.Args{"value": x, "name": declared.Name})
			} else if isUsed != nil && isUsed[int(x)] {
				c.Require(false, fault.Item(field, entry), fault.RepeatedValue, fault.Args{"value": x, "name": declared.Name})
			} else if isUsed != nil {
				isUsed[int(x)] = true
			}
		}
	}
}
