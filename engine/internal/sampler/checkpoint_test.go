package sampler_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/anneal/anneal/engine/internal/discrete"
	"github.com/anneal/anneal/engine/internal/formats/cities"
	"github.com/anneal/anneal/engine/internal/formats/pairs"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/kinds/continuous/walk"
	"github.com/anneal/anneal/engine/internal/kinds/models/search"
	"github.com/anneal/anneal/engine/internal/kinds/spins/spin"
	"github.com/anneal/anneal/engine/internal/kinds/tsp/tour"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/model"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/sampler"
	"github.com/anneal/anneal/engine/internal/scene"
)

type population interface {
	sampler.Replicas
	Shape() sampler.Shape
	Best() (energy float64, state []float64)
}

const fewChains, seed = 12, 7

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newWalk(proposal walk.Proposal, config walk.StepConfig) population {
	energy := must(formula.Parse("x1^2 + 3*cos(5*x1) + log(x2)^2", formula.Scope{Dimension: 2}))
	space := must(walk.Space{Axes: []walk.Axis{{Low: -3, High: 3}, {Low: 0.1, High: 9, Log: true}}, Formula: energy}.WithParams(nil))
	starts := must(space.Draw(space.Function(lane.Interpret), numeric.NewSplitMix(seed, numeric.ForStarts), fewChains))
	proposal.Scale, proposal.Free = []float64{1, 1}, []int{0, 1}
	return config.Populate(space, proposal, starts, fewChains, seed, lane.Interpret)
}

func newSpins(model spin.Model) population {
	return discrete.NewWalkers(spin.Draw(model, fewChains, numeric.NewSplitMix(seed, numeric.ForStarts)), model.Moves(spin.Move{}), seed)
}

func newModel(text string) population {
	read := must(model.Read(scene.Problem{Kind: "formula", Energy: text}))
	moves := must(search.Compile(read.Model)).NewSpace(nil).NewMoves(search.Mixed, 0)
	starts := must(moves.Draw(fewChains, numeric.NewSplitMix(seed, numeric.ForStarts), lane.Interpret))
	return moves.NewChains(starts.States, search.Settings{Chains: fewChains, Sweeps: sweeps, Seed: seed, Floors: []float64{1}, Backend: lane.Interpret})
}

func newTours(move func(*cities.Map) tour.Move) population {
	text := ""
	for i := range 30 {
		text += fmt.Sprintln(float64(i*i%31)/7, float64(i*i*i%37)/7)
	}
	m, random := must(cities.Read(text)), numeric.NewSplitMix(seed, numeric.ForStarts)
	tours := make([][]cities.City, fewChains)
	for i := range tours {
		tours[i] = tour.RoundTrip.Shuffled(m, random)
	}
	return tour.NewChains(m, tour.RoundTrip, move(m), tours, seed)
}

// newPopulation builds the problem anew too, so that two populations share nothing.
func newPopulation(kind string, tempered bool) population {
	switch kind {
	case "fixed steps":
		return newWalk(walk.Proposal{Noise: walk.Gaussian}, walk.StepConfig{Tempered: tempered})
	case "adaptive steps":
		return newWalk(walk.Proposal{Noise: walk.Cauchy, Adapt: true, Coordinatewise: true}, walk.StepConfig{Tempered: tempered})
	case "lines":
		return newWalk(walk.Proposal{Noise: walk.AlongLine(2), Adapt: true, Lines: true}, walk.StepConfig{})
	case "descent":
		return newWalk(walk.Proposal{}, walk.StepConfig{Search: walk.Descent})
	case "lattice":
		return newSpins(&spin.Lattice{Side: 9, Coupling: 1, Field: 0.1})
	case "quadratic":
		var edges []pairs.Term
		for i := range int32(90) {
			edges = append(edges, pairs.Term{I: i % 40, J: (i%40 + 1 + i%7) % 40, Weight: float64(i%5) - 1.7})
		}
		return newSpins(spin.NewCut(40, edges))
	case "model":
		return newModel("unknown k in 1..30\nunknown a in [0, 1]\nminimize (a*k - 6)^2\nsubject to a + k <= 9")
	case "2-opt":
		return newTours(func(m *cities.Map) tour.Move { return tour.TwoOpt(m, tour.RoundTrip) })
	case "neighbours":
		return newTours(func(m *cities.Map) tour.Move { return tour.Neighbours(m, tour.RoundTrip, m.Neighbours()) })
	}
	panic("no such kind: " + kind)
}

const sweeps = 280 // more than a trace has entries, so that a run can be saved within an entry's span

// newRun returns a loop, and a function that prints all that can be read from it. %v round-trips every float64.
func newRun(kind, method string) (loop *sampler.Loop, observe func() string) {
	chains := newPopulation(kind, method == "ladders")
	var outer sampler.Population = chains
	measure := func() string { return "" }
	switch method {
	case "resampler":
		r := sampler.NewResampler(chains, fewChains, sampler.Origin{Distinct: fewChains}, seed, lane.Interpret)
		outer, measure = r, func() string { return fmt.Sprint(r.Estimates()) }
	case "ladders":
		l := sampler.NewLadders(chains, chains.Shape(), []float64{4, 2, 1}, sweeps/2, seed)
		outer, measure = l, func() string { return fmt.Sprint(l.Measured()) + fmt.Sprint(l.Rungs()) }
	}
	loop = sampler.New(outer, chains.Shape(), sweeps, func(sweep int) float64 { return 200 / float64(50+sweep) })
	return loop, func() string {
		text := fmt.Sprint(loop.Sweep(), loop.LastTemperature(), loop.Trace()) + measure() + fmt.Sprint(chains.Best())
		for chain := range fewChains {
			text += fmt.Sprint(chains.Chain(chain, nil))
		}
		return text
	}
}

// checkPlain fails if a value holds anything but numbers and booleans, and structs and slices of them.
func checkPlain(t *testing.T, v reflect.Value) {
	switch v.Kind() {
	case reflect.Interface:
		checkPlain(t, v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			checkPlain(t, v.Field(i))
		}
	case reflect.Slice:
		for i := range v.Len() {
			checkPlain(t, v.Index(i))
		}
	default:
		if !v.CanInt() && !v.CanUint() && !v.CanFloat() && v.Kind() != reflect.Bool {
			t.Fatalf("the checkpoint holds a %v", v.Type())
		}
	}
}

func TestACheckpointResumesInAnotherRun(t *testing.T) {
	const savedAt = 71
	all := []string{"independent", "resampler", "ladders"}
	for kind, methods := range map[string][]string{
		"fixed steps": all, "adaptive steps": all, "lines": all[:2], "descent": all[:1],
		"lattice": all, "quadratic": all, "model": all, "2-opt": all, "neighbours": all,
	} {
		for _, method := range methods {
			t.Run(kind+"/"+method, func(t *testing.T) {
				whole, observeWhole := newRun(kind, method)
				whole.Advance(sweeps)
				want := observeWhole()

				first, observeFirst := newRun(kind, method)
				first.Advance(savedAt)
				saved, wantAtSave := first.Save(), observeFirst()
				checkPlain(t, reflect.ValueOf(saved))
				if first.Advance(sweeps - savedAt); observeFirst() != want {
					t.Error("saving changed the run")
				}

				second, observeSecond := newRun(kind, method)
				second.KeepCheckpoints()
				for i := range 2 {
					if second.Restore(saved); observeSecond() != wantAtSave {
						t.Errorf("restore %d differs from the run that was saved", i+1)
					}
					if second.Advance(sweeps - savedAt); observeSecond() != want {
						t.Errorf("restore %d ends differently from the uninterrupted run", i+1)
					}
				}
			})
		}
	}
}
