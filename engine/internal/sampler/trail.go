package sampler

import "slices"

// TrailLength is the most moves that a trail keeps.
const TrailLength = 64

// Verdict is the outcome of a proposal.
type Verdict string

// The verdicts. The last two are decided before the Metropolis-Hastings test.
const (
	Accepted  Verdict = "accepted"
	Rejected  Verdict = "rejected"
	Outside   Verdict = "outside"
	Undefined Verdict = "undefined"
)

// Move is one step of one chain.
type Move struct {
	Proposal
	Tried   []float64
	Verdict Verdict
	// After and State describe the chain once the move is decided.
	After Chain
	State []float64
}

// Trail holds a watched chain's latest moves, with none skipped. It only reads the population.
type Trail struct {
	Chain int
	// ring has one more place than there are moves, for the state before the oldest.
	ring   [TrailLength + 1]Move
	latest int
	buffer []float64
}

// Moves returns the moves, oldest first. The first element is the starting point, in which only After and State are
// valid. The slices within are overwritten as the run goes on.
func (t *Trail) Moves() []Move {
	var moves []Move
	for i := max(0, t.latest-TrailLength); i <= t.latest; i++ {
		moves = append(moves, t.ring[i%len(t.ring)])
	}
	return moves
}

func (t *Trail) clone() *Trail {
	copied := &Trail{Chain: t.Chain, latest: t.latest}
	for i, move := range t.ring {
		move.Tried, move.State = slices.Clone(move.Tried), slices.Clone(move.State)
		copied.ring[i] = move
	}
	return copied
}

func (t *Trail) restart(population Population) {
	t.latest = 0
	origin := &t.ring[0]
	origin.After, origin.State = population.Chain(t.Chain, origin.State[:0])
}

func (t *Trail) restartIfMoved(population Population) {
	if _, t.buffer = population.Chain(t.Chain, t.buffer[:0]); !slices.Equal(t.buffer, t.ring[t.latest%len(t.ring)].State) {
		t.restart(population)
	}
}

func (t *Trail) record(population Population) {
	before := t.ring[t.latest%len(t.ring)].After
	t.latest++
	move := &t.ring[t.latest%len(t.ring)]
	move.Proposal, move.Tried = population.LastProposal(t.Chain, move.Tried[:0])
	move.After, move.State = population.Chain(t.Chain, move.State[:0])
	switch {
	case move.After.Accepted > before.Accepted:
		move.Verdict = Accepted
	case move.After.Outside > before.Outside:
		move.Verdict = Outside
	case move.After.Undefined > before.Undefined:
		move.Verdict = Undefined
	default:
		move.Verdict = Rejected
	}
}

// Watch chooses the chains that have trails. One that was already watched keeps its trail.
func (l *Loop) Watch(chains []int) {
	if l.shape.Batch > 0 {
		return
	}
	existing := map[int]*Trail{}
	for _, trail := range l.trails {
		existing[trail.Chain] = trail
	}
	l.trails = nil
	for _, chain := range chains {
		trail := existing[chain]
		if trail == nil {
			trail = &Trail{Chain: chain}
			trail.restart(l.population)
		}
		l.trails = append(l.trails, trail)
	}
}

// Trails returns the watched chains' trails.
func (l *Loop) Trails() []*Trail { return l.trails }

// RestartTrails empties the trails. It must follow any change to the chains that was not a step.
func (l *Loop) RestartTrails() {
	for _, trail := range l.trails {
		trail.restart(l.population)
	}
}

// trailSweeps is how many sweeps fill a trail.
func (l *Loop) trailSweeps() int {
	if l.shape.Batch > 0 {
		return 0
	}
	return (TrailLength + l.shape.Parts - 1) / l.shape.Parts
}

// LookAhead makes extra steps, which need not end a sweep, and calls look with a copy of trail that records them.
// During that call the population is as the last step left it. Afterwards the run is restored.
func (l *Loop) LookAhead(trail *Trail, steps int, look func(*Trail)) {
	defer l.population.Restore(l.population.Save())
	ahead := *l
	ahead.trace, ahead.path, ahead.flow, ahead.checkpoints = slices.Clone(l.trace), nil, nil, checkpoints{}
	copied := trail.clone()
	trails := []*Trail{copied}

	for ; steps > l.shape.Parts; steps -= l.shape.Parts {
		ahead.doSweep(trails)
	}
	ahead.startSweep(steps, ahead.Temperature(ahead.sweep), trails)
	look(copied)
}
