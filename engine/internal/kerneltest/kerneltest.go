// Package kerneltest runs emitted kernels under go test, on the wazero runtime.
package kerneltest

import (
	"encoding/binary"
	"math"
	"runtime"
	"testing"

	"github.com/tetratelabs/wazero"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/simd"
)

// memoryModule is `(module (memory (export "memory") 0))`.
const memoryModule = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x00" + "\x07\x0a\x01\x06memory\x02\x00"

// SkipInWasm skips a test that is itself running as WebAssembly.
func SkipInWasm(t testing.TB) {
	if runtime.GOOS == "js" {
		t.Skip("the bridge's tests run kernels on the host's own WebAssembly")
	}
}

// Load compiles a module. The function it returns copies words in and out of a memory that ends exactly
// where they do, so a kernel that reaches past them traps.
func Load(t testing.TB, module []byte) func(words []uint64, lanes int) {
	t.Helper()
	SkipInWasm(t)
	ctx := t.Context()
	host := wazero.NewRuntime(ctx)
	t.Cleanup(func() { host.Close(ctx) })
	env, err := host.InstantiateWithConfig(ctx, []byte(memoryModule), wazero.NewModuleConfig().WithName("env"))
	if err != nil {
		t.Fatal(err)
	}
	kernel, err := host.Instantiate(ctx, module)
	if err != nil {
		t.Fatal(err)
	}
	memory, run := env.Memory(), kernel.ExportedFunction("run")

	return func(words []uint64, lanes int) {
		const pageBytes = 1 << 16
		size := uint32(8 * len(words))
		if memory.Size() <= size {
			memory.Grow(size/pageBytes + 1)
		}
		address := memory.Size() - size
		bytes, _ := memory.Read(address, size)
		for i, word := range words {
			binary.LittleEndian.PutUint64(bytes[8*i:], word)
		}
		if _, err := run.Call(ctx, uint64(address), uint64(lanes)); err != nil {
			t.Fatal(err)
		}
		for i := range words {
			words[i] = binary.LittleEndian.Uint64(bytes[8*i:])
		}
	}
}

// Backend is the SIMD back end.
func Backend(t testing.TB) lane.Backend {
	return func(program *lane.Program) lane.Runner {
		run := Load(t, simd.Emit(program))
		return func(m *lane.Memory) { run(m.Words, m.Lanes) }
	}
}

// Same reports whether two numbers have the same bits, or are both NaN.
func Same(a, b float64) bool {
	return math.Float64bits(a) == math.Float64bits(b) || (math.IsNaN(a) && math.IsNaN(b))
}
