package basin

import (
	"math"
	"slices"
	"sort"

	"github.com/anneal/anneal/engine/internal/numeric"
)

// bend looks for a way round the summits of the paths that still divide groups, shortest path first, and
// returns those that have one. A straight path between two points of a curved valley climbs its wall, and
// a short slide sideways undoes nearly all of that climb. It does not undo the climb to a pass.
func (s *survey) bend(paths []path) []path {
	const leftOfClimb = 0.02
	rounds := 20 + 20*len(s.Axes)
	paths = slices.DeleteFunc(paths, func(p path) bool { return p.summit == 0 || s.root(p.from) == s.root(p.to) })
	sort.SliceStable(paths, func(i, j int) bool { return paths[i].squaredLength < paths[j].squaredLength })
	if paths = paths[:min(len(paths), s.Budget/rounds)]; len(s.Axes) == 1 {
		return nil
	}

	slides := make([]slide, len(paths))
	for i, p := range paths {
		slides[i] = s.newSlide(p)
	}
	random, energies := numeric.NewSplitMix(0, numeric.ForPilot), make([]float64, len(paths))
	for range rounds {
		s.Energy.Map(energies, func(i int, state []float64) { slides[i].propose(s, random, state) })
		for i, energy := range energies {
			slides[i].decide(orWall(energy))
		}
	}

	var bent []path
	for i, p := range paths {
		ends := max(s.chains.Energies[p.from], s.chains.Energies[p.to])
		if left := slides[i].energy - ends; left <= s.Noise || (p.height <= math.MaxFloat64 && left <= leftOfClimb*(p.height-ends)) {
			p.height = ends
			bent = append(bent, p)
		}
	}
	return bent
}

// slide is a random descent from a path's summit, at right angles to the path. Offsets are in lengths of the path.
type slide struct {
	summit []float64
	// unit is, for each coordinate, the change that is as long as the path, and heading is the path's direction.
	unit, heading []float64
	offset, tried []float64
	step, energy  float64
	tooFar        bool
}

// farthest lets a slide reach the arc of a quarter circle, but not the wells at the other corners of a square.
const farthest = 0.25

func (s *survey) newSlide(p path) slide {
	n := len(s.Axes)
	d := slide{summit: make([]float64, n), offset: make([]float64, n), tried: make([]float64, n), step: farthest / 4, energy: p.height}
	s.along(p, p.summit, d.summit)
	length := math.Sqrt(p.squaredLength)
	for k, axis := range s.Axes {
		unit := length * axis.Width()
		if axis.Log {
			unit *= d.summit[k]
		}
		d.unit, d.heading = append(d.unit, unit), append(d.heading, (s.places[p.to*n+k]-s.places[p.from*n+k])/length)
	}
	return d
}

func (d *slide) propose(s *survey, random *numeric.SplitMix, state []float64) {
	forward, squared := 0.0, 0.0
	for k := range state {
		d.tried[k] = float64(d.step * float64(int32(random.Next())) * 0x1p-31)
		forward += float64(d.tried[k] * d.heading[k])
	}
	for k, axis := range s.Axes {
		d.tried[k] += d.offset[k] - float64(forward*d.heading[k])
		squared += float64(d.tried[k] * d.tried[k])
		state[k] = min(max(d.summit[k]+float64(d.tried[k]*d.unit[k]), axis.Low), axis.High)
	}
	d.tooFar = squared > farthest*farthest
}

// decide keeps about one try in four, by lengthening the step after a success and shortening it after a failure.
func (d *slide) decide(energy float64) {
	if energy < d.energy && !d.tooFar {
		copy(d.offset, d.tried)
		d.energy, d.step = energy, d.step*1.8
	} else {
		d.step *= 0.8
	}
}
