package lane

import (
	"math"
	"runtime"
)

// Width is the number of lanes in a tile. A tile of a small problem fits the first-level cache, and every size of
// group in package simd divides it.
const Width = 96

// Column names one value per lane. A column of 32-bit values packs them into its first half, little-endian.
type Column int

// At returns the column i places after c, in a run that [Builder.Columns] reserved.
func (c Column) At(i int) Column { return c + Column(i) }

// Slot names one word that all lanes share.
type Slot int

// SlotWords is how many copies of a shared word lie side by side. They fill a vector, which one instruction loads.
const SlotWords = 2

// PageWords is the size of a page of WebAssembly's memory.
const PageWords = 1 << 16 / WordBytes

// Memory is a program's whole state: its shared words, data and script, then one tile after another, each holding
// Width lanes of every column. A back end may write anything to the lanes past Lanes in the last tile.
type Memory struct {
	Words []uint64
	// Lanes is the number in use. It may be lowered, and raised again up to the number allocated.
	Lanes int

	firstData int
	firstTile int
	tileWords int
}

// FirstDataWord is where the records begin in a memory.
func (p *Program) FirstDataWord() int { return SlotWords * len(p.Shared) }

// FirstScriptWord is where the script begins in a memory.
func (p *Program) FirstScriptWord() int { return p.FirstDataWord() + len(p.Data) }

// SharedWords is the distance from the start of a memory to its first tile, a whole number of cache lines.
func (p *Program) SharedWords() int { return (p.FirstScriptWord() + p.ScriptWords + 7) &^ 7 }

// NewMemory allocates zeroed columns for the given number of lanes. In native Go the capacity of its words is whole
// pages, so that they can serve as a kernel's memory.
func (p *Program) NewMemory(lanes int) *Memory {
	if runtime.GOARCH == "wasm" {
		return p.newMemory(lanes, 1)
	}
	return p.newMemory(lanes, PageWords)
}

// newMemory rounds the capacity up to a multiple of so many words.
func (p *Program) newMemory(lanes, multiple int) *Memory {
	m := &Memory{Lanes: lanes, firstData: p.FirstDataWord(), firstTile: p.SharedWords(), tileWords: p.Columns * Width}
	length := m.firstTile + m.Tiles()*m.tileWords
	m.Words = make([]uint64, length, (length+multiple-1)/multiple*multiple)
	for slot, word := range p.Shared {
		m.setSharedWord(Slot(slot), word)
	}
	for i, field := range p.Data {
		m.Words[m.firstData+i] = uint64(field)
	}
	return m
}

// Tiles is the number of tiles that hold lanes in use.
func (m *Memory) Tiles() int { return (m.Lanes + Width - 1) / Width }

// WordsInUse leaves out the tiles that hold no lane in use.
func (m *Memory) WordsInUse() []uint64 { return m.Words[:m.firstTile+m.Tiles()*m.tileWords] }

// Tile returns the words of a 64-bit column's lanes in use in one tile.
func (m *Memory) Tile(c Column, tile int) []uint64 {
	start := m.offset(c, tile)
	return m.Words[start : start+min(Width, m.Lanes-tile*Width)]
}

func (m *Memory) offset(c Column, tile int) int {
	return m.firstTile + tile*m.tileWords + int(c)*Width
}

// Get reads one lane of a float64 column.
func (m *Memory) Get(c Column, lane int) float64 {
	return math.Float64frombits(m.Words[m.offset(c, lane/Width)+lane%Width])
}

// Set writes one lane of a float64 column.
func (m *Memory) Set(c Column, lane int, value float64) {
	m.Words[m.offset(c, lane/Width)+lane%Width] = math.Float64bits(value)
}

// Get32 reads one lane of a 32-bit column.
func (m *Memory) Get32(c Column, lane int) uint32 {
	return uint32(m.Words[m.offset(c, lane/Width)+lane%Width/2] >> (32 * uint(lane%2)))
}

// Set32 writes one lane of a 32-bit column.
func (m *Memory) Set32(c Column, lane int, value uint32) {
	word := &m.Words[m.offset(c, lane/Width)+lane%Width/2]
	*word = withHalf(*word, lane%2, value)
}

// Shared reads a value that [Builder.Setting] declared.
func (m *Memory) Shared(s Slot) float64 { return math.Float64frombits(m.sharedWord(s)) }

// SetShared changes a value that [Builder.Setting] declared.
func (m *Memory) SetShared(s Slot, value float64) { m.setSharedWord(s, math.Float64bits(value)) }

func (m *Memory) sharedWord(s Slot) uint64 { return m.Words[SlotWords*s] }

func (m *Memory) setSharedWord(s Slot, word uint64) {
	m.Words[SlotWords*s], m.Words[SlotWords*s+1] = word, word
}

func withHalf(word uint64, half int, value uint32) uint64 {
	shift := 32 * uint(half)
	return word&^(math.MaxUint32<<shift) | uint64(value)<<shift
}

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

// MostRounds is the most values in a series.
const MostRounds = 32

// Series makes a program run once for each of some values, with a setting changed to each in turn.
// A back end may take one tile through all the rounds while it is in the cache.
type Series struct {
	Setting Slot
	// Length holds the number of values as an integer, and they follow it.
	Length Slot
}

// Vary makes setting the one that the program's series changes. The series is a single 0 until [Memory.SetSeries] is
// called, and must remain a single value in a program with callbacks.
func (b *Builder) Vary(setting Slot) {
	length := b.Setting(make([]float64, 1+MostRounds)...)
	b.program.Shared[length] = 1
	b.program.Series = &Series{setting, length}
}

// SetSeries sets the values of the series, of which there must be from 1 to [MostRounds].
func (m *Memory) SetSeries(s *Series, values ...float64) {
	m.setSharedWord(s.Length, uint64(len(values)))
	for i, value := range values {
		m.SetShared(s.Length+1+Slot(i), value)
	}
}
