package engine

import "github.com/anneal/anneal/engine/internal/sampler"

// Result is a run at one moment. It shares no memory with the run.
type Result struct {
	// Backend is "simd" or "portable".
	Backend string `json:"backend"`
	// Scene has every automatic choice filled in.
	Scene Scene `json:"scene"`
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
	Energies []float64 `json:"energies"`
	States   []float64 `json:"states"`
	// Bests holds the lowest energy that each chain has held.
	Bests    []float64 `json:"bests"`
	Rejected Rejected  `json:"rejected"`
	Trace    Trace     `json:"trace"`
	Trails   []Trail   `json:"trails"`
	Findings []Finding `json:"findings"`
	// Population and Tempering are nil except under the method of that name.
	Population *Population `json:"population,omitzero"`
	Tempering  *Tempering  `json:"tempering,omitzero"`
	// Minima are the chief ones that the chains ended in, lowest first. There are none until they have settled.
	Minima []Minimum `json:"minima"`
}

// Best is the lowest energy that any chain has held, its start included.
type Best struct {
	Energy float64   `json:"energy"`
	State  []float64 `json:"state"`
}

// Rejected counts the proposals that were refused before the Metropolis-Hastings test.
type Rejected struct {
	// Outside counts those beyond the bounds, and Undefined those within them whose energy is NaN or infinite.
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
	Mean       []float64 `json:"mean"`
	Variance   []float64 `json:"variance"`
	Acceptance []float64 `json:"acceptance"`
	// Best is the lowest energy so far.
	Best []float64 `json:"best"`
	// Evaluations is [Result.Evaluations] at the end of each span.
	Evaluations []int64 `json:"evaluations"`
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
	// Verdicts are "accepted", "rejected", "outside" or "undefined".
	Verdicts []string `json:"verdicts"`
}

// Result describes the run as it stands.
func (r *LiveRun) Result() *Result { return r.result(r.readAllChains) }

func (r *LiveRun) readAllChains(result *Result) {
	result.States, result.Rejected.Outside, result.Rejected.Undefined = r.population.ReadAll(result.Energies, result.Bests)
}

// result calls readChains, once the method has reported, to fill in what it says of each chain.
func (r *LiveRun) result(readChains func(*Result)) *Result {
	shape := r.population.Shape()
	result := &Result{
		Backend: r.backends.name(), Scene: r.Scene(), Sweep: r.Sweep(),
		Steps: r.stepsIn(r.Sweep()), Evaluations: r.evaluationsBy(r.Sweep()), PilotEvaluations: r.piloting,
		Temperature: r.loop.LastTemperature(), Scale: r.population.Scale(),
		Energies: make([]float64, shape.Chains), Bests: make([]float64, shape.Chains),
		Trace: r.publishTrace(),
	}
	result.Best.Energy, result.Best.State = r.population.Best()
	if r.report != nil {
		r.report(result)
	}
	readChains(result)
	for _, trail := range r.loop.Trails() {
		result.Trails = append(result.Trails, publishTrail(trail))
	}
	result.Findings, result.Minima = r.diagnose(result)
	return result
}

func (r *LiveRun) stepsIn(sweeps int) int64 {
	shape := r.population.Shape()
	return int64(sweeps) * int64(shape.Proposals()) * int64(shape.Chains)
}

func (r *LiveRun) evaluationsBy(sweep int) int64 { return r.preparing + r.stepsIn(sweep) }

func (r *LiveRun) publishTrace() Trace {
	var t Trace
	if hasDiscrete && r.population.Shape().Magnetic {
		t.Magnetisation = []float64{}
	}
	for _, entry := range r.loop.Trace() {
		t.Sweep = append(t.Sweep, entry.Sweep)
		t.Temperature = append(t.Temperature, entry.Temperature)
		t.Mean = append(t.Mean, entry.Mean)
		t.Variance = append(t.Variance, entry.Variance)
		t.Acceptance = append(t.Acceptance, entry.Acceptance)
		t.Best = append(t.Best, entry.Best)
		t.Evaluations = append(t.Evaluations, r.evaluationsBy(entry.Sweep))
		if hasDiscrete && t.Magnetisation != nil {
			t.Magnetisation = append(t.Magnetisation, entry.Magnetisation)
		}
	}
	return t
}

func publishTrail(trail *sampler.Trail) Trail {
	t := Trail{Chain: trail.Chain}
	for i, move := range trail.Moves() {
		t.States = append(t.States, move.State...)
		t.Energies = append(t.Energies, move.After.Energy)
		if i == 0 {
			continue
		}
		t.Tried = append(t.Tried, move.Tried...)
		t.TriedEnergies = append(t.TriedEnergies, move.Energy)
		t.Temperatures = append(t.Temperatures, move.Temperature)
		t.LogRatios = append(t.LogRatios, move.LogRatio)
		t.Draws = append(t.Draws, move.Draw)
		t.Verdicts = append(t.Verdicts, string(move.Verdict))
	}
	return t
}
