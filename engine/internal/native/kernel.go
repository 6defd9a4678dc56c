//go:build (amd64 || arm64) && (linux || darwin || freebsd || netbsd || windows) && !android && !ios

package native

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"unsafe"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"golang.org/x/sys/cpu"

	"github.com/anneal/anneal/engine/internal/lane"
)

// Available reports whether this machine can compile kernels and run them.
func Available() bool { return sharedCompiler() != nil }

// compiler holds what all kernels share. The runtimes that its config makes have one store of machine code.
type compiler struct {
	config  wazero.RuntimeConfig
	runtime wazero.Runtime
	env     wazero.CompiledModule
}

// sharedCompiler is nil where the processor lacks SIMD, or the system forbids a program to make executable memory.
var sharedCompiler = sync.OnceValue(func() *compiler {
	if runtime.GOARCH == "amd64" && !cpu.X86.HasSSE41 {
		return nil
	}
	c, err := newCompiler()
	if err != nil {
		return nil
	}
	return c
})

func newCompiler() (c *compiler, err error) {
	defer recoverTo(&err)
	ctx := context.Background()
	c = &compiler{config: wazero.NewRuntimeConfigCompiler().WithCompilationCache(wazero.NewCompilationCache())}
	c.runtime = wazero.NewRuntimeWithConfig(ctx, c.config)
	// Returning to Go is all that a pause has to do.
	pause := api.GoFunc(func(context.Context, []uint64) {})
	c.env, err = c.runtime.NewHostModuleBuilder("env").NewFunctionBuilder().WithGoFunction(pause, nil, nil).Export("pause").Compile(ctx)
	return c, err
}

// recoverTo turns a panic into an error. wazero panics when the system refuses it executable memory.
func recoverTo(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("wazero: %v", cause)
	}
}

// A kernel is a module's machine code, which is released when the kernel is garbage. It is safe for concurrent use.
type kernel struct {
	compiler *compiler
	module   wazero.CompiledModule
}

// compile takes a module from [simd.EmitStandalone].
func compile(module []byte) (k *kernel, err error) {
	defer recoverTo(&err)
	k = &kernel{compiler: sharedCompiler()}
	if k.compiler == nil {
		return nil, errors.ErrUnsupported
	}
	if k.module, err = k.compiler.runtime.CompileModule(context.Background(), module); err != nil {
		return nil, err
	}
	runtime.AddCleanup(k, func(compiled wazero.CompiledModule) { compiled.Close(context.Background()) }, k.module)
	return k, nil
}

// Without a source of its own, each instance would seed a generator that no kernel uses.
var instanceConfig = wazero.NewModuleConfig().WithRandSource(strings.NewReader(""))

// bind returns a function that runs the kernel on a memory's own words. Only those that have no room for whole pages
// are copied.
//
// A runtime holds its instances until they are closed, and nothing says when a run is abandoned. So each instance has
// a runtime to itself. That costs microseconds and holds nothing but Go's memory, so it needs no closing.
func (k *kernel) bind(m *lane.Memory) (run func(), err error) {
	defer runtime.KeepAlive(k)
	ctx := context.Background()
	own := wazero.NewRuntimeWithConfig(ctx, k.compiler.config)
	if _, err := own.InstantiateModule(ctx, k.compiler.env, instanceConfig); err != nil {
		return nil, err
	}
	pages := (len(m.Words) + lane.PageWords - 1) / lane.PageWords
	words, isCopy := lentWords(m.Words[:cap(m.Words)]), cap(m.Words) < pages*lane.PageWords
	if isCopy {
		words = make(lentWords, pages*lane.PageWords)
	}
	instance, err := own.InstantiateModule(experimental.WithMemoryAllocator(ctx, words), k.module, instanceConfig)
	if err != nil {
		return nil, err
	}
	if _, grown := instance.Memory().Grow(uint32(pages)); !grown {
		return nil, errors.New("the words do not fit a kernel's memory")
	}
	function, arguments := instance.ExportedFunction("run"), make([]uint64, 2)
	return func() {
		if isCopy {
			copy(words, m.WordsInUse())
		}
		arguments[0], arguments[1] = 0, uint64(m.Lanes)
		if err := function.CallWithStack(ctx, arguments); err != nil {
			panic(err) // a kernel clamps its indexes, so a trap is a bug
		}
		if isCopy {
			copy(m.WordsInUse(), words)
		}
	}, nil
}

// lentWords is a linear memory that grows within a slice of Go's.
type lentWords []uint64

func (w lentWords) Allocate(_, _ uint64) experimental.LinearMemory { return w }

func (w lentWords) Reallocate(size uint64) []byte {
	if size > uint64(len(w))*lane.WordBytes {
		return nil
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(w))), size)
}

func (lentWords) Free() {}
