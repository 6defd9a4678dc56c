package search

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kinds/models/incremental"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// family is the moves of one type on some unknowns. Each is a symmetric proposal by itself, so it does not matter how
// often each is drawn, and any sequence of them preserves p_T.
type family struct {
	// Its moves are numbered from 0 up to size, and draw picks one.
	size    int
	draw    func(random *numeric.SplitMix) int
	propose func(w *writer, move int)
	// timeShare is its share of a sweep's work, relative to the other families'.
	timeShare float64
}

// singles moves one of some unknowns.
func singles(positions []int, propose func(w *writer, position int)) *family {
	return &family{
		size:    len(positions),
		draw:    func(random *numeric.SplitMix) int { return random.Below(len(positions)) },
		propose: func(w *writer, move int) { propose(w, positions[move]) },
	}
}

func steps(positions []int) *family {
	return singles(positions, func(w *writer, position int) {
		w.change(position)
		w.counted = w.unknowns[position].steps[alone]
	})
}

func redraws(positions []int) *family { return singles(positions, (*writer).redraw) }

// pairs picks two numbers i < j below count.
func pairs(count int, propose func(w *writer, i, j int)) *family {
	return &family{
		size: count * count,
		draw: func(random *numeric.SplitMix) int {
			i := random.Below(count)
			return pairNumber(i, (i+1+random.Below(count-1))%count, count)
		},
		propose: func(w *writer, move int) { propose(w, move/count, move%count) },
	}
}

func pairNumber(i, j, count int) int { return min(i, j)*count + max(i, j) }

// classPairs picks two unknowns of a class. In a matrix they mostly share a row or a column, as constraints often do.
func classPairs(c class, propose func(w *writer, a, b int)) *family {
	count := len(c.positions)
	f := pairs(count, func(w *writer, i, j int) { propose(w, c.positions[i], c.positions[j]) })
	if c.array == nil || len(c.array.Shape) < 2 {
		return f
	}
	const anywhere = 0.2
	drawAny := f.draw
	f.draw = func(random *numeric.SplitMix) int {
		if random.Unit() < anywhere {
			return drawAny(random)
		}
		i, axis := random.Below(count), random.Below(len(c.array.Shape))
		length, stride := c.array.Shape[axis], strideOf(c.array, axis)
		along := (c.positions[i] - c.array.First) / stride % length
		j, isFree := slices.BinarySearch(c.positions, c.positions[i]+stride*((along+1+random.Below(max(1, length-1)))%length-along))
		if !isFree || j == i {
			return drawAny(random)
		}
		return pairNumber(i, j, count)
	}
	return f
}

// strideOf is the distance between entries that differ by 1 in one index.
func strideOf(array *graph.Unknowns, axis int) int {
	stride := 1
	for _, length := range array.Shape[axis+1:] {
		stride *= length
	}
	return stride
}

func swaps(c class) *family {
	return classPairs(c, func(w *writer, a, b int) {
		if w.swap(a, b); c.domain.Kind != graph.Permutation {
			w.rejectIfUnchanged()
		}
	})
}

func transfers(c class) *family {
	return classPairs(c, func(w *writer, a, b int) { w.stepTogether(inTransfer, a, b) })
}

// shifts move a stretch of one row of an array by a common step, as when the rest of a job is put off. It is most often
// the row's beginning or its end.
func shifts(c class) *family {
	count, rowLength := len(c.positions), c.array.Shape[len(c.array.Shape)-1]
	return &family{
		size: count * count,
		draw: func(random *numeric.SplitMix) int {
			i := random.Below(count)
			rowStart := c.positions[i] - (c.positions[i]-c.array.First)%rowLength
			first, _ := slices.BinarySearch(c.positions, rowStart)
			end, _ := slices.BinarySearch(c.positions, rowStart+rowLength)
			j := [...]int{first, end - 1, first + random.Below(end-first)}[random.Below(3)]
			return pairNumber(i, j, count)
		},
		propose: func(w *writer, move int) { w.stepTogether(inShift, c.positions[move/count:move%count+1]...) },
	}
}

// doubles changes two unknowns at once, each by its own amount.
func doubles(positions []int) *family {
	return pairs(len(positions), func(w *writer, i, j int) {
		w.change(positions[i])
		w.change(positions[j])
	})
}

// reversals reverse a stretch of a permutation.
func reversals(c class) *family {
	return pairs(len(c.positions), func(w *writer, i, j int) {
		for ; i < j; i, j = i+1, j-1 {
			w.swap(c.positions[i], c.positions[j])
		}
	})
}

// insertions take one entry of a permutation out and put it back elsewhere. That is undone by the insertion the other
// way, so each chain picks its own direction.
func insertions(c class) *family {
	return pairs(len(c.positions), func(w *writer, i, j int) {
		stretch := c.positions[i : j+1]
		w.script.Add(w.tossCoin, 0)
		w.work += drawWork
		for k, position := range stretch {
			before, after := stretch[(k+len(stretch)-1)%len(stretch)], stretch[(k+1)%len(stretch)]
			w.add(w.assignEither, w.record(position), incremental.CommandWork, position, w.record(before), w.record(after))
		}
	})
}

// sliceSwaps exchange two rows, or two columns, of an array. In a matrix of 0s and 1s that keeps the sums of all the
// other kind, and merely exchanges those of this kind.
func sliceSwaps(s *Space, c class, axis int) *family {
	length, stride := c.array.Shape[axis], strideOf(c.array, axis)
	return pairs(length, func(w *writer, i, j int) {
		for block := c.array.First; block < c.array.First+c.array.Count; block += length * stride {
			for offset := range stride {
				if a, b := block+i*stride+offset, block+j*stride+offset; !s.isFixed(a) && !s.isFixed(b) {
					w.swap(a, b)
				}
			}
		}
		w.rejectIfUnchanged()
	})
}

// relocations redraw together the few unknowns that describe one thing, such as the coordinates of an atom.
func relocations(things [][]int) *family {
	return &family{
		size: len(things),
		draw: func(random *numeric.SplitMix) int { return random.Below(len(things)) },
		propose: func(w *writer, move int) {
			for _, position := range things[move] {
				w.redraw(position)
			}
		},
	}
}

// maxParts is the most unknowns that are taken to describe one thing.
const maxParts = 4

// things groups the free entries of arrays by their first index, among arrays whose first index has one length.
func (s *Space) things() (things [][]int) {
	type thing struct{ length, index int }
	numbers := map[thing]int{}
	for _, c := range s.classes {
		if c.array == nil || c.domain.Kind == graph.Permutation || strideOf(c.array, 0) > maxParts {
			continue
		}
		for _, position := range c.positions {
			key := thing{c.array.Shape[0], (position - c.array.First) / strideOf(c.array, 0)}
			if _, isKnown := numbers[key]; !isKnown {
				numbers[key], things = len(things), append(things, nil)
			}
			things[numbers[key]] = append(things[numbers[key]], position)
		}
	}
	return slices.DeleteFunc(things, func(parts []int) bool { return len(parts) < 2 || len(parts) > maxParts })
}

// flipsOfEach is the one move that flips each of some two-valued unknowns with the kernel's probability.
func flipsOfEach(positions []int) *family {
	return &family{
		size: 1,
		draw: func(*numeric.SplitMix) int { return 0 },
		propose: func(w *writer, _ int) {
			w.script.Add(w.flipEach, 0, w.moveAll(positions)...)
			w.work += drawWork * len(positions)
		},
	}
}
