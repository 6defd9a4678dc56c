package lane

// A Relay records a program that stops between some of its passes, to let Go code work on the memory.
type Relay struct {
	Builder
	stops []stop
}

type stop struct {
	passes int // those before it
	run    Runner
}

// InGo records Go code that runs once every lane has been through the passes so far.
func (r *Relay) InGo(run Runner) { r.stops = append(r.stops, stop{len(r.program.Passes), run}) }

// Prepare finishes the program, and returns a runner for its passes and the Go code among them.
func (r *Relay) Prepare(backend Backend) (*Program, Runner) {
	program := r.Finish()
	var legs []Runner
	prepared := 0
	prepareUpTo := func(end int) {
		if prepared < end {
			leg := *program
			leg.Passes, prepared = program.Passes[prepared:end], end
			legs = append(legs, backend(&leg))
		}
	}
	for _, stop := range r.stops {
		prepareUpTo(stop.passes)
		legs = append(legs, stop.run)
	}
	prepareUpTo(len(program.Passes))
	if len(legs) == 1 {
		return program, legs[0]
	}
	return program, func(m *Memory) {
		for _, leg := range legs {
			leg(m)
		}
	}
}
