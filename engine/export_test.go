package engine

// The package's tests reach what only the site uses through these, since site_js.go is not compiled natively.

type (
	Inspection = inspection
	Flow       = flow
)

var (
	DecodeValue     = decode
	DescribeAndShow = describe
	Inspect         = (*LiveRun).inspect
	InspectAhead    = (*LiveRun).inspectAhead
	CountFlow       = (*LiveRun).countFlow
	FlowOf          = (*LiveRun).flow
	Temperatures    = (*LiveRun).temperatures
)
