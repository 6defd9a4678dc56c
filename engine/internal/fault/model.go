package fault

// Faults in the statements of a model.
var (
	NeedsWholeEngine  = Code{"needs-whole-engine", `"{word}" needs the whole engine, and this build has only plain formulas`}
	UnknownWithBounds = Code{"unknown-with-bounds", `a formula that declares unknowns has no other coordinates; remove "{field}" from the problem, or the "unknown" lines`}
	NothingToSolve    = Code{"nothing-to-solve", `there is nothing to solve for; add a line such as: unknown x in [0, 1]`}
	NoBounds          = Code{"no-bounds", `a formula needs "bounds", or a line that declares what to solve for, such as: unknown x in [0, 1]`}
	TwoObjectives     = Code{"two-objectives", `line {line} is the objective already; combine the two, or give this one a name (a = …)`}
	WhichObjective    = Code{"which-objective", `the objective could be "{last}" or "{earlier}"; put "minimize" before one of them`}
	OppositeGoals     = Code{"opposite-goals", `the formula says to minimize, but the problem's "maximize" is true; remove one of them`}
	BareCondition     = Code{"bare-condition", `this is a condition; put "subject to" before it, or write if(condition, 1, 0) to make it the objective`}
	NotCondition      = Code{"not-condition", `expected a condition, such as a + b <= 1`}
	NumberInCondition = Code{"number-in-condition", `each side of "and" or "or" must be a condition of its own, as in x <= 2 and y <= 2`}
	ChainOfUnequal    = Code{"chain-of-unequal", `a != b != c would let a equal c; write alldifferent(a, b, c), or a != b and b != c`}
	AmbiguousSign     = Code{"ambiguous-sign", `this line could go on with the constraint above, or begin anew; end the line above with ";" or with this sign`}
	AmbiguousExponent = Code{"ambiguous-exponent", `{text} could be one number, or have the unknown {name} in it; write * before {name}, or give the number as a product with 10^…`}
	DeclaredLater     = Code{"declared-later", `"{name}" is declared only on line {line}; move that line above this one`}
	ExpectedDomain    = Code{"expected-domain", `expected the values of an unknown: [0, 1], log[0.1, 10], 1..9, a set in braces, a list's name or permutation(9)`}
	EmptyRange        = Code{"empty-range", `this range is empty, since {low} is above {high}`}
	RangeNotWhole     = Code{"range-not-whole", `a..b takes whole numbers, not {value}; for any number between two ends write [a, b]`}
	PermutationShape  = Code{"permutation-shape", `a permutation of {count} needs one index with {count} values; write: unknown {name} in permutation({count})`}
	NotConstant       = Code{"not-constant", `a range, or the "if" after one, must not depend on an unknown`}
	OnlyInModel       = Code{"only-in-model", `"{name}" needs a formula with "unknown" or "subject to"`}
)

// Faults in lists, arrays and their indexes.
var (
	RaggedRows     = Code{"ragged-rows", `this row has {got} entries, but the first has {want}`}
	ExpectedRow    = Code{"expected-row", `expected a row in square brackets, like the others`}
	IndexCount     = Code{"index-count", `the number of indexes of "{name}" is {want}, not {got}`}
	TooManyIndexes = Code{"too-many-indexes", `there are more indexes than the limit of {limit}`}
	BadEntry       = Code{"bad-entry", `this index of "{name}" is {index}, but must be a whole number from {first} to {last}`}
	UnsafeIndex    = Code{"unsafe-index", `this index could be {index}, but "{name}" is numbered from {first} to {last}; narrow the unknowns, or use clamp or if`}
	IndexNotWhole  = Code{"index-not-whole", `this index of "{name}" could be a fraction or undefined; use whole unknowns, or floor or round`}
)

// Faults in a drawing.
var (
	ExpectedShape = Code{"expected-shape", `expected a shape: {shapes}`}
	UnclosedText  = Code{"unclosed-text", `this text has no closing quotation mark on its line`}
	TextAsNumber  = Code{"text-as-number", `expected a number; a text in quotes can only be a drawing's colour or label`}
	NumberAsText  = Code{"number-as-text", `expected a text in quotes, like the other choices here`}
	BadColour     = Code{"bad-colour", `"{text}" is not a colour; write "#rrggbb" or one of {colours}`}
)

// Limits of a model.
var (
	TooManyStatements = Code{"too-many-statements", `there are more constraints and drawings than the limit of {limit}; repeat one with "for"`}
	TooManyEntries    = Code{"too-many-model-unknowns", `the model has more unknowns than the limit of {limit}`}
	TooManyInstances  = Code{"too-many-constraints", `the constraints are repeated more often than the limit of {limit}`}
	TooManyShapes     = Code{"too-many-shapes", `the drawing has more shapes or texts than the limit of {limit}`}
	TooManyRepeats    = Code{"too-many-repeats", `the ranges run through more values than the limit of {limit}, counting those that an "if" leaves out`}
	TooManySteps      = Code{"too-many-steps", `writing out the model takes more than the limit of {limit} steps`}
	ModelTooLarge     = Code{"model-too-large", `written out, the model has more operations and operands than the limit of {limit}`}
)
