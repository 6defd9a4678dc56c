// Package sampler is the run loop: it carries a population through a schedule, and keeps the trace, the
// watched chains' trails, one chain's path and the checkpoints. It knows a problem only as a [Population].
package sampler

// Population is a set of Metropolis-Hastings chains on one problem.
type Population interface {
	// Step makes one proposal, or one batch of them, in every chain. A sweep is one step for each part, in order.
	Step(part int, temperature float64)
	// Adapt tunes the proposal from the steps since it was last called.
	Adapt()
	// Tally summarises the steps since it was last called.
	Tally() Tally
	// Chain reads one chain, and appends its state to a buffer.
	Chain(chain int, buffer []float64) (Chain, []float64)
	// LastProposal reads what one chain tried in the latest step, and appends that state to a buffer.
	LastProposal(chain int, buffer []float64) (Proposal, []float64)
	// Save copies everything that changes during a run, the random generators included.
	Save() State
	// Restore takes a state saved by this population, or by another built from the same scene.
	// It leaves the state unchanged, so that it can be restored again.
	Restore(State)
}

// State is a saved population: a struct of plain values and slices, whose type belongs to the population that saved it.
// It omits the energy's parameters, so it is valid only while they are unchanged.
type State any

// Burster is a population that can make several sweeps in one call, to save the overhead of each.
type Burster interface {
	// Burst makes a sweep at each temperature.
	Burst(temperatures []float64)
}

// Shape describes a population to the loop.
type Shape struct {
	Chains, Parts int
	// Batch, if not 0, is the number of proposals per chain in one step. Such a population has no trails.
	Batch int
	// Burst, if not 0, is the most sweeps per call. The population must then be a [Burster], and not Adaptive.
	Burst int
	// Bytes is the size of what Save keeps.
	Bytes    int
	Adaptive bool
	// Magnetic populations tally their magnetisation.
	Magnetic bool
	// Constrained populations tally their violations, and report energies without the penalty.
	Constrained bool
}

// Proposals is the number that one chain makes in a sweep.
func (s Shape) Proposals() int { return s.Parts * max(1, s.Batch) }

// Tally summarises the energies of all chains over a span of steps.
type Tally struct {
	Mean, Variance, Acceptance float64
	// Best is the lowest energy of the whole run so far.
	Best          float64
	Magnetisation float64
	// Violation is the chains' mean, Feasible the share that have none, and BestViolation that of the best state.
	Violation, Feasible, BestViolation float64
	// EffectiveSize and Families are set only by a [Resampler].
	EffectiveSize float64
	Families      int
}

// Chain is one chain's energy and the counts of its proposals' outcomes since the run began.
type Chain struct {
	// Best is the lowest energy that it has held.
	Energy, Best                 float64
	Accepted, Outside, Undefined int64
}

// Proposal holds the terms of one Metropolis-Hastings test, Δf ≤ T·(LogRatio + Draw).
type Proposal struct {
	Energy, Temperature float64
	// LogRatio is log r(x|x') - log r(x'|x).
	LogRatio float64
	// Draw is -log u.
	Draw float64
	// PenaltyRise is the change in the penalty on broken constraints, which the test adds to Δf.
	PenaltyRise float64
}
