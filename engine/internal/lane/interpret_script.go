package lane

// dispatch follows the script for the current tile.
func (in *Interpreter) dispatch(cases []Instr) {
	for script := in.program.script(in.memory); script[0] != endOfScript; {
		end := CommandItems + script[CommandCount]
		in.record, in.items = Record(script[CommandHeader]), script[CommandItems:end]
		in.execute(cases[script[0]].Body)
		script = script[end:]
	}
}

func (in *Interpreter) eachItem(body []Instr) {
	header := in.record
	for _, item := range in.items {
		in.record = Record(item)
		in.execute(body)
	}
	in.record = header
}

// data returns the words from the start of a record or a table onward.
func (in *Interpreter) data(r Record) []uint64 {
	return in.memory.Words[in.memory.firstData+int(r)/WordBytes:]
}

func (in *Interpreter) field(instr *Instr) uint64 { return in.data(in.record)[instr.Field] }

// columnAfter returns the column that lies the instruction's offset after the one in a field.
func (in *Interpreter) columnAfter(field uint64, instr *Instr) []uint64 {
	return in.column(int(field/ColumnBytes) + instr.Imm)
}

// gather is given indexes to which [Rounder] has been added.
func (in *Interpreter) gather(instr *Instr, indexes []uint64) {
	field, values := in.field(instr), in.register(instr.Dst)
	table, last := in.data(Record(field)), uint32(field>>32)
	for i, index := range indexes {
		values[i] = table[min(uint32(index), last)]
	}
	if instr.Op == OpGatherColumn {
		for i, column := range values {
			values[i] = in.columnAfter(column, instr)[i]
		}
	}
}
