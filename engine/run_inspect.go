package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// inspection is one Metropolis-Hastings test, with its real numbers. The move was accepted if Draw ≤ Probability.
type inspection struct {
	// State is x, where the move began, and Tried is the proposal x'.
	State  []float64 `json:"state"`
	Energy float64   `json:"energy"`
	Tried  []float64 `json:"tried"`
	// TriedEnergy, and with it Rise, may be NaN or infinite if the verdict is "outside" or "undefined".
	TriedEnergy float64 `json:"triedEnergy"`
	// Rise is Δf = f(x') - f(x).
	Rise        float64 `json:"rise"`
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

const cloudSize = 200

// inspect describes the latest move of a watched chain. It never changes the run.
// The methods "gradient" and "random" make no Metropolis-Hastings test, so they have nothing to inspect.
func (r *LiveRun) inspect(chain int) (inspection, error) {
	moves, err := r.movesOf(chain)
	if err != nil {
		return inspection{}, publish(err)
	}
	before, move := moves[len(moves)-2], moves[len(moves)-1]
	energy := before.After.Energy
	found := inspection{
		State: slices.Clone(before.State), Energy: energy, Tried: slices.Clone(move.Tried), TriedEnergy: move.Energy,
		Rise: move.Energy - energy, Temperature: move.Temperature, Hastings: portableExp(move.LogRatio),
		Draw: portableExp(-move.Draw), Verdict: string(move.Verdict),
	}
	if move.Verdict == sampler.Accepted || move.Verdict == sampler.Rejected {
		found.Probability = chanceOfAccepting(move.Proposal, energy)
	}

	cloud := r.population.(retrier).Retry(chain, before.State, energy, cloudSize)
	found.CloudProbabilities = make([]float64, cloudSize)
	for i := range cloudSize {
		var proposal sampler.Proposal
		proposal, found.Cloud = cloud.LastProposal(i, found.Cloud)
		if fate, _ := cloud.Chain(i, nil); fate.Outside+fate.Undefined == 0 {
			found.CloudProbabilities[i] = chanceOfAccepting(proposal, energy)
		}
	}
	return found, nil
}

// movesOf returns a trail that has at least one move.
func (r *LiveRun) movesOf(chain int) ([]sampler.Move, error) {
	var c checker
	c.continuous("chain", "inspect", r.scene.Problem.Kind)
	if c.forMethod(r.method.walks(), "chain", &r.scene); c.err != nil {
		return nil, c.err
	}
	code := fault.NotWatched
	for _, trail := range r.loop.Trails() {
		if trail.Chain == chain {
			if moves := trail.Moves(); len(moves) > 1 {
				return moves, nil
			}
			code = fault.NoMoveYet
		}
	}
	return nil, fault.In("chain", code, fault.Args{"chain": chain})
}

func chanceOfAccepting(proposal sampler.Proposal, energy float64) float64 {
	rise := proposal.Energy - energy
	if rise <= proposal.Temperature*proposal.LogRatio {
		return 1
	}
	return min(1, portableExp(proposal.LogRatio-rise/proposal.Temperature))
}

func portableExp(x float64) float64 { return numeric.Scalar(numeric.Exp, x) }
