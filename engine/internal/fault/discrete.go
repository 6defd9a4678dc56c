package fault

// Faults in a discrete problem.
var (
	NeedsCoordinates = Code{"needs-coordinates", `"{name}" needs real coordinates, which the kind "{kind}" does not have`}
	NotBit           = Code{"not-bit", `expected 0 or 1, not {value}`}
	NoDefinedState   = Code{"no-defined-state", `the energy is undefined or infinite at all {tries} random states tried; give a start at which it is defined`}
)

// Faults in a problem's file.
var (
	UnknownFormat   = Code{"unknown-format", `this is not a scene, nor a problem in any of these formats: {formats}`}
	AmbiguousFormat = Code{"ambiguous-format", `this could be a problem of any of the kinds {kinds}; choose the kind, or end the file's name with one of {endings}`}
	DataTooLong     = Code{"data-too-long", `the data is longer than the limit of {limit} characters`}
)

// AtLine reports a fault on one line of a problem's data, counted from 1.
func AtLine(line int, code Code, args Args) error {
	return &Error{Code: code, Args: args, Field: "problem.data", Span: Span{Line: line}}
}
