//go:build !continuous

package spin

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/numeric"
)

// Layout returns x and y, from 0 to 1, for each bit of the graph. A small graph goes round a circle, with
// neighbours near one another. In a large one each axis compares a vertex's distances from two far-apart others.
func (q *Quadratic) Layout() []float64 {
	const mostOnCircle = 64
	n := q.Size()
	points := make([]float64, 2*n)
	if n <= mostOnCircle {
		for place, bit := range q.depthFirst() {
			angle := 2 * math.Pi * float64(place) / float64(n)
			points[2*bit] = 0.5 + float64(0.5*numeric.Scalar(numeric.Sin, angle))
			points[2*bit+1] = 0.5 + float64(0.5*numeric.Scalar(numeric.Cos, angle))
		}
		return points
	}

	nearestPivot := q.distancesFrom(0)
	fromNextPivot := func() []int {
		distances := q.distancesFrom(slices.Index(nearestPivot, slices.Max(nearestPivot)))
		for bit, distance := range distances {
			nearestPivot[bit] = min(nearestPivot[bit], distance)
		}
		return distances
	}
	scatter := numeric.NewSplitMix(0, numeric.ForInspection) // parts the vertices whose distances are the same
	for axis := range 2 {
		lean, other := fromNextPivot(), fromNextPivot()
		for bit := range lean {
			lean[bit] -= other[bit]
		}
		low, high := slices.Min(lean), slices.Max(lean)
		for bit := range lean {
			points[2*bit+axis] = (float64(lean[bit]-low) + float64(scatter.Unit())) / float64(high-low+1)
		}
	}
	return points
}

func (q *Quadratic) depthFirst() []int {
	var order []int
	var visit func(bit int)
	visit = func(bit int) {
		if !slices.Contains(order, bit) {
			order = append(order, bit)
			for _, l := range q.linksOf(bit) {
				visit(l.to)
			}
		}
	}
	for bit := range q.Size() {
		visit(bit)
	}
	return order
}

// distancesFrom counts edges. A vertex that cannot be reached is one further than any that can.
func (q *Quadratic) distancesFrom(origin int) []int {
	distances := slices.Repeat([]int{-1}, q.Size())
	distances[origin] = 0
	reached := []int{origin}
	for next := 0; next < len(reached); next++ {
		for _, l := range q.linksOf(reached[next]) {
			if distances[l.to] < 0 {
				distances[l.to] = distances[reached[next]] + 1
				reached = append(reached, l.to)
			}
		}
	}
	beyond := distances[reached[len(reached)-1]] + 1
	for bit, distance := range distances {
		if distance < 0 {
			distances[bit] = beyond
		}
	}
	return distances
}
