package engine

import (
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/referee"
	"github.com/anneal/anneal/engine/internal/sampler"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// runSize is that of a scene once its automatic choices are made.
type runSize struct {
	chains, sweeps, mostChains int
	// parts is the evaluations in one chain's sweep, and work the operations.
	parts int
	work  float64
	// proposal is the one whose sweeps these are.
	proposal Proposal
}

func (s *runSize) measure(scene *Scene) error {
	p, err := newPlan(*scene)
	if err != nil {
		return err
	}
	one, err := p.problem.populate(1, *p.scene.Seed, lane.Interpret)
	if err != nil {
		return err
	}
	s.chains, s.sweeps, s.parts = *p.scene.Chains, *p.scene.Sweeps, one.Shape().Proposals()
	s.work, _ = p.problem.cost()
	s.proposal, s.mostChains = p.scene.Proposal, p.mostChains()
	return nil
}

// usualBudget is about what the scene's own run takes, cut short where many such runs would be a long wait.
func (s *runSize) usualBudget() int64 {
	const mostWork, leastSweeps, least = 1e8, 50, 20_000
	sweeps := max(leastSweeps, min(int64(s.sweeps), int64(mostWork/(s.work*float64(s.chains)))))
	evaluations := int64(s.chains) * (sweeps*int64(s.parts) + 1)
	return max(least, min(int64(schedule.Rounded(float64(evaluations), 2)), maxEvaluations))
}

// sweepsWithin is the most sweeps that a budget pays for, after some of it is spent.
func (s *runSize) sweepsWithin(budget, spent int64) (int, error) {
	sweep := int64(s.chains) * int64(s.parts)
	if spent+sweep > budget {
		return 0, fault.In("race.evaluations", fault.BudgetTooSmall, fault.Args{"chains": s.chains, "need": float64(spent + sweep)})
	}
	return int((budget - spent) / sweep), nil
}

// fitTo gives an entrant's scene its chains, and the sweeps that it could afford if it needed no pilot.
// Under a small budget, automatic chains shrink along with the sweeps.
func (s *runSize) fitTo(scene *Scene, budget int64) error {
	const leastChains = 16
	err := s.measure(scene)
	if err != nil {
		return err
	}
	if scene.Chains == nil {
		rungs := copyOf(scene.Rungs)
		least := max(leastChains, fill(&rungs, 0))
		for s.chains >= 2*least && int64(s.chains)*int64(s.sweeps)*int64(s.parts) > 2*budget {
			s.chains, s.sweeps = s.chains/2, s.sweeps/2
		}
	}
	if s.sweeps, err = s.sweepsWithin(budget, int64(s.chains)); err != nil {
		return err
	}
	scene.Chains, scene.Sweeps = new(s.chains), new(s.sweeps)
	if s.proposal.Probability != nil {
		scene.Proposal = s.proposal // once sweeps are given, "flip-each" is no longer chosen automatically
	}
	_, err = newPlan(*scene)
	return err
}

// startWithin starts a run that has as many sweeps as the evaluations pay for once its pilot and its starts
// are paid, so it leaves less than one sweep's worth unspent.
func startWithin(scene Scene, evaluations int64, options Options) (*LiveRun, error) {
	first, err := start(scene, options)
	if err != nil {
		return nil, err
	}
	shape := first.population.Shape()
	size := runSize{chains: shape.Chains, parts: shape.Proposals()}
	sweeps, err := size.sweepsWithin(evaluations, first.preparing)
	if err != nil {
		return nil, err
	}
	if sweeps == *first.scene.Sweeps {
		return first, nil
	}
	// The filled-in scene needs no pilot, and draws the same starts.
	first.scene.Sweeps = &sweeps
	run, err := start(first.scene, options)
	if err == nil {
		run.piloting, run.preparing = first.piloting, first.preparing
	}
	return run, err
}

// record sums up a finished run that startWithin began with this budget.
func (r *LiveRun) record(budget int64) *referee.Run {
	kept := &referee.Run{
		Sweeps: r.Sweep(), Evaluations: r.evaluationsBy(r.Sweep()), PilotEvaluations: r.piloting,
		Chains: make([]float64, min(*r.scene.Chains, referee.MostChains)),
	}
	trace, best := r.loop.Trace(), math.Inf(1)
	for i := range kept.Curve {
		for len(trace) > 0 && r.evaluationsBy(trace[0].Sweep) <= referee.Checkpoint(i, budget) {
			best, trace = trace[0].Best, trace[1:]
		}
		kept.Curve[i] = best
	}
	var chain sampler.Chain
	var state []float64
	for i := range kept.Chains {
		chain, state = r.population.Chain(i, state[:0])
		kept.Chains[i] = chain.Best
	}
	return kept
}
