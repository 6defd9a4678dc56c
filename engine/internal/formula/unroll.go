package formula

import (
	"math"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// operand is a node, or a number that has not been made one. Most numbers only compute indexes, and never become nodes.
type operand struct {
	node   graph.Node
	number float64
}

const noNode graph.Node = -1

func constant(x float64) operand { return operand{noNode, x} }

func truthValue(holds bool) operand {
	if holds {
		return constant(1)
	}
	return constant(0)
}

func (x operand) isConstant() bool { return x.node == noNode }

// isTrue is for a constant.
func (x operand) isTrue() bool { return x.number < 0 || x.number > 0 }

// unroller writes out expressions as nodes of one graph. After the first error every expression is 0.
type unroller struct {
	*Model
	params []float64
	graph  *graph.Graph
	bounds graph.Bounder
	// bindings has an entry for each symbol's slot, and one more for the coordinates.
	bindings  []binding
	violation func(condition graph.Node) graph.Node
	functions map[*builtin]*graph.Function
	inTurns   map[*builtin]*builtin
	// guards are the conditions under which the current expression is used.
	guards   []graph.Guard
	piAsHalf *reference // see callInTurns
	// stack holds the arguments of the operations that are being gathered.
	stack []graph.Node
	// texts is nil except while a colour or a label is unrolled.
	texts *textList

	steps, repeats int
	err            error
}

// binding is a symbol's value, or the array that it names. A definition is unrolled when it is first used.
type binding struct {
	operand
	isSet bool
	array *array
}

func (m *Model) newUnroller(params []float64) *unroller {
	g := new(graph.Graph)
	return &unroller{
		Model: m, params: params, graph: g, bounds: graph.Bounder{Graph: g}, bindings: make([]binding, m.slots+1),
		violation: g.Violations(), functions: map[*builtin]*graph.Function{}, inTurns: map[*builtin]*builtin{},
	}
}

func (u *unroller) fail(at expr, code fault.Code, args fault.Args) operand {
	if u.err == nil {
		u.err = u.scope.fault(at.span(), code, args)
	}
	return constant(0)
}

// addSteps counts work, checks the limits, and reports whether there is still no error.
func (u *unroller) addSteps(at expr, steps int) bool {
	if u.steps += steps; u.steps > MaxSteps {
		u.fail(at, fault.TooManySteps, fault.Args{"limit": MaxSteps})
	} else if u.graph.Size()+len(u.stack) > MaxGraphSize {
		u.fail(at, fault.ModelTooLarge, fault.Args{"limit": MaxGraphSize})
	}
	return u.err == nil
}

func (u *unroller) node(x operand) graph.Node {
	if x.isConstant() {
		return u.graph.Constant(x.number)
	}
	return x.node
}

func (u *unroller) operand(n graph.Node) operand {
	if value, isConstant := u.graph.Value(n); isConstant {
		return constant(value)
	}
	return operand{node: n}
}

// applyTo applies an operation to the top of the stack, from base up, and removes those arguments.
func (u *unroller) applyTo(op graph.Op, base int) operand {
	result := u.graph.Apply(op, u.stack[base:]...)
	u.stack = u.stack[:base]
	return u.operand(result)
}

func (u *unroller) apply(op graph.Op, args ...operand) operand {
	base := len(u.stack)
	for _, arg := range args {
		u.stack = append(u.stack, u.node(arg))
	}
	return u.applyTo(op, base)
}

// value unrolls an expression that must be a number.
func (u *unroller) value(e expr) operand {
	switch e := e.(type) {
	case *number:
		u.steps++
		return constant(e.value)
	case *reference:
		u.steps++
		return u.reference(e)
	}
	if !u.addSteps(e, 1) {
		return constant(0)
	}
	switch e := e.(type) {
	case *element:
		if e.of.isText {
			return u.fail(e, fault.TextAsNumber, nil)
		}
		return u.element(e)
	case *chain:
		return u.chain(e)
	case *group:
		return u.value(e.inner)
	case *power:
		return u.power(e)
	case *prefix:
		return u.prefix(e.operator, u.value(e.operand))
	case *builtinCall:
		return u.builtinCall(e)
	case *reduction:
		return u.reduction(e)
	case *conditional:
		return u.choose(e, u.value)
	case *definedCall:
		u.bindArguments(e)
		return u.value(e.function.body)
	case *length:
		return constant(float64(u.array(e, e.of).shape[len(e.indexes)]))
	case *distinct:
		return u.distinct(e)
	}
	return u.fail(e, fault.TextAsNumber, nil)
}

// constantValue unrolls an expression that must depend on no unknown.
func (u *unroller) constantValue(e expr) float64 {
	x := u.value(e)
	if !x.isConstant() {
		code := fault.NotConstant
		if !u.scope.declaresUnknowns() {
			code = fault.MovingIndex
		}
		x = u.fail(e, code, nil)
	}
	return x.number
}

func (u *unroller) reference(e *reference) operand {
	switch s := e.to; {
	case s.kind == symbolLocal || s.kind == symbolUnknown:
		return u.bindings[s.slot].operand
	case e == u.piAsHalf:
		return constant(0.5)
	case s.kind == symbolConstant:
		return constant(s.value)
	case s.kind == symbolParam:
		return constant(u.params[s.position])
	case s.kind == symbolCoordinate:
		return u.bindings[u.slots].array.entries[s.position].operand
	case s.isText:
		return u.fail(e, fault.TextAsNumber, nil)
	}
	return u.defined(e.to)
}

func (u *unroller) defined(s *symbol) operand {
	bound := &u.bindings[s.slot]
	if !bound.isSet {
		bound.operand, bound.isSet = u.unguarded(s.body, u.value), true
	}
	return bound.operand
}

// unguarded unrolls an expression whose result is kept, and so must hold wherever it is used next.
func (u *unroller) unguarded(e expr, unroll func(expr) operand) operand {
	guards := u.guards
	u.guards = nil
	x := unroll(e)
	u.guards = guards
	return x
}

func (u *unroller) bindArguments(call *definedCall) {
	var buffer [4]operand
	args := buffer[:0]
	for _, arg := range call.args {
		args = append(args, u.value(arg))
	}
	for i, arg := range args {
		u.bindings[call.function.args[i].slot].operand = arg
	}
}

// choose unrolls only the branch that a constant condition takes.
func (u *unroller) choose(e *conditional, unroll func(expr) operand) operand {
	condition := u.value(e.condition)
	if condition.isConstant() && condition.isTrue() {
		return unroll(e.yes)
	} else if condition.isConstant() {
		return unroll(e.no)
	}
	u.guards = append(u.guards, graph.Guard{Condition: condition.node, Holds: true})
	yes := unroll(e.yes)
	u.guards[len(u.guards)-1].Holds = false
	no := unroll(e.no)
	u.guards = u.guards[:len(u.guards)-1]
	return u.apply(graph.If, condition, yes, no)
}

func (u *unroller) prefix(operator string, x operand) operand {
	switch {
	case operator == "-" && x.isConstant():
		return constant(-x.number)
	case operator == "-":
		return u.apply(graph.Neg, x)
	case x.isConstant():
		return truthValue(!x.isTrue())
	}
	return u.apply(graph.Not, x)
}

// gathering is a sum, a product, a least or a greatest value that is being put together. Its nodes are on the stack.
type gathering struct {
	op   graph.Op
	base int
	// number combines the constants so far.
	number    float64
	hasNumber bool
}

func (u *unroller) gather(op graph.Op) gathering { return gathering{op: op, base: len(u.stack)} }

func (u *unroller) add(g *gathering, x operand) {
	switch {
	case !x.isConstant():
		u.stack = append(u.stack, x.node)
	case !g.hasNumber:
		g.number, g.hasNumber = x.number, true
	case g.op == graph.Sum:
		g.number += x.number
	case g.op == graph.Product:
		g.number = float64(g.number * x.number)
	case g.op == graph.Min:
		g.number = min(g.number, x.number)
	default:
		g.number = max(g.number, x.number)
	}
}

// total ends a gathering, to which something must have been added.
func (u *unroller) total(g *gathering) operand {
	if len(u.stack) == g.base {
		return constant(g.number)
	}
	if g.hasNumber {
		u.stack = append(u.stack, u.graph.Constant(g.number))
	}
	return u.applyTo(g.op, g.base)
}

func (u *unroller) chain(c *chain) operand {
	switch c.operators[0][0] {
	case '+', '-':
		sum := u.gather(graph.Sum)
		for i, term := range c.operands {
			x := u.value(term)
			if i > 0 && c.operators[i-1][0] == '-' {
				x = u.prefix("-", x)
			}
			u.add(&sum, x)
		}
		return u.total(&sum)
	case '*', '/', juxtaposed[0]:
		return u.product(c)
	}
	if c.isLogical() {
		return u.logical(c)
	}
	return u.comparisons(c)
}

func (u *unroller) product(c *chain) operand {
	product := u.gather(graph.Product)
	for i, factor := range c.operands {
		x := u.value(factor)
		if i > 0 && c.operators[i-1][0] == '/' {
			if dividend := u.total(&product); dividend.isConstant() && x.isConstant() {
				x = constant(dividend.number / x.number)
			} else {
				x = u.apply(graph.Div, dividend, x)
			}
			product = u.gather(graph.Product)
		}
		u.add(&product, x)
	}
	return u.total(&product)
}

// comparisons reads a < b < c as a < b and b < c.
func (u *unroller) comparisons(c *chain) operand {
	base, left, mayHold := len(u.stack), u.value(c.operands[0]), true
	for i, operator := range c.operators {
		right := u.value(c.operands[i+1])
		if holds := u.compare(operator, left, right); holds.isConstant() {
			mayHold = mayHold && holds.isTrue()
		} else {
			u.stack = append(u.stack, holds.node)
		}
		left = right
	}
	if !mayHold || len(u.stack) == base {
		u.stack = u.stack[:base]
		return truthValue(mayHold)
	}
	return u.applyTo(graph.And, base)
}

func (u *unroller) compare(operator string, a, b operand) operand {
	if operator[0] == '>' {
		a, b = b, a
	}
	op, holds := graph.LessEq, a.number <= b.number
	switch {
	case operator[0] == '=':
		op, holds = graph.Equal, a.number == b.number
	case operator[0] == '!':
		op, holds = graph.NotEqual, a.number < b.number || b.number < a.number
	case len(operator) == 1:
		op, holds = graph.Less, a.number < b.number
	}
	if a.isConstant() && b.isConstant() {
		return truthValue(holds)
	}
	return u.apply(op, a, b)
}

// logical stops at a constant that decides it. Each operand is guarded by those before it.
func (u *unroller) logical(c *chain) operand {
	op, decisive := graph.And, false
	if c.operators[0] == "or" {
		op, decisive = graph.Or, true
	}
	base, guards, isDecided := len(u.stack), len(u.guards), false
	for i := 0; i < len(c.operands) && !isDecided; i++ {
		if x := u.value(c.operands[i]); x.isConstant() {
			isDecided = x.isTrue() == decisive
		} else {
			u.stack, u.guards = append(u.stack, x.node), append(u.guards, graph.Guard{Condition: x.node, Holds: !decisive})
		}
	}
	u.guards = u.guards[:guards]
	if isDecided || len(u.stack) == base {
		u.stack = u.stack[:base]
		return truthValue(isDecided == decisive)
	}
	return u.applyTo(op, base)
}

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
