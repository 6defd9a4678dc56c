package basin

import (
	"math"
	"slices"
)

// path joins two chains.
type path struct {
	from, to int
	// squaredLength is in fractions of the axes.
	squaredLength float64
	// height is the highest energy seen on it, its ends included, and summit is how far along that was.
	height, summit float64
}

func (s *survey) between(from, to int) path {
	n := len(s.Axes)
	return path{from: from, to: to, squaredLength: squaredDistance(s.places[from*n:][:n], s.places[to*n:])}
}

func squaredDistance(a, b []float64) (sum float64) {
	for k, x := range a {
		sum += float64((x - b[k]) * (x - b[k]))
	}
	return sum
}

// connect returns short paths that join some chains. Those of a cold run lie in a few tight heaps,
// and joining each to its heap first saves comparing every pair.
func (s *survey) connect(chains []int) []path {
	const tight, mostHeaps = 1e-4, 32
	var paths []path
	var rest []int
	for _, chain := range chains {
		heaps := rest[:min(len(rest), mostHeaps)]
		if i := slices.IndexFunc(heaps, func(heap int) bool { return s.between(heap, chain).squaredLength < tight*tight }); i >= 0 {
			paths = append(paths, s.between(heaps[i], chain))
		} else {
			rest = append(rest, chain)
		}
	}
	return append(paths, s.spanningTree(rest)...)
}

// spanningTree is the shortest set of paths that joins some chains, by Prim's algorithm.
func (s *survey) spanningTree(chains []int) []path {
	var tree []path
	for _, chain := range chains[1:] {
		tree = append(tree, path{to: chain, squaredLength: math.Inf(1)})
	}
	n, joined := len(s.Axes), chains[0]
	for waiting := tree; len(waiting) > 0; waiting = waiting[1:] {
		shortest, place := &waiting[0], s.places[joined*n:][:n]
		for i := range waiting {
			p := &waiting[i]
			if squared := squaredDistance(place, s.places[p.to*n:]); squared < p.squaredLength {
				p.from, p.squaredLength = joined, squared
			}
			if p.squaredLength < shortest.squaredLength {
				shortest = p
			}
		}
		waiting[0], *shortest = *shortest, waiting[0]
		joined = waiting[0].to
	}
	return tree
}

// descents joins the bottom of each group to the nearest chain that is lower by more than the noise.
// Where there is none, the path ends where it began.
func (s *survey) descents() []path {
	var paths []path
	for _, basin := range s.basins() {
		nearest := path{from: basin.Lowest, to: basin.Lowest, squaredLength: math.Inf(1)}
		for chain, energy := range s.chains.Energies {
			if s.chains.Energies[basin.Lowest]-energy <= s.Noise {
				continue
			}
			if p := s.between(basin.Lowest, chain); p.squaredLength < nearest.squaredLength {
				nearest = p
			}
		}
		paths = append(paths, nearest)
	}
	return paths
}

// shortcuts joins the bottom of each group to those of the lowest few. Within a well that is far longer
// than it is wide, the nearest chain may belong to the next well.
func (s *survey) shortcuts() []path {
	const lowestFew = 4
	var paths []path
	basins := s.basins()
	for i, basin := range basins {
		for _, lower := range basins[:min(i, lowestFew)] {
			paths = append(paths, s.between(basin.Lowest, lower.Lowest))
		}
	}
	return paths
}

// stops are where a path is measured. They are uneven, so that they cannot all fall in a row of evenly spaced wells.
var stops = [...]float64{0.07, 0.29, 0.48, 0.73, 0.94}

// measure finds the heights of straight paths. An undefined energy is a wall.
func (s *survey) measure(paths []path) {
	energies := make([]float64, len(paths)*len(stops))
	s.Energy.Map(energies, func(i int, state []float64) { s.along(paths[i/len(stops)], stops[i%len(stops)], state) })
	for i := range paths {
		p := &paths[i]
		p.height = s.higherEnd(*p)
		for j, stop := range stops {
			if energy := orWall(energies[i*len(stops)+j]); energy > p.height {
				p.height, p.summit = energy, stop
			}
		}
	}
}

func (s *survey) higherEnd(p path) float64 {
	return max(s.chains.Energies[p.from], s.chains.Energies[p.to])
}

func (s *survey) along(p path, fraction float64, state []float64) {
	from, _ := s.chains.At(p.from)
	to, _ := s.chains.At(p.to)
	interpolate(from, to, fraction, state)
}

func interpolate(from, to []float64, fraction float64, state []float64) {
	for k := range state {
		state[k] = from[k] + float64(fraction*(to[k]-from[k]))
	}
}

func orWall(energy float64) float64 {
	if math.Abs(energy) <= math.MaxFloat64 {
		return energy
	}
	return math.Inf(1)
}
