package formula

import (
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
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
