package formula

import "github.com/anneal/anneal/engine/internal/lane"

// Defined names the numbers that the formula defines, in order.
func (f *Formula) Defined() []string {
	var names []string
	for _, defined := range f.definitions {
		if defined.isDefinedNumber() {
			names = append(names, defined.name)
		}
	}
	return names
}

// DefinedAt returns a function that gives the value of each name in [Formula.Defined], for parameter values that have
// passed Check. It leaves the energy out, and is not safe for concurrent use.
func (f *Formula) DefinedAt() func(state, params []float64) []float64 {
	b, count := new(lane.Builder), len(f.Defined())
	inputs, outputs, settings := b.Columns(f.scope.Dimension), b.Columns(count), b.Setting(make([]float64, len(f.params))...)
	b.Pass(func() {
		l, output := f.newLowering(b, inputs), outputs
		l.readParams(settings)
		l.define()
		for _, defined := range f.definitions {
			if defined.isDefinedNumber() {
				b.Store(output, l.values[defined])
				output = output.At(1)
			}
		}
	})
	program := b.Finish()
	run, memory := lane.Interpret(program), program.NewMemory(1)
	return func(state, params []float64) []float64 {
		for k, x := range state {
			memory.Set(inputs.At(k), 0, x)
		}
		for i, x := range params {
			memory.SetShared(settings+lane.Slot(i), x)
		}
		run(memory)
		values := make([]float64, count)
		for i := range values {
			values[i] = memory.Get(outputs.At(i), 0)
		}
		return values
	}
}
