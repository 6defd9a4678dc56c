package engine

import (
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/anneal/anneal/engine/internal/fault"
)

// checker keeps the first fault that it is told of, so that a list of rules reads as a list.
type checker struct{ err error }

func (c *checker) require(holds bool, field string, code fault.Code, args fault.Args) {
	if !holds && c.err == nil {
		c.err = fault.In(field, code, args)
	}
}

func isFinite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func (c *checker) finite(field string, x float64) {
	c.require(isFinite(x), field, fault.WantNumber, nil)
}

func (c *checker) within(field string, x, low, high float64) {
	c.finite(field, x)
	c.require(low <= x && x <= high, field, fault.OutOfRange, fault.Args{"value": x, "min": low, "max": high})
}

func (c *checker) whole(field string, n, low, high int) {
	c.within(field, float64(n), float64(low), float64(high))
}

func (c *checker) positive(field string, x float64) {
	c.finite(field, x)
	c.require(x > 0, field, fault.NotPositive, fault.Args{"value": x})
}

func (c *checker) notNegative(field string, x float64) {
	c.finite(field, x)
	c.require(x >= 0, field, fault.Negative, fault.Args{"value": x})
}

func (c *checker) rising(field string, low, high float64) {
	c.require(low < high, field, fault.NotRising, fault.Args{"low": low, "high": high})
}

// interval checks a range that has a width.
func (c *checker) interval(field string, ends [2]float64, logarithmic bool) {
	c.bounds(field, ends, logarithmic)
	c.rising(field, ends[0], ends[1])
}

// bounds checks a coordinate's range, whose ends may be equal.
func (c *checker) bounds(field string, ends [2]float64, logarithmic bool) {
	c.within(field, ends[0], -maxMagnitude, maxMagnitude)
	c.within(field, ends[1], -maxMagnitude, maxMagnitude)
	if ends[0] != ends[1] {
		c.rising(field, ends[0], ends[1])
	}
	c.require(!logarithmic || ends[0] > 0, field, fault.LogNotPositive, fault.Args{"value": ends[0]})
}

func (c *checker) length(field string, got, want int) {
	c.require(got == want, field, fault.WrongLength, fault.Args{"got": got, "want": want})
}

func (c *checker) lengthWithin(field string, got, least, most int) {
	c.require(least <= got && got <= most, field, fault.LengthRange, fault.Args{"got": got, "min": least, "max": most})
}

func (c *checker) text(field, text string, most int) {
	c.require(utf8.RuneCountInString(text) <= most, field, fault.TextTooLong, fault.Args{"limit": most})
}

// state checks that there is one finite number for each coordinate.
func (c *checker) state(field string, state []float64, dimension int) {
	c.length(field, len(state), dimension)
	for k, x := range state {
		if !isFinite(x) {
			c.finite(fault.Item(field, k), x)
			return
		}
	}
}

// indexes checks a list of distinct numbers below count.
func (c *checker) indexes(field string, indexes []int, count int) {
	for i := 0; i < len(indexes) && c.err == nil; i++ {
		c.whole(fault.Item(field, i), indexes[i], 0, count-1)
		c.require(!slices.Contains(indexes[:i], indexes[i]), field, fault.Repeated, fault.Args{"value": indexes[i]})
	}
}

// unused refuses a field that was given although the kind has no use for it.
func (c *checker) unused(field string, given bool, kind string) {
	c.require(!given, field, fault.NotForKind, fault.Args{"kind": kind})
}

// pickKind returns a table's row for a kind.
func pickKind[Row any](field, kind string, table map[string]Row) (Row, error) {
	row, found := table[kind]
	if !found {
		kinds := strings.Join(slices.Sorted(maps.Keys(table)), ", ")
		return row, fault.In(field, fault.UnknownKind, fault.Args{"kind": fault.Shorten(kind), "kinds": kinds})
	}
	return row, nil
}

// onlyFields refuses any field of a problem but its kind and those named.
func (c *checker) onlyFields(p Problem, used ...string) {
	for _, field := range p.fields() {
		c.unused("problem."+field.name, field.given && !slices.Contains(used, field.name), p.Kind)
	}
}

// continuous refuses a call or a method, by its name, unless the problem has real coordinates.
func (c *checker) continuous(field, name, kind string) {
	if hasDiscrete && kind != "formula" && kind != "function" {
		c.require(false, field, fault.NeedsCoordinates, fault.Args{"name": name, "kind": kind})
	}
}

// oneOf checks that a word is in a list.
func (c *checker) oneOf(field, word string, words []string) {
	args := fault.Args{"kind": fault.Shorten(word), "kinds": strings.Join(words, ", ")}
	c.require(slices.Contains(words, word), field, fault.UnknownKind, args)
}
