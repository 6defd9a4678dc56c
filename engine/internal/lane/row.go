package lane

import "math"

// Row is one lane of every 64-bit column. For several columns of one lane it is quicker than [Memory.Get].
type Row struct{ words []uint64 }

// Row shares the memory's words.
func (m *Memory) Row(lane int) Row { return Row{m.Words[m.offset(0, lane/Width)+lane%Width:]} }

// Get reads a float64 column.
func (r Row) Get(c Column) float64 { return math.Float64frombits(r.words[c*Width]) }

// Count reads a column of integers.
func (r Row) Count(c Column) int64 { return int64(r.words[c*Width]) }

// Set writes a float64 column.
func (r Row) Set(c Column, value float64) { r.words[c*Width] = math.Float64bits(value) }
