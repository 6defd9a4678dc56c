package sampler_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/sampler"
)

// A path of longSweeps is thinned twice, and ends between two multiples of its stride.
const pathChain, longSweeps = 5, 4503

// steppedPath reads the chain after every sweep of a run that records no path. Its temperature is the one that the
// kernel used, and it was replaced if its trail had to begin again.
func steppedPath(method string) []sampler.PathPoint {
	loop, _ := newRun("fixed steps", method)
	loop.Watch([]int{pathChain})
	var points []sampler.PathPoint
	for sweep := 1; sweep <= longSweeps; sweep++ {
		loop.RestartTrails()
		before := slices.Clone(loop.Trails()[0].Moves()[0].State)
		loop.Advance(1)
		moves := loop.Trails()[0].Moves()
		points = append(points, sampler.PathPoint{
			Sweep: sweep, Energy: moves[1].After.Energy, Temperature: moves[1].Temperature,
			State: slices.Clone(moves[1].State), Replaced: !slices.Equal(before, moves[0].State),
		})
	}
	return points
}

func TestAPathIsWhereTheChainWas(t *testing.T) {
	for _, method := range []string{"independent", "resampler", "ladders"} {
		t.Run(method, func(t *testing.T) {
			loop, observe := newRun("fixed steps", method)
			loop.RecordPath(pathChain)
			loop.Advance(longSweeps)
			path := loop.Path()
			if path.Stride != 4 || len(path.Points) != longSweeps/4+2 || path.Points[0].Sweep != 0 {
				t.Fatalf("%d points, %d sweeps apart, from sweep %d", len(path.Points), path.Stride, path.Points[0].Sweep)
			}

			stepped, jumps := steppedPath(method), 0
			for i, got := range path.Points[1:] {
				since := stepped[path.Points[i].Sweep:got.Sweep]
				want := since[len(since)-1]
				want.Replaced = slices.ContainsFunc(since, func(point sampler.PathPoint) bool { return point.Replaced })
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("got %v, want %v", got, want)
				}
				if got.Replaced {
					jumps++
				}
			}
			if (jumps > 0) != (method == "resampler") {
				t.Errorf("%d jumps", jumps)
			}

			plain, observePlain := newRun("fixed steps", method)
			if plain.Advance(longSweeps); observe() != observePlain() {
				t.Error("recording changed the run")
			}
		})
	}
}

func TestAPathIsTheSameHoweverItWasReached(t *testing.T) {
	const target = 2300
	newLoop := func() *sampler.Loop {
		chains := newPopulation("fixed steps", false)
		resampler := sampler.NewResampler(chains, fewChains, sampler.Origin{Distinct: fewChains}, seed, lane.Interpret)
		loop := sampler.New(resampler, chains.Shape(), longSweeps, func(sweep int) float64 { return 200 / float64(50+sweep) })
		loop.KeepCheckpoints()
		return loop
	}
	seek := func(loop *sampler.Loop, sweep int) {
		loop.Rewind(sweep)
		loop.Advance(sweep - loop.Sweep())
	}
	played := newLoop()
	played.RecordPath(pathChain)
	played.Advance(target)

	for name, before := range map[string]func(*sampler.Loop){
		"back from a coarser path": func(loop *sampler.Loop) { loop.RecordPath(pathChain); seek(loop, longSweeps) },
		"asked for earlier":        func(loop *sampler.Loop) { seek(loop, 100); loop.RecordPath(pathChain); loop.Advance(900) },
		"asked for there":          func(loop *sampler.Loop) { seek(loop, target); loop.RecordPath(pathChain) },
		"asked for after a rewind": func(loop *sampler.Loop) { seek(loop, target); seek(loop, 0); loop.RecordPath(pathChain) },
		"after another chain's":    func(loop *sampler.Loop) { loop.RecordPath(0); seek(loop, target); loop.RecordPath(pathChain) },
		"switched off and on": func(loop *sampler.Loop) {
			loop.RecordPath(pathChain)
			seek(loop, 600)
			loop.DropPath()
			seek(loop, target)
			loop.RecordPath(pathChain)
		},
		"after looking ahead": func(loop *sampler.Loop) {
			loop.RecordPath(pathChain)
			loop.Watch([]int{pathChain})
			seek(loop, target)
			loop.LookAhead(loop.Trails()[0], 20, func(*sampler.Trail) {})
		},
	} {
		loop := newLoop()
		before(loop)
		if seek(loop, target); !reflect.DeepEqual(loop.Path(), played.Path()) {
			t.Errorf("%s: the path differs", name)
		}
	}
}
