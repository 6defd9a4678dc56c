package sampler

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Origin describes the chains' starts.
type Origin struct {
	// Distinct is the number of independent starts. Chain i has start i mod Distinct.
	Distinct int
	// LogVolume is log Z at T = ∞: the log of the volume where the energy is defined. It is NaN unless the starts are
	// uniform over that volume. Variance is the variance of its estimate.
	LogVolume, Variance float64
}

// Resampler is population annealing. Whenever the temperature changes from T to T', each chain is weighted by exp(-f/T'
// + f/T) and copied in proportion, which carries p_T to p_T'. The mean weight is Z'/Z. The starts count as a sample at
// T = ∞. A family is the descendants of one start.
//
// Hukushima and Iba, "Population annealing and its application to a spin glass", AIP Conf. Proc. 690, 2003.
type Resampler struct {
	Population
	replicas Replicas // the same population
	exp      *lane.Function
	variance float64 // of the origin's volume
	resamplerState

	// Scratch, with about one entry for each chain.
	energies, weights []float64
	counts, parents   []int
}

var _ Coupled = (*Resampler)(nil)

// resamplerState is everything in a [Resampler] that changes during a run.
type resamplerState struct {
	random           numeric.SplitMix
	temperature      float64
	logZ             float64 // NaN or infinite once it can no longer be estimated
	minEffectiveSize float64 // the smallest effective size since the last tally
	families         []int   // of each chain
	// influence is, for each family, how much lower logZ would be without it, to first order.
	influence []float64
}

// NewResampler couples chains that have not yet moved.
func NewResampler(replicas Replicas, chains int, origin Origin, seed int64, backend lane.Backend) *Resampler {
	r := &Resampler{
		Population: replicas, replicas: replicas, variance: origin.Variance,
		exp: lane.NewFunction(backend, 1, func(b *lane.Builder, x lane.Column) lane.F64 { return numeric.Exp(b.Load(x)) }),
		resamplerState: resamplerState{
			random: *numeric.NewSplitMix(seed, numeric.ForMixing), temperature: math.Inf(1), logZ: origin.LogVolume,
			minEffectiveSize: float64(chains), families: make([]int, chains), influence: make([]float64, chains),
		},
		energies: make([]float64, chains), weights: make([]float64, chains), counts: make([]int, chains),
	}
	for chain := range r.families {
		r.families[chain] = chain % origin.Distinct
	}
	return r
}

// Mix reweights and resamples if the temperature has changed. Cooling to T = 0 keeps only the lowest chains, and
// heating from T = 0 leaves the chains as they are. Log Z is unknown after either.
func (r *Resampler) Mix(temperature float64) {
	if temperature != r.temperature && r.temperature > 0 {
		r.drawCopyCounts(r.reweight(temperature))
		r.resample()
	}
	r.temperature = temperature
	if temperature == 0 {
		r.logZ = math.NaN()
	}
}

// reweight returns the sum of the weights. They are taken relative to the largest, so none overflows.
func (r *Resampler) reweight(temperature float64) (total float64) {
	scale, sign := relativeTemperature(temperature, r.temperature), 1.0
	if temperature > r.temperature {
		scale, sign = relativeTemperature(r.temperature, temperature), -1
	}
	reference := math.Inf(1)
	for chain := range r.energies {
		energy, _ := r.replicas.EnergyAndAccepted(chain)
		r.energies[chain] = sign * energy
		reference = min(reference, r.energies[chain])
	}
	r.exp.Map(r.weights, func(chain int, exponent []float64) {
		exponent[0] = 0
		if r.energies[chain] > reference {
			exponent[0] = (reference - r.energies[chain]) / scale
		}
	})

	squares := 0.0
	for _, weight := range r.weights {
		total += weight
		squares += float64(weight * weight)
	}
	chains := float64(len(r.weights))
	for chain, weight := range r.weights {
		r.influence[r.families[chain]] += weight/total - 1/chains
	}
	r.logZ += numeric.Scalar(numeric.Log, total/chains) - reference/scale
	r.minEffectiveSize = min(r.minEffectiveSize, total*total/squares)
	return total
}

// drawCopyCounts rounds each chain's expected number of copies up or down independently, and then restores the
// population size by dropping or duplicating copies uniformly at random. Systematic resampling is avoided: it
// correlates the families' sizes, so that their variance understates the errors.
func (r *Resampler) drawCopyCounts(total float64) {
	chains, parents := len(r.weights), r.parents[:0]
	copiesPerWeight := float64(chains) / total // at least 1, so the heaviest chain has a copy
	for chain, weight := range r.weights {
		for range int(float64(weight*copiesPerWeight) + r.random.Unit()) {
			parents = append(parents, chain)
		}
	}
	for len(parents) != chains {
		picked, last := r.random.Next()%uint64(len(parents)), len(parents)-1
		if len(parents) < chains {
			parents = append(parents, parents[picked])
		} else {
			parents[picked], parents = parents[last], parents[:last]
		}
	}
	clear(r.counts)
	for _, chain := range parents {
		r.counts[chain]++
	}
	r.parents = parents
}

// resample keeps each surviving chain at its index, and writes its extra copies over the chains that have none.
func (r *Resampler) resample() {
	vacant := 0
	for chain, copies := range r.counts {
		for ; copies > 1; copies-- {
			for r.counts[vacant] > 0 {
				vacant++
			}
			r.replicas.Copy(vacant, chain)
			r.families[vacant] = r.families[chain]
			vacant++
		}
	}
}

// Group is a chain's family.
func (r *Resampler) Group(chain int) int { return r.families[chain] }

// EnergyChanged discards log Z.
func (r *Resampler) EnergyChanged() { r.logZ = math.NaN() }

// Tally adds the effective size and the surviving families.
func (r *Resampler) Tally() Tally {
	tally := r.replicas.Tally()
	tally.EffectiveSize, r.minEffectiveSize = r.minEffectiveSize, float64(len(r.families))
	tally.Families, _ = r.countFamilies()
	return tally
}

// countFamilies returns the number of surviving families, and the probability that two random chains share one.
func (r *Resampler) countFamilies() (families int, sameFamily float64) {
	clear(r.counts)
	for _, family := range r.families {
		r.counts[family]++
	}
	for _, size := range r.counts {
		share := float64(size) / float64(len(r.families))
		families += min(size, 1)
		sameFamily += float64(share * share)
	}
	return families, sameFamily
}

// Estimates holds a resampled population's estimates at its current temperature. Unavailable ones are NaN or infinite.
type Estimates struct {
	LogZ, LogZError, Mean, MeanError float64
	// EffectiveFamilies is 1/Σs², where s is each family's share of the chains.
	EffectiveFamilies float64
}

// Estimates takes its standard errors from the variance among families, like a leave-one-out jackknife. With too few
// families the errors are unreliable and log Z may be far too low, so both are NaN.
func (r *Resampler) Estimates() Estimates {
	const minFamilies = 4
	_, sameFamily := r.countFamilies()
	e := Estimates{LogZ: math.NaN(), LogZError: math.NaN(), MeanError: math.NaN(), EffectiveFamilies: 1 / sameFamily}
	chains := float64(len(r.families))
	penalised, hasPenalty := r.replicas.(Penalised)
	for chain := range r.energies {
		if r.energies[chain], _ = r.replicas.EnergyAndAccepted(chain); hasPenalty {
			r.energies[chain] = penalised.Objective(chain)
		}
		e.Mean += r.energies[chain] / chains
	}
	e.Mean = Saturate(e.Mean)
	if e.EffectiveFamilies < minFamilies {
		return e
	}

	contributions := r.weights // of each family to the mean's error
	clear(contributions)
	for chain, family := range r.families {
		contributions[family] += (r.energies[chain] - e.Mean) / chains
	}
	e.MeanError = math.Sqrt(sumOfSquares(contributions) / (1 - sameFamily))
	if hasBegun := !math.IsInf(r.temperature, 1); hasBegun && math.Abs(r.logZ) <= math.MaxFloat64 {
		e.LogZ = r.logZ
		e.LogZError = math.Sqrt(sumOfSquares(r.influence)/(1-sameFamily) + r.variance)
	}
	return e
}

func sumOfSquares(values []float64) (sum float64) {
	for _, x := range values {
		sum += float64(x * x)
	}
	return sum
}

type savedResampler struct {
	resamplerState
	replicas State
}

// Save implements [Population].
func (r *Resampler) Save() State { return savedResampler{r.clone(), r.replicas.Save()} }

// Restore implements [Population].
func (r *Resampler) Restore(state State) {
	saved := state.(savedResampler)
	r.resamplerState = saved.clone()
	r.replicas.Restore(saved.replicas)
}

func (l resamplerState) clone() resamplerState {
	l.families, l.influence = slices.Clone(l.families), slices.Clone(l.influence)
	return l
}
