// Package result defines what a run reports. In a js tag, "typed" sends a list to JavaScript as a typed array.
package result

import "github.com/anneal/anneal/engine/internal/scene"

// Result is a run at one moment. It shares no memory with the run.
type Result struct {
	// Backend is "simd" or "portable".
	Backend string `json:"backend"`
	// Scene has every automatic choice filled in.
	Scene scene.Scene `json:"scene"`
	// Sweep counts the sweeps done, and Steps the proposals made.
	Sweep int   `json:"sweep"`
	Steps int64 `json:"steps"`
	// Evaluations counts those of the energy: the pilot's, the starts' and one for each step, even if it fell outside
	// the bounds. PilotEvaluations is the pilot's part, which a filled-in scene does not spend again.
	// Those for findings, inspections and previews are no part of the search, and are left out.
	Evaluations      int64 `json:"evaluations"`
	PilotEvaluations int64 `json:"pilotEvaluations"`
	// Temperature is that of the latest sweep, or of the first when none is done.
	Temperature float64 `json:"temperature"`
	// Scale is the current step of each coordinate.
	Scale []float64 `json:"scale"`
	Best  Best      `json:"best"`
	// Energies has one entry for each chain, and States holds the chains' states one after another.
	Energies []float64 `json:"energies" js:"typed"`
	States   []float64 `json:"states" js:"typed"`
	// Violations has, for a problem with constraints, how far each chain is from meeting them all. 0 is feasible.
	Violations []float64 `json:"violations,omitzero" js:"typed"`
	// Bests holds the lowest energy that each chain has held in a feasible state, or else the largest finite number.
	Bests    []float64 `json:"bests" js:"typed"`
	Rejected Rejected  `json:"rejected"`
	Trace    Trace     `json:"trace"`
	Trails   []Trail   `json:"trails"`
	Findings []Finding `json:"findings"`
	// Population and Tempering are nil except under the method of that name.
	Population *Population `json:"population,omitzero"`
	Tempering  *Tempering  `json:"tempering,omitzero"`
	// Curves is nil except for the kind "fit", and Fit until such a run has finished.
	Curves *Curves `json:"curves,omitzero"`
	Fit    *Fit    `json:"fit,omitzero"`
	// Minima are the chief ones that the chains ended in, lowest first. There are none until they have settled.
	Minima []Minimum `json:"minima"`
}

// Best is the lowest energy that any chain has held, its start included. A feasible state beats one that is not, and
// of two that are not, the less violating wins.
type Best struct {
	// Energy is the objective alone, with no penalty in it.
	Energy float64   `json:"energy"`
	State  []float64 `json:"state" js:"typed"`
	// Feasible says whether every constraint holds, by a fresh evaluation. It is true if there are none.
	Feasible bool `json:"feasible"`
	// Values has a formula's unknowns and defined numbers by name. It leaves out those that are not finite.
	Values map[string]Value `json:"values,omitzero"`
	// Constraints has an entry for each "subject to", in order.
	Constraints []Constraint `json:"constraints,omitzero"`
	// Legs has, for a tour, the distance from each stop to the next. The last leg of a round trip returns to the first.
	// A tour of over 1,000 cities has them only when its run has ended.
	Legs []float64 `json:"legs,omitzero" js:"typed"`
}

// Rejected counts the proposals that were refused before the Metropolis-Hastings test.
type Rejected struct {
	// Outside counts those beyond the bounds, or beyond a constraint that the chains may not cross. Undefined counts
	// the others whose energy is NaN or infinite.
	Outside   int64 `json:"outside"`
	Undefined int64 `json:"undefined"`
}

// Trace holds statistics over equal spans of sweeps, in at most 250 entries. All are finite.
type Trace struct {
	// Sweep is the number of sweeps done at the end of each span.
	Sweep       []int     `json:"sweep"`
	Temperature []float64 `json:"temperature"`
	// Mean and Variance are over the energies of all chains after each step in the span,
	// or after each sweep if the problem is discrete.
	Mean     []float64 `json:"mean"`
	Variance []float64 `json:"variance"`
	// Acceptance is the share of proposals accepted.
	Acceptance []float64 `json:"acceptance"`
	// Best is the lowest energy so far.
	Best []float64 `json:"best"`
	// Evaluations is [Result.Evaluations] at the end of each span.
	Evaluations []int64 `json:"evaluations"`
	// Violation is the mean of the chains' violations, Feasible the share of the chains that are feasible, and
	// BestViolation that of the best state so far. They are nil for a problem without constraints.
	Violation     []float64 `json:"violation,omitzero"`
	Feasible      []float64 `json:"feasible,omitzero"`
	BestViolation []float64 `json:"bestViolation,omitzero"`
	// Magnetisation is the mean of a lattice's |m|, from 0 to 1. It is nil for other problems.
	Magnetisation []float64 `json:"magnetisation,omitzero"`
}

// Trail is a watched chain's latest m proposals (at most 64), oldest first, with none skipped.
// It begins again when population annealing replaces the chain.
type Trail struct {
	Chain int `json:"chain"`
	// States holds m+1 states, one after another: proposal i led from state i to state i+1.
	States   []float64 `json:"states"`
	Energies []float64 `json:"energies"`
	// Tried holds the m states proposed.
	Tried         []float64 `json:"tried"`
	TriedEnergies []float64 `json:"triedEnergies"`
	// A move is accepted when Δf ≤ T·(logRatio + draw), where logRatio is log r(x|x') - log r(x'|x)
	// and draw is -log u.
	Temperatures []float64 `json:"temperatures"`
	LogRatios    []float64 `json:"logRatios"`
	Draws        []float64 `json:"draws"`
	// PenaltyRises is nil unless there are constraints. It has the change in their penalty, which the test adds to Δf.
	PenaltyRises []float64 `json:"penaltyRises,omitzero"`
	// Verdicts are "accepted", "rejected", "outside" or "undefined".
	Verdicts []string `json:"verdicts"`
}

// Finding is something that limited a run. docs/tuning.md lists the codes and their evidence.
type Finding struct {
	// Code names the finding. With Args it is enough to word it in another language.
	Code    string         `json:"code"`
	Args    map[string]any `json:"args"`
	Message string         `json:"message"`
	// Remedy is the same scene with the fault mended, or nil if no setting would mend it.
	Remedy *scene.Scene `json:"remedy,omitzero"`
}

// Minimum is a well, valley or plateau in which chains ended.
type Minimum struct {
	// State and Energy are those of the lowest chain in it, or the run's best if that lies in it.
	State  []float64 `json:"state"`
	Energy float64   `json:"energy"`
	// Share is the fraction of the chains that ended in it. Of more than 1024, an even sample is counted.
	Share float64 `json:"share"`
}
