package lane

import "math"

// apply defines each operation on values, over columns of raw words. The interpreter and constant folding
// both use it. A 32-bit lane is the low half of its word, and the high half means nothing.
// Each result passes through memory, so a compiler cannot fuse a multiplication with an addition.
func apply(op Op, imm int, dst, a, b, c []uint64) {
	switch {
	case op <= OpEqual:
		applyFloat64(op, dst, a, b)
	case op <= OpFromInt32:
		applyFloat32(op, dst, a, b)
	case op <= OpShiftSigned32:
		applyInteger(op, uint(imm), dst, a, b)
	default:
		applyBitwise(op, dst, a, b, c)
	}
}

func applyFloat64(op Op, dst, a, b []uint64) {
	switch op {
	case OpAdd:
		each64(dst, a, b, func(x, y float64) float64 { return x + y })
	case OpSub:
		each64(dst, a, b, func(x, y float64) float64 { return x - y })
	case OpMul:
		each64(dst, a, b, func(x, y float64) float64 { return x * y })
	case OpDiv:
		each64(dst, a, b, func(x, y float64) float64 { return x / y })
	case OpMin:
		each64(dst, a, b, func(x, y float64) float64 { return min(x, y) })
	case OpMax:
		each64(dst, a, b, func(x, y float64) float64 { return max(x, y) })
	case OpAtMost:
		each(dst, a, b, func(x, y uint64) uint64 { return pick(f64(y) < f64(x), y, x) })
	case OpAtLeast:
		each(dst, a, b, func(x, y uint64) uint64 { return pick(f64(x) < f64(y), y, x) })
	case OpSqrt:
		each64(dst, a, a, func(x, _ float64) float64 { return math.Sqrt(x) })
	case OpFloor:
		each64(dst, a, a, func(x, _ float64) float64 { return math.Floor(x) })
	case OpCeil:
		each64(dst, a, a, func(x, _ float64) float64 { return math.Ceil(x) })
	case OpTrunc:
		each64(dst, a, a, func(x, _ float64) float64 { return math.Trunc(x) })
	case OpNearest:
		each64(dst, a, a, func(x, _ float64) float64 { return math.RoundToEven(x) })
	case OpLess:
		each(dst, a, b, func(x, y uint64) uint64 { return pick(f64(x) < f64(y), math.MaxUint64, 0) })
	case OpLessEq:
		each(dst, a, b, func(x, y uint64) uint64 { return pick(f64(x) <= f64(y), math.MaxUint64, 0) })
	case OpEqual:
		each(dst, a, b, func(x, y uint64) uint64 { return pick(f64(x) == f64(y), math.MaxUint64, 0) })
	}
}

func applyFloat32(op Op, dst, a, b []uint64) {
	switch op {
	case OpAdd32:
		each32(dst, a, b, func(x, y float32) float32 { return x + y })
	case OpSub32:
		each32(dst, a, b, func(x, y float32) float32 { return x - y })
	case OpMul32:
		each32(dst, a, b, func(x, y float32) float32 { return x * y })
	case OpDiv32:
		each32(dst, a, b, func(x, y float32) float32 { return x / y })
	case OpSqrt32:
		each32(dst, a, a, func(x, _ float32) float32 { return float32(math.Sqrt(float64(x))) })
	case OpFromInt32:
		each(dst, a, a, func(x, _ uint64) uint64 { return uint64(math.Float32bits(float32(int32(x)))) })
	}
}

func applyInteger(op Op, shift uint, dst, a, b []uint64) {
	shift %= 64 // spares the compiler a test for long shifts in every lane
	switch op {
	case OpIntAdd, OpIntAdd32:
		each(dst, a, b, func(x, y uint64) uint64 { return x + y })
	case OpIntSub:
		each(dst, a, b, func(x, y uint64) uint64 { return x - y })
	case OpShiftLeft, OpShiftLeft32:
		each(dst, a, a, func(x, _ uint64) uint64 { return x << shift })
	case OpShiftRight:
		each(dst, a, a, func(x, _ uint64) uint64 { return x >> shift })
	case OpShiftRight32:
		each(dst, a, a, func(x, _ uint64) uint64 { return uint64(uint32(x)) >> shift })
	case OpShiftSigned32:
		each(dst, a, a, func(x, _ uint64) uint64 { return uint64(int64(int32(x)) >> shift) })
	}
}

func applyBitwise(op Op, dst, a, b, c []uint64) {
	switch op {
	case OpAnd:
		each(dst, a, b, func(x, y uint64) uint64 { return x & y })
	case OpOr:
		each(dst, a, b, func(x, y uint64) uint64 { return x | y })
	case OpXor:
		each(dst, a, b, func(x, y uint64) uint64 { return x ^ y })
	case OpAndNot:
		each(dst, a, b, func(x, y uint64) uint64 { return x &^ y })
	case OpSelect:
		for i, mask := range c[:len(dst)] {
			dst[i] = a[i]&mask | b[i]&^mask
		}
	case OpCopy:
		copy(dst, a)
	}
}

// The each functions are small enough to be inlined together with the function they are given.

func each(dst, a, b []uint64, f func(x, y uint64) uint64) {
	a, b = a[:len(dst)], b[:len(dst)]
	for i := range dst {
		dst[i] = f(a[i], b[i])
	}
}

func each64(dst, a, b []uint64, f func(x, y float64) float64) {
	a, b = a[:len(dst)], b[:len(dst)]
	for i := range dst {
		dst[i] = math.Float64bits(f(math.Float64frombits(a[i]), math.Float64frombits(b[i])))
	}
}

func each32(dst, a, b []uint64, f func(x, y float32) float32) {
	a, b = a[:len(dst)], b[:len(dst)]
	for i := range dst {
		dst[i] = uint64(math.Float32bits(f(math.Float32frombits(uint32(a[i])), math.Float32frombits(uint32(b[i])))))
	}
}

func f64(word uint64) float64 { return math.Float64frombits(word) }
func f32(word uint64) float32 { return math.Float32frombits(uint32(word)) }

func pick(condition bool, yes, no uint64) uint64 {
	if condition {
		return yes
	}
	return no
}
