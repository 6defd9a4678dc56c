package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/polish"
)

// polishIfDue lets the real unknowns of the best states settle, at the end of a search. The chains stay where they are.
// It does so before the ending too, since a chain that is not quite feasible may polish to a better state than the one
// which rising weights force it into.
func (c *Chains) polishIfDue() {
	isLast := c.sweeps == c.settings.Sweeps
	if !isLast && (c.sweeps != c.ending() || len(c.groups) == 0) {
		return
	}
	polisher := polish.New(c.Model)
	if polisher == nil {
		return
	}
	c.polishBestAnd(polisher, c.lowestStates())

	// A discrete change may pay only once the real unknowns have followed it, which no single move shows.
	const maxRounds, negligible = 3, 1e-9
	for round := 0; round < maxRounds && isLast; round++ {
		before, neighbours := c.best, c.moves.neighbours(c.bestState)
		if len(neighbours) == 0 {
			return
		}
		c.polishBestAnd(polisher, neighbours)
		if before.Energy -= float64(negligible * math.Abs(before.Energy)); !c.best.Beats(before) {
			return
		}
	}
}

func (c *Chains) polishBestAnd(polisher *polish.Polisher, others [][]float64) {
	c.bestState, c.best.Energy, c.best.Violation = polisher.Best(append([][]float64{c.bestState}, others...))
}

// lowestStates are those of some chains, by their penalised energies.
func (c *Chains) lowestStates() (states [][]float64) {
	const maxStates = 24
	chains := make([]int, c.Lanes)
	for chain := range chains {
		chains[chain] = chain
	}
	slices.SortStableFunc(chains, func(a, b int) int { return cmp.Compare(c.penalisedEnergy(a), c.penalisedEnergy(b)) })
	for _, chain := range chains[:min(len(chains), maxStates)] {
		states = append(states, c.appendState(nil, c.unknown(0), chain))
	}
	return states
}

// neighbours lists the states in which one discrete unknown has the next value up or down, and then those in which two
// have swapped values. It lists none if there are too many such unknowns for that to find much.
func (s *Space) neighbours(state []float64) (found [][]float64) {
	const maxUnknowns, maxStates = 32, 96
	discrete := s.positions(func(d *graph.Domain) bool { return d.Kind != graph.Real })
	if len(discrete) > maxUnknowns {
		return nil
	}
	add := func() []float64 {
		found = append(found, slices.Clone(state))
		return found[len(found)-1]
	}
	for _, position := range discrete {
		d := s.domains[position]
		for _, rank := range []int{rankOf(d, state[position]) - 1, rankOf(d, state[position]) + 1} {
			if d.Kind != graph.Permutation && 0 <= rank && rank <= int(span(d)) {
				add()[position] = valueAt(d, rank)
			}
		}
	}
	for i, a := range discrete {
		for _, b := range discrete[:i] {
			if s.domains[a] == s.domains[b] && state[a] != state[b] && len(found) < maxStates {
				swapped := add()
				swapped[a], swapped[b] = state[b], state[a]
			}
		}
	}
	return found
}
