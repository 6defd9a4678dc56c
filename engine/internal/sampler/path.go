package sampler

import "slices"

// Bounds on a path: it has at most maxPathPoints, and fewer where their states would exceed maxPathNumbers.
const (
	maxPathPoints  = 2048
	maxPathNumbers = 16_384
)

// PathPoint is where a chain stood after a sweep.
type PathPoint struct {
	Sweep int
	// Temperature is the chain's own in that sweep, or in the first if none was done.
	Energy, Temperature float64
	// State is never written again, so copies of a path share it.
	State []float64
	// Replaced says that since the point before, the chain was overwritten by a copy of another.
	Replaced bool
}

// Path holds one chain's start, and its place at each multiple of Stride sweeps. Stride doubles whenever the points
// would be too many, so a path depends only on the sweeps done. It only reads the population.
type Path struct {
	Chain, Stride int
	Points        []PathPoint
	// replaced is the Replaced of the next point.
	replaced      bool
	before, after []float64 // buffers
}

// RecordPath records a chain's path from now on, and [Loop.Rewind] then leads to its earlier part. A chain that is
// already recorded keeps its path.
func (l *Loop) RecordPath(chain int) {
	if l.path == nil || l.path.Chain != chain {
		l.path = &Path{Chain: chain}
		l.restartPath()
	}
}

// DropPath stops the recording.
func (l *Loop) DropPath() { l.path = nil }

// Path returns a copy of the recorded path whose last point is the present, or nil if there is none.
func (l *Loop) Path() *Path {
	if l.path == nil {
		return nil
	}
	path := l.path.clone()
	if path.Points[len(path.Points)-1].Sweep < l.sweep {
		path.Points = append(path.Points, l.presentPoint())
	}
	return &path
}

// clone gives a path without points for nil.
func (p *Path) clone() Path {
	if p == nil {
		return Path{}
	}
	return Path{Chain: p.Chain, Stride: p.Stride, Points: slices.Clone(p.Points), replaced: p.replaced}
}

// isWhole reports whether this is a chain's path from the start of the run.
func (p *Path) isWhole(chain int) bool {
	return len(p.Points) > 0 && p.Chain == chain && p.Points[0].Sweep == 0
}

func (l *Loop) restartPath() {
	if l.path != nil {
		l.path = &Path{Chain: l.path.Chain, Stride: 1}
		l.path.Points = []PathPoint{l.presentPoint()}
	}
}

// restorePath takes a checkpoint's path, if that is the one being recorded.
func (l *Loop) restorePath(saved Path) {
	if l.path != nil && saved.isWhole(l.path.Chain) {
		l.path = new(saved.clone())
	} else {
		l.restartPath()
	}
}

func (l *Loop) presentPoint() PathPoint {
	chain, state := l.population.Chain(l.path.Chain, nil)
	temperature := l.lastTemperature
	if ladders, isTempered := l.population.(*Ladders); isTempered {
		temperature = ladders.temperatureOf(l.path.Chain)
	}
	return PathPoint{Sweep: l.sweep, Energy: chain.Energy, Temperature: temperature, State: state, Replaced: l.path.replaced}
}

// sweepsToPoint is how many sweeps may pass before the path reads its chain.
func (l *Loop) sweepsToPoint() int {
	if l.path == nil {
		return l.shape.Burst
	}
	return l.path.Stride - l.sweep%l.path.Stride
}

func (l *Loop) extendPath() {
	p := l.path
	if p == nil || l.sweep%p.Stride != 0 {
		return
	}
	p.Points, p.replaced = append(p.Points, l.presentPoint()), false
	if len(p.Points) > min(maxPathPoints, maxPathNumbers/len(p.Points[0].State)) {
		p.thin()
	}
}

// thin doubles the stride. A replacement before a dropped point passes to the next point.
func (p *Path) thin() {
	p.Stride *= 2
	kept := p.Points[:1]
	for _, point := range p.Points[1:] {
		p.replaced = p.replaced || point.Replaced
		if point.Sweep%p.Stride == 0 {
			point.Replaced, p.replaced = p.replaced, false
			kept = append(kept, point)
		}
	}
	p.Points = kept
}

// beforeMix and afterMix surround a [Coupled.Mix], and note whether it replaced the chain.
func (p *Path) beforeMix(population Population) {
	if p != nil {
		_, p.before = population.Chain(p.Chain, p.before[:0])
	}
}

func (p *Path) afterMix(population Population) {
	if p != nil {
		_, p.after = population.Chain(p.Chain, p.after[:0])
		p.replaced = p.replaced || !slices.Equal(p.before, p.after)
	}
}
