package search

import (
	"iter"
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Space is the states that chains visit. An unknown never moves if its range has one value, or if a constraint sets it
// equal to a constant, as a sudoku's clues do.
type Space struct {
	*Kernel
	// fixed has the value of each such unknown, and NaN for the others.
	fixed []float64
	// Classes are the sets of free unknowns that can trade values.
	classes []class
}

// class is the free entries of one array, or the free single unknowns that have one domain.
type class struct {
	domain *graph.Domain
	// array is nil for single unknowns.
	array     *graph.Unknowns
	positions []int
	// values are those that a permutation's free entries hold between them.
	values []float64
}

// NewSpace leaves free any unknown whose value in start, if there is one, is not the one required.
func (k *Kernel) NewSpace(start []float64) *Space {
	s := &Space{Kernel: k, fixed: make([]float64, k.Model.Dimension)}
	for position, d := range k.domains {
		if s.fixed[position] = math.NaN(); d.Low == d.High {
			s.fixed[position] = d.Low
		}
	}
	for position, value := range requiredValues(k.Model) {
		if Contains(k.domains[position], value) && !s.isFixed(position) && (start == nil || start[position] == value) {
			s.fixed[position] = value
		}
	}
	for i := range k.Model.Unknowns {
		s.addClass(&k.Model.Unknowns[i])
	}
	return s
}

// requiredValues yields each unknown's position with a constant that some constraint says it must equal.
func requiredValues(m *graph.Model) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for _, constraint := range m.Constraints {
			for _, condition := range constraint.Conditions {
				if m.Op(condition) != graph.Equal {
					continue
				}
				unknown, other := m.Args(condition)[0], m.Args(condition)[1]
				if m.Op(other) == graph.Unknown {
					unknown, other = other, unknown
				}
				if value, isConstant := m.Value(other); isConstant && m.Op(unknown) == graph.Unknown && !yield(m.Position(unknown), value) {
					return
				}
			}
		}
	}
}

// Contains reports whether an unknown may take a value.
func Contains(d *graph.Domain, x float64) bool {
	if d.Kind == graph.Listed {
		_, isListed := slices.BinarySearch(d.Values, x)
		return isListed
	}
	return d.Low <= x && x <= d.High && (d.Kind == graph.Real || x == math.Floor(x))
}

// SameDomain reports whether two unknowns may take the same values.
func SameDomain(a, b *graph.Domain) bool {
	return a.Kind == b.Kind && a.Low == b.Low && a.High == b.High && a.Log == b.Log && slices.Equal(a.Values, b.Values)
}

func (s *Space) isFixed(position int) bool { return !math.IsNaN(s.fixed[position]) }

func (s *Space) addClass(declared *graph.Unknowns) {
	added := class{domain: &declared.Domain, array: declared}
	if declared.Domain.Kind == graph.Permutation {
		added.values = s.unusedValues(declared)
	}
	for position := declared.First; position < declared.First+declared.Count; position++ {
		if !s.isFixed(position) {
			added.positions = append(added.positions, position)
		}
	}
	if len(added.positions) == 0 {
		return
	}
	if len(declared.Shape) == 0 {
		added.array = nil
		// Names that share a range are usually declared together, so only the latest class is tried.
		if last := len(s.classes) - 1; last >= 0 && s.classes[last].array == nil && SameDomain(s.classes[last].domain, added.domain) {
			s.classes[last].positions = append(s.classes[last].positions, declared.First)
			return
		}
	}
	s.classes = append(s.classes, added)
}

// unusedValues also frees an entry of a permutation that is required to repeat an earlier one, which it cannot.
func (s *Space) unusedValues(permutation *graph.Unknowns) (values []float64) {
	isUsed := make([]bool, permutation.Count+1)
	for position := permutation.First; position < permutation.First+permutation.Count; position++ {
		if s.isFixed(position) && isUsed[int(s.fixed[position])] {
			s.fixed[position] = math.NaN()
		} else if s.isFixed(position) {
			isUsed[int(s.fixed[position])] = true
		}
	}
	for value := 1; value <= permutation.Count; value++ {
		if !isUsed[value] {
			values = append(values, float64(value))
		}
	}
	return values
}

// Free is the number of unknowns that move.
func (s *Space) Free() (count int) {
	for _, each := range s.classes {
		count += len(each.positions)
	}
	return count
}

// HasReal reports whether a real unknown moves.
func (s *Space) HasReal() bool {
	return slices.ContainsFunc(s.classes, func(c class) bool { return c.domain.Kind == graph.Real })
}

// LogVolume is the logarithm of the number of discrete states, times the volume of the real ranges.
func (s *Space) LogVolume() float64 {
	return s.sumOfLogs(func(width float64) float64 { return width })
}

// LogSize is like LogVolume, but does not depend on units: it counts a real unknown as a hundred values.
func (s *Space) LogSize() float64 { return s.sumOfLogs(func(float64) float64 { return 100 }) }

func (s *Space) sumOfLogs(ofReal func(width float64) float64) (total float64) {
	for _, each := range s.classes {
		count := float64(len(each.positions))
		switch each.domain.Kind {
		case graph.Permutation:
			for factor := count; factor > 1; factor-- {
				total += numeric.Scalar(numeric.Log, factor)
			}
		case graph.Real:
			total += float64(count * numeric.Scalar(numeric.Log, ofReal(span(each.domain))))
		default:
			total += float64(count * numeric.Scalar(numeric.Log, span(each.domain)+1))
		}
	}
	return total
}

// drawState fills in a state, uniformly at random.
func (s *Space) drawState(state []float64, random *numeric.SplitMix) {
	copy(state, s.fixed)
	for _, each := range s.classes {
		each.domain.Draw(state, each.positions, each.values, random)
	}
}

// valueAt returns a whole or listed value by its rank, from 0.
func valueAt(d *graph.Domain, rank int) float64 {
	if d.Kind == graph.Listed {
		return d.Values[rank]
	}
	return d.Low + float64(rank)
}

// rankOf is the inverse of valueAt.
func rankOf(d *graph.Domain, value float64) int {
	if d.Kind == graph.Listed {
		rank, _ := slices.BinarySearch(d.Values, value)
		return rank
	}
	return int(value - d.Low)
}

// conform gives the fixed unknowns their values, in a state of another space with the same domains.
func (s *Space) conform(state []float64) {
	for position, value := range s.fixed {
		if s.isFixed(position) {
			s.setEntry(state, position, value)
		}
	}
}

// setEntry swaps an entry of a permutation with the one that has the value.
func (s *Space) setEntry(state []float64, position int, value float64) {
	if s.domains[position].Kind == graph.Permutation {
		first := position
		for first > 0 && s.domains[first-1] == s.domains[position] {
			first--
		}
		state[first+slices.Index(state[first:], value)] = state[position]
	}
	state[position] = value
}
