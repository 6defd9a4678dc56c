package formula

import (
	"math"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

func (u *unroller) power(e *power) operand {
	base, exponent := u.value(e.base), u.value(e.exponent)
	switch {
	case isE(e.base):
		return u.call(findBuiltin("exp"), exponent)
	case !base.isConstant() || !exponent.isConstant():
		return u.apply(graph.Pow, base, exponent)
	case exponent.number == 2:
		return constant(float64(base.number * base.number))
	}
	u.steps += generalPowerWork / 4
	value, _ := numeric.Pow(lane.Const(base.number), lane.Const(exponent.number)).Constant()
	return constant(value)
}

func (u *unroller) builtinCall(e *builtinCall) operand {
	f := e.function
	if f.ofTurns != nil {
		if pi := piFactor(e.args[0]); pi != nil {
			return u.callInTurns(e, pi)
		}
	}
	x := u.value(e.args[0])
	switch f.name {
	case "abs":
		if x.isConstant() {
			return constant(math.Abs(x.number))
		}
		return u.apply(graph.Abs, x)
	case "min", "max":
		return u.extreme(f.name, x, e.args[1:]...)
	case "clamp":
		return u.extreme("min", u.extreme("max", x, e.args[1]), e.args[2])
	}
	if len(e.args) == 1 {
		return u.call(f, x)
	}
	for _, next := range e.args[1:] {
		x = u.call(f, x, u.value(next))
	}
	return x
}

func (u *unroller) extreme(name string, first operand, rest ...expr) operand {
	extreme := u.gather(gatheredBy(name))
	u.add(&extreme, first)
	for _, e := range rest {
		u.add(&extreme, u.value(e))
	}
	return u.total(&extreme)
}

func gatheredBy(operator string) graph.Op {
	switch operator {
	case "+":
		return graph.Sum
	case "*":
		return graph.Product
	case "min":
		return graph.Min
	}
	return graph.Max
}

// call takes one argument or two.
func (u *unroller) call(f *builtin, args ...operand) operand {
	if args[0].isConstant() && args[len(args)-1].isConstant() {
		return constant(u.compute(f, args[0].number, args[len(args)-1].number))
	}
	function := u.functions[f]
	if function == nil {
		rounds := f.name == "floor" || f.name == "ceil" || f.name == "round" || f.name == "trunc" || f.name == "sign"
		function = &graph.Function{Name: f.name, Work: f.work, Apply: f.apply, Rounds: rounds, KeepsWhole: f.name == "mod"}
		u.functions[f] = function
	}
	var buffer [2]graph.Node
	nodes := buffer[:0]
	for _, arg := range args {
		nodes = append(nodes, u.node(arg))
	}
	return u.operand(u.graph.Call(function, nodes...))
}

// compute applies a function to one number, or to two. Those that compute indexes take a short cut to the same bits.
func (u *unroller) compute(f *builtin, x, y float64) float64 {
	switch {
	case f.name == "floor":
		return math.Floor(x)
	case f.name == "mod" && x >= 0 && y >= 1 && isWholeWithin(x, MaxWhole) && isWholeWithin(y, MaxWhole):
		return float64(int(x) % int(y))
	}
	u.steps += f.work / 2
	value, _ := f.apply([]lane.F64{lane.Const(x), lane.Const(y)}).Constant()
	return value
}

func isWholeWithin(x, size float64) bool { return x == math.Floor(x) && math.Abs(x) <= size }

// callInTurns does as [lowering.callInTurns] does.
func (u *unroller) callInTurns(e *builtinCall, pi *reference) operand {
	outer := u.piAsHalf
	u.piAsHalf = pi
	turns := u.value(e.args[0])
	u.piAsHalf = outer

	f := e.function
	if u.inTurns[f] == nil {
		name := graph.SinOfTurns
		if f.name == "cos" {
			name = graph.CosOfTurns
		}
		u.inTurns[f] = unary(name, f.work, f.ofTurns)
	}
	return u.call(u.inTurns[f], turns)
}
