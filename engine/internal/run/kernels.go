package run

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/simd"
)

// A Kernel calls its module's run function with the address of words, which the module reads and writes.
type Kernel func(words []uint64, lanes int)

// KernelCache keeps the latest few kernels of a WebAssembly runtime. A browser optimises a module only after it has
// run for a while, and a slider or a new seed asks for the same one again. It is not safe for concurrent use.
type KernelCache struct {
	// Load is as [Options.LoadKernel].
	Load func(module []byte) (Kernel, error)
	// HasRelaxedSIMD is true if the runtime has those instructions.
	HasRelaxedSIMD bool

	recent []cachedKernel // the latest first
}

type cachedKernel struct {
	code   lane.Code
	kernel Kernel
}

const kernelsKept = 16

// kernelFor returns nil if the runtime cannot load the program.
func (c *KernelCache) kernelFor(program *lane.Program) Kernel {
	code := program.Code()
	for _, known := range c.recent {
		if known.code.Equal(code) {
			return known.kernel
		}
	}
	kernel, err := c.Load(simd.Emit(program, simd.Features{RelaxedSIMD: c.HasRelaxedSIMD}))
	if err != nil {
		kernel = nil
	}
	c.recent = slices.Insert(c.recent[:min(len(c.recent), kernelsKept-1)], 0, cachedKernel{code, kernel})
	return kernel
}
