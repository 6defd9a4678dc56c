package sampler

import (
	"math"
	"slices"
)

// Limits on a loop's checkpoints. The one at sweep 0 is kept whatever its size.
const (
	maxCheckpoints     = 16
	maxCheckpointBytes = 64 << 20
)

// checkpoints holds those of sweeps 0, every, 2·every, … that the run has reached.
type checkpoints struct {
	every int
	saved []Checkpoint
}

// Checkpoint is a run between two sweeps, as plain data.
type Checkpoint struct {
	loopState
	trace      []Entry
	path       Path
	population State
}

// Save copies the state of the loop and its population.
func (l *Loop) Save() Checkpoint {
	return Checkpoint{l.loopState, l.Trace(), l.path.clone(), l.population.Save()}
}

// Restore takes a checkpoint of this loop, or of another built from the same scene. Trails and flow counts restart.
func (l *Loop) Restore(c Checkpoint) {
	l.loopState, l.trace = c.loopState, slices.Clone(c.trace)
	l.population.Restore(c.population)
	l.restorePath(c.path)
	l.RestartTrails()
	l.restartFlow()
}

// KeepCheckpoints makes Rewind possible. It must be called before the first sweep.
func (l *Loop) KeepCheckpoints() {
	count := max(1, min(maxCheckpoints, maxCheckpointBytes/l.shape.Bytes))
	l.checkpoints.every = l.spans.sweeps/count + 1
	l.checkpoint()
}

// DropCheckpoints disables Rewind. Call it when the temperature or the energy is changed in mid-run.
func (l *Loop) DropCheckpoints() { l.checkpoints = checkpoints{} }

func (l *Loop) sweepsToCheckpoint() int {
	if c := &l.checkpoints; len(c.saved)*c.every > l.sweep {
		return len(c.saved)*c.every - l.sweep
	}
	return math.MaxInt
}

func (l *Loop) checkpoint() {
	if c := &l.checkpoints; c.every > 0 && l.sweep == len(c.saved)*c.every {
		c.saved = append(c.saved, l.Save())
	}
}

// keepWithPath drops the checkpoints from the first that lacks a chain's whole path. They are saved again, with it, as
// the run passes them. The one at sweep 0 needs none.
func (c *checkpoints) keepWithPath(chain int) {
	count := 1
	for count < len(c.saved) && c.saved[count].path.isWhole(chain) {
		count++
	}
	c.saved = c.saved[:count]
}

// Rewind goes to a checkpoint early enough that advancing to sweep refills the trails and completes the path,
// unless the loop is already between the two. It reports false if there are no checkpoints.
func (l *Loop) Rewind(sweep int) bool {
	c := &l.checkpoints
	if c.every == 0 {
		return false
	}
	lacksPath := false
	if l.path != nil {
		c.keepWithPath(l.path.Chain)
		lacksPath = !l.path.isWhole(l.path.Chain)
	}
	nearest := c.saved[min(max(0, sweep-l.trailSweeps())/c.every, len(c.saved)-1)]
	if l.sweep > sweep || l.sweep < nearest.sweep || lacksPath {
		l.Restore(nearest)
	} else {
		l.restartFlow()
	}
	return true
}
