// Package engine minimises by simulated annealing: a typed formula, a Go function, a problem over bits or tours,
// or a state of any Go type.
//
// A [Scene] describes a run: an energy with its bounds, and optionally the chains, schedule and proposal.
// [Run] anneals it to the end, and [Start] gives a run that moves step by step. Whatever a scene leaves out
// is chosen automatically. A run depends on its scene alone: it gives the same bits on every platform, on
// both back ends, and however its sweeps are divided among calls. [Anneal] does the same for a state of your own.
//
// [Import] makes a scene from a problem's file, [NewExact] gives the distribution that chains should follow, and
// [RunRace] and [Tune] compare settings over many seeds.
//
// On amd64 and arm64, formulas and models are compiled to machine code with SIMD, unless there is too little work to
// repay that. Elsewhere, and with Options.Portable, they are interpreted.
//
// Every error about input is an [*Error]. The functions are safe for concurrent use; a [LiveRun] and an [Exact] are not.
// No function changes or keeps the lists in its arguments, and what it returns is the caller's.
//
// Most types here are aliases, whose fields are documented where they are defined.
package engine
