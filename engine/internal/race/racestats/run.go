// Package racestats judges the runs of a race: which succeeded and when, how each entrant did, and whether two differ
// by more than noise. It knows nothing of scenes.
//
// Chances of success have Wilson's intervals. Each pair of entrants gets two Mann-Whitney tests, on where their runs
// end and on how soon they succeed, with Holm's correction over all the tests of a race.
package racestats

import "math"

const (
	// Checkpoints is the number of equal parts of a budget, after each of which runs are compared.
	Checkpoints = 50
	// MostChains is the number of a run's first chains whose energies are kept.
	MostChains = 1024
)

// Checkpoint is the evaluations spent by checkpoint i, counted from 0. The last is the whole budget.
func Checkpoint(i int, budget int64) int64 { return budget * int64(i+1) / Checkpoints }

// Run is all that a race keeps of one run.
type Run struct {
	Sweeps                        int
	Evaluations, PilotEvaluations int64
	// Curve is the lowest energy of a feasible state by each checkpoint. It is infinite until the run's trace has one.
	Curve [Checkpoints]float64
	// Violation is the least of any state that the run has held. It is 0 once one was feasible.
	Violation float64
	// Chains holds each chain's own lowest energy in a feasible state, or else the largest finite number.
	Chains []float64
}

// Best is the lowest energy of the whole run. It is infinite if no state was feasible.
func (r *Run) Best() float64 { return r.Curve[Checkpoints-1] }

// Pack flattens a run into one slice, which is cheap to send between workers.
func (r *Run) Pack() []float64 {
	head := []float64{float64(r.Sweeps), float64(r.Evaluations), float64(r.PilotEvaluations), r.Violation}
	return append(append(head, r.Curve[:]...), r.Chains...)
}

// Unpack reverses [Run.Pack]. The result aliases packed.
func Unpack(packed []float64) *Run {
	const curveAt, chainsAt = 4, 4 + Checkpoints
	return &Run{
		Sweeps: int(packed[0]), Evaluations: int64(packed[1]), PilotEvaluations: int64(packed[2]), Violation: packed[3],
		Curve: [Checkpoints]float64(packed[curveAt:chainsAt]), Chains: packed[chainsAt:],
	}
}

// Goal says what counts as a success: an energy within Tolerance above Target, in Budget evaluations.
// Target is infinite if no run has been feasible.
type Goal struct {
	Target, Tolerance float64
	Budget            int64
}

func isFeasible(energy float64) bool { return energy < math.MaxFloat64 }

func (g Goal) isMet(energy float64) bool {
	return isFeasible(energy) && energy-g.Target <= g.Tolerance
}

// gap is 0 for a success. Otherwise it is the distance above Target, rounded up to a multiple of Tolerance so that runs
// which end in the same well tie. It is infinite for a run that was never feasible.
func (g Goal) gap(r *Run) float64 {
	if !isFeasible(r.Best()) {
		return math.Inf(1)
	}
	if g.isMet(r.Best()) {
		return 0
	}
	gap := r.Best() - g.Target
	if steps := gap / g.Tolerance; steps < 1<<53 {
		return math.Ceil(steps) * g.Tolerance
	}
	return gap
}

// Reached is the evaluations at the first checkpoint by which a run had succeeded, or +Inf.
func (g Goal) Reached(r *Run) float64 {
	for i, energy := range r.Curve {
		if g.isMet(energy) {
			return float64(Checkpoint(i, g.Budget))
		}
	}
	return math.Inf(1)
}

// ChainShare is the share of a run's chains that succeeded.
func (g Goal) ChainShare(r *Run) float64 { return g.shareMet(r.Chains) }

// success is the share of some runs that succeeded.
func (g Goal) success(runs []*Run) float64 { return g.shareMet(each(runs, (*Run).Best)) }

func (g Goal) shareMet(energies []float64) float64 {
	met := 0.0
	for _, energy := range energies {
		if g.isMet(energy) {
			met++
		}
	}
	return met / float64(len(energies))
}

func each(runs []*Run, measure func(*Run) float64) []float64 {
	values := make([]float64, len(runs))
	for i, r := range runs {
		values[i] = measure(r)
	}
	return values
}
