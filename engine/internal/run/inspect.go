package run

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/sampler"
	"github.com/anneal/anneal/engine/internal/scene"
)

// Inspection is one Metropolis-Hastings test, with its real numbers. The move was accepted if Draw ≤ Probability.
type Inspection struct {
	// The test is number Move of the Moves in sweep number Sweep. Both count from 1.
	Sweep int `json:"sweep"`
	Move  int `json:"move"`
	Moves int `json:"moves"`
	// Trail holds the chain's moves up to this one.
	Trail result.Trail `json:"trail"`
	// State is x, where the move began, and Tried is the proposal x'.
	State  []float64 `json:"state"`
	Energy float64   `json:"energy"`
	Tried  []float64 `json:"tried"`
	// TriedEnergy, and with it Rise, may be NaN or infinite if the verdict is "outside" or "undefined".
	TriedEnergy float64 `json:"triedEnergy"`
	// Rise is Δf = f(x') - f(x).
	Rise float64 `json:"rise"`
	// PenaltyRise is the change in the penalty on broken constraints. The test adds it to Δf.
	PenaltyRise float64 `json:"penaltyRise,omitzero"`
	Temperature float64 `json:"temperature"`
	// Hastings is r(x|x')/r(x'|x) as the test used it, so it is 1 for a drift that is not corrected.
	Hastings float64 `json:"hastings"`
	// Probability is min(1, Hastings·exp(-Δf/T)), or 0 outside the bounds and where the energy is undefined.
	// At T = 0 it is 1 unless the energy rises.
	Probability float64 `json:"probability"`
	// Draw is u, uniform on (0, 1).
	Draw float64 `json:"draw"`
	// Verdict is "accepted", "rejected", "outside" or "undefined".
	Verdict string `json:"verdict"`
	// Cloud holds other states that the same step might have proposed, one after another,
	// and CloudProbabilities the probability of accepting each.
	Cloud              []float64 `json:"cloud"`
	CloudProbabilities []float64 `json:"cloudProbabilities"`
}

const (
	cloudSize     = 200
	maxMovesAhead = 10_000
)

// Inspect describes the latest move of a watched chain. It never changes the run.
// The methods "gradient" and "random" make no Metropolis-Hastings test, so they have nothing to inspect.
func (r *Run) Inspect(chain int) (Inspection, error) {
	trail, err := r.trailOf(chain)
	if err != nil {
		return Inspection{}, err
	}
	if len(trail.Moves()) < 2 {
		return Inspection{}, fault.In("chain", fault.NoMoveYet, fault.Args{"chain": chain})
	}
	return r.describeLastMove(trail, 0), nil
}

// InspectAhead describes the move that a watched chain will make so many moves from now, counted from 1.
// Past the last sweep the chain goes on at the last temperature. It never changes the run.
func (r *Run) InspectAhead(chain, moves int) (found Inspection, err error) {
	trail, err := r.trailOf(chain)
	if err != nil {
		return Inspection{}, err
	}
	var c check.Checker
	if c.Whole("ahead", moves, 1, maxMovesAhead); c.Err != nil {
		return Inspection{}, c.Err
	}
	r.loop.LookAhead(trail, moves, func(extended *sampler.Trail) { found = r.describeLastMove(extended, moves) })
	return found, nil
}

// describeLastMove needs the population as the trail's last move left it, which is so many moves ahead of the run.
func (r *Run) describeLastMove(trail *sampler.Trail, ahead int) Inspection {
	moves := trail.Moves()
	before, move := moves[len(moves)-2], moves[len(moves)-1]
	energy := before.After.Energy
	perSweep := r.Shape().Parts
	earlier := r.Sweep()*perSweep + ahead - 1
	found := Inspection{
		Sweep: earlier/perSweep + 1, Move: earlier%perSweep + 1, Moves: perSweep, Trail: r.publishTrail(trail),
		State: slices.Clone(before.State), Energy: energy, Tried: slices.Clone(move.Tried), TriedEnergy: move.Energy,
		Rise: move.Energy - energy, PenaltyRise: move.PenaltyRise, Temperature: move.Temperature, Hastings: portableExp(move.LogRatio),
		Draw: portableExp(-move.Draw), Verdict: string(move.Verdict),
	}
	if move.Verdict == sampler.Accepted || move.Verdict == sampler.Rejected {
		found.Probability = acceptanceProbability(move.Proposal, energy)
	}

	cloud := r.population.Retry(trail.Chain, before.State, energy, cloudSize)
	found.CloudProbabilities = make([]float64, cloudSize)
	for i := range cloudSize {
		var proposal sampler.Proposal
		proposal, found.Cloud = cloud.LastProposal(i, found.Cloud)
		if counts, _ := cloud.Chain(i, nil); counts.Outside+counts.Undefined == 0 {
			found.CloudProbabilities[i] = acceptanceProbability(proposal, energy)
		}
	}
	return found
}

func (r *Run) trailOf(chain int) (*sampler.Trail, error) {
	if !r.plan.Kind.HasCoordinates {
		return nil, problem.NeedsCoordinates("chain", "inspect", r.plan.Kind.Name)
	}
	var c check.Checker
	if scene.CheckForMethod(&c, !r.method.OwnSteps, "chain", &r.plan.Scene); c.Err != nil {
		return nil, c.Err
	}
	for _, trail := range r.loop.Trails() {
		if trail.Chain == chain {
			return trail, nil
		}
	}
	return nil, fault.In("chain", fault.NotWatched, fault.Args{"chain": chain})
}

func acceptanceProbability(proposal sampler.Proposal, energy float64) float64 {
	rise := proposal.Energy - energy + proposal.PenaltyRise
	if rise <= proposal.Temperature*proposal.LogRatio {
		return 1
	}
	return min(1, portableExp(proposal.LogRatio-rise/proposal.Temperature))
}

func portableExp(x float64) float64 { return numeric.Scalar(numeric.Exp, x) }
