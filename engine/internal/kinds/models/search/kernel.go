// Package search runs Metropolis-Hastings chains on a model with any mix of real, whole, listed and permutation
// unknowns.
//
// All chains move the same positions at the same time, each with its own random values and its own verdict. The
// positions do not depend on any state, so each chain is a Markov chain for the same law, and one script of commands
// serves them all.
package search

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kinds/models/incremental"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/limit"
)

const (
	current = incremental.Current
	trial   = incremental.Trial
)

// Kernel is a model compiled with the code of every move. It never changes, so runs share it.
type Kernel struct {
	Model   *graph.Model
	domains []*graph.Domain
	cells   *incremental.Cells
	program *lane.Program
	// Instructions is the size of its code.
	Instructions int

	columns
	cases
	// unknowns has an entry for each position of a state.
	unknowns []unknownRecords
	// steps lists the lengths that adapt. The first is a stand-in for the moves that have none.
	steps []stepSize
	// groups has a record for each, with its violation's column and its weight. groupsOf lists those that a cell holds.
	groups   []lane.Record
	groupsOf map[incremental.Cell][]lane.Record
	// flipProbability is that of "flip-each".
	flipProbability lane.Slot
	// withheldShare is that of the proposals which are rejected whatever their rise.
	withheldShare lane.Slot

	// measure evaluates the trial state afresh, and settle also makes it the current one. Each costs evaluationWork.
	measure, settle lane.Script
	evaluationWork  int
}

// columns are each chain's, beside those of the cells and the steps.
type columns struct {
	// random is the first of the generator's two words.
	random, temperature lane.Column
	// moved is 1 unless the proposal has left its range or changed nothing, and passed is 1 if it was accepted.
	moved, passed lane.Column
	// coin is a uniform variate that the commands of one proposal share.
	coin lane.Column
	// These count proposals since the run began. ascents are the accepted ones that raised the penalised energy.
	accepted, ascents, undefined lane.Column
	// violation and penalty are those of the state last measured. broken counts the groups that the current state fails.
	violation, penalty, broken lane.Column
	// candidateEnergy is the lowest of a feasible state that the chain has held, by the running sums, and candidate is
	// that state. previous is the state at the start of the sweep. Entry k of either is 2k columns on, as in the cells.
	candidateEnergy, candidate, previous lane.Column
}

// The fields of a group's record.
const (
	groupViolation = iota
	groupWeight
	// groupIsRequired is 1 for constraints, and 0 for the guide.
	groupIsRequired
)

// Compile fails if the model's code or one tile of its chains would be too large.
func Compile(m *graph.Model) (*Kernel, error) {
	b := new(lane.Builder)
	k := &Kernel{Model: m, domains: m.Domains(), groupsOf: map[incremental.Cell][]lane.Record{}}
	k.flipProbability, k.withheldShare = b.Setting(0), b.Setting(0)
	k.columns = columns{
		random: b.Columns(2), temperature: b.Columns(1), moved: b.Columns(1), passed: b.Columns(1), coin: b.Columns(1),
		accepted: b.Columns(1), ascents: b.Columns(1), undefined: b.Columns(1),
		violation: b.Columns(1), penalty: b.Columns(1), broken: b.Columns(1),
		candidateEnergy: b.Columns(1), candidate: b.Columns(2 * m.Dimension),
	}
	k.previous = k.candidate.At(1)
	k.addSteps(b)
	guided := withGuide(m)
	k.cells = incremental.Compile(guided, b)
	if megabytes := int(b.Columns(0)) * lane.ColumnBytes >> 20; megabytes > limit.Megabytes {
		return nil, fault.In("problem.energy", fault.TooManyCells, fault.Args{"need": megabytes, "limit": limit.Megabytes})
	}
	k.addUnknownRecords(b)
	k.addGroupRecords(b)

	// A term's code is recorded three times: once for its value, and twice for its change.
	const maxInstructions = 3 * formula.MaxCode
	if !k.cells.AddCases(guided.Graph, b, maxInstructions) {
		return nil, fault.In("problem.energy", fault.TooMuchCode, fault.Args{"limit": maxInstructions})
	}
	k.addProposalCases(b)
	k.addVerdictCases(b)
	b.Dispatch(k.cells.Terms + k.cells.Len())
	k.Instructions, k.program = b.Size(), b.Finish()
	k.writeEvaluation()
	return k, nil
}

func (k *Kernel) addGroupRecords(b *lane.Builder) {
	add := func(cell incremental.Cell, weight, isRequired float64) lane.Record {
		record := b.Record(lane.ColumnField(k.cells.Column(cell)), lane.NumberField(weight), lane.NumberField(isRequired))
		k.groupsOf[cell] = append(k.groupsOf[cell], record)
		return record
	}
	for _, cell := range k.groupCells() {
		k.groups = append(k.groups, add(cell, 0, 1))
	}
	if k.hasGuide() {
		add(k.cells.Groups[len(k.groups)], guideWeight, 0)
	}
}

// groupCells are those of the constraints' groups, without the guide.
func (k *Kernel) groupCells() []incremental.Cell { return k.cells.Groups[:len(k.Model.Groups)] }

func (k *Kernel) writeEvaluation() {
	updater := k.cells.NewUpdater()
	updater.All(&k.measure)
	k.measure.Add(k.total, 0, k.groups...)
	k.settle = append(k.settle, k.measure...)
	k.settle.Add(k.keepTrial, 0, k.recordsOf(updater.Changed, nil)...)
	k.evaluationWork = updater.Work + cellWork*len(updater.Changed)
}

// cellWork is the cost of keeping or undoing one cell's trial value.
const cellWork = 4

func (k *Kernel) recordsOf(cells []incremental.Cell, buffer []lane.Record) []lane.Record {
	for _, cell := range cells {
		buffer = append(buffer, k.cells.Record(cell))
	}
	return buffer
}

// unknown returns the first column of a position's cell.
func (k *Kernel) unknown(position int) lane.Column { return k.cells.Column(incremental.Cell(position)) }

// EvaluationWork is the number of operations in one evaluation of the energy and the constraints.
func (k *Kernel) EvaluationWork() int { return k.evaluationWork }

// BytesPerChain counts a chain's columns, and its place in a result.
func (k *Kernel) BytesPerChain() int { return lane.WordBytes * (k.program.Columns + k.Model.Dimension) }
