package engine

import (
	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/lane"
)

// As WebAssembly the tests run on the host's kernels, as the page does, unless they ask for the interpreter.
func init() {
	defaultBackend = func() func(func() float64) lane.Backend {
		return func(func() float64) lane.Backend { return kerneltest.Quickest }
	}
}
