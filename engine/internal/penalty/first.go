package penalty

import "slices"

// Median sorts the sizes of some changes, and returns ofNone if there are none.
func Median(sizes []float64, ofNone float64) float64 {
	if len(sizes) == 0 {
		return ofNone
	}
	slices.Sort(sizes)
	return sizes[len(sizes)/2]
}

// UsualChange is the median of the groups' typical changes, of which those that are unknown are 0. It is 1 if all are.
func UsualChange(changes []float64) float64 {
	return Median(slices.DeleteFunc(slices.Clone(changes), func(change float64) bool { return change == 0 }), 1)
}

// FirstWeights gives each group the weight at which a typical change in its violation has the given cost, within a
// factor of extreme from 1. A group whose change is unknown is taken to be in the units of the others.
func FirstWeights(changes []float64, cost, extreme float64) (weights []float64) {
	usual := UsualChange(changes)
	for _, change := range changes {
		if change == 0 {
			change = usual
		}
		weights = append(weights, min(max(cost/change, 1/extreme), extreme))
	}
	return weights
}
