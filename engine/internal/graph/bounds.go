package graph

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
)

// Bounds enclose a node's values in some states. Low is above High if there are no such states.
type Bounds struct {
	Low, High float64
	// MayBeNaN is true unless the value is known to be a number.
	MayBeNaN bool
}

func anyValue() Bounds { return Bounds{math.Inf(-1), math.Inf(1), true} }
func noValue() Bounds  { return Bounds{math.Inf(1), math.Inf(-1), false} }

func (b Bounds) isEmpty() bool  { return b.Low > b.High }
func (b Bounds) isFinite() bool { return !math.IsInf(b.Low, 0) && !math.IsInf(b.High, 0) }

func (b Bounds) join(c Bounds) Bounds {
	return Bounds{min(b.Low, c.Low), max(b.High, c.High), b.MayBeNaN || c.MayBeNaN}
}

func spanOf(values ...float64) Bounds {
	b := noValue()
	for _, x := range values {
		if math.IsNaN(x) {
			b.MayBeNaN = true
		} else {
			b.Low, b.High = min(b.Low, x), max(b.High, x)
		}
	}
	if b.isEmpty() {
		return anyValue()
	}
	return b
}

// Guard is a condition that is known to hold, or known not to, wherever some value is used.
type Guard struct {
	Condition Node
	Holds     bool
}

// Bounder finds bounds by interval arithmetic (Moore, Interval Analysis, Prentice-Hall, 1966). Rounding is monotone,
// so the ends, computed by the graph's own operations, enclose the computed values. The graph may grow between calls.
type Bounder struct {
	Graph *Graph
	// Domains has that of each entry of a state.
	Domains []*Domain
	// Steps counts the work done so far.
	Steps int

	// unguarded has the bounds in all states of the nodes for which isKnown is true.
	unguarded []Bounds
	isKnown   []bool
	// enumerated remembers results by the form of a problem. See [Bounder.enumerate].
	enumerated    map[string]enumeration
	domainNumbers map[*Domain]uint64
}

// Of returns a node's bounds in all states.
func (b *Bounder) Of(n Node) Bounds {
	if missing := b.Graph.Len() - len(b.isKnown); int(n) >= len(b.isKnown) {
		b.unguarded, b.isKnown = append(b.unguarded, make([]Bounds, missing)...), append(b.isKnown, make([]bool, missing)...)
	}
	// A stack takes the place of recursion, since a long product of quotients is as deep as it is long.
	var buffer [16]Node
	for pending := append(buffer[:0], n); len(pending) > 0; {
		top, count := pending[len(pending)-1], len(pending)
		if !b.isKnown[top] {
			for _, arg := range b.Graph.Args(top) {
				if !b.isKnown[arg] {
					pending = append(pending, arg)
				}
			}
			if len(pending) > count {
				continue
			}
			b.unguarded[top], b.isKnown[top] = b.after(top, func(arg Node) Bounds { return b.unguarded[arg] }), true
		}
		pending = pending[:count-1]
	}
	return b.unguarded[n]
}

// after returns a node's bounds, given those of its arguments.
func (b *Bounder) after(n Node, of func(Node) Bounds) Bounds {
	g := b.Graph
	op, args := g.Op(n), g.Args(n)
	b.Steps += 1 + len(args)
	switch {
	case op == Constant:
		value, _ := g.Value(n)
		return spanOf(value)
	case op == Unknown:
		domain := b.Domains[g.Position(n)]
		return Bounds{Low: domain.Low, High: domain.High}
	case op.IsCondition():
		return Bounds{Low: 0, High: 1}
	case op == If:
		return of(args[1]).join(of(args[2]))
	case op == Pick:
		return of(args[1])
	}
	x := of(args[0])
	switch {
	case x.isEmpty() && op != List:
		return noValue()
	case op == Lookup:
		table := g.Table(n)
		if !x.MayBeNaN && x.Low >= 0 && x.High < float64(len(table)) {
			table = table[lane.ClampIndex(x.Low, len(table)) : lane.ClampIndex(x.High, len(table))+1]
		}
		b.Steps += len(table) / 8
		return spanOf(table...)
	case op == Neg:
		return Bounds{-x.High, -x.Low, x.MayBeNaN}
	case op == Abs:
		return x.abs()
	case op == Call && len(args) == 1:
		return g.boundsOfCall(n, x)
	}
	for _, arg := range args[1:] {
		x = g.boundsOfStep(n, x, of(arg))
	}
	return x
}

func (b Bounds) abs() Bounds { return Bounds{max(0, b.Low, -b.High), max(-b.Low, b.High), b.MayBeNaN} }

// boundsOfStep combines two arguments of a node, or the earlier ones with the next.
func (g *Graph) boundsOfStep(n Node, x, y Bounds) Bounds {
	op, mayBeNaN := g.Op(n), x.MayBeNaN || y.MayBeNaN
	switch {
	case op == List:
		return x.join(y)
	case x.isEmpty() || y.isEmpty():
		return noValue()
	case op == Min:
		return Bounds{min(x.Low, y.Low), min(x.High, y.High), mayBeNaN}
	case op == Max:
		return Bounds{max(x.Low, y.Low), max(x.High, y.High), mayBeNaN}
	case mayBeNaN || !x.isFinite() || !y.isFinite():
		return anyValue()
	case op == Sum:
		return Bounds{Low: x.Low + y.Low, High: x.High + y.High}
	case op == Call && g.Function(n).Name == "mod" && y.Low > 0:
		if x.Low >= 0 && x.High < y.Low {
			return x
		} else if g.IsWhole(n) {
			return Bounds{Low: 0, High: y.High - 1}
		}
		return Bounds{Low: 0, High: y.High}
	case op == Call && g.Function(n).Name == "hypot":
		x, y = x.abs(), y.abs()
	case op == Pow && y.Low == y.High && y.Low >= 0 && y.Low == math.Floor(y.Low):
		if math.Mod(y.Low, 2) == 0 {
			x = x.abs()
		}
	case op == Pow && x.Low > 0, op == Product, op == Div && (y.Low > 0 || y.High < 0):
	default:
		return anyValue()
	}
	// The operation is now monotone in each argument, so its extremes are at the corners.
	at := func(a, b float64) float64 { return g.compute(op, g.Detail(n), []float64{a, b}) }
	return spanOf(at(x.Low, y.Low), at(x.Low, y.High), at(x.High, y.Low), at(x.High, y.High))
}

func (g *Graph) boundsOfCall(n Node, x Bounds) Bounds {
	switch g.Function(n).Name {
	case "floor", "ceil", "round", "trunc", "sign", "sqrt", "cbrt", "exp", "log", "log2", "log10", "tanh", "atan", "erf":
		at := func(a float64) float64 { return g.compute(Call, g.Detail(n), []float64{a}) }
		if ends := spanOf(at(x.Low), at(x.High)); !ends.MayBeNaN {
			return Bounds{ends.Low, ends.High, x.MayBeNaN}
		}
	case "sin", "cos", SinOfTurns, CosOfTurns:
		return Bounds{-1, 1, x.MayBeNaN || !x.isFinite()}
	}
	return anyValue()
}

// The names of the sine and the cosine of an angle in turns, which stand for those of a product with pi.
const (
	SinOfTurns = "sin of turns"
	CosOfTurns = "cos of turns"
)

// narrowing finds bounds in the states that pass some guards.
type narrowing struct {
	*Bounder
	// limits has what the guards say of the nodes that they compare.
	limits map[Node]Bounds
	known  map[Node]Bounds
	// lastStep is the value of Steps at which it gives up, and uses the bounds in all states.
	lastStep int
}

// Under returns a node's bounds in the states that pass the guards. It also uses the conditions within the node.
func (b *Bounder) Under(guards []Guard, n Node) Bounds {
	const budget = 20_000
	return (&narrowing{Bounder: b, lastStep: b.Steps + budget}).with(guards...).of(n)
}

func (r *narrowing) with(guards ...Guard) *narrowing {
	next := &narrowing{r.Bounder, map[Node]Bounds{}, map[Node]Bounds{}, r.lastStep}
	for n, limit := range r.limits {
		next.limits[n] = limit
	}
	r.Steps += 20 + len(r.limits)
	for _, guard := range guards {
		next.assume(guard)
	}
	return next
}

func (r *narrowing) assume(guard Guard) {
	g := r.Graph
	if r.Steps++; r.Steps > r.lastStep {
		return
	}
	switch op, args := g.Op(guard.Condition), g.Args(guard.Condition); {
	case op == Not:
		r.assume(Guard{args[0], !guard.Holds})
	case op == And && guard.Holds, op == Or && !guard.Holds:
		for _, arg := range args {
			r.assume(Guard{arg, guard.Holds})
		}
	case op == And || op == Or:
	case op.IsCondition():
		r.compare(op, guard.Holds, args[0], args[1])
	case guard.Holds:
		r.exclude(guard.Condition, 0)
	}
}

// compare narrows both sides of a comparison. One that fails says nothing if a side may be NaN.
func (r *narrowing) compare(op Op, holds bool, left, right Node) {
	x, y := r.of(left), r.of(right)
	if !holds {
		if x.MayBeNaN || y.MayBeNaN {
			return
		}
		op = map[Op]Op{Less: LessEq, LessEq: Less, Equal: NotEqual, NotEqual: Equal}[op]
		left, right, x, y = right, left, y, x
	}
	switch op {
	case Less:
		r.limit(left, math.Inf(-1), math.Nextafter(y.High, math.Inf(-1)))
		r.limit(right, math.Nextafter(x.Low, math.Inf(1)), math.Inf(1))
	case LessEq:
		r.limit(left, math.Inf(-1), y.High)
		r.limit(right, x.Low, math.Inf(1))
	case Equal:
		r.limit(left, y.Low, y.High)
		r.limit(right, x.Low, x.High)
	default:
		if y.Low == y.High {
			r.exclude(left, y.Low)
		}
		if x.Low == x.High {
			r.exclude(right, x.Low)
		}
	}
}

// exclude says that a node is a number other than value, which helps if that is one of its ends.
func (r *narrowing) exclude(n Node, value float64) {
	if x := r.of(n); x.Low == value {
		r.limit(n, math.Nextafter(value, math.Inf(1)), x.High)
	} else if x.High == value {
		r.limit(n, x.Low, math.Nextafter(value, math.Inf(-1)))
	}
}

// limit says that a node is a number from low to high.
func (r *narrowing) limit(n Node, low, high float64) {
	if r.Graph.IsWhole(n) {
		low, high = math.Ceil(low), math.Floor(high)
	}
	if before, found := r.limits[n]; found {
		low, high = max(low, before.Low), min(high, before.High)
	}
	r.limits[n] = Bounds{Low: low, High: high}
	clear(r.known)
}

func (r *narrowing) of(n Node) Bounds {
	x, found := r.known[n]
	if found {
		return x
	}
	switch args := r.Graph.Args(n); {
	case r.Steps > r.lastStep || r.Graph.Op(n) == List:
		x = r.Of(n)
	case r.Graph.Op(n) == If:
		x = r.with(Guard{args[0], true}).of(args[1]).join(r.with(Guard{args[0], false}).of(args[2]))
	default:
		x = r.after(n, r.of)
	}
	if limit, isLimited := r.limits[n]; isLimited {
		if x = (Bounds{Low: max(x.Low, limit.Low), High: min(x.High, limit.High)}); x.isEmpty() {
			x = noValue()
		}
	}
	r.known[n] = x
	return x
}
