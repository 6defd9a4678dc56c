package engine

import (
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/simd"
)

// Options says how a run is carried out. They never change its result.
type Options struct {
	// LoadKernel turns on the SIMD back end, in a host that can run WebAssembly. It is given a module that
	// imports `env.memory` and exports `run(address, lanes)`. If it is nil or fails, the interpreter is used.
	LoadKernel func(module []byte) (Kernel, error)
	// Rewindable keeps a bounded number of checkpoints, for [LiveRun.Rewind].
	Rewindable bool
}

// A Kernel calls its module's run function with the address of words, which the module reads and writes.
type Kernel func(words []uint64, lanes int)

// backends prepares programs, and remembers whether any had to be interpreted.
type backends struct {
	load        func(module []byte) (Kernel, error)
	interpreted bool
}

func (b *backends) prepare(program *lane.Program) lane.Runner {
	if b.load != nil {
		if kernel, err := b.load(simd.Emit(program)); err == nil {
			return func(m *lane.Memory) { kernel(m.Words, m.Lanes) }
		}
	}
	b.interpreted = true
	return lane.Interpret(program)
}

func (b *backends) name() string {
	if b.interpreted || b.load == nil {
		return "portable"
	}
	return "simd"
}
