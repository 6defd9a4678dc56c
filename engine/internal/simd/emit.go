// Package simd is the fast back end: it translates a lane program to WebAssembly with 128-bit SIMD.
package simd

import (
	"runtime"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
)

const (
	// One iteration of a pass handles a group of up to this many vectors, interleaved to hide instruction latency.
	maxVectors = 4

	wordBytes   = lane.WordBytes
	vectorBytes = 16
	slotBytes   = lane.SlotWords * wordBytes
	columnBytes = lane.ColumnBytes
)

// The function's i32 locals. The first two are its parameters.
const (
	localBase      = iota // the address of the memory's first word
	localLanesLeft        // in this tile and those after it
	localTile             // the address of this tile
	localWide             // the group's address in the tile's first column, for 64-bit lanes
	localNarrow           // the same for 32-bit lanes
	localWideEnd          // localWide past the tile's last lane in use
	localRound            // the offset of the series' current value, in bytes
	localAddress
	localData        // the address of the first record
	localCommand     // that of the current command
	localNextCommand // that of the next, where the current one's items end
	localItem        // that of the current item's entry in the command
	localRecord      // that of the current record
	localFuel        // the instructions left before a standalone kernel pauses
	localCounters    // one for each depth of loop
)

// Emit returns a module that imports `env.memory` and exports `run(address, lanes)`. That function does what
// [lane.Interpret] does to a [lane.Memory] whose words begin at the address.
func Emit(p *lane.Program) []byte {
	e := emit(p, false)
	return module(e.code, e.unlikely)
}

// emit writes the body of the function `run`.
func emit(p *lane.Program, isStandalone bool) *emitter {
	const typicalBytes = 56 // for one instruction
	depth, length := 0, 0
	for _, pass := range p.Passes {
		depth, length = max(depth, loopDepth(pass)), length+len(pass)
	}
	e := &emitter{code: make(code, 0, length*typicalBytes), program: p, isStandalone: isStandalone, firstVector: localCounters + depth}
	e.declareLocals()
	e.tiles()
	e.raw(opEnd)
	return e
}

// isNative guards the code that only a standalone kernel needs, so that it stays out of a browser's engine.
const isNative = runtime.GOARCH != "wasm"

type emitter struct {
	code
	program      *lane.Program
	isStandalone bool
	firstVector  int // the v128 locals: one for each operand of a bundle, then the registers
	depth        int
	vectors      int   // in a group of the current pass
	unlikely     []int // offsets of the branches into conditional bodies
}

const operandLocals = longestBundle * lane.MaxArgs

func loopDepth(block []lane.Instr) int {
	deepest := 0
	for _, instr := range block {
		depth := loopDepth(instr.Body)
		if instr.Op == lane.OpRepeat {
			depth++
		}
		deepest = max(deepest, depth)
	}
	return deepest
}

func (e *emitter) declareLocals() {
	e.unsigned(2)
	e.unsigned(e.firstVector - localTile)
	e.raw(typeI32)
	e.unsigned(operandLocals + e.program.Registers*maxVectors)
	e.raw(typeV128)
}

func (e *emitter) tiles() {
	e.sum(localBase, e.program.SharedWords()*wordBytes)
	e.set(localTile)
	e.raw(opLoop, typeNone)

	e.get(localLanesLeft)
	e.minUnsigned(localWideEnd, lane.Width)
	e.constant(wordBytes)
	e.raw(opI32Mul)
	e.get(localTile)
	e.raw(opI32Add)
	e.set(localWideEnd)
	if series := e.program.Series; series != nil {
		e.rounds(series)
	} else {
		e.passes()
	}

	e.increase(localTile, e.program.Columns*columnBytes)
	e.countDown(localLanesLeft, lane.Width)
	e.constant(0)
	e.raw(opI32GtS, opBrIf, 0, opEnd)
}

// rounds runs the passes over a tile for each value of the series.
func (e *emitter) rounds(series *lane.Series) {
	e.constant(0)
	e.set(localRound)
	e.raw(opLoop, typeNone)

	e.get(localBase)
	e.get(localBase)
	e.get(localRound)
	e.raw(opI32Add)
	e.access(opV128Load, int(series.Length+1)*slotBytes)
	e.access(opV128Store, int(series.Setting)*slotBytes)
	e.passes()

	e.sum(localRound, slotBytes)
	e.tee(localRound)
	e.get(localBase)
	e.loadInteger(int(series.Length) * slotBytes)
	e.constant(slotBytes)
	e.raw(opI32Mul, opI32LtU, opBrIf, 0, opEnd)
}

func (e *emitter) passes() {
	for _, pass := range e.program.Passes {
		e.groups(pass)
	}
}

// groupSize returns how much one iteration of a pass handles. A pass of 32-bit integer operations has no latency to
// hide, so it takes fewer vectors, and its values then fit the processor's registers.
func groupSize(pass []lane.Instr) (vectors, lanes int) {
	const wideLanes, narrowLanes = 2, 4 // in a vector
	if len(pass) == 0 || !pass[0].Narrow {
		return maxVectors, maxVectors * wideLanes
	}
	vectors = maxVectors / 2
	if slices.ContainsFunc(pass, func(instr lane.Instr) bool { return instr.Op.IsFloat() }) {
		vectors = maxVectors
	}
	return vectors, vectors * narrowLanes
}

// groups runs a pass over each group of the tile that has a lane in use.
func (e *emitter) groups(pass []lane.Instr) {
	var lanes int
	if e.vectors, lanes = groupSize(pass); isNative && e.isStandalone {
		e.vectors, lanes = standaloneGroupSize(pass)
	}
	e.get(localTile)
	e.tee(localWide)
	e.set(localNarrow)
	e.raw(opLoop, typeNone)

	if isNative && e.isStandalone {
		e.pauseIfDue()
	}
	e.block(pass)

	e.increase(localNarrow, lanes*wordBytes/2)
	e.increase(localWide, lanes*wordBytes)
	e.get(localWide)
	e.get(localWideEnd)
	e.raw(opI32LtU, opBrIf, 0, opEnd)
}

func (e *emitter) sum(local, amount int) {
	e.get(local)
	e.constant(amount)
	e.raw(opI32Add)
}

func (e *emitter) increase(local, amount int) {
	e.sum(local, amount)
	e.set(local)
}

// countDown lowers a local and leaves its new value on the stack.
func (e *emitter) countDown(local, amount int) {
	e.get(local)
	e.constant(amount)
	e.raw(opI32Sub)
	e.tee(local)
}

// minUnsigned caps the unsigned value on the stack at limit, and overwrites the scratch local.
func (e *emitter) minUnsigned(scratch, limit int) {
	e.tee(scratch)
	e.constant(limit)
	e.get(scratch)
	e.constant(limit)
	e.raw(opI32LtU, opSelect)
}
