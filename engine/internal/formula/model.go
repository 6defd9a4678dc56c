package formula

import (
	"cmp"
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// Limits on a model. docs/limits.md explains them.
const (
	MaxStatements = 5000       // constraints and drawings, as typed
	MaxUnknowns   = 10_000     // with each entry of an array counted
	MaxInstances  = 500_000    // of constraints
	MaxShapes     = 40_000     // and as many texts
	MaxRepeats    = 5_000_000  // values that ranges run through
	MaxSteps      = 50_000_000 // expressions visited while unrolling
	MaxGraphSize  = 10_000_000 // nodes and their arguments
	MaxWhole      = 1e9        // the size of a whole unknown, or of an array's index
)

// Model is a parsed formula that may have unknowns of its own, constraints and drawings. Only [ParseModel] and these
// methods refer to the code for them, which keeps it out of the build that a page loads first.
type Model struct {
	*Formula
	declarations []*declaration
	constraints  []*constraint
	drawings     []*drawing
}

// declaration is one name of an "unknown" line.
type declaration struct {
	node
	symbol *symbol
	// indexes has the ends of each index, as typed. A permutation needs none.
	indexes [][2]expr
	domain  *domain
}

type domainKind uint8

const (
	domainReal        domainKind = iota // from values[0] to values[1]
	domainLog                           // the same
	domainWhole                         // the same
	domainListed                        // values, or the entries of list
	domainPermutation                   // of 1 to values[0]
)

type domain struct {
	node
	kind   domainKind
	values []expr
	list   *symbol
}

type constraint struct {
	condition expr
	over      *loop
	line      int
	text      string
}

type drawing struct {
	node
	shape *shape
	// place has the numbers that the shape begins with. label and colour may be nil.
	place         []expr
	label, colour expr
	colourText    string
	over          *loop
}

// ParseModel is like [Parse], and also reads "unknown", "subject to" and "draw".
func ParseModel(text string, scope Scope) (*Model, error) {
	s, err := scanText(text, scope)
	if err != nil {
		return nil, err
	}
	m := &Model{}
	if !slices.ContainsFunc(s.marked, (*token).isOfModel) {
		m.Formula, err = s.plain()
		return m, err
	}
	if m.Formula = s.withWordsAsNames(); m.Formula != nil {
		return m, nil
	}
	at := slices.IndexFunc(s.marked, func(t *token) bool { return t.isKeyword(wordUnknown) })
	if at >= 0 && scope.Dimension > 0 {
		return nil, scope.fault(s.marked[at].Span, fault.UnknownWithBounds, fault.Args{"field": scope.DimensionField})
	} else if at < 0 && scope.Dimension == 0 {
		return nil, scope.fault(fault.Span{Line: 1, Column: 1}, fault.NothingToSolve, nil)
	}
	tokens, err := layOut(s.marked, scope)
	if err != nil {
		return nil, err
	}
	if m.Formula, err = s.parse(tokens, func(p *parser) { (&modelParser{p, m}).statement() }); err != nil {
		return nil, err
	}
	return m, cmp.Or(m.refuseUnclearEnergy(), m.refuseUnclearExponents(tokens))
}

// refuseUnclearExponents catches the 6e+7 in 5d+6e+7f, once e is an unknown. Nobody writes 1e for e, so 1e-3 is a number.
func (m *Model) refuseUnclearExponents(tokens []*token) error {
	for _, d := range m.declarations {
		if d.symbol.kind != symbolUnknown || !strings.EqualFold(d.symbol.name, "e") {
			continue
		}
		for _, t := range tokens {
			factor, exponent, _ := strings.Cut(t.text, d.symbol.name)
			isLater := t.Line > d.domain.at.Line || (t.Line == d.domain.at.Line && t.Column > d.domain.at.Column+d.domain.at.Length)
			if t.kind == tokenNumber && isLater && factor != "1" && strings.ContainsAny(exponent, "+-") {
				return m.scope.fault(t.Span, fault.AmbiguousExponent, fault.Args{"text": fault.Shorten(t.text), "name": d.symbol.name})
			}
		}
	}
	return nil
}

// refuseUnclearEnergy catches a last definition that serves a constraint or a drawing, when an earlier one serves
// nothing and so is as likely to be meant as the energy.
func (m *Model) refuseUnclearEnergy() error {
	unused := slices.IndexFunc(m.definitions, func(s *symbol) bool { return !s.used && s.body != nil && !s.isText })
	if m.goal != "" || m.signature == nil || !m.signature.used || unused < 0 {
		return nil
	}
	return m.scope.fault(m.energy.span(), fault.WhichObjective, fault.Args{"last": m.signature.name, "earlier": m.definitions[unused].name})
}

// OnlyDraws reports whether the formula has neither unknowns of its own nor constraints, so that it can be lowered as
// a plain one.
func (m *Model) OnlyDraws() bool { return len(m.declarations)+len(m.constraints) == 0 }

// ParseWithoutDrawings returns the plain formula that is left of one which [Model.OnlyDraws].
func ParseWithoutDrawings(text string, scope Scope) (*Formula, error) {
	m, err := ParseModel(text, scope)
	if err != nil {
		return nil, err
	} else if !m.OnlyDraws() {
		return Parse(text, scope)
	}
	return m.Formula, nil
}
