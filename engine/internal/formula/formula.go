// Package formula reads the formula language and lowers it to lane operations.
//
// Text passes through four stages: scan (characters to tokens), parse (tokens to a tree, with names resolved),
// [Formula.Check] (indexes and limits, for given parameter values) and [Formula.Lower].
// Every error is a [*fault.Error] with a span. docs/formulas.md describes the language.
package formula

import (
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/anneal/anneal/engine/internal/fault"
)

// Limits, each far above real use.
const (
	MaxLength      = 400_000 // characters
	MaxNesting     = 100     // brackets, signs and powers, counted through calls of defined functions
	MaxDefinitions = 1000
	MaxWork        = 1_000_000 // operations in one evaluation
	MaxCode        = 200_000   // lane instructions
	maxNameLength  = 64
)

// Scope lists the names that a formula may use without defining them.
type Scope struct {
	// Field is the scene field that errors name.
	Field string
	// Inputs are the names of the first coordinates.
	Inputs []string
	// Dimension, if it is not 0, provides n, x[i], x1 and x_1.
	Dimension int
	Params    []string
}

// Formula is a parsed formula.
type Formula struct {
	scope          Scope
	definitions    []*symbol
	energy         expr
	signature      *symbol // the name that the last line gives the energy, if any
	inputs, params []*symbol
	// indexesCoordinates is set by x1 or x[i], and usesDimension by n or len(x).
	indexesCoordinates, usesDimension bool
	// hasPlainE is set by the constant e, unless it is written as np.e is. hasPowerOfE is set by e^x.
	hasPlainE, hasPowerOfE bool
	hasInfinity            bool
	instructions           int
}

// Parse returns the formula or its first error. An unknown-name error also lists every undeclared name.
func Parse(text string, scope Scope) (*Formula, error) {
	if len(text) > MaxLength && utf8.RuneCountInString(text) > MaxLength {
		return nil, scope.fault(fault.Span{Line: 1, Column: 1}, fault.FormulaTooLong, fault.Args{"limit": MaxLength})
	}
	typed := source(text)
	tokens, err := scan(typed, scope)
	if err != nil {
		return nil, err
	}
	if tokens, err = separateEnergy(joinLines(tokens), typed, scope); err != nil {
		return nil, err
	}
	p := newParser(typed, tokens, scope)
	p.statements()
	if p.unknown != nil {
		// Declaring x turns an earlier x_i from a coordinate into a free name, which takes one more pass to find.
		if count := slices.Index(p.unknown.FreeNames, "x") + 1; count > 0 {
			p.unknown.FreeNames = p.unknown.FreeNames[:count]
			scope.Params = slices.Concat(scope.Params, p.unknown.FreeNames)
			if _, err := Parse(text, scope); err != nil {
				rest, _ := errors.AsType[*fault.Error](err)
				p.unknown.FreeNames = append(p.unknown.FreeNames, rest.FreeNames...)
			}
		}
		return nil, p.unknown
	}
	if p.err != nil {
		return nil, p.err
	}
	return p.formula, nil
}

// IsName reports whether a formula can refer to something by this name.
func IsName(name string) bool {
	if len(name) > utf8.UTFMax*maxNameLength {
		return false
	}
	tokens, err := scan(source(name), Scope{})
	return err == nil && tokens[0].kind == tokenName && tokens[0].text == name
}

// IsCoordinate reports whether the name already stands for a coordinate.
func (s Scope) IsCoordinate(name string) bool {
	_, numbered := s.numberedCoordinate(name)
	return numbered || slices.Contains(s.Inputs, name)
}

func (s Scope) fault(at fault.Span, code fault.Code, args fault.Args, readings ...fault.Reading) *fault.Error {
	return &fault.Error{Code: code, Args: args, Field: s.Field, Span: at, Readings: readings}
}

// UsedParams lists the parameters that the formula mentions.
func (f *Formula) UsedParams() []string {
	names := []string{}
	for _, param := range f.params {
		if param.used {
			names = append(names, param.name)
		}
	}
	return names
}

// HasInfinity reports whether the formula mentions the constant inf.
func (f *Formula) HasInfinity() bool { return f.hasInfinity }

// RemovableCoordinates lists the unused coordinates whose removal would not change the meaning of another name. It is
// empty if the formula indexes its coordinates or uses their number.
func (f *Formula) RemovableCoordinates() []int {
	if f.indexesCoordinates || f.usesDimension {
		return nil
	}
	// Above three dimensions, x, y and z stand for the first three by their position.
	byPosition := len(f.inputs) < f.scope.Dimension
	var unused []int
	for k := range f.scope.Dimension {
		if k >= len(f.inputs) || !f.inputs[k].used {
			unused = append(unused, k)
		} else if byPosition {
			unused = nil
		}
	}
	return unused
}

// List is the name and the length of a list.
type List struct {
	Name   string `json:"name"`
	Length int    `json:"length"`
}

// ListsReadToN returns the lists whose highest index read is n, in a formula that uses n. If such a list is longer than
// n, the dimension is probably too small. Call Check first.
func (f *Formula) ListsReadToN() []List {
	var lists []List
	for _, defined := range f.definitions {
		if f.usesDimension && defined.kind == symbolList && defined.lastRead == f.scope.Dimension {
			lists = append(lists, List{defined.name, len(defined.items)})
		}
	}
	return lists
}

// Instructions is the size of the formula's code. Call Check first.
func (f *Formula) Instructions() int { return f.instructions }
