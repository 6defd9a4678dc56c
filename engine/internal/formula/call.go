package formula

import (
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// arguments reads expressions separated by commas, up to the bracket that closes open.
func (p *parser) arguments(open *token) []expr {
	var args []expr
	p.separated(open, func() { args = append(args, p.expression()) })
	return args
}

func (p *parser) separated(open *token, item func()) {
	p.enclosed(open, func() expr {
		for {
			item()
			if p.peek().is(",") && p.commaJoinsDigits() && isDigitGroup(p.ahead(1).text) {
				p.fail(p.peek().Span, fault.CommaInNumber, nil)
			}
			if !p.accept(",") || p.peek().is(closers[open.text]) {
				return nil
			}
		}
	})
}

// isDigitGroup reports whether a number has a leading zero, as the part after the comma in 1,000 or 0,05 does.
func isDigitGroup(text string) bool { return len(text) > 1 && text[0] == '0' && isDigit(rune(text[1])) }

func (p *parser) definedCall(name *token, function *symbol) expr {
	var args []expr
	if p.peek().is("(", "[") {
		args = p.arguments(p.next())
	}
	if len(args) != len(function.args) {
		names := make([]string, len(function.args))
		for i, arg := range function.args {
			names[i] = arg.name
		}
		usage := fault.Shorten(function.name + "(" + strings.Join(names, ", ") + ")")
		return p.fail(p.spanFrom(name), fault.WrongArguments, fault.Args{"usage": usage})
	}
	p.checkDepth(p.nesting+1+function.nesting, name.Span)
	return &definedCall{node{p.spanFrom(name)}, function, args}
}

func (p *parser) builtinCall(function *builtin) expr {
	name := p.next()
	if function.takes(1) && function.apply != nil {
		return p.unaryCall(name, function)
	}
	if !p.peek().is("(", "[") {
		return p.failOnUsage(name, function)
	}
	open := p.next()
	switch function.name {
	case "sum":
		return p.enclosed(open, func() expr { return p.reduction(name, "+", function.usage()) })
	case "prod":
		return p.enclosed(open, func() expr { return p.reduction(name, "*", function.usage()) })
	case "min", "max":
		if p.atRange(0) {
			return p.enclosed(open, func() expr { return p.reduction(name, function.name, function.name+"(i=1..n, value)") })
		}
	case "len":
		return p.enclosed(open, func() expr { return p.length(name, function) })
	}
	first := p.at
	args := p.arguments(open)
	switch {
	case !function.takes(len(args)):
		return p.failOnUsage(name, function)
	case name.text == "ATAN2" && p.err == nil:
		return p.failOnSpreadsheetAtan2(name, p.tokens[first:p.at-1])
	case function.name == "if":
		return &conditional{node{p.spanFrom(name)}, args[0], args[1], args[2]}
	case function.name == "pow":
		return p.newPower(name, args[0], args[1])
	}
	return &builtinCall{node{p.spanFrom(name)}, function, args}
}

func (p *parser) failOnUsage(name *token, function *builtin) expr {
	return p.fail(p.spanFrom(name), fault.WrongArguments, fault.Args{"usage": function.usage()})
}

// unaryCall parses a call with one argument, including the forms sin²(x), sin^2 x, cos 2πx and √x.
func (p *parser) unaryCall(name *token, function *builtin) expr {
	exponent := p.exponentOfFunction(name)
	var args []expr
	if p.peek().is("(", "[", "{") {
		args = p.arguments(p.next())
	} else if t := p.peek(); t.kind == tokenNumber || t.kind == tokenName || t.is("|") {
		args = []expr{p.nested(func() expr { return p.bareArgument(name) })}
	}
	if len(args) != 1 {
		return p.failOnUsage(name, function)
	}
	call := &builtinCall{node{p.spanFrom(name)}, function, args}
	if exponent == nil {
		return call
	}
	return &group{call.node, &power{call.node, call, exponent}}
}

func (p *parser) exponentOfFunction(name *token) expr {
	if p.peek().kind != tokenSuperscript && !p.accept("^") {
		return nil
	}
	t := p.next()
	switch {
	case t.is("-") || t.value < 0:
		return p.fail(t.Span, fault.AmbiguousInvert, fault.Args{"name": name.text})
	case t.kind != tokenNumber && t.kind != tokenSuperscript:
		return p.fail(t.Span, fault.AmbiguousPower, nil)
	}
	return &number{node{t.Span}, t.value, t.text}
}

// bareArgument parses an argument without brackets, and fails if its extent is ambiguous, as in sin x/2.
func (p *parser) bareArgument(name *token) expr {
	unclear := func() expr { return p.fail(name.Span, fault.AmbiguousArg, fault.Args{"name": name.text}) }
	if p.atFunction(0) || (p.peek().kind == tokenNumber && p.ahead(1).is("(")) {
		return unclear() // log 2(x) is more likely log2(x) than log(2x)
	}
	argument := p.chainOf(p.primary, func(expr) string {
		if t := p.peek(); !name.radical && t.kind == tokenName && !t.spaced && !p.atFunction(0) {
			return juxtaposed
		}
		return ""
	})
	t := p.peek()
	scales := t.is("/") || (t.is("*") && !p.atFunction(1))
	continues := t.is("^") || t.kind == tokenSuperscript || (p.atJuxtaposedFactor() && !p.atFunction(0))
	if continues || (scales && !name.radical) {
		return unclear()
	}
	return argument
}

func (p *parser) atFunction(distance int) bool {
	t := p.ahead(distance)
	return t.kind == tokenName && !t.splitName && p.lookup(t) == nil && findBuiltin(t.text) != nil
}

func (p *parser) length(name *token, function *builtin) expr {
	t := p.next()
	list := p.listNamed(t.text)
	if list == nil || t.kind != tokenName {
		return p.failOnUsage(name, function)
	}
	p.formula.usesDimension = p.formula.usesDimension || list == p.vector
	e := &length{node: node{t.Span}, of: list}
	if p.peek().is("[") {
		if e.indexes = p.indexes(list); len(e.indexes) >= list.rank() {
			return p.failOnUsage(name, function)
		}
	}
	return e
}
