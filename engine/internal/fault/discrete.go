package fault

// Faults in a discrete problem.
var (
	NeedsCoordinates = Code{"needs-coordinates", `"{name}" needs real coordinates, which the kind "{kind}" does not have`}
	NotBit           = Code{"not-bit", `expected 0 or 1, not {value}`}
	NotInDomain      = Code{"not-in-domain", `{value} is not one of the values that "{name}" may take`}
	RepeatedValue    = Code{"repeated-value", `"{name}" is a permutation, but has {value} twice`}
	NoDefinedState   = Code{"no-defined-state", `the energy is undefined or infinite at all {tries} random states tried; give a start at which it is defined`}
)

// Faults in a problem's file.
var (
	UnknownFormat = Code{"unknown-format", `this is not a scene, nor a problem in any of these formats: {formats}`}
	NotUTF8       = Code{"not-utf8", `some characters cannot be read; save the file as text or CSV, in UTF-8`}
	UnclearMark   = Code{"unclear-mark", `it is unclear whether "{mark}" in {text} marks decimals or thousands; write all numbers like 1234.5, with commas between them`}
	DataTooLong   = Code{"data-too-long", `the data is longer than the limit of {limit} characters`}
)

// Faults in the file of a graph or a QUBO.
var (
	NoTerms         = Code{"no-terms", `there are no edges or terms here; expected rows such as "1 2 0.5"`}
	TooManySpins    = Code{"too-many-spins", `there are more vertices or variables than the limit of {limit}`}
	TooManyTerms    = Code{"too-many-terms", `there are more edges or terms than the limit of {limit}`}
	BadDeclaration  = Code{"bad-declaration", `expected a line such as "{usage}"`}
	TermCount       = Code{"term-count", `line {line} declares {want} rows, but there are {got}`}
	ProblemCount    = Code{"problem-count", `this line declares {want} problems, but there are {got}`}
	RowWidth        = Code{"term-width", `expected {want} values in this row, not {got}`}
	BadVertex       = Code{"bad-vertex", `"{text}" is not the number of a vertex or variable`}
	SimilarNames    = Code{"similar-names", `"{name}" and "{other}" look like one name; spell them alike, or make them differ more`}
	BadWeight       = Code{"bad-weight", `"{text}" is not a weight; expected a number no larger than {limit}`}
	NameLikeComment = Code{"name-like-comment", `a row that began with "{name}" would be a comment; rename it`}
	HeadingOrEdge   = Code{"heading-or-edge", `this could be a heading or an edge; use the heading "from to", in its place or above it`}
	RepeatedTerm    = Code{"repeated-term", `line {line} has this pair already; a .qubo file or a dictionary gives each once`}
	MatrixLabels    = Code{"matrix-labels", `this row is labelled "{name}", but its column is "{other}"; give rows and columns the same labels, in the same order`}
	WhichWeight     = Code{"which-weight", `several columns could hold the weights; name one of them "weight"`}
	SizesOrEdge     = Code{"sizes-or-edge", `this could be an edge, or declare {size} vertices and {count} edges; give every edge a weight, or begin with the heading "from to"`}
	SelfLoop        = Code{"self-loop", `this line joins {name} to itself, which suggests a QUBO and not a graph to cut; remove the line, or for a QUBO begin with the heading "i j w"`}
	BothWays        = Code{"both-ways", `this is the edge of line {line} again, and every edge is listed in both directions; list each once, or it would count twice`}
	MatrixOrList    = Code{"matrix-or-list", `this could be a 3 × 3 matrix or three terms; put a matrix in square brackets, or the heading "i j w" above a list`}
	NotSquare       = Code{"matrix-not-square", `a matrix of {rows} rows needs as many values in each, not {got}`}
	OpenMatrix      = Code{"matrix-open", `the matrix ends before its closing bracket`}
	AfterMatrix     = Code{"after-matrix", `expected nothing after the matrix, not "{text}"`}
)

// ExactBits withdraws the exact reference from a problem with too many states.
var ExactBits = Code{"exact-bits", `the exact reference lists every state of up to {limit} bits, and this problem has {size}`}

// These withdraw it from a model.
var (
	ExactStates     = Code{"exact-states", `the exact reference lists up to {limit} states, and this model has more`}
	ExactReal       = Code{"exact-real", `there is no exact reference for a model that has real unknowns among others, or more than two of them`}
	ExactNoFeasible = Code{"exact-no-feasible-state", `none of the {states} states meets every constraint, so there is no Boltzmann distribution`}
)
