package incremental

import "github.com/anneal/anneal/engine/internal/graph"

// Sizes count operations. A node is worth storing only if that saves more than the commands that update it cost.
const (
	// A reduction is stored if it has more arguments than this, or is larger than maxInlineReduction.
	maxInlineArgs      = 8
	maxInlineReduction = 200
	// Any larger node is stored, which bounds the code of a template.
	maxInline = 500
	// A node that several terms use is stored if it is larger than this, or if it is not trivial and has many uses.
	maxRepeated = 24
	manyUses    = 8
	// The arguments of a stored minimum, maximum or product are stored too if they are larger than this, since all of
	// them are combined again whenever one changes.
	maxRecombined = 12
	// Sharing a node of up to this size is no reason to keep two terms together.
	maxTrivial = 6
)

// cut decides which nodes of a graph are stored in cells, and so where one term ends and another begins.
type cut struct {
	*graph.Graph
	cone  []graph.Node
	nodes []nodeRole
}

type nodeRole struct {
	uses int32
	// size is that of the tree of operations below the node, down to the stored ones.
	size   int32
	stored bool
	// merged is true of a long sum that has become part of the sum that uses it, and of what scales it on the way.
	merged bool
	// sharesWork is true if that tree has a node which is used twice and is not trivial.
	sharesWork bool
}

func newCut(g *graph.Graph, roots []graph.Node) *cut {
	c := &cut{Graph: g, cone: g.Cone(roots...), nodes: make([]nodeRole, g.Len())}
	for _, n := range c.cone {
		for _, arg := range g.Args(n) {
			c.nodes[arg].uses++
		}
	}
	for _, root := range roots {
		c.nodes[root].uses += 2 // so that it is merged into nothing
	}
	for _, n := range c.cone {
		c.storeIfLarge(n)
	}
	for _, root := range roots {
		c.nodes[root].stored = true
	}
	c.storeShared()
	return c
}

func isReduction(op graph.Op) bool {
	return (graph.Sum <= op && op <= graph.Max) || op == graph.And || op == graph.Or
}

// scaled returns x and k if a node is k·x for a constant k.
func (c *cut) scaled(n graph.Node) (x graph.Node, factor float64, isScaled bool) {
	switch op, args := c.Op(n), c.Args(n); {
	case op == graph.Neg:
		return args[0], -1, true
	case op == graph.Product && len(args) == 2:
		factor, isScaled = c.Value(args[1])
		return args[0], factor, isScaled
	case op == graph.Div:
		const moderate = 1e100 // its reciprocal cannot overflow
		divisor, isConstant := c.Value(args[1])
		size := max(divisor, -divisor)
		return args[0], 1 / divisor, isConstant && 1/moderate < size && size < moderate
	}
	return n, 1, false
}

func (c *cut) isLinear(n graph.Node) bool {
	_, _, isScaled := c.scaled(n)
	return isScaled || c.Op(n) == graph.Sum
}

// storeIfLarge is called for a node after its arguments.
func (c *cut) storeIfLarge(n graph.Node) {
	role, op, args := &c.nodes[n], c.Op(n), c.Args(n)
	isLinear := c.isLinear(n)
	role.size = int32(c.Work(n))
	for _, arg := range args {
		below := &c.nodes[arg]
		switch {
		case op == graph.List:
			below.stored = true
		case below.stored && isLinear && below.uses == 1 && c.isLinear(arg):
			below.stored, below.merged, role.stored = false, true, true
		case below.stored:
			role.size++
		default:
			role.size += below.size
			role.sharesWork = role.sharesWork || below.sharesWork || (below.uses > 1 && below.size > maxTrivial)
		}
	}
	isLongReduction := isReduction(op) && (len(args) > maxInlineArgs || role.size > maxInlineReduction)
	role.stored = role.stored || op == graph.Unknown || op == graph.List || isLongReduction || role.size > maxInline
	if isLongReduction && op != graph.Sum {
		for _, arg := range args {
			c.nodes[arg].stored = c.nodes[arg].stored || c.nodes[arg].size > maxRecombined
		}
	}
}

// storeShared goes down from the roots, and stores each sizeable node that it reaches from two terms.
func (c *cut) storeShared() {
	const unreached, several = 0, -1
	// owner numbers the term that a node is part of, from 1.
	owner, isSplit := make([]int32, len(c.nodes)), make([]bool, len(c.nodes))
	terms := int32(0)
	for i := len(c.cone) - 1; i >= 0; i-- {
		n := c.cone[i]
		role := &c.nodes[n]
		isCostly := role.size > maxRepeated || (role.size > maxTrivial && role.uses > manyUses)
		role.stored = role.stored || (owner[n] == several && isCostly)
		if role.stored {
			terms++
			owner[n] = terms
		}
		splits := (role.stored && c.splitsWhenStored(n)) || (isSplit[n] && c.splitsWithinSum(n))
		for _, arg := range c.Args(n) {
			term := owner[n]
			if splits {
				terms++
				term, isSplit[arg] = terms, c.isLinear(n)
			}
			if owner[arg] != unreached && owner[arg] != term {
				term = several
			}
			owner[arg] = term
		}
	}
}

// splitsWhenStored reports whether a stored node's arguments become separate terms.
func (c *cut) splitsWhenStored(n graph.Node) bool { return isReduction(c.Op(n)) || c.isLinear(n) }

// splitsWithinSum reports whether a part of a stored sum is itself split into terms.
func (c *cut) splitsWithinSum(n graph.Node) bool {
	role := &c.nodes[n]
	return !role.stored && c.isLinear(n) && (role.merged || !role.sharesWork)
}

// eachSummand calls visit with the terms of factor·n, where n is linear. A short sum is not multiplied out, since its
// terms may be large and cancel.
func (c *cut) eachSummand(n graph.Node, factor float64, visit func(term graph.Node, factor float64)) {
	parts := c.Args(n)
	if _, scale, isScaled := c.scaled(n); isScaled {
		parts, factor = parts[:1], factor*scale
	}
	for _, part := range parts {
		isScaledShortSum := c.Op(part) == graph.Sum && !c.nodes[part].merged && factor != 1 && factor != -1
		if c.splitsWithinSum(part) && !isScaledShortSum {
			c.eachSummand(part, factor, visit)
		} else {
			visit(part, factor)
		}
	}
}
