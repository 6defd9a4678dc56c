package continuous

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/diagnose"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/exact"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/scene"
)

// frozen measures the chains that would be in other wells if they were in equilibrium.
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
func (a *analysis) checkFrozen(minima []result.Minimum) {
	immaterial, minShare := 1e-6, diagnose.MinFrozenShare
	if a.isPenalised {
		// Constraints cut a landscape into many wells, and a chain on an edge lags far behind the temperature. So what
		// is reported is only that few chains came near the answer.
		immaterial, minShare = 1e-3, 1-minShare
	}
	tooHigh := a.Best.Energy + max(a.expectedGap(8), immaterial*min(a.randomGap(0.5), max(1, math.Abs(a.Best.Energy))))
	var byShares frozen
	if law, T := a.equilibrium(minima); law != nil {
		byShares = a.frozenByWellShares(law, T)
		// A wide well may rightly be full though it is high. By Chebyshev's inequality, at most 1% lies above this.
		summary := law.Summary()
		tooHigh = max(tooHigh, summary.Mean+float64(10*math.Sqrt(summary.Variance)))
	}
	var byDepth frozen
	for _, m := range minima {
		if m.Energy > tooHigh {
			byDepth.add(m.Share, m.Energy-a.Best.Energy)
		}
	}
	if byShares.share >= max(minShare, byDepth.share) {
		a.reportFrozen(byShares)
	} else if byDepth.share >= minShare {
		a.reportFrozen(byDepth)
	} else if bottom := a.localMinimum().Energy; a.Best.Energy-bottom > max(tolerance(bottom), a.thermalGap(8)) {
		// The cooling was so fast that no chain reached a local minimum.
		a.reportFrozen(frozen{share: 1, gap: a.Best.Energy + a.MedianGap() - bottom})
	}
}

// equilibrium returns p_T at the end of the run, or nil if there is no exact reference that is quick to find.
// A run may end too cold for quadrature, and is then judged at the higher temperature that is also returned.
func (a *analysis) equilibrium(minima []result.Minimum) (*exact.Distribution, float64) {
	const maxCells, budget, coldest = 3000, 100_000_000, 0.01
	space := a.box.space
	if space.Func != nil || a.isPenalised || a.dimension() > exact.MaxDimension || space.Work > exact.MaxWork {
		return nil, 0
	}
	hints := [][]float64{space.Project(a.Best.State)}
	for _, m := range selectMinima(minima) {
		hints = append(hints, space.Project(m.State))
	}
	T := max(a.temperature, coldest*min(a.convergedGap(), tolerance(a.Best.Energy)))
	energy := exact.NewEnergy(space, a.Backend)
	energy.Limit(maxCells, budget)
	law, err := energy.At(T, hints)
	if err != nil {
		return nil, 0
	}
	return law, T
}

// frozenByWellShares adds up each well's surplus of chains, where that is beyond sampling noise. An uneven split between
// wells as low as the lowest costs no energy, so only a large one counts.
func (a *analysis) frozenByWellShares(law *exact.Distribution, T float64) frozen {
	const maxChains, maxWells, deviations, minAmongTies = 1024, 64, 3, 0.25
	sample := a.sampleOfChains(maxChains)
	independent := a.EffectiveSampleSize(len(sample.Energies))
	wells := law.Wells(maxWells, a.box.space.Project(sample.Coordinates))
	lowest := a.Best.Energy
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
	if T == a.temperature && tied.share >= minAmongTies {
		higher.add(tied.share, 0)
	}
	return higher
}

func (a *analysis) reportFrozen(f frozen) {
	hottest := slices.Max(a.Trace.Temperature)
	startedCold := hottest < min(f.gap, a.mixingTemperature()/a.dimension())/4
	args := fault.Args{"percent": diagnose.Percent(f.share), "gap": diagnose.Round(f.gap), "from": diagnose.Round(hottest)}
	a.Report(fault.FrozeEarly, args, func(s *scene.Scene) {
		s.Proposal = scene.Proposal{}
		if startedCold {
			s.Schedule = a.remedySchedule(a.mixingTemperature())
		} else {
			a.CoolMoreSlowly(s)
		}
	})
}
