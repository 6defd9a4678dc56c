package exact

import (
	"math"
	"slices"
)

// Every function here takes at least one state. States are given one after another.

// Distance is the Kolmogorov-Smirnov distance between some states and the distribution: the largest gap
// between their cumulative marginals along any coordinate.
func (d *Distribution) Distance(states []float64) float64 {
	count, distance := len(states)/len(d.axes), 0.0
	for k, axis := range d.axes {
		edges := d.wholeBox()
		edges[k] = edges[k][:1]
		for i := range count {
			edges[k] = append(edges[k], d.toPlace(k, max(axis.Low, states[i*len(d.axes)+k])))
		}
		slices.Sort(edges[k])
		below := 0.0
		for i, mass := range d.massBetween(edges, [2]int{1, 1}) {
			below += mass
			distance = max(distance, below-float64(i)/float64(count), float64(i+1)/float64(count)-below)
		}
	}
	return min(distance, 1)
}

// SamplingNoise is the distance that as many independent draws from the distribution exceed at most once in
// twenty times, by the Dvoretzky-Kiefer-Wolfowitz inequality for each marginal.
func (e *Energy) SamplingNoise(states []float64) float64 {
	const chance = 0.05
	marginals, count := float64(len(e.axes)), float64(len(states)/len(e.axes))
	return min(1, math.Sqrt(math.Log(2*marginals/chance)/(2*count)))
}
