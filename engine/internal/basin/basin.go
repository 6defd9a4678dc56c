// Package basin sorts chains by the minimum that they ended in.
//
// Distance alone cannot do that, since a ring or a valley is one minimum of any length and two wells may
// lie close together. So each chain is joined to its neighbours by paths, and two groups are one minimum
// unless the lowest path between them climbs well above both.
package basin

import (
	"math"
	"slices"
	"sort"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/walk"
)

// Basin is a group of chains that share a minimum.
type Basin struct {
	// Lowest is the number of its lowest chain, the first among equals.
	Lowest int
	Chains int
}

// Terrain is the energy that the chains lie on.
type Terrain struct {
	Axes   []walk.Axis
	Energy *lane.Function
	// Noise is the largest rise in energy that does not count as a barrier.
	Noise float64
	// Slack is the part of the noise that is not heat.
	Slack float64
	// Budget bounds the evaluations spent on bending paths. Straight ones take a few for each chain.
	Budget int
}

// Find returns the basins, lowest first. At worst its time grows with the square of the number of chains.
func (t Terrain) Find(chains walk.States) []Basin {
	s := newSurvey(t, chains)
	s.follow(s.connect(slices.Clone(s.parent)))
	// A path by way of a chain that is high on a wall looks like a barrier, so further rounds leave those out.
	// They also give a slide that failed by chance another try.
	for range 3 {
		before := len(s.basins())
		s.follow(append(s.connect(s.floorChains()), s.descents()...))
		// A shortcut may be long, and is not bent: its summit could dwarf a real barrier beside it.
		shortcuts := s.shortcuts()
		s.measure(shortcuts)
		s.join(shortcuts)
		if len(s.basins()) == before {
			break
		}
	}
	return s.basins()
}

// survey is a disjoint-set forest of the chains, in which each root is the lowest of its group.
type survey struct {
	Terrain
	chains walk.States
	random *numeric.SplitMix
	// places holds the chains' states as fractions of each axis.
	places []float64
	parent []int
	// For a root: the chains in its group, and the second lowest of their energies.
	size     []int
	runnerUp []float64
}

func newSurvey(t Terrain, chains walk.States) *survey {
	s := &survey{Terrain: t, chains: chains, random: numeric.NewSplitMix(0, numeric.ForPilot)}
	for i := range chains.Energies {
		s.parent, s.size, s.runnerUp = append(s.parent, i), append(s.size, 1), append(s.runnerUp, math.Inf(1))
	}
	s.places = make([]float64, len(chains.Coordinates))
	for _, k := range walk.Free(t.Axes) {
		axis := t.Axes[k]
		width := axis.Width()
		for i := k; i < len(s.places); i += len(t.Axes) {
			s.places[i] = walk.Axis{Low: axis.Low, High: chains.Coordinates[i], Log: axis.Log}.Width() / width
		}
	}
	return s
}

func (s *survey) root(chain int) int {
	for s.parent[chain] != chain {
		s.parent[chain] = s.parent[s.parent[chain]]
		chain = s.parent[chain]
	}
	return chain
}

// follow merges the groups that these paths join, straight or bent.
func (s *survey) follow(paths []path) {
	isInner := func(p path) bool { return s.root(p.from) == s.root(p.to) }
	paths = slices.DeleteFunc(paths, isInner)
	s.measure(paths)
	s.join(paths)
	s.join(s.bend(slices.DeleteFunc(paths, isInner)))
}

// floorChains are those within the noise of their group's bottom.
func (s *survey) floorChains() []int {
	var floor []int
	for chain, energy := range s.chains.Energies {
		if energy-s.chains.Energies[s.root(chain)] <= s.Noise {
			floor = append(floor, chain)
		}
	}
	return floor
}

// join merges groups across the paths that are no barrier, lowest path first. A chain high on a ridge
// therefore falls to one side, and does not join the two.
func (s *survey) join(paths []path) {
	const sameState = 1e-14 // a copy of a chain is no second opinion
	energies := s.chains.Energies
	// Among paths of one height the level ones go first, so that a plateau is whole before it meets a slope.
	fall := func(p path) float64 { return math.Abs(energies[p.from] - energies[p.to]) }
	sort.SliceStable(paths, func(i, j int) bool {
		a, b := paths[i], paths[j]
		return a.height < b.height || (a.height == b.height && fall(a) < fall(b))
	})
	for _, p := range paths {
		low, high := s.root(p.from), s.root(p.to)
		if energies[high] < energies[low] || (energies[high] == energies[low] && high < low) {
			low, high = high, low
		}
		if low != high && p.height-energies[high] <= s.Noise && !s.restsAbove(high, low) {
			s.parent[high] = low
			s.size[low] += s.size[high]
			if s.between(low, high).squaredLength > sameState*sameState {
				s.runnerUp[low] = min(s.runnerUp[low], energies[high])
			}
		}
	}
}

// restsAbove holds when a group's chains agree on an energy well above another's. They are then on a plateau,
// or behind a barrier too thin to have been seen, and not on their way down.
func (s *survey) restsAbove(high, low int) bool {
	const agreement = 1e-6
	drop := s.chains.Energies[high] - s.chains.Energies[low]
	// Close to the slack, energies agree by chance.
	return drop > max(s.Noise, 1000*s.Slack) && s.runnerUp[high]-s.chains.Energies[high] < agreement*drop
}

func (s *survey) basins() []Basin {
	var basins []Basin
	for chain, parent := range s.parent {
		if chain == parent {
			basins = append(basins, Basin{Lowest: chain, Chains: s.size[chain]})
		}
	}
	energies := s.chains.Energies
	sort.SliceStable(basins, func(i, j int) bool { return energies[basins[i].Lowest] < energies[basins[j].Lowest] })
	return basins
}
