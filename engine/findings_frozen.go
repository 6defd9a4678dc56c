package engine

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/exact"
	"github.com/anneal/anneal/engine/internal/fault"
)

// leastFrozen is the share of the chains from which freezing is reported. A few freeze at any finite speed.
const leastFrozen = 0.1

// frozen is the chains that equilibrium would have had in other wells.
type frozen struct {
	share float64
	// gap is the height, above the lowest well, of the one that holds the largest part of them.
	gap, largest float64
}

func (f *frozen) add(share, gap float64) {
	f.share += share
	if share > f.largest {
		f.largest, f.gap = share, gap
	}
}

// checkFrozen compares the wells' shares of the chains with the exact ones. Where there are none, it counts the
// chains in minima that lie too high for p_T to hold any.
func (e *ending) checkFrozen(minima []Minimum) {
	const immaterial = 1e-6
	tooHigh := e.Best.Energy + max(e.noise(8), immaterial*min(e.randomGap(0.5), max(1, math.Abs(e.Best.Energy))))
	var byShares frozen
	if law, T := e.equilibrium(minima); law != nil {
		byShares = e.frozenByShares(law, T)
		// A wide well may rightly be full though it is high. By Chebyshev's inequality, at most 1% lies above this.
		summary := law.Summary()
		tooHigh = max(tooHigh, summary.Mean+float64(10*math.Sqrt(summary.Variance)))
	}
	var byDepth frozen
	for _, m := range minima {
		if m.Energy > tooHigh {
			byDepth.add(m.Share, m.Energy-e.Best.Energy)
		}
	}
	if byShares.share >= max(leastFrozen, byDepth.share) {
		e.reportFrozen(byShares)
	} else if byDepth.share >= leastFrozen {
		e.reportFrozen(byDepth)
	} else if bottom := e.bottom().Energy; e.Best.Energy-bottom > max(tolerance(bottom), e.heat(8)) {
		// The cooling outran the chains, and left them all on the way down.
		e.reportFrozen(frozen{share: 1, gap: e.Best.Energy + e.typicalGap() - bottom})
	}
}

// equilibrium returns p_T at the end of the run, or nil if there is no exact reference that is quick to find.
// A run may end too cold for quadrature, and is then judged at the higher temperature that is also returned.
func (e *ending) equilibrium(minima []Minimum) (*exact.Distribution, float64) {
	const mostCells, budget, coldest = 3000, 100_000_000, 0.01
	space := e.box.space
	if space.Formula == nil || e.dimension() > exact.MaxDimension || space.Work > exact.MaxWork {
		return nil, 0
	}
	hints := [][]float64{space.Project(e.Best.State)}
	for _, m := range chiefMinima(minima) {
		hints = append(hints, space.Project(m.State))
	}
	T := max(e.temperature, coldest*min(e.settledGap(), tolerance(e.Best.Energy)))
	energy := exact.NewEnergy(space, e.backend)
	energy.Limit(mostCells, budget)
	law, err := energy.At(T, hints)
	if err != nil {
		return nil, 0
	}
	return law, T
}

// frozenByShares adds up each well's surplus of chains, where that is beyond sampling noise. An uneven split between
// wells as low as the lowest costs no energy, so only a large one counts.
func (e *ending) frozenByShares(law *exact.Distribution, T float64) frozen {
	const mostChains, mostWells, deviations, leastAmongTies = 1024, 64, 3, 0.25
	sample := e.sampleOfChains(mostChains)
	independent := e.independentAmong(len(sample.Energies))
	wells := law.Wells(mostWells, e.box.space.Project(sample.Coordinates))
	lowest := e.Best.Energy
	for _, well := range wells {
		lowest = min(lowest, well.Energy)
	}

	var higher, tied frozen
	for _, well := range wells {
		surplus := well.Chains - well.Share
		if noise := math.Sqrt(max(0, well.Share*(1-well.Share)) / independent); surplus <= deviations*noise {
			continue
		}
		if gap := well.Energy - lowest; gap > T {
			higher.add(surplus, gap)
		} else {
			tied.add(surplus, 0)
		}
	}
	// Wells that tie at a higher temperature may not at the run's own.
	if T == e.temperature && tied.share >= leastAmongTies {
		higher.add(tied.share, 0)
	}
	return higher
}

// independentAmong is how many independent samples so many chains are worth. Resampled chains share ancestors.
func (e *ending) independentAmong(chains int) float64 {
	if e.Population == nil {
		return float64(chains)
	}
	return min(float64(chains), e.Population.EffectiveFamilies)
}

func (e *ending) reportFrozen(f frozen) {
	hottest := slices.Max(e.Trace.Temperature)
	startedCold := hottest < min(f.gap, e.roamingTemperature()/e.dimension())/4
	args := fault.Args{"percent": percent(f.share), "gap": brief(f.gap), "from": brief(hottest)}
	e.report(fault.FrozeEarly, args, func(s *Scene) {
		s.Proposal = Proposal{}
		if startedCold {
			s.Schedule = e.coolFrom(e.roamingTemperature())
		} else {
			coolMoreSlowly(s, e.box)
		}
	})
}

// coolMoreSlowly gives a scene the automatic schedule, over four times its sweeps and at least a quarter of
// an automatic run's.
func coolMoreSlowly(s *Scene, p interface{ usualSize() (int, int) }) {
	const slower = 4
	_, usual := p.usualSize()
	*s.Sweeps = max(slower*min(*s.Sweeps, maxSweeps/slower), usual/slower)
	s.Schedule = Schedule{}
}
