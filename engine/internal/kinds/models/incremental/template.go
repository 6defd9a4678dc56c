package incremental

import (
	"encoding/binary"
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
)

// template is the code that terms of one shape share, as straight-line steps. The last gives the term's value.
type template struct {
	// reduction combines such terms in their cell.
	reduction graph.Op
	steps     []step
	args      []int32
	work      int
	// combine adds the terms to their cell's trial value. addChange adds what the move has changed in them, and
	// exists only if hasChange is true.
	combine, addChange lane.Case
	hasChange          bool
}

type step struct {
	kind stepKind
	// node is that of the first term with this shape. Its arguments are earlier steps, listed in a range of the template's.
	node             graph.Node
	firstArg, endArg int32
	// field is the place in a term's record of the step's cell, number or table.
	field int
}

type stepKind uint8

const (
	readCell stepKind = iota
	readNumber
	// exponent is a constant that is part of the code, since a power is far quicker that way.
	exponent
	operation
	lookUp
	pick
	multiply
)

// shaper finds the template and the record of one term after another.
type shaper struct {
	// These describe the latest term. Equal keys mean equal steps.
	key       []byte
	steps     []step
	args      []int32 // the steps', one after another
	fields    []lane.Field
	cellsRead []Cell

	// stepOf has a node's step in the latest term, if its stamp is that term's.
	stepOf, stamps []int32
	stamp          int32
	pendingArgs    []int32

	templateOf map[string]int32
	tables     map[uint64]lane.Field
	lists      map[graph.Node]lane.Field
}

func newShaper(nodes int) shaper {
	return shaper{
		stepOf: make([]int32, nodes), stamps: make([]int32, nodes),
		templateOf: map[string]int32{}, tables: map[uint64]lane.Field{}, lists: map[graph.Node]lane.Field{},
	}
}

// shapeOf returns a term's template, and leaves its record in fields. It expands own even though that is stored.
func (c *compiler) shapeOf(reduction graph.Op, term summand, own graph.Node) int32 {
	c.key, c.steps, c.args = append(c.key[:0], byte(reduction)), c.steps[:0], c.args[:0]
	c.fields, c.cellsRead = c.fields[:0], c.cellsRead[:0]
	c.stamp++
	switch {
	case term.node == noNode:
		c.addRead(term.cell)
	case term.node == own:
		c.expand(own)
	case reduction == graph.Sum:
		value := c.visit(term.node)
		c.addStep(multiply, noNode, 0, value, c.addNumber(term.factor))
	default:
		c.visit(term.node)
	}
	number, isKnown := c.templateOf[string(c.key)]
	if !isKnown {
		number = int32(len(c.templates))
		c.templateOf[string(c.key)] = number
		c.templates = append(c.templates, c.newTemplate(reduction))
	}
	c.templates[number].hasChange = c.templates[number].hasChange || (reduction == graph.Sum && term.node != own)
	return number
}

func (c *compiler) newTemplate(reduction graph.Op) *template {
	const perTerm = 2
	t := &template{reduction: reduction, steps: slices.Clone(c.steps), args: slices.Clone(c.args), work: perTerm}
	for _, each := range c.steps {
		switch each.kind {
		case operation, lookUp, pick:
			t.work += c.Work(each.node)
		case readCell, multiply:
			t.work++
		}
	}
	return t
}

// visit returns the step that gives a node's value. Each use of a number has its own field, so that a term's shape does
// not depend on which of its numbers happen to be equal.
func (c *compiler) visit(n graph.Node) int32 {
	if x, isConstant := c.Value(n); isConstant {
		return c.addNumber(x)
	}
	if c.stamps[n] != c.stamp {
		if c.nodes[n].stored {
			c.stepOf[n] = c.addRead(c.cellOf[n])
		} else {
			c.stepOf[n] = c.expand(n)
		}
		c.stamps[n] = c.stamp
	}
	return c.stepOf[n]
}

func (c *compiler) expand(n graph.Node) int32 {
	op, args := c.Op(n), c.Args(n)
	switch op {
	case graph.Constant:
		return c.visit(n)
	case graph.Lookup:
		added := c.addStep(lookUp, n, 0, c.visit(args[0]))
		c.fields = append(c.fields, c.tableOf(n))
		return added
	case graph.Pick:
		added := c.addStep(pick, n, 0, c.visit(args[0]))
		c.fields, c.cellsRead = append(c.fields, c.lists[args[1]]), append(c.cellsRead, c.cellOf[args[1]])
		return added
	}
	first := len(c.pendingArgs)
	for i, arg := range args {
		var value int32
		if op == graph.Pow && i == 1 && c.Op(arg) == graph.Constant {
			value = c.addStep(exponent, arg, uint64(arg))
		} else {
			value = c.visit(arg)
		}
		c.pendingArgs = append(c.pendingArgs, value)
	}
	added := c.addStep(operation, n, c.Detail(n)<<8|uint64(op), c.pendingArgs[first:]...)
	c.pendingArgs = c.pendingArgs[:first]
	return added
}

func (c *compiler) tableOf(lookup graph.Node) lane.Field {
	field, isKnown := c.tables[c.Detail(lookup)]
	if !isKnown {
		var entries []lane.Field
		for _, x := range c.Table(lookup) {
			entries = append(entries, lane.NumberField(x))
		}
		field = c.builder.Table(entries...)
		c.tables[c.Detail(lookup)] = field
	}
	return field
}

func (c *compiler) addRead(cell Cell) int32 {
	added := c.addStep(readCell, noNode, 0)
	c.fields, c.cellsRead = append(c.fields, lane.ColumnField(c.Column(cell))), append(c.cellsRead, cell)
	return added
}

func (c *compiler) addNumber(x float64) int32 {
	added := c.addStep(readNumber, noNode, 0)
	c.fields = append(c.fields, lane.NumberField(x))
	return added
}

// addStep takes in detail whatever else tells it apart from steps of its kind. Its field, if any, is the next one.
func (s *shaper) addStep(kind stepKind, n graph.Node, detail uint64, args ...int32) int32 {
	s.key = append(s.key, byte(kind))
	if kind >= exponent {
		s.key = binary.AppendUvarint(binary.AppendUvarint(s.key, detail), uint64(len(args)))
	}
	for _, arg := range args {
		s.key = binary.AppendUvarint(s.key, uint64(arg))
	}
	s.args = append(s.args, args...)
	s.steps = append(s.steps, step{kind: kind, node: n, firstArg: int32(len(s.args) - len(args)), endArg: int32(len(s.args)), field: len(s.fields)})
	return int32(len(s.steps) - 1)
}

// AddCases records the code of the templates. It stops and returns false if that needs more than so many instructions.
func (c *Cells) AddCases(g *graph.Graph, b *lane.Builder, maxInstructions int) bool {
	const column, isRestart = 0, 1 // the fields of a cell's header
	for _, t := range c.templates {
		t.combine = b.Case(func() {
			start := lane.Const(0).Less(b.Number(isRestart)).Select(lane.Const(identity(t.reduction)), b.LoadField(column, Trial))
			total := b.EachItem([]lane.F64{start}, func(total []lane.F64) []lane.F64 {
				return []lane.F64{t.reduction.Combine(total[0], t.lower(g, b, Trial))}
			})
			b.StoreField(column, Trial, total[0])
		})
		if t.hasChange {
			t.addChange = b.Case(func() {
				change := b.EachItem([]lane.F64{lane.Const(0)}, func(change []lane.F64) []lane.F64 {
					return []lane.F64{change[0].Add(t.lower(g, b, Trial).Sub(t.lower(g, b, Current)))}
				})
				b.StoreField(column, Trial, b.LoadField(column, Trial).Add(change[0]))
			})
		}
		if b.Size() > maxInstructions {
			return false
		}
	}
	return true
}

// lower records the value of the current item, from the cells' current or trial values.
func (t *template) lower(g *graph.Graph, b *lane.Builder, version int) lane.F64 {
	values := make([]lane.F64, len(t.steps))
	for i, each := range t.steps {
		var args []lane.F64
		for _, arg := range t.args[each.firstArg:each.endArg] {
			args = append(args, values[arg])
		}
		switch each.kind {
		case readCell:
			values[i] = b.LoadField(each.field, version)
		case readNumber:
			values[i] = b.Number(each.field)
		case exponent:
			x, _ := g.Value(each.node)
			values[i] = lane.Const(x)
		case operation:
			values[i] = g.Lower(each.node, args)
		case lookUp:
			values[i] = b.Gather(each.field, args[0])
		case pick:
			values[i] = b.GatherColumn(each.field, version, args[0])
		case multiply:
			values[i] = args[0].Mul(args[1])
		}
	}
	return values[len(values)-1]
}
