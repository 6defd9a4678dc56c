package sampler

import "math"

// Coupled is a population whose chains act on one another between sweeps.
type Coupled interface {
	Population
	// Mix is called before each sweep, with that sweep's temperature.
	Mix(temperature float64)
	// Group is a number below that of the chains. Chains of different groups are independent, or nearly so.
	Group(chain int) int
	// Disturb says that the energy has changed under the chains.
	Disturb()
}

// Replicas is what [Resampler] and [Ladders] need of a problem's chains.
type Replicas interface {
	Population
	// Standing reads a chain's energy, and the proposals that it has accepted since the run began.
	Standing(chain int) (energy float64, accepted int64)
	// Copy gives one chain the state and energy of another. It keeps its own random stream, counts and best.
	Copy(to, from int)

	// The rest is for chains that were made with a temperature and a proposal each.

	// SetTemperature gives a chain the temperature that it uses in place of the one that Step is given.
	SetTemperature(chain int, temperature float64)
	// Exchange swaps two chains' temperatures, their proposals and what has been gathered to tune those.
	Exchange(a, b int)
	// AdaptAmong tunes the proposal that some chains have in common, from what they accepted in so many sweeps.
	AdaptAmong(chains []int, accepted int64, sweeps int)
}

// between is 1/(1/cold - 1/hot): p_cold/p_hot is proportional to exp(-f/between). It is written so that no
// reciprocal overflows, and is 0 if cold is. The temperatures must differ, and hot may be infinite.
func between(cold, hot float64) float64 { return min(cold/(1-cold/hot), math.MaxFloat64) }

// Saturate turns an overflow, or the NaN that follows from one, into the largest number of its sign.
func Saturate(x float64) float64 {
	switch {
	case x < -math.MaxFloat64:
		return -math.MaxFloat64
	case x <= math.MaxFloat64:
		return x
	}
	return math.MaxFloat64
}
