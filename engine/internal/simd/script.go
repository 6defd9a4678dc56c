package simd

import "github.com/anneal/anneal/engine/internal/lane"

// A script's entries are i32s.
const entryBytes = 4

// dispatch follows the script for one group of lanes. A case lies just after the end of the block that br_table leaves.
func (e *emitter) dispatch(cases []lane.Instr) {
	e.sum(localBase, e.program.FirstDataWord()*wordBytes)
	e.set(localData)
	e.sum(localBase, e.program.FirstScriptWord()*wordBytes)
	e.set(localNextCommand)
	e.raw(opBlock, typeNone, opLoop, typeNone)
	if isNative && e.isStandalone {
		e.pauseIfDue()
	}
	for range cases {
		e.raw(opBlock, typeNone)
	}
	e.readCommand()
	e.raw(opBrTable)
	e.unsigned(len(cases))
	for depth := range cases {
		e.unsigned(depth)
	}
	e.unsigned(len(cases) + 1) // any other case ends the script
	for i := range cases {
		e.raw(opEnd)
		e.block(cases[i].Body)
		e.withOperand(opBr, len(cases)-1-i)
	}
	e.raw(opEnd, opEnd)
}

// readCommand moves on to the next command, and pushes its case. The entries after the end of a script are still in
// the memory, and what is read from them is not used.
func (e *emitter) readCommand() {
	e.get(localNextCommand)
	e.tee(localCommand)
	e.get(localCommand)
	e.loadInteger(lane.CommandCount * entryBytes)
	e.constant(entryBytes)
	e.raw(opI32Mul, opI32Add)
	e.constant(lane.CommandItems * entryBytes)
	e.raw(opI32Add)
	e.set(localNextCommand)
	e.selectRecord(localCommand, lane.CommandHeader*entryBytes)
	e.get(localCommand)
	e.loadInteger(0)
}

// selectRecord makes current the record that a script names, at an offset from the address in a local.
func (e *emitter) selectRecord(local, offset int) {
	e.get(local)
	e.loadInteger(offset)
	e.get(localData)
	e.raw(opI32Add)
	e.set(localRecord)
}

func (e *emitter) eachItem(body []lane.Instr) {
	e.raw(opBlock, typeNone)
	e.sum(localCommand, lane.CommandItems*entryBytes)
	e.tee(localItem)
	e.get(localNextCommand)
	e.raw(opI32Eq, opBrIf, 0, opLoop, typeNone)
	e.selectRecord(localItem, 0)

	e.block(body)

	e.sum(localItem, entryBytes)
	e.tee(localItem)
	e.get(localNextCommand)
	e.raw(opI32LtU, opBrIf, 0, opEnd, opEnd)
	e.selectRecord(localCommand, lane.CommandHeader*entryBytes)
}

func (e *emitter) number(instr *lane.Instr) {
	e.get(localRecord)
	e.access(opV128Load64Splat, instr.Field*wordBytes)
	e.broadcast(instr)
}

// fieldAddress sets localAddress to the origin plus the offset in the instruction's field.
func (e *emitter) fieldAddress(instr *lane.Instr, origin int) {
	e.get(localRecord)
	e.loadInteger(instr.Field * wordBytes)
	e.get(origin)
	e.raw(opI32Add)
	e.set(localAddress)
}

// gather has each lane's index in the low half of its word, which is one of the even i32 lanes.
func (e *emitter) gather(instr *lane.Instr) {
	const log2WordBytes = 3
	last, offsets := e.firstVector+1, e.firstVector+2 // the locals of operands that it does not have
	e.fieldAddress(instr, localData)
	e.get(localRecord)
	e.vector(opV128Load32Splat)
	e.withOperand(0, instr.Field*wordBytes+wordBytes/2)
	e.set(last)
	for v := range e.vectors {
		e.operand(instr, 0, v)
		e.get(last)
		e.vector(opI32x4MinU)
		e.constant(log2WordBytes)
		e.vector(vectorOpcodes[lane.OpShiftLeft32])
		e.set(offsets)

		e.gatherAddress(instr, offsets, 1)
		e.gatherAddress(instr, offsets, 0)
		e.access(opV128Load64Zero, gatherOffset(instr, 2*v))
		e.access(opV128Load64Lane, gatherOffset(instr, 2*v+1))
		e.raw(1)
		e.result(instr, v)
	}
}

// gatherAddress pushes the address that one of a vector's two lanes reads.
func (e *emitter) gatherAddress(instr *lane.Instr, offsets, half int) {
	e.get(offsets)
	e.vector(opI32x4ExtractLane)
	e.raw(byte(2 * half))
	e.get(localAddress)
	e.raw(opI32Add)
	if instr.Op == lane.OpGatherColumn {
		e.loadInteger(0)
		e.get(localWide)
		e.raw(opI32Add)
	}
}

func gatherOffset(instr *lane.Instr, laneInGroup int) int {
	if instr.Op == lane.OpGatherColumn {
		return instr.Imm*columnBytes + laneInGroup*wordBytes
	}
	return 0
}
