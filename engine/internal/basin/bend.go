package basin

import (
	"math"
	"slices"
	"sort"

	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/walk"
)

// bend looks for a way round the summits of these paths, shortest path first, and
// returns those that have one. A straight path between two points of a curved valley climbs its wall, and
// a short slide sideways undoes nearly all of that climb. It does not undo the climb to a pass.
func (s *survey) bend(paths []path) []path {
	if len(walk.Free(s.Axes)) == 1 {
		return nil
	}
	paths = slices.DeleteFunc(paths, func(p path) bool { return p.summit == 0 })
	sort.SliceStable(paths, func(i, j int) bool { return paths[i].squaredLength < paths[j].squaredLength })

	const together = 128
	mostTries := 40 + 30*len(s.Axes)
	var slides, arrived []*slide
	for s.Budget > 0 && len(paths)+len(slides) > 0 {
		for ; len(paths) > 0 && len(slides) < min(together, s.Budget/mostTries+1); paths = paths[1:] {
			slides = append(slides, s.newSlide(paths[0]))
		}
		energies, going := make([]float64, len(slides)), slides[:0]
		s.Energy.Map(energies, func(i int, state []float64) { slides[i].propose(s.Axes, s.random, state) })
		for i, d := range slides {
			const leftOfClimb = 0.02
			if d.decide(orWall(energies[i])); s.isLowered(d.path, d.energy, leftOfClimb) {
				arrived = append(arrived, d)
			} else if d.tries < mostTries {
				going = append(going, d)
			}
		}
		slides, s.Budget = going, s.Budget-len(energies)
	}
	return s.confirm(arrived)
}

// isLowered holds if an energy keeps at most this share of a path's climb above its ends.
func (s *survey) isLowered(p path, energy, share float64) bool {
	climb := p.height - s.higherEnd(p)
	return energy-s.higherEnd(p) <= s.Noise || (climb <= math.MaxFloat64 && energy-s.higherEnd(p) <= share*climb)
}

// confirm returns the paths whose two legs, by way of where the slide ended, are both lower than the path was.
// A slide that only fell into the well at one end leaves the whole barrier on the other leg.
func (s *survey) confirm(slides []*slide) []path {
	const leftOfClimb, each = 0.8, 2 * len(stops)
	energies := make([]float64, len(slides)*each)
	s.Energy.Map(energies, func(i int, state []float64) {
		d := slides[i/each]
		end, _ := s.chains.At([...]int{d.from, d.to}[i%2])
		interpolate(end, d.lowest, stops[i%each/2], state)
	})
	var bent []path
	for i, d := range slides {
		if s.isLowered(d.path, orWall(slices.Max(energies[i*each:][:each])), leftOfClimb) {
			d.height = s.higherEnd(d.path)
			bent = append(bent, d.path)
		}
	}
	return bent
}

// slide is a random descent from a path's summit, at right angles to the path. Offsets are in lengths of the path.
type slide struct {
	path
	// top is the summit's state, and lowest and latest are the best and the last that were tried.
	top, lowest, latest []float64
	// unit is, for each coordinate, the change that is as long as the path, and heading is the path's direction.
	unit, heading []float64
	offset, tried []float64
	step, energy  float64
	tries         int
	tooFar        bool
}

// farthest lets a slide reach the arc of a quarter circle, but not the wells at the other corners of a square.
const farthest = 0.25

func (s *survey) newSlide(p path) *slide {
	n, length := len(s.Axes), math.Sqrt(p.squaredLength)
	state := func() []float64 { return make([]float64, n) }
	// The shorter a chord, the closer it stays to its arc.
	d := &slide{
		path: p, top: state(), lowest: state(), latest: state(), offset: state(), tried: state(),
		step: min(farthest/4, length), energy: p.height,
	}
	s.along(p, p.summit, d.top)
	copy(d.lowest, d.top)
	for k, axis := range s.Axes {
		unit := length * axis.Width()
		if axis.Log {
			unit *= d.top[k]
		}
		d.unit, d.heading = append(d.unit, unit), append(d.heading, (s.places[p.to*n+k]-s.places[p.from*n+k])/length)
	}
	return d
}

func (d *slide) propose(axes []walk.Axis, random *numeric.SplitMix, state []float64) {
	forward, squared := 0.0, 0.0
	for k := range state {
		d.tried[k] = float64(d.step * float64(int32(random.Next())) * 0x1p-31)
		forward += float64(d.tried[k] * d.heading[k])
	}
	for k, axis := range axes {
		d.tried[k] += d.offset[k] - float64(forward*d.heading[k])
		squared += float64(d.tried[k] * d.tried[k])
		state[k] = min(max(d.top[k]+float64(d.tried[k]*d.unit[k]), axis.Low), axis.High)
	}
	copy(d.latest, state)
	d.tries++
	d.tooFar = squared > farthest*farthest
}

// decide keeps about one try in four, by lengthening the step after a success and shortening it after a failure.
func (d *slide) decide(energy float64) {
	if energy < d.energy && !d.tooFar {
		copy(d.offset, d.tried)
		copy(d.lowest, d.latest)
		d.energy, d.step = energy, d.step*1.8
	} else {
		d.step *= 0.8
	}
}
