package interval

import (
	"math"

	"github.com/anneal/anneal/engine/internal/formula"
)

var unary = map[string]func(Bound) Bound{
	"-": negate, "not": not, "truth": truth, "abs": absolute,
	"sin": sin, "cos": cos, "asin": asin, "acos": acos, "atan": atan,
	"tan":  func(a Bound) Bound { return divide(sin(a), cos(a)) },
	"cot":  func(a Bound) Bound { return divide(cos(a), sin(a)) },
	"sec":  func(a Bound) Bound { return divide(constant(1), cos(a)) },
	"csc":  func(a Bound) Bound { return divide(constant(1), sin(a)) },
	"sinh": sinh, "cosh": cosh, "tanh": tanh, "asinh": asinh, "acosh": acosh, "atanh": atanh,
	"exp": exp, "expm1": expm1, "log": log, "log1p": log1p, "sqrt": sqrt, "cbrt": cbrt, "erf": erf,
	"log2":  func(a Bound) Bound { return logTimes(a, math.Log2E) },
	"log10": func(a Bound) Bound { return logTimes(a, math.Log10E) },
	"floor": floor, "ceil": rounding(math.Ceil), "round": rounding(math.Round), "trunc": rounding(math.Trunc),
	"sign": rounding(sign),
}

var binary = map[string]func(a, b Bound) Bound{
	"+": add, "-": subtract, "*": multiply, "/": divide, "^": power, "pow": power,
	"min": minimum, "max": maximum, "hypot": hypot, "atan2": atan2, "mod": mod,
	"<": less, "<=": lessEq, "==": equal, "!=": unequal,
	">":  func(a, b Bound) Bound { return less(b, a) },
	">=": func(a, b Bound) Bound { return lessEq(b, a) },
}

var ternary = map[string]func(a, b, c Bound) Bound{
	"if":    choose,
	"clamp": func(x, low, high Bound) Bound { return minimum(maximum(x, low), high) },
}

// survivesNaN lists the operations that can give a number when an argument is NaN. No other is shown one.
var survivesNaN = map[string]bool{
	"not": true, "truth": true, "if": true, "^": true, "pow": true,
	"<": true, "<=": true, ">": true, ">=": true, "==": true, "!=": true,
}

func logTimes(a Bound, factor float64) Bound {
	if a = log(a); a.IsEmpty() {
		return undefined
	}
	return multiply(a, constant(factor))
}

// Program bounds one formula. It is not safe for concurrent use.
type Program struct {
	inputs     [2]Bound
	operations []operation
	result     *Bound
}

// operation has one of its three functions.
type operation struct {
	unary       func(a Bound) Bound
	binary      func(a, b Bound) Bound
	ternary     func(a, b, c Bound) Bound
	args        []*Bound
	result      *Bound
	survivesNaN bool
}

// Compile prepares a formula in at most two coordinates, or its negative. The parameters must have passed its check.
func Compile(f *formula.Formula, params []float64, negated bool) *Program {
	steps, result := f.Tape(params)
	if negated {
		steps, result = append(steps, formula.Step{Name: "-", Args: []int{result}}), len(steps)
	}
	p := new(Program)
	values := make([]*Bound, len(steps))
	for i, step := range steps {
		switch step.Name {
		case "number":
			values[i] = new(constant(step.Value))
		case "coordinate":
			values[i] = &p.inputs[int(step.Value)]
		default:
			values[i] = new(Bound)
			op := operation{
				unary: unary[step.Name], binary: binary[step.Name], ternary: ternary[step.Name],
				result: values[i], survivesNaN: survivesNaN[step.Name],
			}
			for _, arg := range step.Args {
				op.args = append(op.args, values[arg])
			}
			p.operations = append(p.operations, op)
		}
	}
	p.result = values[result]
	return p
}

// Over bounds the formula, given a [Coordinate] for each of its inputs.
func (p *Program) Over(inputs [2]Bound) Bound {
	p.inputs = inputs
	for i := range p.operations {
		p.operations[i].run()
	}
	return *p.result
}

func (op *operation) run() {
	for _, arg := range op.args {
		if arg.IsEmpty() && !op.survivesNaN {
			*op.result = undefined
			return
		}
	}
	switch args := op.args; len(args) {
	case 1:
		*op.result = op.unary(*args[0])
	case 2:
		*op.result = op.binary(*args[0], *args[1])
	default:
		*op.result = op.ternary(*args[0], *args[1], *args[2])
	}
}
