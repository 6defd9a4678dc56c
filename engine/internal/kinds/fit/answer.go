package fit

import (
	"cmp"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kinds/fit/lsq"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

// solution is a polished state.
type solution struct {
	state  []float64
	energy float64
	// starts is the number of chains that were polished to this energy.
	starts int
}

// solve polishes the chains of a finished run. It returns the best solution, and how many chains it polished.
func (p *fit) solve(res *result.Result) (best *solution, starts int) {
	const maxStarts = 64
	solutions := []solution{{state: slices.Clone(res.Best.State)}}
	for state := range slices.Chunk(res.States, p.Dimension()) {
		if starts < maxStarts {
			solutions, starts = append(solutions, solution{state: slices.Clone(state), starts: 1}), starts+1
		}
	}
	solutions = p.polishAll(p.search, solutions)
	if p.sample != p.rows {
		// The sample cannot rank solutions that are close, so all the rows decide among the first few.
		const maxFinalists, closeRatio = 3, 1.25
		isFar := func(s solution) bool { return s.energy > closeRatio*solutions[0].energy }
		solutions = p.polishAll(p.final, slices.DeleteFunc(slices.Clone(solutions[:min(len(solutions), maxFinalists)]), isFar))
	}
	return &solutions[0], starts
}

// polishAll returns one solution for each distinct energy, lowest first.
func (p *fit) polishAll(o *objective, solutions []solution) []solution {
	// The polish cannot be interrupted, so a costly one gets fewer iterations.
	const budget, minIterations, maxIterations = 4e9, 20, 300
	perIteration := float64(len(solutions)*len(o.y)*p.Dimension()) * float64(5*p.model.work+4*p.Dimension())
	iterations := int(min(max(budget/perIteration, minIterations), maxIterations))
	for i := range solutions {
		if solutions[i].energy = o.polish(solutions[i].state, iterations); math.IsNaN(solutions[i].energy) {
			solutions[i].energy = math.Inf(1)
		}
	}
	slices.SortStableFunc(solutions, func(a, b solution) int { return cmp.Compare(a.energy, b.energy) })

	solutions = o.withoutHugeValues(solutions)
	var distinct []solution
	for len(solutions) > 0 {
		tied := 1
		for tied < len(solutions) && o.isTie(solutions[0].energy, solutions[tied].energy) {
			tied++
		}
		distinct, solutions = append(distinct, p.simplest(o, solutions[:tied], iterations)), solutions[tied:]
	}
	return distinct
}

// withoutHugeValues drops each solution that depends on the last digits of an unknown, if the rows cannot tell it from
// one that does not. A sine with a phase of 1e12 can fit a little of the noise by its rounding errors, and so have the
// lowest energy. The best that is left inherits the starts. The solutions are in order of energy.
func (o *objective) withoutHugeValues(solutions []solution) []solution {
	const huge, farLess, chiSquare = 1e6, 100, 4
	indistinct := float64(solutions[0].energy*math.Sqrt(1+chiSquare/float64(len(o.y)))) + o.roundingEnergy()
	var sensitivities []float64
	for _, s := range solutions {
		if s.energy <= indistinct {
			sensitivities = append(sensitivities, o.sensitivity(s.state))
		}
	}
	var kept []solution
	threshold, inherited := max(huge, farLess*slices.Min(sensitivities)), 0
	for i, s := range solutions {
		if i < len(sensitivities) && sensitivities[i] > threshold {
			inherited += s.starts
		} else {
			kept = append(kept, s)
		}
	}
	kept[0].starts += inherited
	return kept
}

// sensitivity is the largest relative change in the curve for a relative change in one nonlinear unknown.
func (o *objective) sensitivity(state []float64) (largest float64) {
	const nudge = 1e-10
	size := lsq.Norm(o.predict(state, o.fitted))
	for _, j := range o.nonlinear {
		nudged := slices.Clone(state)
		nudged[j] *= 1 + nudge
		for i, value := range o.predict(nudged, o.scratch) {
			o.scratch[i] = value - o.fitted[i]
		}
		if change := lsq.Norm(o.scratch) / size / nudge; change > largest {
			largest = change
		}
	}
	return largest
}

// isTie reports whether an energy is above the lowest by no more than a polish may leave.
func (o *objective) isTie(lowest, energy float64) bool {
	share := 1e-7
	if o.isAbsolute {
		share = 1e-4
	}
	return energy <= lowest+float64(share*lowest)+o.roundingEnergy()
}

// roundingEnergy is an energy so low that the fit is exact as far as floating point can tell.
func (o *objective) roundingEnergy() float64 {
	for i, y := range o.y {
		o.scratch[i] = o.rowWeights[i] * y
	}
	return 1e-12 * lsq.Norm(o.scratch) / math.Sqrt(float64(len(o.y)))
}

// simplest chooses among solutions that fit equally well, as a sine does at each alias of its frequency, or with its
// phase or its sign turned. It takes the smoothest curve between the rows, then the fewest negative values, and then
// the smallest.
func (p *fit) simplest(o *objective, tied []solution, iterations int) solution {
	const clearlyRougher = 1.02
	roughness, starts := make([]float64, len(tied)), 0
	for i := range tied {
		o.preferPositive(&tied[i])
		roughness[i], starts = totalVariation(p.curves.of(tied[i].state)), starts+tied[i].starts
	}
	rank := func(i int) []float64 {
		rough, negatives, size := 0.0, 0.0, 0.0
		if roughness[i] > clearlyRougher*slices.Min(roughness) {
			rough = 1
		}
		for _, value := range tied[i].state {
			if value < 0 {
				negatives++
			}
		}
		for _, j := range p.model.nonlinear {
			size += math.Abs(tied[i].state[j])
		}
		return []float64{rough, negatives, size}
	}
	chosen := 0
	for i := range tied {
		if slices.Compare(rank(i), rank(chosen)) < 0 {
			chosen = i
		}
	}
	best := tied[chosen]
	if best.starts = starts; chosen > 0 {
		best.energy = o.polish(best.state, iterations)
	}
	return best
}

// preferPositive turns each negative nonlinear unknown whose sign the fit does not depend on, such as a squared width.
func (o *objective) preferPositive(s *solution) {
	for _, j := range o.nonlinear {
		if s.state[j] >= 0 || -s.state[j] > o.ranges[j][1] {
			continue
		}
		turned := slices.Clone(s.state)
		turned[j] = -turned[j]
		energy := o.energy(turned)
		if !o.isTie(s.energy, energy) {
			energy = o.complete(turned)
		}
		if check.IsFinite(energy) && o.isTie(s.energy, energy) {
			s.state, s.energy = turned, energy
		}
	}
}

// Diagnose replaces the result's best by the polished answer, and says how far that can be trusted.
func (p *fit) Diagnose(run *diagnose.Run) {
	if p.answer == nil { // a finished run is always in the same state, and may be asked for many results
		p.answer, p.starts = p.solve(run.Result)
	}
	best, starts := *p.answer, p.starts
	if !check.IsFinite(best.energy) {
		// The model is undefined at a row that the chains' sample left out.
		p.final.energy(best.state)
		row := max(0, slices.IndexFunc(p.final.residuals, func(x float64) bool { return !check.IsFinite(x) }))
		run.Report(fault.UndefinedRow, fault.Args{"line": p.rows.lines[row]}, nil)
		return
	}
	run.Best.Energy, run.Best.State = best.energy, slices.Clone(best.state)
	e := p.final.estimate(best.state)
	run.Fit = e.summary()
	run.Fit.Starts, run.Fit.Agreeing, run.Fit.Code = starts, best.starts, p.model.code(best.state)
	run.Fit.Band = p.curves.band(e)
	e.report(run)
	if p.swingsBetweenRows(best.state) {
		run.Report(fault.Unresolved, nil, nil)
	}

	const minAgreeing, longer = 3, 4
	if len(p.model.nonlinear) > 0 && best.starts < minAgreeing {
		run.Report(fault.StartsDisagree, fault.Args{"agreeing": best.starts, "starts": starts}, func(s *scene.Scene) {
			chains, _ := p.DefaultSize()
			s.Chains, s.Sweeps = new(max(*s.Chains, chains)), new(max(min(longer**s.Sweeps, limit.Sweeps), run.DefaultSweeps))
			s.Schedule, s.Start, s.Method = scene.Schedule{}, nil, ""
		})
	}
}
