package run

import (
	"github.com/anneal/anneal/engine/internal/check"
	"github.com/anneal/anneal/engine/internal/problem"
)

// Path is where one chain has been, oldest first. It ends at the present sweep, and begins at sweep 0 unless it was
// asked for later or a slider has been previewed.
type Path struct {
	Chain int `json:"chain"`
	// Stride is the number of sweeps between points, apart from the first and last. It is a power of 2.
	Stride int `json:"stride"`
	// Moves is the number of proposals in a sweep. No move is left out if it and Stride are both 1.
	Moves int `json:"moves"`
	// Sweeps, Energies and Temperatures have an entry for each point, and States holds their states one after another.
	// Under tempering the temperatures are the chain's own, which a swap changes without moving it.
	Sweeps       []float64 `json:"sweeps" js:"typed"`
	States       []float64 `json:"states" js:"typed"`
	Energies     []float64 `json:"energies" js:"typed"`
	Temperatures []float64 `json:"temperatures" js:"typed"`
	// Jumps lists the points that the chain did not reach by moves alone, since resampling replaced it on the way.
	Jumps []int `json:"jumps"`
	// Coldest and Hottest span the positive temperatures of the whole schedule and of the path. They are 0 if none is.
	Coldest float64 `json:"coldest"`
	Hottest float64 `json:"hottest"`
}

// RecordPath adds a chain's path from now on to snapshots, or given nil removes it. After [Run.Rewind] the path is
// whole. It never changes the run.
func (r *Run) RecordPath(chain *int) error {
	if chain == nil {
		r.loop.DropPath()
		return nil
	}
	if !r.plan.Kind.HasCoordinates {
		return problem.NeedsCoordinates("chain", "path", r.plan.Kind.Name)
	}
	var c check.Checker
	if c.Whole("chain", *chain, 0, *r.plan.Scene.Chains-1); c.Err == nil {
		r.loop.RecordPath(*chain)
		r.scheduled = r.Temperatures()
	}
	return c.Err
}

func (r *Run) path() *Path {
	recorded := r.loop.Path()
	if recorded == nil {
		return nil
	}
	p := &Path{Chain: recorded.Chain, Stride: recorded.Stride, Moves: r.Shape().Parts}
	for i, point := range recorded.Points {
		p.Sweeps, p.States = append(p.Sweeps, float64(point.Sweep)), append(p.States, point.State...)
		p.Energies, p.Temperatures = append(p.Energies, point.Energy), append(p.Temperatures, point.Temperature)
		if point.Replaced {
			p.Jumps = append(p.Jumps, i)
		}
	}
	p.span(r.scheduled)
	p.span(p.Temperatures)
	return p
}

// span widens Coldest and Hottest.
func (p *Path) span(temperatures []float64) {
	for _, temperature := range temperatures {
		if temperature > 0 && (p.Coldest == 0 || temperature < p.Coldest) {
			p.Coldest = temperature
		}
		p.Hottest = max(p.Hottest, temperature)
	}
}
