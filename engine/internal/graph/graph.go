// Package graph holds a model once its sums and constraints are unrolled: a directed acyclic graph of operations on
// unknowns, in which constants are folded and equal subexpressions are one node.
package graph

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
)

// Node names one operation. Its arguments all have lower numbers.
type Node int32

// Op is a kind of operation. A condition is 1 or 0, and counts as true unless it is 0 or NaN.
type Op uint8

// The operations. [Graph.Lower] defines those that compute a number from their arguments alone.
const (
	// Constant and Unknown have no arguments.
	Constant Op = iota
	Unknown

	// These four take two or more arguments, and combine them from left to right.
	Sum
	Product
	Min
	Max

	Neg
	Abs
	Div
	Pow
	// Call applies a [Function].
	Call

	Less
	LessEq
	Equal
	// NotEqual is false if either side is NaN, like the other comparisons.
	NotEqual
	Not
	// And and Or take two or more arguments.
	And
	Or
	// If takes a condition and two values.
	If

	// Lookup reads a table at its one argument, counted from 0 and clamped to the table.
	Lookup
	// Pick takes a position, counted from 0 and clamped, and a List, whose arguments are the values to pick from.
	// A List has no value of its own.
	Pick
	List

	// The rest measure how far a comparison is from holding. See [Graph.Violation].
	positivePart
	excess
	strictExcess
	mismatch
)

// Function is a built-in function. Equal functions must be the same pointer.
type Function struct {
	Name string
	// Work is its cost in operations, where an addition is 1.
	Work  int
	Apply func(args []lane.F64) lane.F64
	// Rounds is true if its finite values are whole, and KeepsWhole if it maps whole numbers to whole numbers.
	Rounds, KeepsWhole bool
}

type node struct {
	op     Op
	traits traits
	// Its arguments are args[first : first+count].
	first, count int32
	// user is the first node to have this one as its highest argument, or 0 if there is none yet.
	user Node
	// detail is a constant's bits, or the number of an unknown, a table or a function.
	detail uint64
}

// Graph is built by its methods, each of which returns a node with the value asked for. That may be an existing node,
// or a constant. The zero value is an empty graph. Once built, it is safe for concurrent reading.
type Graph struct {
	nodes     []node
	args      []Node
	tables    []table
	functions []*Function
	// buckets is a hash table, with linear probing, of the nodes that are no other's user. hashed is their number.
	buckets []bucket
	hashed  int
}

type bucket struct {
	// after is the node plus 1, or 0 if the bucket is empty.
	after Node
	hash  uint32
}

type table struct {
	values []float64
	traits traits
}

// Len is the number of nodes.
func (g *Graph) Len() int { return len(g.nodes) }

// Size counts the nodes and their arguments, to which the graph's memory is proportional.
func (g *Graph) Size() int { return len(g.nodes) + len(g.args) }

// Op returns a node's operation.
func (g *Graph) Op(n Node) Op { return g.nodes[n].op }

// Args returns a node's arguments, which must not be changed.
func (g *Graph) Args(n Node) []Node {
	found := &g.nodes[n]
	return g.args[found.first : found.first+found.count : found.first+found.count]
}

// Value returns a node's value, if it is a constant.
func (g *Graph) Value(n Node) (value float64, isConstant bool) {
	found := &g.nodes[n]
	return math.Float64frombits(found.detail), found.op == Constant
}

// Position is the place in a state of an [Unknown].
func (g *Graph) Position(n Node) int { return int(g.nodes[n].detail) }

// Function is that of a [Call].
func (g *Graph) Function(n Node) *Function { return g.functions[g.nodes[n].detail] }

// Table is that of a [Lookup].
func (g *Graph) Table(n Node) []float64 { return g.tables[g.nodes[n].detail].values }

// Detail tells apart nodes of one operation whose arguments are the same: by table, function, position or value.
func (g *Graph) Detail(n Node) uint64 { return g.nodes[n].detail }

// Clone returns a graph with the same nodes, which can grow without changing this one.
func (g *Graph) Clone() *Graph {
	// The nodes are copied, and not shared, since growing sets their users.
	return &Graph{slices.Clone(g.nodes), slices.Clip(g.args), slices.Clip(g.tables), slices.Clip(g.functions), slices.Clone(g.buckets), g.hashed}
}

// Cone returns the roots and all the nodes that they depend on, in rising order.
func (g *Graph) Cone(roots ...Node) []Node {
	var cone []Node
	seen := make([]bool, len(g.nodes))
	for pending := slices.Clone(roots); len(pending) > 0; {
		n := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; !seen[n] {
			seen[n] = true
			pending = append(pending, g.Args(n)...)
		}
	}
	for n, isInCone := range seen {
		if isInCone {
			cone = append(cone, Node(n))
		}
	}
	return cone
}

// intern returns the node with these parts, and adds it if it is new. This is hash consing. Most nodes are the only
// user of an argument that has just been made, and are found through it, which saves a cache miss in the hash table.
func (g *Graph) intern(op Op, detail uint64, known traits, args ...Node) Node {
	made := node{op: op, traits: known, detail: detail}
	if len(args) > 0 {
		highest := &g.nodes[slices.Max(args)]
		if highest.user == 0 {
			highest.user = Node(len(g.nodes))
			return g.add(made, args)
		} else if g.has(highest.user, op, detail, args) {
			return highest.user
		}
	}
	if 2*g.hashed >= len(g.buckets) {
		g.growBuckets()
	}
	h, mask := hash(op, detail, args), uint32(len(g.buckets)-1)
	at := h & mask
	for ; g.buckets[at].after != 0; at = (at + 1) & mask {
		if found := g.buckets[at]; found.hash == h && g.has(found.after-1, op, detail, args) {
			return found.after - 1
		}
	}
	g.buckets[at] = bucket{Node(len(g.nodes) + 1), h}
	g.hashed++
	return g.add(made, args)
}

func (g *Graph) has(n Node, op Op, detail uint64, args []Node) bool {
	return g.nodes[n].op == op && g.nodes[n].detail == detail && slices.Equal(g.Args(n), args)
}

func (g *Graph) add(made node, args []Node) Node {
	// Doubling leaves far less garbage than append's own growth of a long slice.
	if len(g.nodes) == cap(g.nodes) {
		g.nodes = slices.Grow(g.nodes, len(g.nodes)+1)
	}
	if len(g.args)+len(args) > cap(g.args) {
		g.args = slices.Grow(g.args, len(g.args)+len(args))
	}
	made.first, made.count = int32(len(g.args)), int32(len(args))
	g.nodes, g.args = append(g.nodes, made), append(g.args, args...)
	return Node(len(g.nodes) - 1)
}

func (g *Graph) growBuckets() {
	const fewest, growth = 256, 4
	old := g.buckets
	g.buckets = make([]bucket, max(fewest, growth*len(old)))
	mask := uint32(len(g.buckets) - 1)
	for _, each := range old {
		if each.after != 0 {
			at := each.hash & mask
			for g.buckets[at].after != 0 {
				at = (at + 1) & mask
			}
			g.buckets[at] = each
		}
	}
}

func hash(op Op, detail uint64, args []Node) uint32 {
	const golden = 0x9e3779b97f4a7c15
	h := (detail ^ detail>>32 ^ uint64(op)<<24) * golden
	for _, arg := range args {
		h = (h ^ h>>29 ^ uint64(arg)) * golden
	}
	return uint32(h >> 32)
}
