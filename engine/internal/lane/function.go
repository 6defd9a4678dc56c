package lane

import "math"

// batch is how many points a Function evaluates in one run of its program.
const batch = 16 * Width

// Function is a program that maps a point to a number.
type Function struct {
	run    Runner
	memory *Memory
	inputs Column
	output Column
	arity  int
}

// NewFunction compiles what define records. It finds a point's coordinates in the columns from inputs on.
func NewFunction(backend Backend, arity int, define func(b *Builder, inputs Column) F64) *Function {
	b := new(Builder)
	f := &Function{arity: arity, inputs: b.Columns(arity), output: b.Columns(1)}
	b.Pass(func() { b.Store(f.output, define(b, f.inputs)) })
	program := b.Finish()
	f.run, f.memory = backend(program), program.NewMemory(batch)
	return f
}

// Map fills values with the function's value at each point. locate is called with 0, 1, … in order, and
// writes that point into a buffer that keeps whatever the call before left in it.
func (f *Function) Map(values []float64, locate func(i int, point []float64)) {
	point := make([]float64, f.arity)
	for done := 0; done < len(values); done += batch {
		f.memory.Lanes = min(batch, len(values)-done)
		for i := range f.memory.Lanes {
			locate(done+i, point)
			for k, x := range point {
				f.memory.Set(f.inputs.At(k), i, x)
			}
		}
		f.run(f.memory)
		for i := range f.memory.Lanes {
			values[done+i] = f.memory.Get(f.output, i)
		}
	}
}

// MapColumns is a faster Map, for points that are given as one list for each coordinate.
func (f *Function) MapColumns(values []float64, coordinates [][]float64) {
	for done := 0; done < len(values); done += batch {
		f.memory.Lanes = min(batch, len(values)-done)
		for tile := range f.memory.Tiles() {
			for k, column := range coordinates {
				words := f.memory.Tile(f.inputs.At(k), tile)
				for i, x := range column[done+tile*Width:][:len(words)] {
					words[i] = math.Float64bits(x)
				}
			}
		}
		f.run(f.memory)
		for tile := range f.memory.Tiles() {
			for i, word := range f.memory.Tile(f.output, tile) {
				values[done+tile*Width+i] = math.Float64frombits(word)
			}
		}
	}
}

// At returns the function's value at one point.
func (f *Function) At(point ...float64) float64 {
	var value [1]float64
	f.Map(value[:], func(_ int, buffer []float64) { copy(buffer, point) })
	return value[0]
}
