package lane

import (
	"math"
	"slices"
)

// allocate renames registers so that results that are never live together share one, and returns how many remain
// (Poletto and Sarkar, "Linear scan register allocation", ACM Transactions on Programming Languages and Systems 21(5),
// 1999). Nothing is spilled, since there is no limit on registers.
func allocate(passes [][]Instr, results int) int {
	live := liveIntervals{firstUse: make([]int, results), lastUse: make([]int, results)}
	for _, pass := range passes {
		live.measure(pass)
	}
	allocator := allocator{firstUse: live.firstUse, expiries: listExpiries(live.lastUse, live.position), renamed: make([]Reg, results)}
	for _, pass := range passes {
		allocator.rename(pass)
	}
	return allocator.count
}

// liveIntervals holds each result's first and last position. Positions start at 1, and an instruction takes two: one
// before its body and one after.
type liveIntervals struct {
	firstUse, lastUse []int
	position          int
	loops             []openLoop
}

type openLoop struct {
	start  int
	liveIn []Reg // results defined before the loop and used in it, which stay live until it ends
}

func (l *liveIntervals) measure(block []Instr) {
	for i := range block {
		instr := &block[i]
		l.position++
		for _, arg := range instr.Args() {
			l.recordUse(arg)
		}
		if instr.Op.HasResult() {
			l.recordUse(instr.Dst)
		}
		if instr.Op == OpRepeat || instr.Op == OpEachItem {
			l.measureLoop(instr.Body)
		} else {
			l.measure(instr.Body)
		}
		l.position++
	}
}

func (l *liveIntervals) measureLoop(body []Instr) {
	l.loops = append(l.loops, openLoop{start: l.position})
	l.measure(body)
	last := len(l.loops) - 1
	for _, result := range l.loops[last].liveIn {
		l.lastUse[result] = l.position + 1
	}
	l.loops = l.loops[:last]
}

func (l *liveIntervals) recordUse(result Reg) {
	if result < 0 {
		return
	}
	if l.firstUse[result] == 0 {
		l.firstUse[result] = l.position
	}
	l.lastUse[result] = l.position
	for i := range l.loops {
		if loop := &l.loops[i]; l.firstUse[result] < loop.start {
			loop.liveIn = append(loop.liveIn, result)
			return
		}
	}
}

// expiries holds, for each position, a linked list of the results last used there. Lists end at noResult.
type expiries struct {
	first []Reg // by position
	next  []Reg // by result
}

const noResult Reg = -1

func listExpiries(lastUse []int, lastPosition int) expiries {
	d := expiries{first: slices.Repeat([]Reg{noResult}, lastPosition+1), next: make([]Reg, len(lastUse))}
	for result, position := range slices.Backward(lastUse) {
		d.next[result], d.first[position] = d.first[position], Reg(result)
	}
	return d
}

type allocator struct {
	firstUse []int
	expiries expiries
	renamed  []Reg
	free     []Reg
	count    int
	position int
}

// rename never gives a result the register of one of its operands, so back ends may write it in parts.
func (p *allocator) rename(block []Instr) {
	for i := range block {
		instr := &block[i]
		p.position++
		for k, arg := range instr.Args() {
			if arg >= 0 {
				instr.args[k] = p.renamed[arg]
			}
		}
		if instr.Op.HasResult() {
			if p.firstUse[instr.Dst] == p.position {
				p.renamed[instr.Dst] = p.take()
			}
			instr.Dst = p.renamed[instr.Dst]
		}
		p.release()
		p.rename(instr.Body)
		p.position++
		p.release()
		instr.Live = uint8(min(p.count-len(p.free), math.MaxUint8))
	}
}

func (p *allocator) take() Reg {
	if last := len(p.free) - 1; last >= 0 {
		reg := p.free[last]
		p.free = p.free[:last]
		return reg
	}
	p.count++
	return Reg(p.count - 1)
}

func (p *allocator) release() {
	for result := p.expiries.first[p.position]; result != noResult; result = p.expiries.next[result] {
		p.free = append(p.free, p.renamed[result])
	}
}
