package graph

// DomainKind is a kind of unknown.
type DomainKind uint8

// The kinds of unknown.
const (
	Real DomainKind = iota
	Whole
	Listed
	// Permutation is that of an array which holds the whole numbers from 1 to its length, once each.
	Permutation
)

// Domain is the values that an unknown may take.
type Domain struct {
	Kind DomainKind
	// Low and High are the least and the greatest. They may be equal.
	Low, High float64
	// Log is true if a real unknown is drawn and moved in its logarithm.
	Log bool
	// Values are those of a listed unknown, distinct and rising.
	Values []float64
}

// Unknowns is one declared name: a single unknown, or an array of them.
type Unknowns struct {
	Name string
	// Shape has the length along each index, and Origin the first value of each. Both are empty for a single unknown.
	Shape, Origin []int
	// First is the position in a state of the first of its Count entries, which follow row by row.
	First, Count int
	Domain       Domain
}

// Constraint is one "subject to", with an instance for each repetition of its "for".
type Constraint struct {
	Line int
	// Conditions has each instance's condition, and Violations its [Graph.Violation].
	Conditions, Violations []Node
	// Indexes names those of the "for". IndexValues has their values, instance by instance.
	Indexes     []string
	IndexValues []float64
}

// Model is a problem, unrolled for some values of its parameters. It never changes once it is built.
type Model struct {
	*Graph
	// Unknowns are in the order of a state, whose length is Dimension.
	Unknowns  []Unknowns
	Dimension int
	// Energy is the objective, or minus the objective if Maximize is true.
	Energy      Node
	Maximize    bool
	Constraints []Constraint
	// Groups share out the constraints' instances that can fail. See [Model.GroupConstraints].
	Groups []Group
}

// Domains returns the domain of each entry of a state.
func (m *Model) Domains() []*Domain {
	domains := make([]*Domain, 0, m.Dimension)
	for i := range m.Unknowns {
		for range m.Unknowns[i].Count {
			domains = append(domains, &m.Unknowns[i].Domain)
		}
	}
	return domains
}

// Roots lists the energy, and then the violation of each group.
func (m *Model) Roots() []Node {
	roots := []Node{m.Energy}
	for _, group := range m.Groups {
		roots = append(roots, group.Violation)
	}
	return roots
}
