// Package native is the back end of native Go: it compiles lane programs to machine code, by way of the WebAssembly
// that package simd emits and the wazero runtime. Compiling takes milliseconds, so a program is interpreted unless
// its work repays that. The two give the same bits, and a run may pass from one to the other between any two calls.
package native

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/simd"
)

// Costs for each instruction of a program, in units of [lane.Interpreter.Work], which are about a nanosecond.
const (
	compileCost = 12_000
	// lookUpCost is ten times that of emitting the module and finding it in the cache, which may be in vain.
	lookUpCost = 2_000
)

// A program of more instructions than this takes over 50 ms to compile. It is interpreted while another goroutine
// does that, so that its run can still be cancelled.
const mostToWaitFor = 4_000

// Backend returns the back end for one run, or for one query. growth gives the factor by which the work done so far
// is expected to grow, which is 1 if nothing is known.
func Backend(growth func() float64) lane.Backend {
	return func(p *lane.Program) lane.Runner { return newRunner(p, growth).run }
}

func newRunner(p *lane.Program, growth func() float64) *runner {
	r := &runner{program: p, interpreter: lane.NewInterpreter(p), growth: growth}
	for _, pass := range p.Passes {
		r.size += lane.CountInstructions(pass)
		r.certain += len(pass)
	}
	return r
}

type runner struct {
	program     *lane.Program
	interpreter *lane.Interpreter
	growth      func() float64
	// size counts the program's instructions, and certain those that every call runs.
	size, certain int
	// entry is nil until the program has had enough work to be looked up. reported is the work added to it.
	entry    *entry
	reported int64
	kernel   *kernel
	bindings []binding // the latest first
}

// binding runs the kernel on one memory.
type binding struct {
	memory *lane.Memory
	run    func()
}

// bindingsKept is enough for the memories that a program alternates between. Any others are used only once.
const bindingsKept = 4

func (r *runner) run(m *lane.Memory) {
	if r.kernel == nil {
		r.kernel = r.kernelIfWorthwhile(m.Lanes)
	}
	if r.kernel == nil {
		r.interpreter.Run(m)
		return
	}
	r.boundTo(m)()
}

// kernelIfWorthwhile returns a kernel if one is ready. It asks for one once interpreting the program, in earlier runs
// and to the expected end of this one, would cost as much as compiling it.
func (r *runner) kernelIfWorthwhile(lanes int) *kernel {
	done := r.interpreter.Work
	ahead := max(float64(done)*(r.growth()-1), float64(r.certain)*float64(lanes))
	size := float64(r.size + overheadInstructions)
	if r.entry == nil {
		if float64(done)+ahead < lookUpCost*size {
			return nil
		}
		r.entry = shared.find(simd.EmitStandalone(r.program))
	}
	total := r.entry.work.Add(done - r.reported)
	r.reported = done
	if float64(total)+ahead >= compileCost*size {
		r.entry.compile(r.size <= mostToWaitFor)
	}
	return r.entry.kernel.Load()
}

// overheadInstructions would take as long to compile as an empty program does.
const overheadInstructions = 20

func (r *runner) boundTo(m *lane.Memory) func() {
	for _, known := range r.bindings {
		if known.memory == m {
			return known.run
		}
	}
	run, err := r.kernel.bind(m)
	if err != nil {
		run = func() { r.interpreter.Run(m) }
	}
	r.bindings = slices.Insert(r.bindings[:min(len(r.bindings), bindingsKept-1)], 0, binding{m, run})
	return run
}

// Compiled returns a runner that never interprets, whatever the work. It is for tests and benchmarks.
func Compiled(p *lane.Program) (lane.Runner, error) {
	k, err := compile(simd.EmitStandalone(p))
	if err != nil {
		return nil, err
	}
	r := newRunner(p, nil)
	r.kernel = k
	return r.run, nil
}
