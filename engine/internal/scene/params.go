package scene

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/limit"
)

// DefaultNames are those of the first three coordinates or bits, unless a problem names its own.
var DefaultNames = []string{"x", "y", "z"}

// ParamNames are in the order in which a compiled formula takes their values.
func ParamNames(params map[string]Param) []string { return slices.Sorted(maps.Keys(params)) }

// ParamValues are in the order of [ParamNames].
func ParamValues(params map[string]Param) []float64 {
	var values []float64
	for _, name := range ParamNames(params) {
		values = append(values, params[name].Value)
	}
	return values
}

// CheckNames checks a problem's own names and its parameters, and returns what its formula may refer to.
func CheckNames(c *check.Checker, p Problem, dimension int) formula.Scope {
	scope := formula.Scope{Field: "problem.energy", Dimension: dimension, IsProblem: true, DimensionField: "bounds", Maximize: p.Maximize}
	if p.N != nil {
		scope.DimensionField = "n"
	}
	if p.Names == nil {
		scope.Inputs = DefaultNames[:min(len(DefaultNames), dimension)]
	} else {
		c.Length("problem.names", len(p.Names), dimension)
	}
	for k := 0; k < len(p.Names) && c.Err == nil; k++ {
		checkNewName(c, fault.Item("problem.names", k), p.Names[k], slices.Contains(scope.Inputs, p.Names[k]))
		scope.Inputs = append(scope.Inputs, p.Names[k])
	}

	c.LengthWithin("problem.params", len(p.Params), 0, limit.Params)
	scope.Params = ParamNames(p.Params)
	for i := 0; i < len(scope.Params) && c.Err == nil; i++ {
		name := scope.Params[i]
		checkNewName(c, paramField(name), name, scope.IsCoordinate(name))
		checkParam(c, paramField(name), p.Params[name])
	}
	return scope
}

// Skim says what the keywords of a problem's formula are, whether or not the problem is valid.
func Skim(p Problem) formula.Outline {
	return formula.Skim(p.Energy, CheckNames(new(check.Checker), p, max(0, Fill(&p.N, len(p.Bounds)))))
}

// CoordinateNames are a problem's own names, or else x, y, z up to three dimensions and x1, x2, … above.
func CoordinateNames(names []string, dimension int) []string {
	if names == nil && dimension <= len(DefaultNames) {
		names = slices.Clone(DefaultNames[:dimension])
	}
	for k := len(names); k < dimension; k++ {
		names = append(names, "x"+strconv.Itoa(k+1))
	}
	return names
}

func paramField(name string) string { return "problem.params." + fault.Shorten(name) }

func checkNewName(c *check.Checker, field, name string, taken bool) {
	args := fault.Args{"name": fault.Shorten(name)}
	c.Require(formula.IsName(name), field, fault.BadName, args)
	c.Require(!taken, field, fault.NameTaken, args)
}

func checkParam(c *check.Checker, field string, p Param) {
	low, high := Fill(&p.Min, -math.MaxFloat64), Fill(&p.Max, math.MaxFloat64)
	c.Finite(field+".min", low)
	c.Finite(field+".max", high)
	c.Rising(field+".max", low, high)
	c.Within(field+".value", p.Value, low, high)
	c.Positive(field+".step", Fill(&p.Step, 1))
}

// WithParamValues returns a problem with new values for some of its parameters, and the values of them all.
func WithParamValues(p Problem, values map[string]float64) (Problem, []float64, error) {
	p.Params = maps.Clone(p.Params)
	known := fault.Args{"fields": strings.Join(ParamNames(p.Params), ", ")}
	var c check.Checker
	for _, name := range slices.Sorted(maps.Keys(values)) {
		param, found := p.Params[name]
		param.Value = values[name]
		c.Require(found, paramField(name), fault.UnknownField, known)
		if checkParam(&c, paramField(name), param); c.Err != nil {
			return p, nil, c.Err
		}
		p.Params[name] = param
	}
	return p, ParamValues(p.Params), nil
}
