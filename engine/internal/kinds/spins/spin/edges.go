package spin

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/formats/pairs"
)

const groupSize = 8

type weight interface{ int16 | int64 }

// edgeGroup holds eight edges of one bit, padded with edges of weight 0. In WebAssembly a loop iteration costs more
// than an edge does, so each iteration handles a whole group.
type edgeGroup[W weight] struct {
	to     [groupSize]uint16
	weight [groupSize]W
}

// groupOffsets returns the index of each bit's first group, followed by the total number of groups.
func groupOffsets(size int, links []pairs.Term) []int32 {
	degrees, first := make([]int32, size), make([]int32, size+1)
	for _, t := range links {
		degrees[t.I]++
		degrees[t.J]++
	}
	for bit, degree := range degrees {
		first[bit+1] = first[bit] + (degree+groupSize-1)/groupSize
	}
	return first
}

func fillGroups[W weight](first []int32, links []pairs.Term, weights []int64) []edgeGroup[W] {
	size := len(first) - 1
	groups, filled := make([]edgeGroup[W], first[size]), make([]int32, size)
	addEdge := func(from, to int32, weight int64) {
		b, place := &groups[first[from]+filled[from]/groupSize], filled[from]%groupSize
		b.to[place], b.weight[place] = uint16(to), W(weight)
		filled[from]++
	}
	for k, t := range links {
		addEdge(t.I, t.J, weights[k])
		addEdge(t.J, t.I, weights[k])
	}
	// Padding edges point to their own bit. A shared target would make each flip wait for the previous one's store.
	for bit := range int32(size) {
		for filled[bit]%groupSize != 0 {
			addEdge(bit, bit, 0)
		}
	}
	return groups
}

func negated[W weight](groups []edgeGroup[W]) []edgeGroup[W] {
	groups = slices.Clone(groups)
	for i := range groups {
		for place := range groupSize {
			groups[i].weight[place] *= -1
		}
	}
	return groups
}

// updateFields adds a bit's change, times each edge's weight, to the local fields of its neighbours.
func updateFields[W weight](groups []edgeGroup[W], change int64, fields []int64) {
	for i := range groups {
		for place, to := range &groups[i].to {
			fields[to] += change * int64(groups[i].weight[place])
		}
	}
}
