package formula

import (
	"sync/atomic"

	"github.com/anneal/anneal/engine/internal/fault"
)

// expr is a node of the parsed tree. Runs of one precedence are flat, so depth follows only real nesting.
type expr interface{ span() fault.Span }

// node holds an expression's span in the source, for errors.
type node struct{ at fault.Span }

func (n node) span() fault.Span { return n.at }

type (
	number struct {
		node
		value float64
		text  string
	}
	// reference is a name that stands for one number.
	reference struct {
		node
		to *symbol
	}
	// quoted is a text, which only a drawing can use.
	quoted struct {
		node
		text string
	}
	// element is one entry of a list, of an array of unknowns or of the coordinates.
	element struct {
		node
		of      *symbol
		indexes []expr
	}
	// length is that along the index after the given ones, as in len(d[1]).
	length struct {
		node
		of      *symbol
		indexes []expr
	}
	// group is an expression in brackets.
	group struct {
		node
		inner expr
	}
	// prefix is "-" or "not" with its operand.
	prefix struct {
		node
		operator string
		operand  expr
	}
	// chain is operands with operators of one precedence between them.
	chain struct {
		node
		operands  []expr
		operators []string
	}
	power struct {
		node
		base, exponent expr
	}
	conditional struct {
		node
		condition, yes, no expr
	}
	builtinCall struct {
		node
		function *builtin
		args     []expr
	}
	definedCall struct {
		node
		function *symbol
		args     []expr
	}
	// reduction combines the values of body by "+", "*", "min", "max" or "alldifferent".
	reduction struct {
		loop
		operator string
		body     expr
	}
	// distinct is alldifferent of some values, or of all the entries of a list or array.
	distinct struct {
		node
		args []expr
		of   *symbol
	}
)

func (r *reduction) isSumOrProduct() bool { return r.operator == "+" || r.operator == "*" }

// loop runs through ranges, the last one fastest, and skips the values at which its filter is false.
type loop struct {
	node
	start  *token // the first of its span
	ranges []indexRange
	filter expr   // or nil
	text   string // as typed, for a constraint
}

// indexRange is the whole numbers from first to last.
type indexRange struct {
	index       *symbol
	first, last expr
}

// juxtaposed is the operator of an implicit product, such as 2x.
const juxtaposed = " "

var comparisons = []string{"<", "<=", ">", ">=", "==", "!="}

type symbolKind uint8

const (
	symbolConstant   symbolKind = iota
	symbolCoordinate            // identified by position, from 0
	symbolParam                 // identified by position, from 0
	symbolLocal                 // a function's argument or a reduction's index
	symbolUnknown               // a single one that a model declares
	symbolValue                 // defined as body
	symbolList                  // of items
	symbolArray                 // of unknowns
	symbolVector                // all the coordinates, as in x[i]
	symbolFunction              // of args, defined as body
)

// symbol is whatever a name stands for.
type symbol struct {
	kind     symbolKind
	name     string
	value    float64
	position int
	slot     int // numbers the symbols that take a value while a model is unrolled
	isIndex  bool
	// isText is true if its values are quoted texts, and isCondition if they are conditions.
	isText, isCondition bool
	used                bool
	firstUse            fault.Span // of a name that is not declared
	args                []*symbol
	body                expr
	nesting             int          // of a function's body
	items               []expr       // row by row
	shape               []int        // a list's length along each index. An array's are 0, since they depend on the parameters
	lastRead            atomic.Int64 // the highest index of a list that Check or Unroll has seen read
	table               []float64    // the items' values, if all are plain numbers
}

func (s *symbol) isNumber() bool { return s.kind <= symbolValue }

func (s *symbol) isDefinedNumber() bool { return s.kind == symbolValue && !s.isText }

// rank is the number of indexes that a list, an array or the coordinates take.
func (s *symbol) rank() int { return max(1, len(s.shape)) }

// isText reports whether an expression's value is a quoted text. Of several choices, the first decides.
func isText(e expr) bool {
	switch e := unwrap(e).(type) {
	case *quoted:
		return true
	case *conditional:
		return isText(e.yes)
	}
	source := sourceOf(e)
	return source != nil && source.isText
}

// statesCondition reports whether an expression is a condition, or takes its value from one.
func statesCondition(e expr) bool {
	switch e := unwrap(e).(type) {
	case *distinct:
		return true
	case *reduction:
		return e.operator == allDifferent
	case *conditional:
		return statesCondition(e.yes) || statesCondition(e.no)
	}
	source := sourceOf(e)
	return isCondition(e) || (source != nil && source.isCondition)
}

// sourceOf returns the symbol whose value an expression is, or nil.
func sourceOf(e expr) *symbol {
	switch e := unwrap(e).(type) {
	case *reference:
		return e.to
	case *element:
		return e.of
	case *definedCall:
		return e.function
	}
	return nil
}

func unwrap(e expr) expr {
	for {
		g, grouped := e.(*group)
		if !grouped {
			return e
		}
		e = g.inner
	}
}

// noteRead raises lastRead to an index. Several goroutines may unroll one parsed model at once.
func (s *symbol) noteRead(index int) {
	for last := s.lastRead.Load(); last < int64(index) && !s.lastRead.CompareAndSwap(last, int64(index)); {
		last = s.lastRead.Load()
	}
}
