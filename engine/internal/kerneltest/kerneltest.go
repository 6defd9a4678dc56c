// Package kerneltest runs emitted kernels under go test.
package kerneltest

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/native"
	"github.com/anneal/anneal/engine/internal/simd"
)

// SkipInWasm skips a test that is itself running as WebAssembly.
func SkipInWasm(t testing.TB) {
	if runtime.GOOS == "js" {
		t.Skip("the bridge's tests run kernels on the host's own WebAssembly")
	}
}

// Backend is the SIMD back end. It runs the module that a browser gets and, where there is one, the native kernel,
// and fails the test if they disagree.
func Backend(t testing.TB) lane.Backend {
	return func(program *lane.Program) lane.Runner {
		inBrowser := Load(t, simd.Emit(program, simd.Features{}))
		if !native.Available() {
			return func(m *lane.Memory) { inBrowser(m.Words, m.Lanes) }
		}
		natively := Native(t)(program)
		var want []uint64
		return func(m *lane.Memory) {
			inUse := m.WordsInUse()
			want = append(want[:0], inUse...)
			inBrowser(want, m.Lanes)
			natively(m)
			if !slices.Equal(inUse, want) && !agreeInLanesInUse(program, m, want) {
				t.Fatal("the native kernel and the browser's disagree")
			}
		}
	}
}

// agreeInLanesInUse leaves out the lanes past the last, where a back end may write anything.
func agreeInLanesInUse(program *lane.Program, m *lane.Memory, words []uint64) bool {
	other := *m
	other.Words = words
	lastTile := len(words) - program.Columns*lane.Width
	if !slices.EqualFunc(m.Words[:lastTile], words[:lastTile], sameWord) {
		return false
	}
	narrow := map[lane.Column]bool{}
	for _, pass := range program.Passes {
		for _, instr := range pass {
			if instr.Op == lane.OpStore && instr.Narrow {
				narrow[lane.Column(instr.Imm)] = true
			}
		}
	}
	for c := range lane.Column(program.Columns) {
		for i := (m.Tiles() - 1) * lane.Width; i < m.Lanes; i++ {
			if narrow[c] && m.Get32(c, i) != other.Get32(c, i) || !narrow[c] && !Same(m.Get(c, i), other.Get(c, i)) {
				return false
			}
		}
	}
	return true
}

// Native compiles every program to machine code, however little work it has.
func Native(t testing.TB) lane.Backend {
	return func(program *lane.Program) lane.Runner {
		if !native.Available() {
			t.Skip("this platform has no native kernels")
		}
		run, err := native.Compiled(program)
		if err != nil {
			t.Fatal(err)
		}
		return run
	}
}

// Same reports whether two numbers have the same bits, or are both NaN.
func Same(a, b float64) bool {
	return math.Float64bits(a) == math.Float64bits(b) || (math.IsNaN(a) && math.IsNaN(b))
}

func sameWord(a, b uint64) bool { return Same(math.Float64frombits(a), math.Float64frombits(b)) }
