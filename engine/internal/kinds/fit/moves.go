package fit

import (
	"cmp"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// walker is one chain's values of all the unknowns.
type walker struct {
	state  []float64
	energy float64
}

func (w *walker) Energy() float64 { return w.energy }

func (w *walker) AppendState(buffer []float64) []float64 { return append(buffer, w.state...) }

func (w *walker) CopyFrom(other discrete.Walker) { w.Restore(*other.(*walker)) }

func (w *walker) Clone() discrete.Walker { return new(w.Save().(walker)) }

func (w *walker) Save() sampler.State { return walker{slices.Clone(w.state), w.energy} }

func (w *walker) Restore(state sampler.State) {
	saved := state.(walker)
	w.state, w.energy = slices.Clone(saved.state), saved.energy
}

// mover makes the proposal "scales". With no range to go by, it tries values and steps of every size that the data
// suggest. It is not in detailed balance.
type mover struct {
	*objective
	start   []float64
	aliases *aliasFilter
	// extents holds the lowest and highest value of each input, and then of the target.
	extents [][2]float64
}

func newMover(o *objective, start []float64, aliases *aliasFilter) *mover {
	m := &mover{objective: o, start: start, aliases: aliases}
	for _, column := range append(slices.Clone(o.x), o.y) {
		m.extents = append(m.extents, [2]float64{slices.Min(column), slices.Max(column)})
	}
	return m
}

// octaves is nearly uniform in its logarithm, from 2^low to 2^high.
func octaves(low, high int, random *numeric.SplitMix) float64 {
	return math.Ldexp(1+random.Unit(), low+random.Below(high-low))
}

// draw returns a fresh value for unknown j.
func (m *mover) draw(j int, random *numeric.SplitMix) float64 {
	low, high := m.ranges[j][0], m.ranges[j][1]
	if m.ranges[j] == unbounded || random.Unit() < 0.5 {
		if value := m.drawUnbounded(random); low <= value && value <= high {
			return value
		}
	}
	if m.ranges[j] == unbounded {
		return 1 // the data's own scale overflowed
	}
	// A range may span decades, so half the draws crowd toward its end that is nearer to 0.
	share := random.Unit()
	if random.Unit() < 0.5 {
		share = octaves(-20, 0, random)
	}
	if math.Abs(high) < math.Abs(low) {
		low, high = high, low
	}
	return m.clamp(j, low+float64(share*(high-low)))
}

// drawUnbounded picks one of the roles that an unknown usually has, and a value that suits it.
func (m *mover) drawUnbounded(random *numeric.SplitMix) float64 {
	const negativeShare = 0.3
	input := random.Below(len(m.x))
	extent := m.extents[input]
	span, reach := cmp.Or(extent[1]-extent[0], 1), cmp.Or(max(-extent[0], extent[1]), 1)
	var size float64
	switch random.Below(10) {
	case 0: // a position, such as that of a peak
		return extent[0] + float64(span*random.Unit())
	case 1: // the same, for rows that are spread over decades
		return m.x[input][random.Below(len(m.y))]
	case 2, 3: // a width, a period or a time constant
		size = span * octaves(-8, 3, random)
	case 4, 5: // a rate or a frequency
		size = octaves(-3, 9, random) / span
	case 6: // an exponent or a phase
		size = octaves(-4, 3, random)
	case 7: // the coefficient of a power of the input
		size = octaves(-4, 8, random)
		for range 1 + random.Below(3) {
			size /= reach
		}
	case 8: // a level or an amplitude
		target := m.extents[len(m.extents)-1]
		size = cmp.Or(max(-target[0], target[1]), 1) * octaves(-6, 3, random)
	default:
		size = octaves(-40, 40, random)
	}
	if random.Unit() < negativeShare {
		return -size
	}
	return size
}

// descentShare of the proposals go on downhill for descentSteps before they are judged. A peak that has been put in a
// better place pays off only once its neighbours have made room. That is the basin hopping of D. J. Wales and
// J. P. K. Doye, Journal of Physical Chemistry A 101, 5111-5116 (1997).
const descentShare, descentSteps = 0.06, 3

// propose moves a state, and returns its energy.
func (m *mover) propose(state []float64, random *numeric.SplitMix) float64 {
	m.perturb(state, random)
	energy := m.complete(state)
	if random.Unit() < descentShare && check.IsFinite(energy) {
		return m.polish(state, descentSteps)
	}
	return energy
}

// perturb changes one or more nonlinear unknowns of a state.
func (m *mover) perturb(state []float64, random *numeric.SplitMix) {
	const redrawShare, relocateShare, relativeShare, anotherShare = 0.35, 0.08, 0.42, 0.25
	for more := len(m.nonlinear) > 0; more; more = random.Unit() < anotherShare {
		j := m.nonlinear[random.Below(len(m.nonlinear))]
		direction := float64(2*random.Unit()) - 1
		switch choice := random.Unit(); {
		case choice < redrawShare:
			state[j] = m.draw(j, random)
		case choice < redrawShare+relocateShare:
			state[j] = m.clamp(j, m.badlyFittedPosition(state, random))
		case choice < redrawShare+relocateShare+relativeShare:
			state[j] = m.clamp(j, state[j]+float64(direction*state[j]*octaves(-9, 0, random)))
		default:
			extent := m.extents[random.Below(len(m.extents)-1)]
			state[j] = m.clamp(j, state[j]+float64(direction*(extent[1]-extent[0])*octaves(-9, -1, random)))
		}
	}
}

// badlyFittedPosition is an input's value at the worst of some random rows, which may be where a peak is missing.
func (m *mover) badlyFittedPosition(state []float64, random *numeric.SplitMix) float64 {
	const candidates = 16
	m.setResiduals(state, m.rowWeights)
	worst := random.Below(len(m.y))
	for range candidates - 1 {
		if row := random.Below(len(m.y)); math.Abs(m.residuals[row]) > math.Abs(m.residuals[worst]) {
			worst = row
		}
	}
	return m.x[random.Below(len(m.x))][worst]
}

func (m *mover) moves(perSweep int) discrete.Moves {
	trial := make([]float64, len(m.unknowns))
	sweep := func(members []discrete.Member, recordBest func(*discrete.Member)) {
		for i := range members {
			member, w := &members[i], members[i].Walker.(*walker)
			for range perSweep {
				copy(trial, w.state)
				if energy := m.propose(trial, &member.Random); !check.IsFinite(energy) {
					member.Undefined++
				} else if discrete.Accepts(energy-w.energy, member.Temperature, &member.Random) && !m.becomesAlias(w.state, trial) {
					copy(w.state, trial)
					w.energy = energy
					member.Accepted++
					recordBest(member)
				}
			}
		}
	}
	return discrete.Moves{Proposals: perSweep, Bytes: 8 * len(trial), Sweep: sweep, SetParams: m.setSliders}
}

// becomesAlias lets a chain that is an alias already move freely, since a model may have no other states.
func (m *mover) becomesAlias(from, to []float64) bool {
	return m.aliases.catches(to) && !m.aliases.catches(from)
}

// startWalkers returns chains at states where the model is defined, and the number of states that it tried.
// If those are hard to find, later chains start where earlier ones do.
func (m *mover) startWalkers(chains int, random *numeric.SplitMix) (walkers []discrete.Walker, tries int64, err error) {
	if m.start != nil {
		first := &walker{slices.Clone(m.start), m.energy(m.start)}
		if !check.IsFinite(first.energy) {
			return nil, 1, fault.In("start", fault.UndefinedStart, nil)
		}
		walkers, tries = []discrete.Walker{first}, 1
	}
	maxTries := int64(1000 + 10*chains)
	undefinedAt := make([]int, len(m.y))
	for ; m.start == nil && len(walkers) < chains && tries < maxTries; tries++ {
		w := &walker{state: make([]float64, len(m.unknowns))}
		for _, j := range m.nonlinear {
			w.state[j] = m.draw(j, random)
		}
		if w.energy = m.complete(w.state); check.IsFinite(w.energy) {
			if isEarly := tries < maxTries/2; !isEarly || !m.aliases.catches(w.state) {
				walkers = append(walkers, w)
			}
			continue
		}
		for i, fitted := range m.fitted {
			if !check.IsFinite(fitted) {
				undefinedAt[i]++
			}
		}
	}
	if len(walkers) == 0 {
		return nil, tries, fault.AtLine(m.lines[slices.Index(undefinedAt, slices.Max(undefinedAt))], fault.ModelNowhere, nil)
	}
	for i := 0; len(walkers) < chains; i++ {
		walkers = append(walkers, walkers[i].Clone())
	}
	return walkers, tries, nil
}

// setSliders keeps each chain's nonlinear unknowns. A chain at which the model is no longer defined starts afresh.
func (m *mover) setSliders(values []float64, members []discrete.Member) error {
	if _, err := m.symbolic.Check(values); err != nil {
		return err
	}
	before := m.sliders
	m.sliders = values
	fresh, _, err := m.startWalkers(len(members), numeric.NewSplitMix(0, numeric.ForStarts))
	if err != nil {
		m.sliders = before
		return err
	}
	for i := range members {
		w := members[i].Walker.(*walker)
		if w.energy = m.complete(w.state); !check.IsFinite(w.energy) {
			w.CopyFrom(fresh[i])
		}
	}
	return nil
}
