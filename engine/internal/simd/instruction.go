package simd

import "github.com/anneal/anneal/engine/internal/lane"

func (e *emitter) block(block []lane.Instr) {
	if isNative && e.isStandalone {
		e.standaloneBlock(block)
		return
	}
	for i := range block {
		e.instruction(&block[i])
	}
}

func (e *emitter) instruction(instr *lane.Instr) {
	e.fetchUniforms(instr)
	switch instr.Op {
	case lane.OpLoad:
		e.load(instr, groupAddress(instr))
	case lane.OpLoadWidened:
		e.loadWidened(instr)
	case lane.OpStore:
		e.store(instr, groupAddress(instr), 0)
	case lane.OpLoadAt:
		e.indexAddress(instr, localWide, columnBytes)
		e.load(instr, localAddress)
	case lane.OpStoreAt:
		e.indexAddress(instr, localWide, columnBytes)
		e.store(instr, localAddress, 1)
	case lane.OpLookup:
		e.lookup(instr)
	case lane.OpNumber:
		e.number(instr)
	case lane.OpLoadField:
		e.fieldAddress(instr, localWide)
		e.load(instr, localAddress)
	case lane.OpStoreField:
		e.fieldAddress(instr, localWide)
		e.store(instr, localAddress, 0)
	case lane.OpGather, lane.OpGatherColumn:
		e.gather(instr)
	case lane.OpDispatch:
		e.dispatch(instr.Body)
	case lane.OpEachItem:
		e.eachItem(instr.Body)
	case lane.OpRepeat:
		e.repeat(instr)
	case lane.OpWhen, lane.OpUnless:
		e.when(instr)
	default:
		e.lanewise(instr)
	}
}

// fetchUniforms loads constants at each use. That is cheaper than building them, and frees machine registers.
func (e *emitter) fetchUniforms(instr *lane.Instr) {
	for k, arg := range instr.Args() {
		if arg < 0 {
			e.get(localBase)
			e.access(opV128Load, e.program.Uniforms[^arg]*slotBytes)
			e.set(e.firstVector + k)
		}
	}
}

// operand pushes one vector of the instruction's k-th argument.
func (e *emitter) operand(instr *lane.Instr, k, vector int) {
	if arg := instr.Args()[k]; arg >= 0 {
		e.get(e.registerLocal(arg, vector))
	} else {
		e.get(e.firstVector + k)
	}
}

func (e *emitter) result(instr *lane.Instr, vector int) { e.set(e.registerLocal(instr.Dst, vector)) }

func (e *emitter) registerLocal(r lane.Reg, vector int) int {
	return e.firstVector + operandLocals + int(r)*maxVectors + vector
}

func groupAddress(instr *lane.Instr) int {
	if instr.Narrow {
		return localNarrow
	}
	return localWide
}

func (e *emitter) lanewise(instr *lane.Instr) {
	for v := range e.vectors {
		for k := range instr.Args() {
			e.operand(instr, k, v)
		}
		switch instr.Op {
		case lane.OpCopy:
		case lane.OpShiftLeft, lane.OpShiftRight, lane.OpShiftLeft32, lane.OpShiftRight32, lane.OpShiftSigned32:
			e.constant(instr.Imm)
			e.vector(vectorOpcodes[instr.Op])
		default:
			e.vector(vectorOpcodes[instr.Op])
		}
		e.result(instr, v)
	}
}

func (e *emitter) loadWidened(instr *lane.Instr) {
	for v := range e.vectors {
		e.get(localNarrow)
		e.access(opV128Load64Zero, instr.Imm*columnBytes+v*vectorBytes/2)
		e.vector(opF64x2PromoteLow)
		e.result(instr, v)
	}
}

func (e *emitter) load(instr *lane.Instr, address int) {
	if isNative && e.isStandalone && address == localAddress {
		e.checkColumn(instr.Imm)
	}
	for v := range e.vectors {
		e.get(address)
		e.access(opV128Load, instr.Imm*columnBytes+v*vectorBytes)
		e.result(instr, v)
	}
}

func (e *emitter) store(instr *lane.Instr, address, stored int) {
	if isNative && e.isStandalone && address == localAddress {
		e.checkColumn(instr.Imm)
	}
	for v := range e.vectors {
		e.get(address)
		e.operand(instr, stored, v)
		e.access(opV128Store, instr.Imm*columnBytes+v*vectorBytes)
	}
}

func (e *emitter) lookup(instr *lane.Instr) {
	e.indexAddress(instr, localBase, slotBytes)
	e.get(localAddress)
	e.access(opV128Load, instr.Imm*slotBytes)
	e.broadcast(instr)
}

// broadcast pops a vector into every vector of the instruction's result.
func (e *emitter) broadcast(instr *lane.Instr) {
	for v := 1; v < e.vectors; v++ {
		e.tee(e.registerLocal(instr.Dst, v))
	}
	e.result(instr, 0)
}

// scalar pushes the first argument, which is equal in all lanes.
func (e *emitter) scalar(instr *lane.Instr) {
	e.operand(instr, 0, 0)
	e.vector(opF64x2ExtractLane)
	e.raw(0)
}

// indexAddress sets localAddress to origin + stride·index. The kernel shares Go's memory, so the clamp
// is what keeps any formula from reaching outside its own words.
func (e *emitter) indexAddress(instr *lane.Instr, origin, stride int) {
	e.scalar(instr)
	e.float(lane.Rounder) // a saturating conversion takes ten times as long
	e.raw(opF64Add, opI64Reinterpret, opI32Wrap)
	e.minUnsigned(localAddress, instr.Count-1)
	e.constant(stride)
	e.raw(opI32Mul)
	e.get(origin)
	e.raw(opI32Add)
	e.set(localAddress)
}

func (e *emitter) repeat(instr *lane.Instr) {
	counter := localCounters + e.depth
	e.raw(opBlock, typeNone)
	e.scalar(instr)
	e.raw(prefixSaturating, opI32TruncSatF64U)
	e.tee(counter)
	e.raw(opI32Eqz, opBrIf, 0, opLoop, typeNone)

	e.depth++
	e.block(instr.Body)
	e.depth--

	e.countDown(counter, 1)
	e.raw(opBrIf, 0, opEnd, opEnd)
}

func (e *emitter) when(instr *lane.Instr) {
	const bothLanes = 0b11
	if instr.Op == lane.OpWhen {
		e.combine(instr, lane.OpOr)
		e.vector(opI64x2Bitmask)
	} else {
		e.combine(instr, lane.OpAnd)
		e.vector(opI64x2Bitmask)
		e.constant(bothLanes)
		e.raw(opI32Ne)
	}
	e.unlikely = append(e.unlikely, len(e.code))
	e.raw(opIf, typeNone)
	e.block(instr.Body)
	e.raw(opEnd)
}

// combine pushes the first argument's vectors, reduced to one by the operation join.
func (e *emitter) combine(instr *lane.Instr, join lane.Op) {
	e.operand(instr, 0, 0)
	for v := 1; v < e.vectors; v++ {
		e.operand(instr, 0, v)
		e.vector(vectorOpcodes[join])
	}
}
