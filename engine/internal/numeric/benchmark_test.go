package numeric

import (
	"testing"

	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/lane"
)

// benchmarkPass runs a pass on both back ends. Columns 0 to 3 start as uniform numbers, and column 4 is for results.
func benchmarkPass(b *testing.B, name string, record func(*lane.Builder)) {
	const lanes = 1024
	builder := new(lane.Builder)
	builder.Columns(5)
	builder.Pass(func() { record(builder) })
	program := builder.Finish()
	measure := func(b *testing.B, backend lane.Backend) {
		run, memory, random := backend(program), program.NewMemory(lanes), NewSplitMix(1, ForChains)
		for i := range 4 * lanes {
			memory.Set(lane.Column(i/lanes), i%lanes, random.Unit())
		}
		for b.Loop() {
			run(memory)
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*lanes), "ns/lane")
	}
	b.Run(name+"/interpreter", func(b *testing.B) { measure(b, lane.Interpret) })
	b.Run(name+"/kernel", func(b *testing.B) { measure(b, kerneltest.Native(b)) })
}

func BenchmarkFunctions(b *testing.B) {
	for _, r := range routines {
		benchmarkPass(b, r.name, func(p *lane.Builder) { p.Store(4, r.ours(p.Load(0), p.Load(1))) })
	}
}

func BenchmarkVariates(b *testing.B) {
	variate := func(name string, draw func(*Generator) lane.F32) {
		benchmarkPass(b, name, func(p *lane.Builder) {
			p.Store32(4, draw(&Generator{p.Load32(0), p.Load32(1), p.Load32(2), p.Load32(3)}).Bits())
		})
	}
	variate("uniform", func(g *Generator) lane.F32 { return Uniform(g.Next()) })
	variate("exponential", func(g *Generator) lane.F32 { return exponential(g.Next()) })
	variate("cauchy", func(g *Generator) lane.F32 { return Cauchy(g.Next()) })
	variate("gaussians", func(g *Generator) lane.F32 { return lane.F32.Add(gaussians(g.Next(), g.Next())) })
}

func BenchmarkBernoulliExp(b *testing.B) {
	random := NewSplitMix(1, ForChains)
	for b.Loop() {
		random.BernoulliExp(1.5)
	}
}
