package basin

import "math"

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
	p, other := path{from: from, to: to}, s.places[to*n:][:n]
	for k, x := range s.places[from*n:][:n] {
		p.squaredLength += float64((x - other[k]) * (x - other[k]))
	}
	return p
}

// spanningTree is the shortest set of paths that joins all the chains, by Prim's algorithm.
func (s *survey) spanningTree() []path {
	var tree []path
	for chain := 1; chain < len(s.parent); chain++ {
		tree = append(tree, s.between(0, chain))
	}
	for done := range tree {
		shortest := done
		for i := done; i < len(tree); i++ {
			if done > 0 {
				if p := s.between(tree[done-1].to, tree[i].to); p.squaredLength < tree[i].squaredLength {
					tree[i] = p
				}
			}
			if tree[i].squaredLength < tree[shortest].squaredLength {
				shortest = i
			}
		}
		tree[done], tree[shortest] = tree[shortest], tree[done]
	}
	return tree
}

// shortcuts joins the bottom of each group to the nearest bottom that is lower.
func (s *survey) shortcuts() []path {
	var paths []path
	basins := s.basins()
	for i := 1; i < len(basins); i++ {
		nearest := s.between(basins[i].Lowest, basins[0].Lowest)
		for _, lower := range basins[1:i] {
			if p := s.between(basins[i].Lowest, lower.Lowest); p.squaredLength < nearest.squaredLength {
				nearest = p
			}
		}
		paths = append(paths, nearest)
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
		p.height = max(s.chains.Energies[p.from], s.chains.Energies[p.to])
		for j, stop := range stops {
			if energy := orWall(energies[i*len(stops)+j]); energy > p.height {
				p.height, p.summit = energy, stop
			}
		}
	}
}

func (s *survey) along(p path, fraction float64, state []float64) {
	from, _ := s.chains.At(p.from)
	to, _ := s.chains.At(p.to)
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
