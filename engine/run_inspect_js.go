package engine

// InspectAhead describes the move that a watched chain will make so many moves from now, counted from 1.
func (r *PageRun) InspectAhead(chain, moves int) (any, error) { return r.inspectAhead(chain, moves) }
