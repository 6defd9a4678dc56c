//go:build js && wasm

package host

import (
	"errors"
	"syscall/js"
	"unsafe"

	"github.com/anneal/anneal/engine/protocol"
)

// runKernel calls the kernel last given to the host's selectKernel method. An import is far cheaper than syscall/js.
//
//go:wasmimport anneal runKernel
//go:noescape
func runKernel(words unsafe.Pointer, lanes int32)

var (
	selectedKernel js.Value
	errNoKernel    = errors.New("the host could not compile a kernel")
)

// loadKernel has the host compile a module against Go's own memory.
func loadKernel(module []byte) (protocol.Kernel, error) {
	bytes := jsUint8Array.New(len(module))
	js.CopyBytesToJS(bytes, module)
	run := jsHost.Call("compile", bytes)
	if run.IsNull() {
		return nil, errNoKernel
	}
	return func(words []uint64, lanes int) {
		if !run.Equal(selectedKernel) {
			jsHost.Call("selectKernel", run)
			selectedKernel = run
		}
		runKernel(unsafe.Pointer(&words[0]), int32(lanes))
	}, nil
}
