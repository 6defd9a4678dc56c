package lane

import (
	"math"
	"slices"
	"unsafe"
)

// A program can follow a script, which the host writes before each run. A script is a list of commands, and a command
// picks one of the program's cases and gives it a header and a list of items. Both are records: runs of read-only words
// that hold numbers, columns and tables. So one short piece of code serves every term of a large formula, and the host
// decides which of them are evaluated.
//
// Only a table's index is clamped when the program runs. Records and scripts must come from this package's methods.

// Case names one body of [Builder.Dispatch].
type Case uint32

// Record is the place of its first field in the program's data, in bytes.
type Record uint32

// Field is one word of a record.
type Field uint64

// WordBytes is the size of a word, and ColumnBytes that of a column in one tile.
const (
	WordBytes   = 8
	ColumnBytes = Width * WordBytes
)

// NumberField holds a float64.
func NumberField(x float64) Field { return Field(math.Float64bits(x)) }

// ColumnField holds a column, as its offset in a tile.
func ColumnField(c Column) Field { return Field(c * ColumnBytes) }

// Record adds a record to the program's data.
func (b *Builder) Record(fields ...Field) Record {
	if data := b.program.Data; len(data)+len(fields) > cap(data) {
		b.program.Data = slices.Grow(data, len(data)+len(fields)) // append would grow a long list by only a quarter
	}
	b.program.Data = append(b.program.Data, fields...)
	return Record(WordBytes * (len(b.program.Data) - len(fields)))
}

// Table adds at least one entry to the program's data. The field that it returns has their place in its low half and
// the last index in its high half.
func (b *Builder) Table(entries ...Field) Field {
	return Field(b.Record(entries...)) | Field(len(entries)-1)<<32
}

// Number reads a field of the current record, which is an item inside [Builder.EachItem] and otherwise the header.
// Fields count from 0.
func (b *Builder) Number(field int) F64 { return F64{b.define(Instr{Op: OpNumber, Field: field})} }

// LoadField reads the column that lies offset places after the one in a field of the current record.
func (b *Builder) LoadField(field, offset int) F64 {
	return F64{b.define(Instr{Op: OpLoadField, Field: field, Imm: offset})}
}

// StoreField writes the column that [Builder.LoadField] reads.
func (b *Builder) StoreField(field, offset int, x F64) {
	b.store(Instr{Op: OpStoreField, Field: field, Imm: offset}, x.v)
}

// Gather reads the table of numbers in a field of the current record. Each lane has its own index, which is clamped.
func (b *Builder) Gather(field int, index F64) F64 {
	return F64{b.define(Instr{Op: OpGather, Field: field}, index.Add(Const(Rounder)).v)}
}

// GatherColumn is [Builder.Gather] on a table of columns. It reads the one that lies offset places after the entry.
func (b *Builder) GatherColumn(field, offset int, index F64) F64 {
	return F64{b.define(Instr{Op: OpGatherColumn, Field: field, Imm: offset}, index.Add(Const(Rounder)).v)}
}

// EachItem calls body for each item of the command, feeding each call the values that the one before returned, and
// returns those of the final call. It must not be nested.
func (b *Builder) EachItem(carried []F64, body func(carried []F64) []F64) []F64 {
	variables := b.variables(carried)
	repeated := b.repeated(func() {
		for k, next := range b.variables(body(variables)) {
			b.assign(variables[k], next)
		}
	})
	b.append(Instr{Op: OpEachItem, Body: repeated})
	return variables
}

// Case records a body that commands can pick. Bodies communicate through columns only.
func (b *Builder) Case(body func()) Case {
	b.cases = append(b.cases, Instr{Op: OpCase, Body: b.repeated(body)})
	return Case(len(b.cases) - 1)
}

// Dispatch records the pass that follows the script, with the cases recorded so far. A command may have up to maxItems.
func (b *Builder) Dispatch(maxItems int) {
	const usualWords = 1 << 15
	b.program.ScriptWords = usualWords + maxItems/2
	b.Pass(func() { b.append(Instr{Op: OpDispatch, Body: b.cases}) })
}

// Script is commands, one after another. Each is its case, its header, the number of its items, and then those.
type Script []uint32

// The places of a command's parts.
const (
	CommandHeader = 1
	CommandCount  = 2
	CommandItems  = 3
)

// endOfScript is no program's case.
const endOfScript = math.MaxUint32

// Add appends a command.
func (s *Script) Add(c Case, header Record, items ...Record) {
	*s = append(*s, uint32(c), uint32(header), uint32(len(items)))
	*s = append(*s, unsafe.Slice((*uint32)(unsafe.SliceData(items)), len(items))...)
}

// Player runs a program on a script of any length, a bufferful at a time.
type Player struct {
	*Memory
	run    Runner
	buffer Script
	used   int
}

// NewPlayer prepares a program that has [Builder.Dispatch], with a memory for so many lanes.
func NewPlayer(p *Program, lanes int, backend Backend) *Player {
	m := p.NewMemory(lanes)
	return &Player{Memory: m, run: backend(p), buffer: p.script(m)}
}

// script views the memory's words as the halves that a little-endian kernel reads.
func (p *Program) script(m *Memory) Script {
	return unsafe.Slice((*uint32)(unsafe.Pointer(&m.Words[p.FirstScriptWord()])), 2*p.ScriptWords)
}

// Queue adds commands to those waiting. Any of them may be run at once.
func (p *Player) Queue(s Script) {
	for len(s) > 0 {
		length := len(s)
		if length >= len(p.buffer) {
			length = CommandItems + int(s[CommandCount])
		}
		if p.used+length >= len(p.buffer) {
			p.Flush()
		}
		p.used += copy(p.buffer[p.used:], s[:length])
		s = s[length:]
	}
}

// Flush runs the commands that are waiting.
func (p *Player) Flush() {
	if p.used > 0 {
		p.buffer[p.used], p.used = endOfScript, 0
		p.run(p.Memory)
	}
}

// SetNumber changes a field of a record, in this memory alone.
func (m *Memory) SetNumber(r Record, field int, x float64) {
	m.Words[m.firstData+int(r)/WordBytes+field] = math.Float64bits(x)
}
