package walk

import (
	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// States holds states, one after another, and their energies.
type States struct {
	Coordinates, Energies []float64
	// Evaluations counts those spent on finding the states. Defined counts those in Draw that were finite.
	Evaluations, Defined int
}

// Evaluate pairs states with their energies.
func Evaluate(energy *lane.Function, coordinates []float64, dimension int) States {
	energies := make([]float64, len(coordinates)/dimension)
	energy.Map(energies, func(i int, state []float64) { copy(state, coordinates[i*dimension:]) })
	return States{Coordinates: coordinates, Energies: energies, Evaluations: len(energies)}
}

// At returns one state and its energy. The index wraps around.
func (s States) At(i int) (state []float64, energy float64) {
	i %= len(s.Energies)
	dimension := len(s.Coordinates) / len(s.Energies)
	return s.Coordinates[i*dimension : (i+1)*dimension], s.Energies[i]
}

// Draw returns up to count states, uniform over the part of the box where the energy is finite.
// It gives up after a bounded number of tries, and fails only if it has found none.
func (s Space) Draw(energy *lane.Function, random *numeric.SplitMix, count int) (States, error) {
	const (
		batch       = 1024
		maxFailures = 1 << 16 // tries without any success
		spareTries  = 1 << 20
		spareWork   = 400_000_000
	)
	spare := min(spareTries, spareWork/(s.Work+10*len(s.Axes)))
	interpolators := make([]func(float64) float64, len(s.Axes))
	for k, axis := range s.Axes {
		interpolators[k] = axis.Interpolator()
	}

	var found States
	for tries := 0; len(found.Energies) < count && tries < count+spare; {
		size := min(batch, max(count, tries))
		first := len(found.Energies)
		found.Coordinates = append(found.Coordinates, make([]float64, size*len(s.Axes))...)
		found.Energies = append(found.Energies, make([]float64, size)...)
		candidates := found.Coordinates[first*len(s.Axes):]
		energy.Map(found.Energies[first:], func(i int, state []float64) {
			for k, interpolate := range interpolators {
				state[k] = interpolate(random.Unit())
			}
			copy(candidates[i*len(state):], state)
		})
		found.keepFinite(first, count)
		if tries += size; len(found.Energies) == 0 && tries >= min(maxFailures, spare) {
			return found, fault.In(s.energyField(), fault.NowhereDefined, fault.Args{"tries": tries})
		}
	}
	return found, nil
}

// Origin describes states from Draw. The share of finite tries estimates the volume where the energy is defined.
func (s Space) Origin(drawn States) sampler.Origin {
	share := float64(drawn.Defined) / float64(drawn.Evaluations)
	logVolume := numeric.Scalar(numeric.Log, share)
	for _, k := range Free(s.Axes) {
		logVolume += numeric.Scalar(numeric.Log, s.Axes[k].Width())
	}
	return sampler.Origin{Distinct: len(drawn.Energies), LogVolume: logVolume, Variance: (1 - share) / float64(drawn.Defined)}
}

func (s Space) energyField() string {
	if s.Func != nil {
		return "problem.func"
	}
	return "problem.energy"
}

// keepFinite counts the states from first on as tried. It drops those without a finite energy, and any beyond most.
func (s *States) keepFinite(first, most int) {
	dimension, kept := len(s.Coordinates)/len(s.Energies), first
	for i := first; i < len(s.Energies); i++ {
		s.Evaluations++
		if !check.IsFinite(s.Energies[i]) {
			continue
		}
		s.Defined++
		if kept < i {
			copy(s.Coordinates[kept*dimension:], s.Coordinates[i*dimension:(i+1)*dimension])
			s.Energies[kept] = s.Energies[i]
		}
		kept++
	}
	kept = min(kept, most)
	s.Coordinates, s.Energies = s.Coordinates[:kept*dimension], s.Energies[:kept]
}
