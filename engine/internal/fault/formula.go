package fault

// Faults in the text of a formula.
var (
	EmptyFormula    = Code{"empty-formula", `expected a formula, such as x^2`}
	BadCharacter    = Code{"bad-character", `"{text}" ({point}) has no meaning in a formula`}
	LaTeX           = Code{"latex", `LaTeX is translated only when pasted whole as an energy; here write it plainly, such as sqrt(x)/2`}
	Percent         = Code{"percent", `"%" differs between languages; write mod(a, b) for a remainder, or # for a comment`}
	DoubleSlash     = Code{"double-slash", `"//" differs between languages; write floor(a/b) to round down, or # for a comment`}
	Factorial       = Code{"factorial", `there is no factorial; for a whole k write prod(i=1..k, i)`}
	NumberTooLarge  = Code{"number-too-large", `{text} is too large; the largest number is about 1.8e308`}
	CommaInNumber   = Code{"comma-in-number", `this comma looks like part of a number; write 2.5 and 1000, or put a space after a comma that separates`}
	SpacedList      = Code{"spaced-list", `this could subtract or begin a new entry; put a comma before it or a space after it`}
	ExpectedValue   = Code{"expected-value", `expected a value, not "{found}"`}
	ValueAfter      = Code{"expected-value-after", `expected a value after "{after}"`}
	ExpectedClose   = Code{"expected-close", `expected "{close}" to close the "{open}" at {line}:{column}`}
	ExpectedToken   = Code{"expected-token", `expected "{token}", as in {usage}`}
	ExpectedOp      = Code{"expected-operator", `expected an operator such as "*" or "+" before "{found}"`}
	Unopened        = Code{"unopened", `"{found}" closes nothing`}
	Equation        = Code{"equation", `an energy is an expression, not an equation; "=" may only follow a new name`}
	NotDefinition   = Code{"not-definition", `only the last line is the energy; give this line a name (a = …) or end it with an operator`}
	ListLast        = Code{"list-last", `the last line is the energy, so it cannot be a list`}
	AmbiguousDivide = Code{"ambiguous-division", `a/bc could mean (a/b)*c or a/(b*c); add parentheses`}
	AmbiguousPower  = Code{"ambiguous-power", `it is unclear where the exponent ends; add parentheses`}
	AmbiguousArg    = Code{"ambiguous-argument", `it is unclear where the argument of "{name}" ends; put it in parentheses`}
	AmbiguousInvert = Code{"ambiguous-inverse", `a negative power of "{name}" could mean its inverse or its reciprocal; write asin(x) or 1/sin(x), for example`}
	AmbiguousIndex  = Code{"ambiguous-index", `this could be a coordinate or a product; write x[…] or x*(…)`}
	AmbiguousBars   = Code{"ambiguous-bars", `double bars have several meanings; write abs(…), hypot(…) or "or"`}
	AmbiguousFloor  = Code{"ambiguous-brackets", `square brackets here could round down or only group; write floor(…) or use parentheses`}
	AmbiguousCall   = Code{"ambiguous-call", `"{name}" is both a function and one of your names; rename yours`}
	AmbiguousLine   = Code{"ambiguous-line", `this line could be the energy, or go on with the definition of "{name}"; end the line above with ";" or with the minus`}
	AmbiguousName   = Code{"ambiguous-name", `"{name}" could be {letter} times {rest}, or the function {function}; write {letter}*{rest} or {function}`}
	AmbiguousLog    = Code{"ambiguous-log", `LOG has base 10 in a spreadsheet, and base e elsewhere; write log10 or ln`}
	AmbiguousAtan2  = Code{"ambiguous-atan2", `ATAN2 takes x first in a spreadsheet, and y first elsewhere; write atan2(y, x) in small letters`}
	AmbiguousBraces = Code{"ambiguous-braces", `a condition in braces could forbid the states that fail it, or multiply by 0 there; add if(condition, 0, inf), or use parentheses`}
	AmbiguousDashes = Code{"ambiguous-dashes", `"——" is what a Pinyin keyboard types for "_", but could be two minus signs; write "_" or "- -"`}
	AmbiguousComma  = Code{"ambiguous-comma", `"、" is what a Pinyin keyboard may type for "/", but could be a comma; write "/" or ","`}
	UnknownName     = Code{"unknown-name", `"{name}" is not a coordinate, a parameter or an earlier definition`}
	UnknownFunction = Code{"unknown-function", `there is no function "{name}"`}
	Redefined       = Code{"redefined", `"{name}" already has a meaning; choose another name`}
	SelfReference   = Code{"self-reference", `"{name}" cannot be defined by itself`}
	WrongArguments  = Code{"wrong-arguments", `expected {usage}`}
	NotList         = Code{"not-list", `"{name}" is not a list`}
	ListAsValue     = Code{"list-as-value", `"{name}" is a list; pick an entry, such as {name}[1]`}
	BadIndex        = Code{"bad-index", `there is no {name}[{index}]; entries are numbered from 1 to {count}`}
	MovingIndex     = Code{"moving-index", `an index or the range of a sum must not depend on the coordinates`}
	BadRange        = Code{"bad-range", `the ends of a range must be numbers between -1e15 and 1e15`}
	FormulaTooLong  = Code{"formula-too-long", `the formula is longer than the limit of {limit} characters`}
	NameTooLong     = Code{"name-too-long", `this name is longer than the limit of {limit} characters`}
	TooManyNames    = Code{"too-many-definitions", `there are more definitions than the limit of {limit}`}
	TooDeep         = Code{"too-deep", `the formula is nested deeper than the limit of {limit} levels`}
	TooMuchWork     = Code{"too-much-work", `one evaluation takes more than the limit of {limit} operations`}
	TooMuchCode     = Code{"too-much-code", `the formula compiles to more than the limit of {limit} instructions; write repeated terms as a sum over lists`}
)
