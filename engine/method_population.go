package engine

import "github.com/anneal/anneal/engine/internal/sampler"

// Population is what the method "population" measures. Its chains are copies of one another in part,
// so its errors come from families: the descendants of one start.
type Population struct {
	// EffectiveSize and Families have one entry for each of the trace's. The first is the smallest (Σw)²/Σw² of the
	// weights in the span, which falls far below the number of chains where cooling is too abrupt.
	EffectiveSize []float64 `json:"effectiveSize"`
	Families      []int     `json:"families"`
	// EffectiveFamilies is the number of equal families that would be as diverse as the present ones.
	EffectiveFamilies float64 `json:"effectiveFamilies"`
	// Mean is that of the chains' present energies.
	Mean float64 `json:"mean"`
	// LogZ estimates log ∫exp(-f/T) dx at the present temperature, in log x along a logarithmic axis. It is nil
	// before the first sweep, with a given start, once T has been 0, after a preview, if it overflows,
	// and whenever it would have no error.
	LogZ *float64 `json:"logZ,omitzero"`
	// MeanError and LogZError are standard errors. They are nil with fewer than 4 effective families.
	MeanError *float64 `json:"meanError,omitzero"`
	LogZError *float64 `json:"logZError,omitzero"`
}

func resampleChains(r *LiveRun) (sampler.Coupled, func(*Result)) {
	resampler := sampler.NewResampler(r.population, *r.scene.Chains, r.problem.origin(), *r.scene.Seed, r.backends.prepare)
	return resampler, func(result *Result) {
		e := resampler.Estimates()
		p := &Population{
			EffectiveFamilies: e.EffectiveFamilies, Mean: e.Mean,
			LogZ: ifFinite(e.LogZ), MeanError: ifFinite(e.MeanError), LogZError: ifFinite(e.LogZError),
		}
		for _, entry := range r.loop.Trace() {
			p.EffectiveSize, p.Families = append(p.EffectiveSize, entry.EffectiveSize), append(p.Families, entry.Families)
		}
		result.Population = p
	}
}

func ifFinite(x float64) *float64 {
	if isFinite(x) {
		return &x
	}
	return nil
}
