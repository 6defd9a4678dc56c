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

// Histogram returns the share of the states in each of the equal cells that divide a window along coordinate k.
func (e *Energy) Histogram(states []float64, k int, window [2]float64, size int) []float64 {
	shares, count := make([]float64, size), len(states)/len(e.axes)
	low, high := e.toPlace(k, window[0]), e.toPlace(k, window[1])
	for i := range count {
		if at := (e.toPlace(k, states[i*len(e.axes)+k]) - low) / (high - low); 0 <= at && at <= 1 {
			shares[min(size-1, int(at*float64(size)))]++
		}
	}
	for i := range shares {
		shares[i] /= float64(count)
	}
	return shares
}
