package search

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/penalty"
)

// Scales is what single moves from random states show of a model's units.
type Scales struct {
	// Floors are the least weights of the groups, and Change is a typical one in the energy under them.
	Floors []float64
	Change float64
	// Evaluations were spent on finding them.
	Evaluations int64
}

// MeasureScales depends on the model alone, unless no random state is defined and start, which may be nil, is used.
func (m *Moves) MeasureScales(start []float64, backend lane.Backend) (Scales, error) {
	const chains, seed, maxMoves, budget = 16, -1, 512, 4e7 // no scene has that seed
	drawn, err := m.Draw(chains, numeric.NewSplitMix(seed, numeric.ForPilot), backend)
	if err != nil && start != nil {
		drawn.States = m.KeepDefined([][]float64{start}, backend)
	}
	if len(drawn.States) == 0 {
		return Scales{}, err
	}
	singles := m.NewMoves(Single, 0)
	ones := slices.Repeat([]float64{1}, len(m.groups))
	c := singles.NewChains(drawn.States, Settings{Chains: chains, Seed: seed, Floors: ones, Backend: backend})
	c.setTemperatures(math.MaxFloat64)

	cells := append(slices.Clone(c.groupCells()), c.cells.Energy)
	changes, before := make([][]float64, len(cells)), make([]float64, len(cells)*chains)
	count := int(min(maxMoves, float64(32+4*m.Free()), 8+budget/(chains*singles.Work/float64(singles.Proposals))))
	for len(c.sweep) < count && len(singles.families) > 0 {
		c.sweep = singles.drawSweep(c.sweep, &c.picker)
	}
	for _, each := range c.sweep[:min(count, len(c.sweep))] {
		for i, cell := range cells {
			c.Gather(c.cells.Column(cell), before[i*chains:][:chains], 1)
		}
		c.play(c.moves.script(each))
		for i, cell := range cells {
			for chain, old := range before[i*chains:][:chains] {
				changes[i] = discrete.AppendMoveSize(changes[i], old, c.Get(c.cells.Column(cell), chain))
			}
		}
	}
	scales := scalesFrom(changes[len(cells)-1], changes[:len(cells)-1])
	scales.Evaluations = int64(drawn.Tries + chains*count)
	return scales, nil
}

// scalesFrom makes a typical change in each group's violation cost half as much as one in the objective.
// Without an objective the median group has the weight 1, so that the energy of a puzzle counts its conflicts.
func scalesFrom(ofEnergy []float64, ofGroups [][]float64) Scales {
	const extreme = 1e150
	typical := make([]float64, len(ofGroups))
	for group, sizes := range ofGroups {
		typical[group] = penalty.Median(sizes, 0)
	}
	change, share := penalty.Median(ofEnergy, penalty.UsualChange(typical)), 0.5
	if len(ofEnergy) == 0 {
		share = 1
	}
	return Scales{Change: change, Floors: penalty.FirstWeights(typical, share*change, extreme)}
}
