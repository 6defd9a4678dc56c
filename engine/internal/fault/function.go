package fault

// Faults in a problem that is a Go function.
var (
	NoFunction = Code{"no-function", `the kind "function" is for Go programs, which must set Problem.Func; in JSON use the kind "formula"`}
)
