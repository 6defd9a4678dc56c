package graph

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/lane"
)

// traits are what is known of a node's value in every state. They take no account of overflow.
type traits uint8

const (
	isFinite traits = 1 << iota
	// isWhole is about the finite values only.
	isWhole
	// isDiscrete says that no real unknown enters the value.
	isDiscrete

	allTraits = isFinite | isWhole | isDiscrete
)

// IsWhole reports whether a node's value is known to be a whole number wherever it is finite.
func (g *Graph) IsWhole(n Node) bool { return g.nodes[n].traits&isWhole != 0 }

// IsFinite reports whether a node's value is known to be finite in every state, unless it overflows.
func (g *Graph) IsFinite(n Node) bool { return g.nodes[n].traits&isFinite != 0 }

// IsDiscrete reports whether a node's value depends on no real unknown.
func (g *Graph) IsDiscrete(n Node) bool { return g.nodes[n].traits&isDiscrete != 0 }

func traitsOf(values ...float64) traits {
	known := allTraits
	for _, x := range values {
		if !check.IsFinite(x) {
			known &^= isFinite
		} else if x != math.Floor(x) {
			known &^= isWhole
		}
	}
	return known
}

func (g *Graph) sharedTraits(args []Node) traits {
	known := allTraits
	for _, arg := range args {
		known &= g.nodes[arg].traits
	}
	return known
}

// Constant returns a number.
func (g *Graph) Constant(x float64) Node {
	return g.intern(Constant, math.Float64bits(x), traitsOf(x))
}

// Unknown returns the entry of a state at a position, counted from 0.
func (g *Graph) Unknown(position int, domain *Domain) Node {
	known := allTraits
	switch domain.Kind {
	case Real:
		known = isFinite
	case Listed:
		known = traitsOf(domain.Values...)
	}
	return g.intern(Unknown, uint64(position), known)
}

// Apply returns an operation from [Sum] to [If], other than [Call]. One that takes two or more arguments may also be
// given one, and a sum or a product none. It may overwrite args.
func (g *Graph) Apply(op Op, args ...Node) Node {
	switch op {
	case Sum, Product:
		return g.arithmetic(op, args)
	case Min, Max:
		if len(args) == 1 {
			return args[0]
		}
	case And, Or:
		return g.logical(op, args)
	case If:
		if condition, known := g.Value(args[0]); known && isTrue(condition) {
			return args[1]
		} else if known {
			return args[2]
		}
	}
	return g.foldOrIntern(op, 0, args)
}

// Call applies a function.
func (g *Graph) Call(f *Function, args ...Node) Node {
	number := slices.Index(g.functions, f)
	if number < 0 {
		number, g.functions = len(g.functions), append(g.functions, f)
	}
	return g.foldOrIntern(Call, uint64(number), args)
}

// Subtract returns a - b.
func (g *Graph) Subtract(a, b Node) Node { return g.Apply(Sum, a, g.Apply(Neg, b)) }

// TableID names a table of one graph.
type TableID int

// AddTable keeps a list of numbers, which must not be empty and must not change.
func (g *Graph) AddTable(values []float64) TableID {
	g.tables = append(g.tables, table{values, traitsOf(values...)})
	return TableID(len(g.tables) - 1)
}

// Lookup returns an entry of a table, at a position counted from 0.
func (g *Graph) Lookup(id TableID, position Node) Node {
	table := g.tables[id]
	if at, known := g.Value(position); known {
		return g.Constant(table.values[lane.ClampIndex(at, len(table.values))])
	}
	return g.intern(Lookup, uint64(id), table.traits&(g.nodes[position].traits|^isDiscrete), position)
}

// List returns the second argument of [Graph.Pick]. It must have an item.
func (g *Graph) List(items ...Node) Node { return g.intern(List, 0, g.sharedTraits(items), items...) }

// Pick returns an item of a list, at a position counted from 0.
func (g *Graph) Pick(position, list Node) Node {
	if at, known := g.Value(position); known {
		items := g.Args(list)
		return items[lane.ClampIndex(at, len(items))]
	}
	return g.intern(Pick, 0, g.nodes[list].traits&(g.nodes[position].traits|^isDiscrete), position, list)
}

// arithmetic gathers the constants of a sum or a product into its last argument. A product with 0 is dropped only if
// its other factors are finite, since it is otherwise undefined.
func (g *Graph) arithmetic(op Op, args []Node) Node {
	identity := 0.0
	if op == Product {
		identity = 1
	}
	constant, rest := identity, args[:0]
	for _, arg := range args {
		if x, known := g.Value(arg); !known {
			rest = append(rest, arg)
		} else if op == Sum {
			constant += x
		} else {
			constant = float64(constant * x)
		}
	}
	known := g.sharedTraits(rest)
	if len(rest) == 0 || (op == Product && constant == 0 && known&isFinite != 0) {
		return g.Constant(constant)
	}
	if constant != identity {
		rest = append(rest, g.Constant(constant))
	}
	if len(rest) == 1 {
		return rest[0]
	}
	return g.intern(op, 0, known&traitsOf(constant), rest...)
}

// logical drops the constants that do not decide the result.
func (g *Graph) logical(op Op, args []Node) Node {
	decisive, rest := op == Or, args[:0]
	for _, arg := range args {
		if x, known := g.Value(arg); !known {
			rest = append(rest, arg)
		} else if isTrue(x) == decisive {
			return g.Constant(asNumber(decisive))
		}
	}
	switch {
	case len(rest) == 0:
		return g.Constant(asNumber(!decisive))
	case len(rest) > 1:
		return g.foldOrIntern(op, 0, rest)
	case g.Op(rest[0]).IsCondition():
		return rest[0]
	}
	return g.Apply(NotEqual, rest[0], g.Constant(0))
}

// IsCondition reports whether the operation's value is always 1 or 0.
func (op Op) IsCondition() bool { return Less <= op && op <= Or }

func (g *Graph) foldOrIntern(op Op, detail uint64, args []Node) Node {
	var buffer [3]float64
	values := buffer[:0]
	for _, arg := range args {
		x, known := g.Value(arg)
		if !known {
			return g.intern(op, detail, g.traitsAfter(op, detail, args), args...)
		}
		values = append(values, x)
	}
	return g.Constant(g.compute(op, detail, values))
}

func (g *Graph) traitsAfter(op Op, detail uint64, args []Node) traits {
	known := g.sharedTraits(args)
	discrete := known & isDiscrete
	switch {
	case op.IsCondition():
		return isFinite | isWhole | discrete
	case op == If:
		return g.sharedTraits(args[1:])&^isDiscrete | discrete
	case op == Div:
		if divisor, isConstant := g.Value(args[1]); isConstant && divisor != 0 {
			return known &^ isWhole
		}
		return discrete
	case op == Pow:
		if exponent, isConstant := g.Value(args[1]); isConstant && exponent >= 0 && g.IsWhole(args[1]) {
			return known
		}
		return discrete
	case op == Call:
		if f := g.functions[detail]; f.Rounds || (f.KeepsWhole && known&isWhole != 0) {
			return isWhole | discrete
		}
		return discrete
	}
	return known
}
