// Package engine minimises a typed formula or a Go function by simulated annealing.
//
// A [Scene] describes a run: an energy with its bounds, and optionally the chains, schedule and proposal.
// [Run] anneals it to the end, and [Start] gives a run that moves step by step. Whatever a scene leaves out
// is chosen automatically. A run depends on its scene alone: it gives the same bits on every platform, on
// both back ends, and however its sweeps are divided among calls.
//
// Every error about input is an [*Error]. The functions are safe for concurrent use; a [LiveRun] is not.
package engine
