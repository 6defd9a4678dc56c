package graph

// Comparison is what a violation measures the distance from: Low ≤ High, unless it is strict or an equality.
type Comparison struct {
	Low, High            Node
	IsStrict, IsEquality bool
}

// ComparisonOf takes apart the [Graph.Violation] of a single comparison, unless both its sides are whole numbers.
// Those of "and", "or" and "if" are a [Sum], a [Min] and an [If] of their parts' violations.
func (g *Graph) ComparisonOf(violation Node) (c Comparison, found bool) {
	op, args := g.Op(violation), g.Args(violation)
	if op != excess && op != strictExcess && op != mismatch {
		return Comparison{}, false
	}
	return Comparison{Low: args[0], High: args[1], IsStrict: op == strictExcess, IsEquality: op == mismatch}, true
}
