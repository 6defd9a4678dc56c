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
			if !slices.Equal(inUse, want) && !slices.EqualFunc(inUse, want, sameWord) {
				t.Fatal("the native kernel and the browser's disagree")
			}
		}
	}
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
