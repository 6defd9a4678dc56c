package sampler

import "math"

// MaxEntries bounds the length of a trace.
const MaxEntries = 250

// Entry averages one span of sweeps.
type Entry struct {
	// Sweep is the number of sweeps done at the end of the span.
	Sweep       int
	Temperature float64
	Tally
}

// spans divides a run's sweeps among the entries of its trace.
type spans struct{ sweeps, count int }

// divide prefers equal spans, if some count from MaxEntries/2 to MaxEntries divides the sweeps. Otherwise spans differ
// by at most one sweep.
func divide(sweeps int) spans {
	for count := min(sweeps, MaxEntries); count >= MaxEntries/2; count-- {
		if sweeps%count == 0 {
			return spans{sweeps, count}
		}
	}
	return spans{sweeps, min(sweeps, MaxEntries)}
}

// start is the number of sweeps before an entry's span.
func (s spans) start(entry int) int {
	return int(int64(entry) * int64(s.sweeps) / int64(max(1, s.count)))
}

func (l *Loop) sweepsToEntry() int {
	if len(l.trace) == l.spans.count {
		return math.MaxInt
	}
	return l.spanEnd - l.sweep
}

func (l *Loop) extendTrace() {
	if len(l.trace) == l.spans.count || l.sweep < l.spanEnd {
		return
	}
	l.trace = append(l.trace, Entry{Sweep: l.sweep, Temperature: l.meanTemperature, Tally: l.population.Tally()})
	l.meanTemperature, l.spanStart, l.spanEnd = 0, l.sweep, l.spans.start(len(l.trace)+1)
}
