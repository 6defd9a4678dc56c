// Package simd is the fast back end: it translates a lane program to WebAssembly with 128-bit SIMD.
package simd

import "github.com/anneal/anneal/engine/internal/lane"

const (
	// groupLanes is how many lanes one round of a pass handles. Their vectors are interleaved,
	// so that the processor has independent work while one result is on its way.
	groupLanes    = 8
	wideVectors   = groupLanes / 2
	narrowVectors = groupLanes / 4

	wordBytes   = 8
	vectorBytes = 16
	columnBytes = lane.Width * wordBytes
)

// The function's i32 locals. The first two are its parameters.
const (
	localBase      = iota // the address of the memory's first word
	localLanesLeft        // in this tile and those after it
	localTile             // the address of this tile
	localLane             // the group's first lane within the tile
	localWide             // the group's address in the tile's first column, for 64-bit lanes
	localNarrow           // the same for 32-bit lanes
	localTileLanes
	localAddress
	localCounters // one for each depth of loop
)

// Emit returns a module that imports `env.memory` and exports `run(address, lanes)`. That function does what
// [lane.Interpret] does to a [lane.Memory] whose words begin at the address.
func Emit(p *lane.Program) []byte {
	depth := 0
	for _, pass := range p.Passes {
		depth = max(depth, loopDepth(pass))
	}
	e := &emitter{program: p, firstVector: localCounters + depth}
	e.declareLocals()
	e.tiles()
	e.raw(opEnd)
	return module(e.code, e.unlikely)
}

type emitter struct {
	code
	program     *lane.Program
	firstVector int // the v128 locals: one for each operand of an instruction, then the registers
	depth       int
	unlikely    []int // offsets of the branches into conditional bodies
}

const operandLocals = 3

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
	e.unsigned(operandLocals + e.program.Registers*wideVectors)
	e.raw(typeV128)
}

func (e *emitter) tiles() {
	e.sum(localBase, e.program.SharedWords()*wordBytes)
	e.set(localTile)
	e.raw(opLoop, typeNone)

	e.get(localLanesLeft)
	e.lesser(localTileLanes, lane.Width)
	e.set(localTileLanes)
	for _, pass := range e.program.Passes {
		e.groups(pass)
	}

	e.increase(localTile, e.program.Columns*columnBytes)
	e.countDown(localLanesLeft, lane.Width)
	e.constant(0)
	e.raw(opI32GtS, opBrIf, 0, opEnd)
}

// groups runs a pass over each group of the tile that has a lane in use.
func (e *emitter) groups(pass []lane.Instr) {
	e.constant(0)
	e.set(localLane)
	e.get(localTile)
	e.tee(localWide)
	e.set(localNarrow)
	e.raw(opLoop, typeNone)

	e.block(pass)

	e.increase(localWide, wideVectors*vectorBytes)
	e.increase(localNarrow, narrowVectors*vectorBytes)
	e.increase(localLane, groupLanes)
	e.get(localLane)
	e.get(localTileLanes)
	e.raw(opI32LtS, opBrIf, 0, opEnd)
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

// lesser caps the unsigned value on the stack at limit, and overwrites the scratch local.
func (e *emitter) lesser(scratch, limit int) {
	e.tee(scratch)
	e.constant(limit)
	e.get(scratch)
	e.constant(limit)
	e.raw(opI32LtU, opSelect)
}
