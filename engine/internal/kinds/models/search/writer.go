package search

import (
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kinds/models/incremental"
	"github.com/anneal/anneal/engine/internal/lane"
)

// writer turns a move into commands: its proposal, the terms that it reaches, the verdict and the commit.
type writer struct {
	*Kernel
	updater *incremental.Updater
	script  lane.Script
	// work is the cost of the script to one chain.
	work int

	moving []incremental.Cell
	// counted is the step whose length learns from the verdict.
	counted int
	items   []lane.Record
}

// The costs of the commands that draw random numbers, where an addition is 1.
const (
	drawWork    = 25
	verdictWork = 110
)

func (k *Kernel) newWriter() *writer { return &writer{Kernel: k, updater: k.cells.NewUpdater()} }

// write returns the script of one move, which is valid until the next call.
func (w *writer) write(f *family, move int) lane.Script {
	w.script, w.moving, w.counted, w.work = w.script[:0], w.moving[:0], 0, verdictWork
	f.propose(w, move)
	w.updater.After(&w.script, w.moving)
	changed := w.updater.Changed

	w.items = w.items[:0]
	for i := 0; i < len(changed) && len(w.groups) > 0; i++ {
		w.items = append(w.items, w.groupsOf[changed[i]]...)
	}
	w.script.Add(w.judge, w.steps[w.counted].record, w.items...)
	w.work += w.updater.Work + 2*cellWork*len(w.items) + cellWork*len(changed)

	w.items = w.recordsOf(changed, w.items[:0])
	w.script.Add(w.commit, 0, w.items...)
	return w.script
}

func (w *writer) add(command lane.Case, header lane.Record, work int, moved int, items ...lane.Record) {
	w.script.Add(command, header, items...)
	w.moving, w.work = append(w.moving, incremental.Cell(moved)), w.work+work
}

// redraw gives an unknown any other value.
func (w *writer) redraw(position int) {
	command := w.redrawReal
	switch d := w.domains[position]; {
	case d.Kind == graph.Whole:
		command = w.redrawWhole
	case d.Kind == graph.Listed:
		command = w.redrawListed
	case d.Log:
		command = w.redrawLog
	}
	w.add(command, w.record(position), drawWork, position)
}

// change makes a step if the unknown has steps, and otherwise redraws it.
func (w *writer) change(position int) {
	command := w.stepReal
	switch d := w.domains[position]; {
	case !hasSteps(d):
		w.redraw(position)
		return
	case d.Kind == graph.Whole:
		command = w.stepWhole
	case d.Log:
		command = w.stepLog
	}
	w.add(command, w.record(position), 2*drawWork, position)
}

// stepTogether makes a transfer, which keeps the sum of two unknowns, or a shift, which keeps the differences among
// several. They have one domain.
func (w *writer) stepTogether(use stepUse, positions ...int) {
	first := positions[0]
	onWhole, onReal := w.transferWhole, w.transferReal
	if use == inShift {
		onWhole, onReal = w.shiftWhole, w.shiftReal
	}
	command := onReal
	if w.domains[first].Kind == graph.Whole {
		command = onWhole
	}
	w.add(command, w.unknowns[first].records[use], drawWork*(2+len(positions)/2), first, w.moveAll(positions[1:])...)
	w.counted = w.unknowns[first].steps[use]
}

// moveAll notes that some unknowns move, and returns their records, which are valid until it is next called.
func (w *writer) moveAll(positions []int) []lane.Record {
	w.items = w.items[:0]
	for _, position := range positions {
		w.moving, w.items = append(w.moving, incremental.Cell(position)), append(w.items, w.record(position))
	}
	return w.items
}

func (w *writer) record(position int) lane.Record { return w.unknowns[position].records[alone] }

// copyValue is one part of a rearrangement.
func (w *writer) copyValue(to, from int) {
	w.add(w.assign, w.record(to), incremental.CommandWork, to, w.record(from))
}

func (w *writer) swap(a, b int) {
	w.copyValue(a, b)
	w.copyValue(b, a)
}

// rejectIfUnchanged follows a rearrangement of values that may be equal.
func (w *writer) rejectIfUnchanged() {
	w.items = w.recordsOf(w.moving, w.items[:0])
	w.script.Add(w.requireChange, 0, w.items...)
	w.work += incremental.CommandWork + cellWork*len(w.items)
}
