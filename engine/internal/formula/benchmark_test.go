package formula

import (
	"testing"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/simd"
)

const ackley = "-20*exp(-0.2*sqrt(sum(i=1..n, x[i]^2)/n)) - exp(sum(i=1..n, cos(2*pi*x[i]))/n) + 20 + e"

// ackleyProgram takes the formula through every stage up to register allocation.
func ackleyProgram(b *testing.B) *lane.Program {
	const dimension = 10
	f, err := Parse(ackley, Scope{Dimension: dimension})
	if err == nil {
		_, err = f.Check(nil)
	}
	if err != nil {
		b.Fatal(err)
	}
	builder := new(lane.Builder)
	inputs, output := builder.Columns(dimension), builder.Columns(1)
	builder.Pass(func() { builder.Store(output, f.Lower(builder, inputs, builder.Setting())) })
	return builder.Finish()
}

func BenchmarkCompile(b *testing.B) {
	for b.Loop() {
		ackleyProgram(b)
	}
}

func BenchmarkEmitKernel(b *testing.B) {
	program := ackleyProgram(b)
	for b.Loop() {
		simd.Emit(program, simd.Features{})
	}
}

func BenchmarkInterpret1024Lanes(b *testing.B) {
	program := ackleyProgram(b)
	run, memory := lane.Interpret(program), program.NewMemory(1024)
	for b.Loop() {
		run(memory)
	}
}
