package formula

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/limit"
)

// Unrolled is a model, written out for some values of its parameters.
type Unrolled struct {
	*graph.Model
	// ConstraintTexts has each constraint as it was typed.
	ConstraintTexts []string
	// Defined has the node of each name in [Formula.Defined].
	Defined []graph.Node
	// Picture is nil if nothing is drawn. It has a graph of its own, so that drawing cannot change a run.
	Picture *Picture
	// Steps is the work that unrolling took.
	Steps int
}

// Unroll writes out the model. coordinates are the scope's, and nil if the formula declares its own unknowns.
func (m *Model) Unroll(params []float64, coordinates []graph.Unknowns) (*Unrolled, error) {
	u := m.newUnroller(params)
	model := &graph.Model{Graph: u.graph, Unknowns: u.declareAll(coordinates), Maximize: m.Maximizes()}
	if u.err != nil {
		return nil, u.err
	}
	model.Dimension = len(u.bounds.Domains)
	energy := u.value(m.energy)
	if model.Maximize {
		energy = u.apply(graph.Sum, constant(0), u.prefix("-", energy))
	}
	model.Energy = u.node(energy)

	unrolled, instances := &Unrolled{Model: model}, 0
	for _, c := range m.constraints {
		written := u.constraint(c, MaxInstances-instances)
		instances += len(written.Conditions)
		model.Constraints, unrolled.ConstraintTexts = append(model.Constraints, written), append(unrolled.ConstraintTexts, c.text)
	}
	if !u.addSteps(m.energy, 0) {
		return nil, u.err
	}
	model.GroupConstraints()
	unrolled.Defined = u.definitions()
	if u.err == nil && len(m.drawings) > 0 {
		painter := m.newUnroller(params)
		painter.declareAll(coordinates)
		painter.steps, painter.repeats = u.steps, u.repeats
		unrolled.Picture, u = painter.picture(), painter
	}
	unrolled.Steps = u.steps
	return unrolled, u.err
}

// definitions unrolls those that nothing has used, so that their errors are found too. It returns the defined numbers.
func (u *unroller) definitions() (numbers []graph.Node) {
	for _, defined := range u.Formula.definitions {
		if defined.isDefinedNumber() {
			numbers = append(numbers, u.node(u.defined(defined)))
		} else if defined.kind == symbolList && defined.table == nil && !defined.isText {
			u.numbersOf(defined.items[0], defined)
		}
	}
	return numbers
}

// refuseRepeats fails at once if a loop with no filter has more than most repetitions.
func (u *unroller) refuseRepeats(l *loop, most int, code fault.Code, limit int) {
	if l.filter == nil && u.countRepeats(l, 0, float64(most)) > float64(most) {
		u.fail(l, code, fault.Args{"limit": limit})
	}
}

func (u *unroller) constraint(c *constraint, most int) graph.Constraint {
	written := graph.Constraint{Line: c.line}
	for _, r := range c.over.ranges {
		written.Indexes = append(written.Indexes, r.index.name)
	}
	u.refuseRepeats(c.over, most, fault.TooManyInstances, MaxInstances)
	u.repeat(c.over, func() {
		if len(written.Conditions) == most {
			u.fail(c.over, fault.TooManyInstances, fault.Args{"limit": MaxInstances})
		}
		condition := u.node(u.value(c.condition))
		if u.joinsNumber(condition, 0) {
			u.fail(c.condition, fault.NumberInCondition, nil)
		}
		violation := u.violation(condition)
		written.Conditions, written.Violations = append(written.Conditions, condition), append(written.Violations, violation)
		for _, r := range c.over.ranges {
			written.IndexValues = append(written.IndexValues, u.bindings[r.index.slot].number)
		}
		// Grouping visits the parts of each instance, even if all instances share them.
		u.addSteps(c.condition, len(c.over.ranges)+len(u.graph.Args(violation)))
	})
	return written
}

// joinsNumber reports whether an "and" or an "or" has a part that is neither a condition nor always 0 or 1. Whoever
// writes "x and y <= 2" does not mean that x is other than 0. Deep parts are passed over, since definitions may share them.
func (u *unroller) joinsNumber(condition graph.Node, depth int) bool {
	const deepest = 1
	g := u.graph
	if op := g.Op(condition); (op != graph.And && op != graph.Or) || depth > deepest {
		return false
	}
	return slices.ContainsFunc(g.Args(condition), func(part graph.Node) bool {
		if g.Op(part).IsCondition() {
			return u.joinsNumber(part, depth+1)
		}
		bounds := u.bounds.Of(part)
		return !g.IsWhole(part) || bounds.Low < 0 || bounds.High > 1
	})
}

// declareAll makes the nodes of all the unknowns.
func (u *unroller) declareAll(coordinates []graph.Unknowns) []graph.Unknowns {
	if coordinates != nil {
		all := &array{shape: []int{u.scope.Dimension}, origin: []int{1}}
		for _, each := range coordinates {
			all.entries = append(all.entries, u.addUnknowns(each.Count, each.Domain)...)
		}
		u.bindings[u.slots].array = all
		return coordinates
	}
	var unknowns []graph.Unknowns
	var domain graph.Domain
	for i, d := range u.declarations {
		if i == 0 || d.domain != u.declarations[i-1].domain {
			domain = u.domain(d.domain)
		}
		declared := u.declare(d, domain)
		if u.err != nil {
			return nil
		}
		unknowns = append(unknowns, declared)
		entries := u.addUnknowns(declared.Count, domain)
		u.bindings[d.symbol.slot] = binding{entries[0].operand, true, &array{shape: declared.Shape, origin: declared.Origin, entries: entries}}
	}
	return unknowns
}

func (u *unroller) addUnknowns(count int, domain graph.Domain) []binding {
	entries := make([]binding, count)
	for i := range entries {
		entries[i] = binding{operand: operand{node: u.graph.Unknown(len(u.bounds.Domains), &domain)}, isSet: true}
		u.bounds.Domains = append(u.bounds.Domains, &domain)
	}
	return entries
}

func (u *unroller) declare(d *declaration, domain graph.Domain) graph.Unknowns {
	declared := graph.Unknowns{Name: d.symbol.name, First: len(u.bounds.Domains), Domain: domain}
	count := 1.0
	for _, ends := range d.indexes {
		first, last := u.wholeEnds(d, ends[0], ends[1])
		declared.Shape, declared.Origin = append(declared.Shape, int(last-first+1)), append(declared.Origin, int(first))
		count *= last - first + 1
	}
	if domain.Kind == graph.Permutation && d.indexes == nil {
		declared.Shape, declared.Origin, count = []int{int(domain.High)}, []int{1}, domain.High
	} else if domain.Kind == graph.Permutation && (len(d.indexes) > 1 || count != domain.High) {
		u.fail(d, fault.PermutationShape, fault.Args{"name": declared.Name, "count": domain.High})
	}
	if count > float64(MaxUnknowns-declared.First) {
		u.fail(d, fault.TooManyEntries, fault.Args{"limit": MaxUnknowns})
	}
	declared.Count = int(min(count, MaxUnknowns))
	// The graph reads a listed domain once for each entry.
	u.addSteps(d, declared.Count*len(domain.Values)/8)
	return declared
}

// bounded refuses a number that is undefined, or larger than size.
func (u *unroller) bounded(at expr, x, size float64) float64 {
	if math.IsNaN(x) {
		u.fail(at, fault.WantNumber, nil)
	} else if math.Abs(x) > size {
		u.fail(at, fault.OutOfRange, fault.Args{"value": x, "min": -size, "max": size})
	}
	return x + 0 // never -0
}

func (u *unroller) wholeNumber(e expr) float64 {
	x := u.bounded(e, u.constantValue(e), MaxWhole)
	if x != math.Floor(x) {
		u.fail(e, fault.RangeNotWhole, fault.Args{"value": x})
	}
	return x
}

func (u *unroller) wholeEnds(at, first, last expr) (low, high float64) {
	low, high = u.wholeNumber(first), u.wholeNumber(last)
	if u.checkOrder(at, low, high); u.err != nil {
		return 0, 0
	}
	return low, high
}

func (u *unroller) checkOrder(at expr, low, high float64) {
	if low > high {
		u.fail(at, fault.EmptyRange, fault.Args{"low": low, "high": high})
	}
}

func (u *unroller) domain(d *domain) graph.Domain {
	switch d.kind {
	case domainWhole:
		low, high := u.wholeEnds(d, d.values[0], d.values[1])
		return graph.Domain{Kind: graph.Whole, Low: low, High: high}
	case domainPermutation:
		count := u.bounded(d.values[0], u.constantValue(d.values[0]), MaxWhole)
		if count != math.Floor(count) {
			u.fail(d.values[0], fault.WantWhole, nil)
		}
		u.checkOrder(d, 1, count)
		return graph.Domain{Kind: graph.Permutation, Low: 1, High: count}
	}
	var values []float64
	for _, e := range d.values {
		values = append(values, u.bounded(e, u.constantValue(e), limit.Magnitude))
	}
	if d.list != nil {
		for _, entry := range u.numbersOf(d, d.list) {
			if !entry.isConstant() {
				u.fail(d, fault.NotConstant, nil)
			}
			values = append(values, u.bounded(d, entry.number, limit.Magnitude))
		}
	}
	if d.kind == domainListed {
		slices.Sort(values)
		values = slices.Compact(values)
		return graph.Domain{Kind: graph.Listed, Low: values[0], High: values[len(values)-1], Values: values}
	}
	if u.checkOrder(d, values[0], values[1]); d.kind == domainLog && values[0] <= 0 {
		u.fail(d, fault.LogNotPositive, fault.Args{"value": values[0]})
	}
	return graph.Domain{Kind: graph.Real, Low: values[0], High: values[1], Log: d.kind == domainLog}
}
