package sampler

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/numeric"
)

// Ladders is replica exchange, or parallel tempering. Consecutive chains form ladders with one chain per temperature,
// or rung; the last ladder may be incomplete. Before each sweep, neighbouring rungs attempt a swap, even and odd pairs
// in turn. A swap exchanges temperatures, not states, so each chain's path stays continuous. Each rung's proposal
// adapts during the burn-in and is then fixed.
//
// Geyer, "Markov chain Monte Carlo maximum likelihood", Proc. 23rd Symposium on the Interface, 1991.
// Hukushima and Nemoto, "Exchange Monte Carlo method and application to spin glass simulations", J. Phys. Soc. Japan
// 65, 1996.
type Ladders struct {
	Population
	replicas     Replicas // the same population
	temperatures []float64
	shape        Shape
	coldest      int
	burnIn       int
	ladderState
}

var _ Coupled = (*Ladders)(nil)

// ladderState is everything in [Ladders] that changes during a run.
type ladderState struct {
	random      numeric.SplitMix
	sweep       int
	burnInEnd   int // a sweep
	lastAdapted int // a sweep
	// chainAt[ladder·rungs + rung] is the chain on that rung.
	chainAt  []int
	accepted []int64 // by each chain, up to the latest sweep
	rungs    []rung
	span     Moments // of the coldest rung, since the last tally
}

type rung struct {
	// Statistics since the burn-in. Swaps are with the next rung.
	Moments
	swapAttempts, swaps int64
	acceptedSinceAdapt  int64
}

// NewLadders couples chains that have a temperature each. There must be at least as many as there are rungs.
func NewLadders(replicas Replicas, shape Shape, temperatures []float64, burnIn int, seed int64) *Ladders {
	l := &Ladders{
		Population: replicas, replicas: replicas, temperatures: temperatures, shape: shape, burnIn: burnIn,
		ladderState: ladderState{
			random: *numeric.NewSplitMix(seed, numeric.ForMixing), burnInEnd: burnIn,
			chainAt: make([]int, shape.Chains), accepted: make([]int64, shape.Chains), rungs: make([]rung, len(temperatures)),
		},
	}
	for i, temperature := range temperatures {
		if temperature <= temperatures[l.coldest] {
			l.coldest = i
		}
	}
	for chain := range l.chainAt {
		l.chainAt[chain] = chain
		l.replicas.SetTemperature(chain, temperatures[chain%len(temperatures)])
	}
	return l
}

// Mix adapts the proposals and attempts swaps. It ignores the schedule's temperature.
func (l *Ladders) Mix(float64) {
	if l.shape.Adaptive && l.sweep <= l.burnInEnd {
		l.adapt()
	}
	for first := 0; first < len(l.chainAt); first += len(l.rungs) {
		ladder := l.chainAt[first:min(first+len(l.rungs), len(l.chainAt))]
		for i := l.sweep % 2; i+1 < len(ladder); i += 2 {
			l.attemptSwap(ladder, i)
		}
	}
}

// adapt waits for enough proposals on each rung, unless that would leave too few adaptations in the burn-in.
func (l *Ladders) adapt() {
	const minAdaptations = 48
	ladders, sweeps := len(l.chainAt)/len(l.rungs), l.sweep-l.lastAdapted
	if sweeps < max(minWindow, min((minProposals+ladders-1)/ladders, l.burnIn/minAdaptations)) {
		return
	}
	chains := make([]int, 0, ladders+1)
	for i := range l.rungs {
		chains = chains[:0]
		for place := i; place < len(l.chainAt); place += len(l.rungs) {
			chains = append(chains, l.chainAt[place])
		}
		l.replicas.AdaptAmong(chains, l.rungs[i].acceptedSinceAdapt, sweeps)
		l.rungs[i].acceptedSinceAdapt = 0
	}
	l.lastAdapted = l.sweep
}

// attemptSwap accepts with probability min(1, exp(-(1/cold - 1/hot)·(f_hot - f_cold))), which preserves both p_T.
func (l *Ladders) attemptSwap(ladder []int, i int) {
	cold, hot := i+1, i
	if l.temperatures[hot] < l.temperatures[cold] {
		cold, hot = hot, cold
	}
	coldEnergy, _ := l.replicas.EnergyAndAccepted(ladder[cold])
	hotEnergy, _ := l.replicas.EnergyAndAccepted(ladder[hot])
	swapped := hotEnergy <= coldEnergy || l.temperatures[cold] == l.temperatures[hot] ||
		l.random.BernoulliExp((hotEnergy-coldEnergy)/relativeTemperature(l.temperatures[cold], l.temperatures[hot]))
	if swapped {
		l.replicas.Exchange(ladder[cold], ladder[hot])
		ladder[cold], ladder[hot] = ladder[hot], ladder[cold]
	}
	if l.sweep >= l.burnInEnd {
		l.rungs[i].swapAttempts++
		if swapped {
			l.rungs[i].swaps++
		}
	}
}

// Step makes one proposal in every chain, and measures the rungs at the end of a sweep. An incomplete ladder is not
// measured: without its hot rungs it may never leave the well that it began in.
func (l *Ladders) Step(part int, temperature float64) {
	l.replicas.Step(part, temperature)
	if part < l.shape.Parts-1 {
		return
	}
	penalised, hasPenalty := l.replicas.(Penalised)
	for first := 0; first < len(l.chainAt); first += len(l.rungs) {
		for i, chain := range l.chainAt[first:min(first+len(l.rungs), len(l.chainAt))] {
			energy, accepted := l.replicas.EnergyAndAccepted(chain)
			if hasPenalty {
				energy = penalised.Objective(chain)
			}
			accepted, l.accepted[chain] = accepted-l.accepted[chain], accepted
			l.rungs[i].acceptedSinceAdapt += accepted
			if first+len(l.rungs) > len(l.chainAt) {
				continue
			}
			if l.sweep >= l.burnInEnd {
				l.rungs[i].Add(energy, accepted)
			}
			if i == l.coldest {
				l.span.Add(energy, accepted)
			}
		}
	}
	l.sweep++
}

// Adapt does nothing, since Mix adapts each rung separately.
func (l *Ladders) Adapt() {}

// Tally describes the coldest rung, except that Best is over all chains.
func (l *Ladders) Tally() Tally {
	tally := l.span.Tally(l.shape.Proposals())
	all := l.replicas.Tally()
	tally.Best, tally.Magnetisation, l.span = all.Best, all.Magnetisation, Moments{}
	tally.Violation, tally.Feasible, tally.BestViolation = all.Violation, all.Feasible, all.BestViolation
	return tally
}

// Group is a chain's ladder.
func (l *Ladders) Group(chain int) int { return chain / len(l.rungs) }

// EnergyChanged begins another burn-in.
func (l *Ladders) EnergyChanged() {
	l.burnInEnd = l.sweep + l.burnIn
	for i, old := range l.rungs {
		l.rungs[i] = rung{acceptedSinceAdapt: old.acceptedSinceAdapt}
	}
}

// Coldest returns the coldest rung, the last in a tie, and the first ladder's chain on it.
func (l *Ladders) Coldest() (rung, chain int) { return l.coldest, l.chainAt[l.coldest] }

func (l *Ladders) temperatureOf(chain int) float64 {
	ladder := l.chainAt[l.Group(chain)*len(l.rungs):]
	return l.temperatures[slices.Index(ladder, chain)]
}

// BurnInEnd is the sweep at which the burn-in ends.
func (l *Ladders) BurnInEnd() int { return l.burnInEnd }

// Rungs returns the rung of each chain.
func (l *Ladders) Rungs() []int {
	rungs := make([]int, len(l.chainAt))
	for place, chain := range l.chainAt {
		rungs[chain] = place % len(l.rungs)
	}
	return rungs
}

// Measured describes each rung and the swaps between neighbours. It is empty until a sweep has followed the burn-in.
func (l *Ladders) Measured() (tallies []Tally, swapRates []float64) {
	if l.sweep <= l.burnInEnd {
		return nil, nil
	}
	for _, rung := range l.rungs {
		tallies = append(tallies, rung.Tally(l.shape.Proposals()))
		swapRates = append(swapRates, float64(rung.swaps)/float64(max(1, rung.swapAttempts)))
	}
	return tallies, swapRates[:len(swapRates)-1]
}

type savedLadders struct {
	ladderState
	replicas State
}

// Save implements [Population].
func (l *Ladders) Save() State { return savedLadders{l.clone(), l.replicas.Save()} }

// Restore implements [Population].
func (l *Ladders) Restore(state State) {
	saved := state.(savedLadders)
	l.ladderState = saved.clone()
	l.replicas.Restore(saved.replicas)
}

func (c ladderState) clone() ladderState {
	c.chainAt, c.accepted, c.rungs = slices.Clone(c.chainAt), slices.Clone(c.accepted), slices.Clone(c.rungs)
	return c
}
