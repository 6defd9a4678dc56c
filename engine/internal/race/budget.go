package race

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/autotune"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/limit"
	"github.com/anneal/anneal/engine/internal/race/racestats"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/scene"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// runSize is that of a scene once its automatic choices are made.
type runSize struct {
	chains, sweeps, maxChains int
	// parts is the evaluations in one chain's sweep, and work the operations.
	parts int
	work  float64
	// proposal is filled in. The length of a sweep depends on it.
	proposal scene.Proposal
	// proposalKinds are all that the problem has.
	proposalKinds []string
}

func measure(engine run.Engine, s *scene.Scene) (runSize, error) {
	plan, err := engine.Plan(*s)
	if err != nil {
		return runSize{}, err
	}
	one, err := plan.Problem.Populate(1, *plan.Scene.Seed, lane.Interpret)
	if err != nil {
		return runSize{}, err
	}
	work, _ := plan.Problem.Cost()
	return runSize{
		chains: *plan.Scene.Chains, sweeps: *plan.Scene.Sweeps, maxChains: autotune.MaxChains(plan.Problem),
		parts: one.Population.Shape().Proposals(), work: work, proposal: plan.Scene.Proposal, proposalKinds: plan.Kind.Proposals,
	}, nil
}

// defaultBudget is about what the scene's own run takes, cut short where many such runs would be a long wait.
func (s runSize) defaultBudget() int64 {
	const maxRunWork, minSweeps, minBudget = 1e8, 50, 20_000
	sweeps := max(minSweeps, min(int64(s.sweeps), int64(maxRunWork/(s.work*float64(s.chains)))))
	evaluations := int64(s.chains) * (sweeps*int64(s.parts) + 1)
	return max(minBudget, min(int64(schedule.Rounded(float64(evaluations), 2)), limit.Evaluations))
}

// sweepsWithin is the most sweeps that a budget pays for, after some of it is spent.
func (s runSize) sweepsWithin(budget, spent int64) (int, error) {
	sweep := int64(s.chains) * int64(s.parts)
	if spent+sweep > budget {
		return 0, fault.In("race.evaluations", fault.BudgetTooSmall, fault.Args{"chains": s.chains, "need": float64(spent + sweep)})
	}
	return int((budget - spent) / sweep), nil
}

// fitToBudget gives an entrant's scene its chains, and the sweeps that it could afford if it needed no pilot.
// Under a small budget, automatic chains shrink along with the sweeps.
func fitToBudget(engine run.Engine, s *scene.Scene, budget int64) (runSize, error) {
	size, err := measure(engine, s)
	if err != nil {
		return size, err
	}
	if s.Chains == nil {
		minChains := 16
		if s.Rungs != nil {
			minChains = max(minChains, *s.Rungs)
		}
		for size.chains >= 2*minChains && int64(size.chains)*int64(size.sweeps)*int64(size.parts) > 2*budget {
			size.chains, size.sweeps = size.chains/2, size.sweeps/2
		}
	}
	if size.sweeps, err = size.sweepsWithin(budget, int64(size.chains)); err != nil {
		return size, err
	}
	s.Chains, s.Sweeps = new(size.chains), new(size.sweeps)
	if size.proposal.Probability != nil {
		s.Proposal = size.proposal // once sweeps are given, "flip-each" is no longer chosen automatically
	}
	_, err = engine.Plan(*s)
	return size, err
}

// StartWithin starts a run that has as many sweeps as the evaluations pay for once its pilot and its starts
// are paid, so it leaves less than one sweep's worth unspent.
func StartWithin(engine run.Engine, s scene.Scene, evaluations int64) (*run.Run, error) {
	first, err := engine.Start(s)
	if err != nil {
		return nil, err
	}
	size, filled := runSize{chains: first.Shape().Chains, parts: first.Shape().Proposals()}, first.Scene()
	sweeps, err := size.sweepsWithin(evaluations, first.SetupEvaluations)
	if err != nil || sweeps == *filled.Sweeps {
		return first, err
	}
	// The filled-in scene needs no pilot, and draws the same starts.
	filled.Sweeps = &sweeps
	fitted, err := engine.Start(filled)
	if err == nil {
		fitted.PilotEvaluations, fitted.SetupEvaluations = first.PilotEvaluations, first.SetupEvaluations
	}
	return fitted, err
}

// Record sums up a finished run that [StartWithin] began with this budget.
func Record(finished *run.Run, budget int64) *racestats.Run {
	res := finished.Outcome()
	record := &racestats.Run{
		Sweeps: res.Sweep, Evaluations: res.Evaluations, PilotEvaluations: res.PilotEvaluations,
		Chains: slices.Clone(res.Bests[:min(len(res.Bests), racestats.MostChains)]),
	}
	if !res.Best.Feasible {
		const digits = 3 // so that runs which stop at the same place tie
		record.Violation = schedule.Rounded(res.Trace.BestViolation[len(res.Trace.BestViolation)-1], digits)
		record.Curve = [racestats.Checkpoints]float64(slices.Repeat([]float64{math.Inf(1)}, racestats.Checkpoints))
		return record
	}
	entry, best := 0, math.Inf(1)
	for i := range record.Curve {
		for ; entry < len(res.Trace.Best) && res.Trace.Evaluations[entry] <= racestats.Checkpoint(i, budget); entry++ {
			if res.Trace.BestViolation == nil || res.Trace.BestViolation[entry] == 0 {
				best = res.Trace.Best[entry]
			}
		}
		record.Curve[i] = best
	}
	// A polish comes after the budget is spent.
	record.Curve[racestats.Checkpoints-1] = res.Best.Energy
	return record
}
