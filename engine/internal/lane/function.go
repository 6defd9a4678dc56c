package lane

import "math"

// batch is how many points a Function evaluates in one run of its program. It covers the usual 1,024 chains.
const batch = 11 * Width

// Function is a program that maps a point to a number.
type Function struct {
	program *Program // nil if it is native
	run     Runner
	memory  *Memory
	inputs  Column
	output  Column
	arity   int
}

// NewFunction compiles what define records. Coordinate k of the point is in column inputs.At(k).
func NewFunction(backend Backend, arity int, define func(b *Builder, inputs Column) F64) *Function {
	b := new(Builder)
	f := &Function{arity: arity, inputs: b.Columns(arity), output: b.Columns(1)}
	b.Pass(func() { b.Store(f.output, define(b, f.inputs)) })
	f.program = b.Finish()
	// Most functions are evaluated only a few times, so their memories are not padded to whole pages.
	f.run, f.memory = backend(f.program), f.program.newMemory(batch, 1)
	return f
}

// MoveTo runs a function from [NewFunction] on another back end from now on.
func (f *Function) MoveTo(backend Backend) { f.run = backend(f.program) }

// Map fills values with the function's value at each point. locate is called with 0, 1, … in order, and
// writes that point into a buffer that keeps whatever the call before left in it.
func (f *Function) Map(values []float64, locate func(i int, point []float64)) {
	point := make([]float64, f.arity)
	for done := 0; done < len(values); done += batch {
		f.memory.Lanes = min(batch, len(values)-done)
		for i := range f.memory.Lanes {
			locate(done+i, point)
			row := f.memory.Row(i)
			for k, x := range point {
				row.Set(f.inputs.At(k), x)
			}
		}
		f.run(f.memory)
		f.memory.Gather(f.output, values[done:], 1)
	}
}

// Table evaluates a function of one or two coordinates on the grid xs × ys, with x varying fastest. The grid may have
// up to [Width] points. It is much faster than Map. A function of x alone ignores the values of ys.
func (f *Function) Table(values, xs, ys []float64) {
	f.memory.Lanes = len(values)
	first, last := f.memory.Tile(f.inputs, 0), f.memory.Tile(f.inputs.At(f.arity-1), 0)
	n := 0
	for _, y := range ys {
		for _, x := range xs {
			last[n] = math.Float64bits(y)
			first[n] = math.Float64bits(x)
			n++
		}
	}
	f.run(f.memory)
	for i, word := range f.memory.Tile(f.output, 0) {
		values[i] = math.Float64frombits(word)
	}
}

// At returns the function's value at one point, which must have every coordinate.
func (f *Function) At(point ...float64) float64 {
	f.memory.Lanes = 1
	row := f.memory.Row(0)
	for k, x := range point {
		row.Set(f.inputs.At(k), x)
	}
	f.run(f.memory)
	return row.Get(f.output)
}

// Native makes a Function of Go code, which is called once for each lane in use, in order.
// It may overwrite the point it is given, but must not keep it.
func Native(arity int, f func(point []float64) float64) *Function {
	b := new(Builder)
	inputs, output := b.Columns(arity), b.Columns(1)
	return &Function{
		run: Call(f, inputs, arity, output), memory: b.Finish().newMemory(batch, 1),
		inputs: inputs, output: output, arity: arity,
	}
}

// Call returns a runner that applies f to each lane's arity input columns, under the same rules as [Native].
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
