//go:build continuous

package engine

// hasDiscrete lets the compiler drop the branches that only discrete kinds take.
const hasDiscrete = false
