package spin

import (
	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Draw returns count walkers at uniformly random states.
func Draw(model Model, count int, random *numeric.SplitMix) []discrete.Walker {
	walkers := make([]discrete.Walker, count)
	for i := range walkers {
		walkers[i] = model.Place(randomState(model.Size(), random))
	}
	return walkers
}

func randomState(size int, random *numeric.SplitMix) State {
	state := make(State, size)
	var word uint64
	for i := range state {
		if i%wordBits == 0 {
			word = random.Next()
		}
		state[i], word = uint8(word&1), word>>1
	}
	return state
}
