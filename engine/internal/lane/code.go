package lane

import "slices"

// Code is all of a program but the values of its shared words and its data. Programs with equal code can share a kernel.
type Code struct {
	passes   [][]Instr
	uniforms []int
	layout   layout
}

type layout struct {
	registers, shared, columns, data, scriptWords int
	hasSeries                                     bool
	series                                        Series
}

// Code shares the program's instructions.
func (p *Program) Code() Code {
	l := layout{registers: p.Registers, shared: len(p.Shared), columns: p.Columns, data: len(p.Data), scriptWords: p.ScriptWords}
	if p.Series != nil {
		l.hasSeries, l.series = true, *p.Series
	}
	return Code{p.Passes, p.Uniforms, l}
}

// Equal compares every instruction.
func (c Code) Equal(other Code) bool {
	return c.layout == other.layout && slices.Equal(c.uniforms, other.uniforms) && slices.EqualFunc(c.passes, other.passes, equalBlocks)
}

func equalBlocks(first, second []Instr) bool {
	if len(first) != len(second) {
		return false
	}
	for i := range first {
		a, b := &first[i], &second[i]
		sameOperation := a.Op == b.Op && a.Narrow == b.Narrow && a.Imm == b.Imm && a.Count == b.Count && a.Field == b.Field
		sameRegisters := a.arity == b.arity && a.args == b.args && a.Dst == b.Dst && a.Live == b.Live
		if !sameOperation || !sameRegisters || !equalBlocks(a.Body, b.Body) {
			return false
		}
	}
	return true
}
