package sampler

import "slices"

// Loop runs a population through a schedule, which is simulated annealing when the temperature falls. The result never
// depends on how the sweeps are divided among calls to Advance.
//
// Kirkpatrick, Gelatt and Vecchi, "Optimization by simulated annealing", Science 220, 1983.
type Loop struct {
	// Temperature gives the temperature of each sweep. It may be replaced between calls.
	Temperature func(sweep int) float64

	population Population
	coupled    Coupled // the same population, or nil if its chains are independent
	shape      Shape
	spans      spans
	trace      []Entry
	trails     []*Trail
	path       *Path
	flow       *Flow
	burst      []float64 // a buffer of temperatures
	loopState
	checkpoints checkpoints
}

// loopState is the part of a [Loop] that a checkpoint copies by value.
type loopState struct {
	sweep              int
	lastTemperature    float64
	meanTemperature    float64 // over the current span so far
	spanStart, spanEnd int     // sweeps
	lastAdapted        int     // a sweep
	steadyAdapts       int     // adaptations since the temperature last changed
}

// New prepares a loop whose trace covers this many sweeps.
func New(population Population, shape Shape, sweeps int, temperature func(sweep int) float64) *Loop {
	coupled, _ := population.(Coupled)
	spans := divide(sweeps)
	return &Loop{
		Temperature: temperature, population: population, coupled: coupled, shape: shape, spans: spans,
		trace:     make([]Entry, 0, spans.count),
		loopState: loopState{lastTemperature: temperature(0), spanEnd: spans.start(1)},
	}
}

// Sweep is the number of sweeps done.
func (l *Loop) Sweep() int { return l.sweep }

// LastTemperature is that of the latest sweep, or of the first when none is done.
func (l *Loop) LastTemperature() float64 { return l.lastTemperature }

// Trace returns the entries for the spans that are complete.
func (l *Loop) Trace() []Entry { return slices.Clone(l.trace) }

// Advance does this many more sweeps.
func (l *Loop) Advance(sweeps int) {
	// Only the last moves can stay in a trail, so earlier ones are not read at all.
	recorded := 0
	if len(l.trails) > 0 {
		recorded = min(sweeps, l.trailSweeps())
	}
	for left := sweeps - recorded; left > 0; {
		left -= l.advanceUntraced(left)
	}
	if recorded < sweeps {
		l.RestartTrails()
	}
	for range recorded {
		l.doSweep(l.trails)
	}
}

// advanceUntraced does from 1 to limit sweeps without recording trails, and returns how many. It does several at once
// only if nothing has to read the chains between them.
func (l *Loop) advanceUntraced(limit int) int {
	count := min(limit, l.shape.Burst, l.sweepsToEntry(), l.sweepsToCheckpoint(), l.sweepsToPoint())
	if count < 2 || l.coupled != nil || l.flow != nil {
		l.doSweep(nil)
		return 1
	}
	l.burst = l.burst[:0]
	for i := range count {
		l.burst = append(l.burst, l.Temperature(l.sweep+i))
	}
	l.population.(Burster).Burst(l.burst)
	for _, temperature := range l.burst[:count-1] {
		l.countSweep(temperature)
	}
	l.finishSweep(l.burst[count-1])
	return count
}

func (l *Loop) doSweep(trails []*Trail) {
	temperature := l.Temperature(l.sweep)
	l.startSweep(l.shape.Parts, temperature, trails)
	l.finishSweep(temperature)
}

// startSweep makes the first steps of a sweep, which may be all of them.
func (l *Loop) startSweep(steps int, temperature float64, trails []*Trail) {
	if l.coupled != nil {
		l.mix(temperature, trails)
	}
	for part := range steps {
		l.population.Step(part, temperature)
		for _, trail := range trails {
			trail.record(l.population)
		}
		if l.flow != nil {
			l.flow.record(l.population, l.coupled)
		}
	}
}

// countSweep is all of finishSweep for a sweep after which nothing is due.
func (l *Loop) countSweep(temperature float64) {
	if temperature != l.lastTemperature {
		l.steadyAdapts = 0
	}
	l.lastTemperature = temperature
	l.sweep++
	// A running mean is exact for a steady temperature, and cannot overflow.
	l.meanTemperature += (temperature - l.meanTemperature) / float64(l.sweep-l.spanStart)
}

func (l *Loop) finishSweep(temperature float64) {
	l.countSweep(temperature)
	if l.shape.Adaptive {
		l.adapt()
	}
	l.extendTrace()
	l.extendPath()
	l.checkpoint()
}

// mix lets coupled chains interact. Its changes are not steps, so trails, the path and flow counts exclude them.
func (l *Loop) mix(temperature float64, trails []*Trail) {
	l.path.beforeMix(l.population)
	l.coupled.Mix(temperature)
	l.path.afterMix(l.population)
	for _, trail := range trails {
		trail.restartIfMoved(l.population)
	}
	if l.flow != nil {
		l.flow.locateAll(l.population)
	}
}

// EnergyChanged must follow a change to the energy function. It restarts trails, the path, flow counts and estimates.
func (l *Loop) EnergyChanged() {
	l.RestartTrails()
	l.restartPath()
	l.restartFlow()
	if l.coupled != nil {
		l.coupled.EnergyChanged()
	}
}

// The minimum sweeps between adaptations, and the minimum proposals per part from which to estimate an acceptance rate.
const (
	minWindow    = 2
	minProposals = 128
)

// adapt tunes the steps at fixed sweeps. A step that kept changing with the chains' history would bias them,
// so at a steady temperature it stops after a burn-in.
func (l *Loop) adapt() {
	const (
		burnIn        = 64  // adaptations
		windowDivisor = 128 // a window is at least the sweeps so far divided by this
	)
	window := max(minWindow, (minProposals+l.shape.Chains-1)/l.shape.Chains, l.sweep/windowDivisor)
	if l.steadyAdapts < burnIn && l.sweep-l.lastAdapted >= window {
		l.population.Adapt()
		l.lastAdapted = l.sweep
		l.steadyAdapts++
	}
}
