package kerneltest

import (
	"sync"
	"syscall/js"
	"testing"
	"unsafe"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/simd"
)

// Load skips the test, which then links no wazero.
func Load(t testing.TB, _ []byte) func(words []uint64, lanes int) {
	SkipInWasm(t)
	return nil
}

// Quickest is the back end for a test that needs many steps, and does not mind how they are made. As WebAssembly it has
// the host run kernels on Go's own memory, as a worker does.
func Quickest(program *lane.Program) lane.Runner {
	run := compile(simd.Emit(program, simd.Features{}))
	return func(m *lane.Memory) { run.Invoke(uintptr(unsafe.Pointer(&m.Words[0])), m.Lanes) }
}

// compiled holds recent kernels by their modules, since a host optimises one only after it has run for a while.
var compiled = map[string]js.Value{}

func compile(module []byte) js.Value {
	const kernelsKept = 256
	run, isKnown := compiled[string(module)]
	if !isKnown {
		bytes, webAssembly := js.Global().Get("Uint8Array").New(len(module)), js.Global().Get("WebAssembly")
		js.CopyBytesToJS(bytes, module)
		imports := map[string]any{"env": map[string]any{"memory": goMemory()}}
		run = webAssembly.Get("Instance").New(webAssembly.Get("Module").New(bytes), imports).Get("exports").Get("run")
		if len(compiled) == kernelsKept {
			clear(compiled)
		}
		compiled[string(module)] = run
	}
	return run
}

// goMemory is this program's own. The script that go test runs keeps the instance of wasm_exec.js's class Go to itself,
// so this catches it as the receiver of the method that [js.FuncOf] calls.
var goMemory = sync.OnceValue(func() js.Value {
	const catchInstance = `
		const original = Go.prototype._makeFuncWrapper, caught = {};
		Go.prototype._makeFuncWrapper = function (id) {
			Go.prototype._makeFuncWrapper = original;
			caught.memory = this._inst.exports.mem;
			return original.call(this, id);
		};
		return caught;`
	caught := js.Global().Get("Function").New(catchInstance).Invoke()
	js.FuncOf(func(js.Value, []js.Value) any { return nil }).Release()
	return caught.Get("memory")
})
