package simd

import "github.com/anneal/anneal/engine/internal/lane"

func (e *emitter) block(block []lane.Instr) {
	for i := range block {
		instr := &block[i]
		e.fetchUniforms(instr)
		switch instr.Op {
		case lane.OpLoad:
			e.load(instr, groupAddress(instr))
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
		case lane.OpRepeat:
			e.repeat(instr)
		case lane.OpWhen:
			e.when(instr)
		case lane.OpWiden:
			e.widen(instr)
		default:
			e.lanewise(instr)
		}
	}
}

// fetchUniforms loads constants at each use. That is cheaper than building them, and frees machine registers.
func (e *emitter) fetchUniforms(instr *lane.Instr) {
	for k, arg := range instr.Args {
		if arg < 0 {
			e.get(localBase)
			e.access(opV128Load64Splat, e.program.Uniforms[^arg]*wordBytes)
			e.set(e.firstVector + k)
		}
	}
}

// operand pushes one vector of the instruction's k-th argument.
func (e *emitter) operand(instr *lane.Instr, k, vector int) {
	if arg := instr.Args[k]; arg >= 0 {
		e.get(e.registerLocal(arg, vector))
	} else {
		e.get(e.firstVector + k)
	}
}

func (e *emitter) result(instr *lane.Instr, vector int) { e.set(e.registerLocal(instr.Dst, vector)) }

func (e *emitter) registerLocal(r lane.Reg, vector int) int {
	return e.firstVector + operandLocals + int(r)*wideVectors + vector
}

func vectors(instr *lane.Instr) int {
	if instr.Narrow {
		return narrowVectors
	}
	return wideVectors
}

func groupAddress(instr *lane.Instr) int {
	if instr.Narrow {
		return localNarrow
	}
	return localWide
}

func (e *emitter) lanewise(instr *lane.Instr) {
	for v := range vectors(instr) {
		for k := range instr.Args {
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

func (e *emitter) widen(instr *lane.Instr) {
	for v := range wideVectors {
		e.operand(instr, 0, v/2)
		if upperHalf := v%2 == 1; upperHalf {
			e.operand(instr, 0, v/2)
			e.vector(opI8x16Shuffle)
			e.raw(8, 9, 10, 11, 12, 13, 14, 15, 8, 9, 10, 11, 12, 13, 14, 15)
		}
		e.vector(opF64x2PromoteLow)
		e.result(instr, v)
	}
}

func (e *emitter) load(instr *lane.Instr, address int) {
	for v := range vectors(instr) {
		e.get(address)
		e.access(opV128Load, instr.Imm*columnBytes+v*vectorBytes)
		e.result(instr, v)
	}
}

func (e *emitter) store(instr *lane.Instr, address, stored int) {
	for v := range vectors(instr) {
		e.get(address)
		e.operand(instr, stored, v)
		e.access(opV128Store, instr.Imm*columnBytes+v*vectorBytes)
	}
}

func (e *emitter) lookup(instr *lane.Instr) {
	e.indexAddress(instr, localBase, wordBytes)
	e.get(localAddress)
	e.access(opV128Load64Splat, instr.Imm*wordBytes)
	for v := 1; v < wideVectors; v++ {
		e.tee(e.registerLocal(instr.Dst, v))
	}
	e.result(instr, 0)
}

// integer pushes the first argument, which is equal in all lanes. NaN and negative numbers become 0.
func (e *emitter) integer(instr *lane.Instr) {
	e.operand(instr, 0, 0)
	e.vector(opF64x2ExtractLane)
	e.raw(0, prefixSaturating, opI32TruncSatF64U)
}

// indexAddress sets localAddress to origin + stride·index. The kernel shares Go's memory, so the clamp
// is what keeps any formula from reaching outside its own words.
func (e *emitter) indexAddress(instr *lane.Instr, origin, stride int) {
	e.integer(instr)
	e.lesser(localAddress, instr.Count-1)
	e.constant(stride)
	e.raw(opI32Mul)
	e.get(origin)
	e.raw(opI32Add)
	e.set(localAddress)
}

func (e *emitter) repeat(instr *lane.Instr) {
	counter := localCounters + e.depth
	e.raw(opBlock, typeNone)
	e.integer(instr)
	e.tee(counter)
	e.raw(opI32Eqz, opBrIf, 0, opLoop, typeNone)

	e.depth++
	e.block(instr.Body)
	e.depth--

	e.countDown(counter, 1)
	e.raw(opBrIf, 0, opEnd, opEnd)
}

func (e *emitter) when(instr *lane.Instr) {
	e.operand(instr, 0, 0)
	for v := 1; v < wideVectors; v++ {
		e.operand(instr, 0, v)
		e.vector(vectorOpcodes[lane.OpOr])
	}
	e.vector(opV128AnyTrue)
	e.unlikely = append(e.unlikely, len(e.code))
	e.raw(opIf, typeNone)
	e.block(instr.Body)
	e.raw(opEnd)
}
