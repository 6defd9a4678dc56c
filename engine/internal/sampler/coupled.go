package sampler

import "math"

// Coupled is a population whose chains act on one another between sweeps.
type Coupled interface {
	Population
	// Mix is called before each sweep, with that sweep's temperature.
	Mix(temperature float64)
	// Group returns an index less than the number of chains. Chains of different groups are nearly independent.
	Group(chain int) int
	// EnergyChanged discards estimates made under the previous energy function.
	EnergyChanged()
}

// Replicas is what [Resampler] and [Ladders] need of a problem's chains.
type Replicas interface {
	Population
	// EnergyAndAccepted returns a chain's energy and the number of proposals it has accepted in the whole run.
	EnergyAndAccepted(chain int) (energy float64, accepted int64)
	// Copy gives one chain the state and energy of another. It keeps its own random stream, counts and best.
	Copy(to, from int)

	// The remaining methods need chains that each have their own temperature and proposal.

	// SetTemperature overrides, for one chain, the temperature passed to Step.
	SetTemperature(chain int, temperature float64)
	// Exchange swaps two chains' temperatures, proposals and adaptation statistics.
	Exchange(a, b int)
	// AdaptAmong tunes the proposal that chains share, given their accepted moves over a number of sweeps.
	AdaptAmong(chains []int, accepted int64, sweeps int)
}

// Penalised is a population of [Replicas] whose EnergyAndAccepted includes a penalty. Resampling and swaps must feel
// that, but no statistic may hold it.
type Penalised interface {
	// Objective is a chain's energy without the penalty.
	Objective(chain int) float64
}

// relativeTemperature returns τ = 1/(1/cold - 1/hot), for which p_cold/p_hot ∝ exp(-f/τ). It does not overflow, and is
// 0 if cold is. The temperatures must differ; hot may be infinite.
func relativeTemperature(cold, hot float64) float64 { return min(cold/(1-cold/hot), math.MaxFloat64) }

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
