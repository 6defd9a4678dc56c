package search

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// machine is a kernel with the memory of some chains.
type machine struct {
	*Kernel
	*lane.Player
}

func (k *Kernel) newMachine(lanes int, backend lane.Backend) machine {
	return machine{k, lane.NewPlayer(k.program, lanes, backend)}
}

func (m machine) play(script lane.Script) {
	m.Queue(script)
	m.Flush()
}

// queueCommand queues one that needs no header and no items.
func (m machine) queueCommand(c lane.Case) { m.Queue(lane.Script{uint32(c), 0, 0}) }

func (m machine) setTrial(chain int, state []float64) {
	row, first := m.Row(chain), m.unknown(0).At(trial)
	for position, x := range state {
		row.Set(first.At(2*position), x)
	}
}

// appendState reads a state whose entries are two columns apart.
func (m machine) appendState(buffer []float64, first lane.Column, chain int) []float64 {
	row := m.Row(chain)
	for position := range m.Model.Dimension {
		buffer = append(buffer, row.Get(first.At(2*position)))
	}
	return buffer
}

// Score is what a state is judged by.
type Score struct{ Energy, Violation float64 }

// IsDefined reports whether chains may hold such a state.
func (s Score) IsDefined() bool { return check.IsFinite(s.Energy) && check.IsFinite(s.Violation) }

// Beats prefers the less violating of two defined states, and then the lower.
func (s Score) Beats(other Score) bool {
	return s.Violation < other.Violation || (s.Violation == other.Violation && s.Energy < other.Energy)
}

// score is that of the state last measured.
func (m machine) score(chain int) Score {
	row := m.Row(chain)
	return Score{row.Get(m.cells.Column(m.cells.Energy).At(trial)), row.Get(m.violation)}
}

// evaluate scores count states, as many at a time as the machine has lanes. stateAt may reuse its buffer.
func (m machine) evaluate(count int, stateAt func(i int) []float64, report func(i int, score Score)) {
	lanes := m.Lanes
	for first := 0; first < count; first += lanes {
		m.Lanes = min(lanes, count-first)
		for i := range m.Lanes {
			m.setTrial(i, stateAt(first+i))
		}
		m.play(m.measure)
		for i := range m.Lanes {
			report(first+i, m.score(i))
		}
	}
	m.Lanes = lanes
}

// KeepDefined returns those of some states that chains may hold. Only the kernel can say, since it adds in its own order.
func (k *Kernel) KeepDefined(states [][]float64, backend lane.Backend) (kept [][]float64) {
	k.newMachine(lane.Width, backend).evaluate(len(states), func(i int) []float64 { return states[i] }, func(i int, score Score) {
		if score.IsDefined() {
			kept = append(kept, states[i])
		}
	})
	return kept
}

// Starts are states at which the energy and the violations are defined. Chain i starts at state i mod their number.
type Starts struct {
	States [][]float64
	// Tries counts the states evaluated, of which Kept would do.
	Tries, Kept int
}

// Draw returns up to count states, uniform over the defined ones. After a bounded number of tries it returns those
// that it has. If that is none it repairs random states, and fails only if it cannot.
func (s *Space) Draw(count int, random *numeric.SplitMix, backend lane.Backend) (Starts, error) {
	found := s.drawWhere(Score.IsDefined, count, random, backend)
	if found.Kept == 0 {
		found.States = s.KeepDefined(s.repairedStates(count, random), backend)
	}
	if len(found.States) == 0 {
		return found, fault.In("problem.energy", fault.NoDefinedState, fault.Args{"tries": found.Tries})
	}
	return found, nil
}

// DrawFeasible is Draw over the feasible states, unless it finds none.
func (s *Space) DrawFeasible(count int, random *numeric.SplitMix, backend lane.Backend) (Starts, error) {
	feasible := s.drawWhere(func(score Score) bool { return score.IsDefined() && score.Violation == 0 }, count, random, backend)
	if feasible.Kept > 0 {
		return feasible, nil
	}
	found, err := s.Draw(count, random, backend)
	found.Tries += feasible.Tries
	return found, err
}

// drawWhere is rejection sampling, with a bounded number of tries.
func (s *Space) drawWhere(keeps func(Score) bool, count int, random *numeric.SplitMix, backend lane.Backend) (found Starts) {
	const maxSpare, spareWork, workPerUnknown = 1 << 16, 4e8, 150
	spare := min(maxSpare, spareWork/(s.evaluationWork+workPerUnknown*s.Model.Dimension))
	const largestBatch = 64
	m, states := s.newMachine(largestBatch, backend), make([][]float64, largestBatch)
	for i := range states {
		states[i] = make([]float64, s.Model.Dimension)
	}
	for found.Kept < count && found.Tries < count+spare {
		batch := min(largestBatch, max(count-found.Kept, found.Tries))
		m.evaluate(batch, func(i int) []float64 {
			s.drawState(states[i], random)
			return states[i]
		}, func(i int, score Score) {
			if keeps(score) {
				found.States = append(found.States, slices.Clone(states[i]))
			}
		})
		found.Tries, found.Kept = found.Tries+batch, len(found.States)
	}
	found.States = found.States[:min(count, found.Kept)]
	return found
}

// Origin describes states that [Space.Draw] returned as the starts of a run without constraints.
func (s *Space) Origin(drawn Starts) sampler.Origin {
	if drawn.Kept == 0 {
		return sampler.Origin{Distinct: len(drawn.States), LogVolume: math.NaN()}
	}
	share := float64(drawn.Kept) / float64(drawn.Tries)
	return sampler.Origin{
		Distinct: len(drawn.States), LogVolume: s.LogVolume() + numeric.Scalar(numeric.Log, share), Variance: (1 - share) / float64(drawn.Kept),
	}
}
