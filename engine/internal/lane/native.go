package lane

// Native makes a Function of Go code, which is called once for each lane in use, in order.
// It may overwrite the point it is given, but must not keep it.
func Native(arity int, f func(point []float64) float64) *Function {
	b := new(Builder)
	inputs, output := b.Columns(arity), b.Columns(1)
	return &Function{
		run: Call(f, inputs, arity, output), memory: b.Finish().NewMemory(batch),
		inputs: inputs, output: output, arity: arity,
	}
}

// Call returns a runner that stores f of the columns from inputs on, as [Native] calls it.
func Call(f func(point []float64) float64, inputs Column, arity int, output Column) Runner {
	point := make([]float64, arity)
	return func(m *Memory) {
		for i := range m.Lanes {
			for k := range point {
				point[k] = m.Get(inputs.At(k), i)
			}
			m.Set(output, i, f(point))
		}
	}
}
