//go:build !js

package kerneltest

import (
	"testing"
	"unsafe"

	"github.com/tetratelabs/wazero"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/native"
)

// Quickest is the back end for a test that needs many steps, and does not mind how they are made.
func Quickest(program *lane.Program) lane.Runner {
	if !native.Available() {
		return lane.Interpret(program)
	}
	return native.Backend(func() float64 { return 1 })(program)
}

// memoryModule is `(module (memory (export "memory") 0))`.
const memoryModule = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x00" + "\x07\x0a\x01\x06memory\x02\x00"

// Load compiles a browser's module on the wazero runtime. The function it returns copies words in and out of a memory
// that ends exactly where they do, so a kernel that reaches past them traps.
func Load(t testing.TB, module []byte) func(words []uint64, lanes int) {
	t.Helper()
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
		copied := unsafe.Slice((*uint64)(unsafe.Pointer(&bytes[0])), len(words))
		copy(copied, words)
		if _, err := run.Call(ctx, uint64(address), uint64(lanes)); err != nil {
			t.Fatal(err)
		}
		copy(words, copied)
	}
}
