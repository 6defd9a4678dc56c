package spin

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/numeric"
)

// Polish lowers a state's energy by changes of many bits at once. Each round picks bits whose edges form a forest, and
// gives them the best values that the others allow, by dynamic programming. One round solves a tree exactly, where single
// flips leave walls between domains that no practical cooling removes. It returns the number of rounds too.
//
// Hamze and de Freitas, "From fields to trees", UAI, 2004.
// Selby, "Efficient subgraph-based sampling of Ising-type models with frustration", arXiv:1409.3934, 2014.
func (q *Quadratic) Polish(start State, random *numeric.SplitMix) (state State, energy float64, rounds int) {
	// The budget counts bits and edges visited, and takes some tenths of a second.
	const budget, maxIdleRounds = 10_000_000, 200
	f := newForest(q)
	state = slices.Clone(start)
	lowest := q.place(state).energy
	for idle := 0; idle < maxIdleRounds && rounds <= budget/(q.Size()+2*q.links); rounds++ {
		f.grow(random)
		f.minimise(state, random)
		idle++
		if reached := q.place(state).energy; reached < lowest {
			lowest, idle = reached, 0
		}
	}
	return state, q.unit.value(lowest), rounds
}

// forest is a set of bits among which the graph has no cycle.
type forest struct {
	linear []int64
	edges  [][]edge
	// members lists the bits, each after its parent.
	members  []int
	isMember []bool
	// parent has a weight of 0 for a root.
	parent []edge
}

type edge struct {
	to     int
	weight int64
}

func newForest(q *Quadratic) *forest {
	f := &forest{linear: q.linear, edges: make([][]edge, q.Size()), isMember: make([]bool, q.Size()), parent: make([]edge, q.Size())}
	for bit := range f.edges {
		if from, to := q.first[bit], q.first[bit+1]; q.wide != nil {
			f.edges[bit] = mergedEdges(q.wide[from:to])
		} else {
			f.edges[bit] = mergedEdges(q.narrow[from:to])
		}
	}
	return f
}

// mergedEdges has one edge for each neighbour, since a repeated pair would look like a cycle. Padding is left out.
func mergedEdges[W weight](groups []edgeGroup[W]) []edge {
	var all, merged []edge
	for _, group := range groups {
		for place, to := range group.to {
			all = append(all, edge{int(to), int64(group.weight[place])})
		}
	}
	slices.SortFunc(all, func(a, b edge) int { return a.to - b.to })
	for _, e := range all {
		if last := len(merged) - 1; last >= 0 && merged[last].to == e.to {
			merged[last].weight += e.weight
		} else {
			merged = append(merged, e)
		}
	}
	return slices.DeleteFunc(merged, func(e edge) bool { return e.weight == 0 })
}

// grow picks the bits afresh. Each tree spreads at random from its root, over bits that touch just one member.
func (f *forest) grow(random *numeric.SplitMix) {
	f.members = f.members[:0]
	clear(f.isMember)
	size := len(f.edges)
	memberNeighbours, firstRoot := make([]int, size), random.Below(size)
	var frontier []int
	for offset := range size {
		root := (firstRoot + offset) % size
		if f.isMember[root] || memberNeighbours[root] > 0 {
			continue
		}
		f.parent[root] = edge{to: root}
		for frontier = append(frontier, root); len(frontier) > 0; {
			place, last := random.Below(len(frontier)), len(frontier)-1
			bit := frontier[place]
			frontier[place], frontier = frontier[last], frontier[:last]
			if memberNeighbours[bit] > 1 {
				continue
			}
			f.members, f.isMember[bit] = append(f.members, bit), true
			for _, e := range f.edges[bit] {
				if memberNeighbours[e.to]++; memberNeighbours[e.to] == 1 && !f.isMember[e.to] {
					f.parent[e.to] = edge{bit, e.weight}
					frontier = append(frontier, e.to)
				}
			}
		}
	}
}

// minimise sets the members to a conditional minimum. Ties are broken at random, so later rounds can cross level ground.
func (f *forest) minimise(state State, random *numeric.SplitMix) {
	// rise is what the best energy of a bit's subtree gains if the bit is 1 and not 0, with its parent at 0.
	rise := slices.Clone(f.linear)
	for _, bit := range slices.Backward(f.members) {
		for _, e := range f.edges[bit] {
			if !f.isMember[e.to] {
				rise[bit] += e.weight * int64(state[e.to])
			}
		}
		up := f.parent[bit]
		rise[up.to] += min(0, rise[bit]+up.weight) - min(0, rise[bit])
	}
	for _, bit := range f.members {
		up := f.parent[bit]
		switch total := rise[bit] + up.weight*int64(state[up.to]); {
		case total < 0:
			state[bit] = 1
		case total > 0:
			state[bit] = 0
		default:
			state[bit] = uint8(random.Below(2))
		}
	}
}
