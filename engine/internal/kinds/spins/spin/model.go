// Package spin runs Metropolis chains on vectors of bits: a lattice, or a quadratic form on a sparse graph.
package spin

import (
	"math/bits"

	"github.com/anneal/anneal/engine/internal/discrete"
)

// State holds one bit, 0 or 1, in each byte.
type State []uint8

// StateOf converts numbers that are all 0 or 1.
func StateOf(values []float64) State {
	state := make(State, len(values))
	for i, x := range values {
		state[i] = uint8(x)
	}
	return state
}

// Values is the inverse of [StateOf].
func (s State) Values() []float64 { return s.appendTo(nil) }

func (s State) appendTo(buffer []float64) []float64 {
	for _, bit := range s {
		buffer = append(buffer, float64(bit))
	}
	return buffer
}

// Model is an energy over bits. It belongs to one run, and is not safe for concurrent use.
type Model interface {
	// Size is the number of bits.
	Size() int
	// Cost is what one chain takes: operations in a sweep, and bytes.
	Cost(move Move) (work float64, bytes int)
	// Place returns a walker at a state, which it may keep.
	Place(state State) discrete.Walker
	Moves(move Move) discrete.Moves
	// Neighbours returns the energy with each bit of a state flipped in turn.
	Neighbours(state State) []float64
	// Spectrum returns the energy of every state, at the index Σ x[i]·2^i.
	Spectrum() []float64
}

// flipper is a walker that can flip any one bit cheaply. Flipping it again restores the energy exactly.
type flipper interface {
	discrete.Walker
	flip(bit int)
}

// spectrumFrom visits every state in Gray-code order. The walker's bits must start at 0.
func spectrumFrom(walker flipper, size int) []float64 {
	energies := make([]float64, 1<<size)
	energies[0] = walker.Energy()
	for step := 1; step < len(energies); step++ {
		walker.flip(bits.TrailingZeros(uint(step)))
		energies[step^step>>1] = walker.Energy()
	}
	return energies
}
