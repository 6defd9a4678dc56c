package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// inspection is one Metropolis-Hastings test, with its real numbers. The move was accepted if Draw ≤ Probability.
type inspection struct {
	// The test is number Move of the Moves in sweep number Sweep. Both count from 1.
	Sweep int `json:"sweep"`
	Move  int `json:"move"`
	Moves int `json:"moves"`
	// Trail holds the chain's moves up to this one.
	Trail Trail `json:"trail"`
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

const (
	cloudSize      = 200
	mostMovesAhead = 10_000
)

// inspect describes the latest move of a watched chain. It never changes the run.
// The methods "gradient" and "random" make no Metropolis-Hastings test, so they have nothing to inspect.
func (r *LiveRun) inspect(chain int) (inspection, error) {
	trail, err := r.trailOf(chain)
	if err != nil {
		return inspection{}, publish(err)
	}
	if len(trail.Moves()) < 2 {
		return inspection{}, publish(fault.In("chain", fault.NoMoveYet, fault.Args{"chain": chain}))
	}
	return r.describeLastMove(trail, 0), nil
}

// inspectAhead describes the move that a watched chain will make so many moves from now, counted from 1.
// Past the last sweep the chain goes on at the last temperature. It never changes the run.
func (r *LiveRun) inspectAhead(chain, moves int) (found inspection, err error) {
	trail, err := r.trailOf(chain)
	if err != nil {
		return inspection{}, publish(err)
	}
	var c checker
	if c.whole("ahead", moves, 1, mostMovesAhead); c.err != nil {
		return inspection{}, publish(c.err)
	}
	r.loop.LookAhead(trail, moves, func(extended *sampler.Trail) { found = r.describeLastMove(extended, moves) })
	return found, nil
}

// describeLastMove needs the population as the trail's last move left it, which is so many moves ahead of the run.
func (r *LiveRun) describeLastMove(trail *sampler.Trail, ahead int) inspection {
	moves := trail.Moves()
	before, move := moves[len(moves)-2], moves[len(moves)-1]
	energy := before.After.Energy
	perSweep := r.population.Shape().Parts
	earlier := r.Sweep()*perSweep + ahead - 1
	found := inspection{
		Sweep: earlier/perSweep + 1, Move: earlier%perSweep + 1, Moves: perSweep, Trail: publishTrail(trail),
		State: slices.Clone(before.State), Energy: energy, Tried: slices.Clone(move.Tried), TriedEnergy: move.Energy,
		Rise: move.Energy - energy, Temperature: move.Temperature, Hastings: portableExp(move.LogRatio),
		Draw: portableExp(-move.Draw), Verdict: string(move.Verdict),
	}
	if move.Verdict == sampler.Accepted || move.Verdict == sampler.Rejected {
		found.Probability = chanceOfAccepting(move.Proposal, energy)
	}

	cloud := r.population.(retrier).Retry(trail.Chain, before.State, energy, cloudSize)
	found.CloudProbabilities = make([]float64, cloudSize)
	for i := range cloudSize {
		var proposal sampler.Proposal
		proposal, found.Cloud = cloud.LastProposal(i, found.Cloud)
		if fate, _ := cloud.Chain(i, nil); fate.Outside+fate.Undefined == 0 {
			found.CloudProbabilities[i] = chanceOfAccepting(proposal, energy)
		}
	}
	return found
}

func (r *LiveRun) trailOf(chain int) (*sampler.Trail, error) {
	var c checker
	c.continuous("chain", "inspect", r.scene.Problem.Kind)
	if c.forMethod(r.method.walks(), "chain", &r.scene); c.err != nil {
		return nil, c.err
	}
	for _, trail := range r.loop.Trails() {
		if trail.Chain == chain {
			return trail, nil
		}
	}
	return nil, fault.In("chain", fault.NotWatched, fault.Args{"chain": chain})
}

func chanceOfAccepting(proposal sampler.Proposal, energy float64) float64 {
	rise := proposal.Energy - energy
	if rise <= proposal.Temperature*proposal.LogRatio {
		return 1
	}
	return min(1, portableExp(proposal.LogRatio-rise/proposal.Temperature))
}

func portableExp(x float64) float64 { return numeric.Scalar(numeric.Exp, x) }
