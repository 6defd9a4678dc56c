package lane

import "slices"

// allocate renames registers so that results which are never alive together share one,
// and returns how many remain. It is linear-scan allocation over the instructions in order.
func allocate(passes [][]Instr, results int) int {
	lives := lifetimes{born: make([]int, results), dies: make([]int, results)}
	for _, pass := range passes {
		lives.measure(pass)
	}
	packer := packer{born: lives.born, deaths: listDeaths(lives.dies, lives.now), renamed: make([]Reg, results)}
	for _, pass := range passes {
		packer.rename(pass)
	}
	return packer.count
}

// lifetimes counts one moment for each instruction and one more after its body. Moments start at 1.
type lifetimes struct {
	born, dies []int
	now        int
	loops      []openLoop
}

type openLoop struct {
	start   int
	outside []Reg // results made before the loop and used in it, which every round needs
}

func (l *lifetimes) measure(block []Instr) {
	for i := range block {
		instr := &block[i]
		l.now++
		for _, arg := range instr.Args() {
			l.touch(arg)
		}
		if instr.Op.HasResult() {
			l.touch(instr.Dst)
		}
		if instr.Op == OpRepeat {
			l.measureLoop(instr.Body)
		} else {
			l.measure(instr.Body)
		}
		l.now++
	}
}

func (l *lifetimes) measureLoop(body []Instr) {
	l.loops = append(l.loops, openLoop{start: l.now})
	l.measure(body)
	last := len(l.loops) - 1
	for _, result := range l.loops[last].outside {
		l.dies[result] = l.now + 1
	}
	l.loops = l.loops[:last]
}

func (l *lifetimes) touch(result Reg) {
	if result < 0 {
		return
	}
	if l.born[result] == 0 {
		l.born[result] = l.now
	}
	l.dies[result] = l.now
	for i := range l.loops {
		if loop := &l.loops[i]; l.born[result] < loop.start {
			loop.outside = append(loop.outside, result)
			return
		}
	}
}

// deaths links the results that die at one moment. Its lists end at noResult.
type deaths struct {
	first []Reg // by moment
	next  []Reg // by result
}

const noResult Reg = -1

func listDeaths(dies []int, lastMoment int) deaths {
	d := deaths{first: slices.Repeat([]Reg{noResult}, lastMoment+1), next: make([]Reg, len(dies))}
	for result, moment := range slices.Backward(dies) {
		d.next[result], d.first[moment] = d.first[moment], Reg(result)
	}
	return d
}

type packer struct {
	born    []int
	deaths  deaths
	renamed []Reg
	free    []Reg
	count   int
	now     int
}

// rename never gives a result the register of one of its operands, so back ends may write it piecemeal.
func (p *packer) rename(block []Instr) {
	for i := range block {
		instr := &block[i]
		p.now++
		for k, arg := range instr.Args() {
			if arg >= 0 {
				instr.args[k] = p.renamed[arg]
			}
		}
		if instr.Op.HasResult() {
			if p.born[instr.Dst] == p.now {
				p.renamed[instr.Dst] = p.take()
			}
			instr.Dst = p.renamed[instr.Dst]
		}
		p.release()
		p.rename(instr.Body)
		p.now++
		p.release()
	}
}

func (p *packer) take() Reg {
	if last := len(p.free) - 1; last >= 0 {
		reg := p.free[last]
		p.free = p.free[:last]
		return reg
	}
	p.count++
	return Reg(p.count - 1)
}

func (p *packer) release() {
	for result := p.deaths.first[p.now]; result != noResult; result = p.deaths.next[result] {
		p.free = append(p.free, p.renamed[result])
	}
}
