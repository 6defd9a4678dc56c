//go:build !continuous

package tour

import "github.com/anneal/anneal/engine/internal/cities"

// twoOpt reverses a stretch of the tour, of random start and size, which replaces the edges a-b and c-d by a-c and b-d:
//
//	a [b … c] d  →  a [c … b] d
//
// The same draw undoes the move, so the proposal is symmetric and the chain is in detailed balance.
// Stretches of over half the tour are left out, since reversing the rest gives the same round trip.
type twoOpt struct{ cities *cities.Map }

// TwoOpt returns the move that reverses a random stretch.
func TwoOpt(m *cities.Map) Move { return twoOpt{m} }

func (m twoOpt) prepare(t *trip) {
	t.edges = make([]int64, len(t.order))
	for place := range len(t.order) - 1 {
		t.edges[place] = m.cities.Length(t.order[place], t.order[place+1])
	}
	if last := len(t.order) - 1; last > 0 {
		t.edges[last] = m.cities.Length(t.order[last], t.order[0])
	}
}

func (m twoOpt) propose(s *sweep) {
	order, edges, n, random := s.order, s.edges, len(s.order), s.stream()
	sites, stretch := m.cities.Bound()
	squaredStretch, temperature := stretch*stretch, s.temperature
	for range n {
		var choice, chance uint64
		choice, random = random.next()
		chance, random = random.next()
		a, size := below(n, choice), 2+below(n/2-1, choice>>32)
		c := wrap(a+size, n)
		// Most proposals join two cities so far apart that this edge alone rules them out.
		dropped, mostAllowed := edges[a]+edges[c], float64(temperature*exponentialAtMost(chance))
		if reach := float64(dropped+1) + mostAllowed; squaredStretch*sites[order[a]].SquaredDistance(&sites[order[c]]) > reach*reach {
			continue
		}
		b, d := wrap(a+1, n), wrap(c+1, n)
		ac, bd := m.cities.Length(order[a], order[c]), m.cities.Length(order[b], order[d])
		rise := ac + bd - dropped
		if float64(rise) > mostAllowed || rise > 0 && rise > allowance(temperature, chance) {
			continue
		}
		s.accept(rise)
		reverseRound(order, b, size)
		reverseRound(edges, b, size-1)
		edges[a], edges[c] = ac, bd
	}
}
