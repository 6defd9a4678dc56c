package engine

var InspectAhead = (*LiveRun).inspectAhead
