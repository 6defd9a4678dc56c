package graph

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
)

// OfIndex returns the bounds of a node in the states that pass the guards, and whether it is known to be a whole number
// there. It works only as hard as it must to show that the node is a whole number from first to last.
func (b *Bounder) OfIndex(n Node, guards []Guard, first, last float64) (x Bounds, isWhole bool) {
	isWhole = b.Graph.IsWhole(n)
	fits := func() bool { return isWhole && !x.MayBeNaN && x.Low >= first && x.High <= last }
	if x = b.Of(n); !fits() && isWhole {
		x = b.Under(guards, n)
	}
	if !fits() {
		if found, isSmall := b.enumerate(n, guards); isSmall {
			x, isWhole = found.Bounds, found.isWhole
		}
	}
	return x, isWhole && !x.MayBeNaN
}

type enumeration struct {
	Bounds
	isWhole bool
}

// excerpt is a copy of a few nodes, in which the arguments of each are positions in the copy.
type excerpt struct {
	*Bounder
	nodes     []Node
	args      [][]int
	positions map[Node]int
	// unknowns are positions in the copy, and states is the number of combinations of their values.
	unknowns []int
	states   float64
	// work is that of evaluating the nodes once.
	work int
}

const (
	maxExcerpt = 400 // nodes
	// maxEnumeration bounds the states times the work in each.
	maxEnumeration = 16_000_000
)

// add copies a node with all that it depends on. It returns -1, and copies nothing, if there would be too many states.
func (e *excerpt) add(root Node) int {
	count, unknowns, states, work := len(e.nodes), len(e.unknowns), e.states, e.work
	at := e.copyNode(root, 0)
	if at >= 0 && e.states*float64(e.work) <= maxEnumeration {
		return at
	}
	for _, n := range e.nodes[count:] {
		delete(e.positions, n)
	}
	e.nodes, e.args, e.unknowns, e.states, e.work = e.nodes[:count], e.args[:count], e.unknowns[:unknowns], states, work
	return -1
}

func (e *excerpt) copyNode(n Node, depth int) int {
	e.Steps += 2
	if at, found := e.positions[n]; found {
		return at
	}
	if len(e.nodes)+depth >= maxExcerpt {
		return -1
	}
	var args []int
	for _, arg := range e.Graph.Args(n) {
		if args = append(args, e.copyNode(arg, depth+1)); args[len(args)-1] < 0 {
			return -1
		}
	}
	if e.Graph.Op(n) == Unknown {
		e.unknowns, e.states = append(e.unknowns, len(e.nodes)), e.states*e.Domains[e.Graph.Position(n)].size()
	}
	e.positions[n] = len(e.nodes)
	e.work += 1 + e.Graph.Work(n)
	e.nodes, e.args = append(e.nodes, n), append(e.args, args)
	return len(e.nodes) - 1
}

// size is the number of values.
func (d *Domain) size() float64 {
	if d.Kind == Listed {
		return float64(len(d.Values))
	} else if d.Kind == Real && d.Low < d.High {
		return math.Inf(1)
	}
	return d.High - d.Low + 1
}

// enumerate evaluates a node for every combination of its unknowns, if they are few, and ignores the guards that would
// make them many. The terms of a sum mostly differ only in which entries of an array they read, and share one result.
func (b *Bounder) enumerate(n Node, guards []Guard) (found enumeration, isSmall bool) {
	e := &excerpt{Bounder: b, positions: map[Node]int{}, states: 1}
	root := e.add(n)
	if root < 0 {
		return found, false
	}
	var copied []Guard
	for _, guard := range slices.Backward(guards) {
		if at := e.add(guard.Condition); at >= 0 {
			copied = append(copied, Guard{Node(at), guard.Holds})
		}
	}
	if b.enumerated == nil {
		b.enumerated, b.domainNumbers = map[string]enumeration{}, map[*Domain]uint64{}
	}
	form := e.form(root, copied)
	if found, isKnown := b.enumerated[form]; isKnown {
		return found, true
	}

	found = enumeration{noValue(), true}
	values := make([]float64, len(e.nodes))
	e.assign(values, 0, func() {
		e.evaluate(values)
		if !slices.ContainsFunc(copied, func(g Guard) bool { return isTrue(values[g.Condition]) != g.Holds }) {
			x := values[root]
			found = enumeration{found.join(spanOf(x)), found.isWhole && x == math.Floor(x)}
		}
	})
	b.Steps += int(e.states) * e.work
	b.enumerated[form] = found
	return found, true
}

// form describes the excerpt, with each unknown replaced by the number of its domain.
func (e *excerpt) form(root int, guards []Guard) string {
	form := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(root)), uint64(len(guards)))
	for _, guard := range guards {
		form = append(binary.AppendUvarint(form, uint64(guard.Condition)), byte(asNumber(guard.Holds)))
	}
	for at, n := range e.nodes {
		detail := e.Graph.Detail(n)
		if e.Graph.Op(n) == Unknown {
			domain := e.Domains[detail]
			if e.domainNumbers[domain] == 0 {
				e.domainNumbers[domain] = detail + 1
			}
			detail = e.domainNumbers[domain]
		}
		form = binary.AppendUvarint(binary.AppendUvarint(append(form, byte(e.Graph.Op(n))), detail), uint64(len(e.args[at])))
		for _, arg := range e.args[at] {
			form = binary.AppendUvarint(form, uint64(arg))
		}
	}
	return string(form)
}

// assign visits each combination of the unknowns from the k-th on. Entries of one permutation differ.
func (e *excerpt) assign(values []float64, k int, visit func()) {
	if k == len(e.unknowns) {
		visit()
		return
	}
	domainAt := func(at int) *Domain { return e.Domains[e.Graph.Position(e.nodes[at])] }
	domain := domainAt(e.unknowns[k])
	for i := range int(domain.size()) {
		value := domain.Low + float64(i)
		if domain.Kind == Listed {
			value = domain.Values[i]
		}
		isTaken := func(at int) bool { return values[at] == value && domainAt(at) == domain }
		if domain.Kind != Permutation || !slices.ContainsFunc(e.unknowns[:k], isTaken) {
			values[e.unknowns[k]] = value
			e.assign(values, k+1, visit)
		}
	}
}

// evaluate computes the other values from those of the unknowns.
func (e *excerpt) evaluate(values []float64) {
	g := e.Graph
	var buffer [8]float64
	for at, n := range e.nodes {
		switch args := e.args[at]; g.Op(n) {
		case Unknown, List:
		case Constant:
			values[at], _ = g.Value(n)
		case Lookup:
			values[at] = g.Table(n)[lane.ClampIndex(values[args[0]], len(g.Table(n)))]
		case Pick:
			items := e.args[args[1]]
			values[at] = values[items[lane.ClampIndex(values[args[0]], len(items))]]
		default:
			x := buffer[:0]
			for _, arg := range args {
				x = append(x, values[arg])
			}
			values[at] = g.compute(g.Op(n), g.Detail(n), x)
		}
	}
}
