package constrained

import (
	"cmp"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kinds/continuous"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
	"github.com/anneal/anneal/engine/internal/polish"
	"github.com/anneal/anneal/engine/internal/result"
)

// polished is what became of a finished run's states.
type polished struct {
	// results has the best state's, and then one for each cluster of chains.
	results []polish.Result
	// resultOf has the place there of each chain's cluster, or 0 for a chain that is in none.
	resultOf    []int
	evaluations int64
}

// Diagnose polishes the best state first, since the findings are about the answer. A run has only one end, so that is
// done only once. A run that samples p_T is left as it is.
func (p *constrained) Diagnose(run *diagnose.Run) {
	isSampling := p.chains.isRestricted() && run.Temperature > 0 && !run.Method.Tempered
	if !isSampling || !run.Best.Feasible {
		if p.polished == nil {
			p.polished = p.polish(run)
		}
		p.polished.replaceBest(run)
	}
	p.answers(&run.Best)

	run.Walled = p.chains.Walled()
	// With no objective, any feasible state will do.
	if run.CheckInfeasible() || (p.hasConstraints() && !p.hasObjective()) {
		run.CheckUndefined()
	} else {
		p.diagnoseChains(run)
	}
}

// polish takes the best state, and then the lowest chain of each cluster, from the lowest cluster up.
func (p *constrained) polish(run *diagnose.Run) *polished {
	const maxStates = 32
	energies, order := p.penalisedEnergies(), make([]int, len(run.Energies))
	for chain := range order {
		order[chain] = chain
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(energies[a], energies[b]) })

	axes, states := axesOf(p.model.Model), [][]float64{run.Best.State}
	found := &polished{resultOf: make([]int, len(order))}
	for _, chain := range order {
		state := run.States[chain*len(axes):][:len(axes)]
		cluster := slices.IndexFunc(states[1:], func(other []float64) bool { return areClose(axes, state, other) })
		if cluster < 0 && len(states) < maxStates {
			cluster, states = len(states)-1, append(states, state)
		}
		found.resultOf[chain] = 1 + cluster
	}
	polisher := polish.New(p.model.Model)
	found.results = polisher.Each(states)
	found.evaluations = polisher.Evaluations()
	return found
}

func areClose(axes []walk.Axis, a, b []float64) bool {
	const share = 0.02
	for k, axis := range axes {
		size := min(axis.High-axis.Low, max(1, math.Abs(a[k])))
		if axis.Log {
			size = a[k]
		}
		if math.Abs(a[k]-b[k]) > share*size {
			return false
		}
	}
	return true
}

func (p *constrained) penalisedEnergies() []float64 {
	energies := make([]float64, p.chains.Shape().Chains)
	for chain := range energies {
		energies[chain], _ = p.chains.EnergyAndAccepted(chain)
	}
	return energies
}

// replaceBest counts the polish as part of the last span of the trace.
func (f *polished) replaceBest(run *diagnose.Run) {
	best := polish.BestOf(f.results)
	run.Best.State, run.Best.Energy = slices.Clone(best.State), best.Energy
	run.Evaluations += f.evaluations
	trace, last := &run.Trace, len(run.Trace.Best)-1
	trace.Best[last], trace.Evaluations[last] = best.Energy, run.Evaluations
	if trace.BestViolation != nil {
		trace.BestViolation[last] = best.Violation
	}
}

// diagnoseChains judges the run on the energy that its chains felt last, but with nothing infeasible below the answer.
// They lag along edges and kinks, so each is judged by where the polish took its cluster. Only feasible minima are listed.
func (p *constrained) diagnoseChains(run *diagnose.Run) {
	states, objectives := run.States, run.Energies
	run.States, run.Energies = slices.Clone(states), p.penalisedEnergies()
	for chain, energy := range run.Energies {
		run.Energies[chain] = max(energy, run.Best.Energy)
	}
	if p.polished != nil {
		for chain, place := range p.polished.resultOf {
			if bottom := p.polished.results[place]; place > 0 && bottom.Violation == 0 {
				copy(run.States[chain*len(bottom.State):], bottom.State)
				run.Energies[chain] = bottom.Energy
			}
		}
	}
	box := p.WithSpace(p.flooredSpace(p.chains.weights.Values, run.Best.Energy))
	box.DiagnoseWith(run, continuous.Diagnosis{HasFixedRanges: !p.model.HasBounds(), IsPenalised: true})
	run.States, run.Energies = states, objectives

	terms := p.model.Roots()
	evaluator := p.model.NewEvaluator(terms...)
	run.Minima = slices.DeleteFunc(run.Minima, func(m result.Minimum) bool {
		evaluator.At(m.State)
		return slices.ContainsFunc(terms[1:], func(violation graph.Node) bool { return evaluator.Values[violation] > 0 })
	})
}
