package spin

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// quenchSweeps bring a chain to a local minimum, or near enough.
const quenchSweeps = 12

// PilotChains is the number of walkers that [Cooling] should be given.
func PilotChains(model Model) int {
	const maxChains, budget = 16, 1e8
	work, _ := model.Cost(Move{})
	return int(max(1, min(maxChains, budget/(work*quenchSweeps))))
}

// Cooling chooses a schedule from the energy changes of single flips, and returns it with the evaluations spent. The
// walkers must be at random states, and are quenched in place. The schedule scales with the energy.
func Cooling(model Model, move Move, walkers []discrete.Walker, seed int64) ([]schedule.Point, int64) {
	n, chains := model.Size(), len(walkers)
	atRandom := flipSizes(model, walkers)
	quench := discrete.NewWalkers(walkers, model.Moves(Move{}), seed)
	before := energiesOf(walkers)
	for range quenchSweeps {
		quench.Step(0, 0)
	}
	atMinima := flipSizes(model, walkers)

	hot, low, cold := discrete.MoveSizes{
		AtRandom: atRandom, AtMinima: atMinima, Chains: chains, PerChain: n,
		EnergyRange: slices.Max(before) - slices.Min(energiesOf(walkers)),
	}.Temperatures()
	if move.Each > 0 {
		// A move of several bits can tell apart minima that differ by far less than any one flip.
		cold = min(cold, smallestGap(energiesOf(walkers))/8)
	}
	return discrete.Cooling(hot, low, cold), int64(n*chains) * (quenchSweeps + 2)
}

func energiesOf(walkers []discrete.Walker) []float64 {
	energies := make([]float64, len(walkers))
	for i, walker := range walkers {
		energies[i] = walker.Energy()
	}
	return energies
}

// flipSizes lists |Δf| for every single flip of the walkers.
func flipSizes(model Model, walkers []discrete.Walker) []float64 {
	var sizes []float64
	for _, walker := range walkers {
		for _, energy := range model.Neighbours(StateOf(walker.AppendState(nil))) {
			sizes = discrete.AppendMoveSize(sizes, walker.Energy(), energy)
		}
	}
	return sizes
}

// smallestGap is the smallest difference between unequal energies, or infinite if there is none.
func smallestGap(energies []float64) float64 {
	slices.Sort(energies)
	gap := math.Inf(1)
	for i := 1; i < len(energies); i++ {
		if energies[i] > energies[i-1] {
			gap = min(gap, energies[i]-energies[i-1])
		}
	}
	return gap
}
