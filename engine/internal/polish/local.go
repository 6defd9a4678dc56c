package polish

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
)

// localProblem is a smooth problem that agrees with a model near one state. Its variables, its objective and its
// constraints are scaled so that their gradients have lengths of about 1.
type localProblem struct {
	*tape
	*meter
	start     []float64
	variables []variable
	// point has the value of each variable, in units of its scale.
	point       []float64
	objective   term
	constraints []constraint
	// held has the conditions whose branches are held, each with its value.
	held []condition
}

// variable is a real unknown, or a node that an epigraph has replaced.
type variable struct {
	node      graph.Node
	low, high float64
	// scale is a power of two, so that dividing by it is exact.
	scale float64
}

// term is a node's value times a weight.
type term struct {
	node   graph.Node
	weight float64
}

// constraint says that the sum of two terms is at most 0, or else equal to 0.
type constraint struct {
	terms      [2]term
	isEquality bool
	multiplier float64
}

func atMost(low, high graph.Node) constraint { return constraint{terms: [2]term{{low, 1}, {high, -1}}} }

func (t *tape) valueOf(c *constraint) float64 {
	a, b := c.terms[0], c.terms[1]
	return float64(a.weight*t.values[a.node]) + float64(b.weight*t.values[b.node])
}

// newLocalProblem is given the value of every node at the state. See [localProblem.holdBranches] for the option.
func newLocalProblem(m *graph.Model, state, values []float64, holdsBranches bool, spent *meter) *localProblem {
	p := &localProblem{meter: spent, start: state, objective: term{m.Energy, 1}, constraints: nearestConstraints(m, values)}
	roots := []graph.Node{m.Energy}
	for _, c := range p.constraints {
		roots = append(roots, c.terms[0].node, c.terms[1].node)
	}
	p.tape = newTape(m.Graph, roots, values)
	const setupPasses = 4
	p.workLeft -= setupPasses*p.work + m.Len()

	domains, scales := m.Domains(), unknownScales(m, state)
	for _, n := range m.Cone(roots...) {
		if m.Op(n) != graph.Unknown {
			continue
		}
		if k := m.Position(n); isFreeReal(domains[k]) {
			p.addVariable(n, domains[k].Low, domains[k].High, scales[k])
		}
	}
	if holdsBranches {
		p.holdBranches()
	}
	p.takeEpigraphs()
	p.normalise()
	return p
}

// unknownScales gives the entries of an array one scale: their size, but at least 1 and at most their range.
// A logarithmic unknown's is its own size.
func unknownScales(m *graph.Model, state []float64) []float64 {
	scales := slices.Clone(state)
	for _, u := range m.Unknowns {
		if u.Domain.Log {
			continue
		}
		entries := scales[u.First : u.First+u.Count]
		size := max(1, slices.Max(entries), -slices.Min(entries))
		for k := range entries {
			entries[k] = min(size, u.Domain.High-u.Domain.Low)
		}
	}
	return scales
}

func (p *localProblem) addVariable(n graph.Node, low, high, scale float64) {
	_, exponent := math.Frexp(scale)
	scale = math.Ldexp(1, exponent-1)
	p.variables = append(p.variables, variable{node: n, low: low / scale, high: high / scale, scale: scale})
	p.point = append(p.point, p.values[n]/scale)
}

// moveTo evaluates the tape at a point.
func (p *localProblem) moveTo(point []float64) {
	const perConstraint = 2
	p.workLeft -= p.work + len(p.variables) + perConstraint*len(p.constraints)
	p.evaluations += 2
	for i, v := range p.variables {
		p.values[v.node] = point[i] * v.scale
	}
	p.forward()
}

// state is the model's at the current point.
func (p *localProblem) state() []float64 {
	state := slices.Clone(p.start)
	for i, v := range p.variables {
		if p.graph.Op(v.node) == graph.Unknown {
			state[p.graph.Position(v.node)] = p.point[i] * v.scale
		}
	}
	return state
}
