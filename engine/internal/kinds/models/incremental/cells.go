// Package incremental compiles a model so that a move costs what it touches.
//
// A cell holds an unknown or a stored node of the graph, in two columns: its current value, and its value in the
// state being tried. Each cell but an unknown is a sum, or another reduction, of terms, which are small formulas in
// earlier cells. Terms of one shape share a template, which is one case of a lane program, and a term's own cells and
// numbers are a record. To try a move, a script lists the terms that it reaches, and each adds its change to its cell.
package incremental

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/lane"
)

// Cell numbers a cell. The unknowns come first, in the order of a state.
type Cell int32

// A cell's columns lie at these offsets from [Cells.Column].
const (
	Current = 0
	Trial   = 1
)

// Cells is a compiled model. It never changes, so runs share it.
type Cells struct {
	// Energy holds the model's, and Groups the violation of each group.
	Energy Cell
	Groups []Cell
	// Terms is their number.
	Terms int

	firstColumn lane.Column
	cells       []cell
	terms       []term // in the order of their cells, with those of one template together
	records     []lane.Record
	templates   []*template
	// The terms that read cell c are readers[firstReader[c]:firstReader[c+1]].
	readers, firstReader []int32
}

type cell struct {
	// op combines its terms. It is Unknown for an unknown, and List for a cell that only links a list to its readers.
	op graph.Op
	// Its terms are those from first up to end, and work is that of them all.
	first, end int32
	work       int
	// The first field of both headers is its column. A command with the first starts its reduction afresh.
	restart, resume lane.Record
}

type term struct {
	cell     Cell
	template int32
}

// Len is the number of cells.
func (c *Cells) Len() int { return len(c.cells) }

// Column returns the first of a cell's columns.
func (c *Cells) Column(of Cell) lane.Column { return c.firstColumn.At(2 * int(of)) }

// Record returns a record whose first field is a cell's column.
func (c *Cells) Record(of Cell) lane.Record { return c.cells[of].resume }

// compiler holds what is needed only while cells are made.
type compiler struct {
	*Cells
	*cut
	shaper
	builder *lane.Builder
	cellOf  []Cell // by node
	// reads has each pair of a term and a cell that it reads.
	reads []read
}

type read struct {
	term int32
	cell Cell
}

// summand is a term before it is compiled: factor times a node, or else a cell that has no node.
type summand struct {
	node   graph.Node
	cell   Cell
	factor float64
}

const noNode graph.Node = -1

// Compile adds a model's columns and records to a builder, which must reserve no other column meanwhile.
// [Cells.AddCases] adds its code.
func Compile(m *graph.Model, b *lane.Builder) *Cells {
	roots := m.Roots()
	c := &compiler{Cells: &Cells{firstColumn: b.Columns(0)}, cut: newCut(m.Graph, roots), builder: b, cellOf: make([]Cell, m.Len())}
	c.shaper = newShaper(m.Len())
	for range m.Dimension {
		c.addCell(graph.Unknown)
	}
	for _, n := range c.cone {
		if c.nodes[n].stored {
			c.cellOf[n] = c.compileNode(n)
		}
	}
	c.Energy, c.Terms = c.cellOf[m.Energy], len(c.terms)
	for _, root := range roots[1:] {
		c.Groups = append(c.Groups, c.cellOf[root])
	}
	c.indexReaders()
	return c.Cells
}

func (c *compiler) addCell(op graph.Op) Cell {
	column, first := lane.ColumnField(c.builder.Columns(2)), int32(len(c.terms))
	c.cells = append(c.cells, cell{
		op: op, first: first, end: first,
		restart: c.builder.Record(column, lane.NumberField(1)), resume: c.builder.Record(column, lane.NumberField(0)),
	})
	return Cell(len(c.cells) - 1)
}

func (c *compiler) compileNode(n graph.Node) Cell {
	summands := make([]summand, 0, len(c.Args(n)))
	switch op := c.Op(n); {
	case op == graph.Unknown:
		return Cell(c.Position(n))
	case op == graph.List:
		return c.compileList(n)
	case c.isLinear(n):
		c.eachSummand(n, 1, func(term graph.Node, factor float64) {
			summands = append(summands, summand{node: term, factor: factor})
		})
		return c.reduce(graph.Sum, summands, noNode)
	case isReduction(op):
		for _, arg := range c.Args(n) {
			summands = append(summands, summand{node: arg})
		}
		return c.reduceInTree(op, summands)
	}
	return c.reduce(graph.Sum, []summand{{node: n, factor: 1}}, n)
}

// reduceInTree serves a reduction that cannot be updated by a difference, so that a change combines few terms again.
func (c *compiler) reduceInTree(op graph.Op, summands []summand) Cell {
	const maxFlat, fanIn = 64, 32
	for len(summands) > maxFlat {
		var parts []summand
		for chunk := range slices.Chunk(summands, fanIn) {
			parts = append(parts, summand{node: noNode, cell: c.reduce(op, chunk, noNode)})
		}
		summands = parts
	}
	return c.reduce(op, summands, noNode)
}

// reduce adds a cell and its terms. Unless own is noNode, it is the cell's node and its one term, so is not yet stored.
func (c *compiler) reduce(op graph.Op, summands []summand, own graph.Node) Cell {
	made, reads := make([]unplacedTerm, len(summands)), make([]Cell, 0, 2*len(summands))
	for i, each := range summands {
		template, firstRead := c.shapeOf(op, each, own), len(reads)
		reads = append(reads, c.cellsRead...)
		made[i] = unplacedTerm{template, c.builder.Record(c.fields...), int32(firstRead), int32(len(reads))}
	}
	added := c.addCell(op)
	c.terms, c.records, c.reads = slices.Grow(c.terms, len(made)), slices.Grow(c.records, len(made)), slices.Grow(c.reads, len(reads))
	for _, each := range byTemplate(made) {
		c.addTerm(added, each.template, each.record, reads[each.firstRead:each.endRead])
		c.cells[added].work += c.templates[each.template].work
	}
	return added
}

// unplacedTerm is a term that has no number yet. The cells that it reads are a range of a list.
type unplacedTerm struct {
	template           int32
	record             lane.Record
	firstRead, endRead int32
}

// byTemplate is a counting sort, in the order in which the templates first appear.
func byTemplate(terms []unplacedTerm) []unplacedTerm {
	if !slices.ContainsFunc(terms, func(t unplacedTerm) bool { return t.template != terms[0].template }) {
		return terms
	}
	var order []int32
	place := map[int32]int{}
	for _, each := range terms {
		if place[each.template]++; place[each.template] == 1 {
			order = append(order, each.template)
		}
	}
	next := 0
	for _, template := range order {
		place[template], next = next, next+place[template]
	}
	sorted := make([]unplacedTerm, len(terms))
	for _, each := range terms {
		sorted[place[each.template]] = each
		place[each.template]++
	}
	return sorted
}

func (c *compiler) addTerm(to Cell, template int32, record lane.Record, reads []Cell) {
	for _, cell := range reads {
		c.reads = append(c.reads, read{int32(len(c.terms)), cell})
	}
	c.terms, c.records = append(c.terms, term{to, template}), append(c.records, record)
	c.cells[to].end++
}

// compileList gives a list one term that reads its items and computes nothing. The terms that pick from the list read
// its cell, so the links number the items plus those terms, and not their product.
func (c *compiler) compileList(list graph.Node) Cell {
	const noTemplate = -1
	var items []Cell
	var columns []lane.Field
	for _, item := range c.Args(list) {
		items, columns = append(items, c.cellOf[item]), append(columns, lane.ColumnField(c.Column(c.cellOf[item])))
	}
	c.lists[list] = c.builder.Table(columns...)
	added := c.addCell(graph.List)
	c.addTerm(added, noTemplate, 0, items)
	return added
}

// indexReaders is a counting sort of the reads by cell.
func (c *compiler) indexReaders() {
	c.firstReader, c.readers = make([]int32, len(c.cells)+1), make([]int32, len(c.reads))
	for _, each := range c.reads {
		c.firstReader[each.cell+1]++
	}
	for i := range c.cells {
		c.firstReader[i+1] += c.firstReader[i]
	}
	next := slices.Clone(c.firstReader)
	for _, each := range c.reads {
		c.readers[next[each.cell]] = each.term
		next[each.cell]++
	}
}

// identity is the value of a reduction of no terms.
func identity(op graph.Op) float64 {
	switch op {
	case graph.Product, graph.And:
		return 1
	case graph.Min:
		return math.Inf(1)
	case graph.Max:
		return math.Inf(-1)
	case graph.Sum:
		return math.Copysign(0, -1) // which changes no term, even -0
	}
	return 0
}
