package engine

import (
	"math"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/sampler"
	"github.com/anneal/anneal/engine/internal/schedule"
)

// problem is a valid [Problem] of some kind, with the proposal that will explore it.
type problem interface {
	// dimension is the length of a state.
	dimension() int
	// cost is what one chain takes: operations in a sweep, and bytes.
	cost() (work float64, bytes int)
	// usualSize is the chains and sweeps of an automatic run, when cost is no concern.
	usualSize() (chains, sweeps int)
	evaluate(state []float64) (float64, error)
	describe() (Description, display)
	populate(chains int, seed int64, backend lane.Backend) (population, error)
	// evaluations counts those that pilot and populate have made.
	evaluations() int64
	// origin describes the starts that populate chose.
	origin() sampler.Origin
}

// preparation is what choosing a schedule and placing the chains leave behind. Every problem embeds it.
type preparation struct {
	spent int64
	began sampler.Origin
}

func (p *preparation) evaluations() int64 { return p.spent }

func (p *preparation) origin() sampler.Origin { return p.began }

// unknownOrigin is that of starts which say nothing of the space's size, as a given start does.
func unknownOrigin(chains int) sampler.Origin {
	return sampler.Origin{Distinct: chains, LogVolume: math.NaN()}
}

// A problem is either piloted or selfTuning.
type (
	piloted interface {
		// pilot returns the finite energies of some random states, and chains at random states with the automatic
		// proposal, all on random streams of their own. The chains are nil if none are asked for or can be placed.
		pilot(chains int, seed int64, backend lane.Backend) ([]float64, population, error)
		// freeCoordinates lists those that their bounds do not fix.
		freeCoordinates() []int
	}
	selfTuning interface {
		// cooling returns the automatic schedule.
		cooling(seed int64, backend lane.Backend) ([]schedule.Point, error)
		// examine reports the findings of a finished run. whole is the problem that embeds this one.
		examine(e *ending, whole problem)
	}
)

// previewer is a problem whose sliders are not its params.
type previewer interface {
	// preview gives new values to the scene's problem and to the chains, or fails and changes neither.
	preview(values map[string]float64, given *Problem, chains population) error
}

// population is what a run needs of its chains, beyond what the loop does.
type population interface {
	sampler.Replicas
	Shape() sampler.Shape
	Best() (energy float64, state []float64)
	// ReadAll fills in each chain's energy and its best. It returns the states, one after another, and the
	// proposals of all chains that fell outside the bounds or where the energy is undefined.
	ReadAll(energies, bests []float64) (states []float64, outside, undefined int64)
	Scale() []float64
	ScaleOf(chain int) []float64
	// SetParams takes the values in the order of the parameters' names.
	SetParams(values []float64) error
}

// retrier is the population of a problem with real coordinates.
type retrier interface {
	// Retry returns count new chains, each of which has made a chain's latest step again from the state given.
	Retry(chain int, state []float64, energy float64, count int) sampler.Population
}

// problemKinds checks a scene's problem, and the start, proposal and view, whose rules depend on it.
// It fills in the proposal. Discrete kinds add their own rows, unless the build has the tag continuous.
var problemKinds = map[string]func(*Scene) (problem, error){
	"formula":  newFormulaProblem,
	"function": newFunctionProblem,
}
