package engine

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// onlyFields refuses any field of a problem but its kind and those named.
func (c *checker) onlyFields(p Problem, used ...string) {
	for _, field := range [...]struct {
		name  string
		given bool
	}{
		{"energy", p.Energy != ""}, {"func", p.Func != nil}, {"bounds", p.Bounds != nil}, {"params", len(p.Params) > 0},
		{"names", p.Names != nil}, {"maximize", p.Maximize}, {"log", p.Log != nil}, {"n", p.N != nil},
		{"size", p.Size != nil}, {"coupling", p.Coupling != nil}, {"field", p.Field != nil}, {"data", p.Data != ""},
	} {
		c.unused("problem."+field.name, field.given && !slices.Contains(used, field.name), p.Kind)
	}
}

// continuous refuses a call or a method, by its name, unless the problem has real coordinates.
func (c *checker) continuous(field, name, kind string) {
	if hasDiscrete && kind != "formula" && kind != "function" {
		c.require(false, field, fault.NeedsCoordinates, fault.Args{"name": name, "kind": kind})
	}
}
