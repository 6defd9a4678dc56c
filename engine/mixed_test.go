package engine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine"
)

func TestTheMixedProposalFollowsATurnedValley(t *testing.T) {
	slow(t)
	valley := formula("1e6(x + y + log(z))^2 + 1e3(x - y)^2 + (x + y - 2log(z) - 3)^2", plane, plane, [2]float64{0.01, 100})
	valley.Log = []bool{false, false, true}
	scene := engine.Scene{Problem: valley, Chains: new(32), Sweeps: new(600)}
	if worst := slices.Max(run(t, scene).Energies); worst > 1e-3 {
		t.Errorf("a chain ended at %v", worst)
	}
	scene.Proposal, scene.Sweeps = engine.Proposal{Kind: "cauchy", Coordinatewise: new(true)}, new(1200)
	if typical := median(run(t, scene).Energies); typical < 0.1 {
		t.Errorf("moves along the axes reach %v, so this valley tests nothing", typical)
	}
}

// Two wells are equally deep, and one is three times as wide. Chains that learn from each other must not herd.
// With few chains each is a large part of what they learn, so those runs are pooled over seeds.
func TestTheMixedProposalSharesWellsAsBoltzmannDoes(t *testing.T) {
	slow(t)
	wells := formula("min((x - 1)^2/9, (x + 1)^2) + (y - x/2)^2", plane, plane)
	for _, c := range []struct {
		chains, seeds int
		schedule      engine.Schedule
	}{{2000, 1, held(0.01)}, {2000, 1, cooling(1, 1e-3)}, {16, 60, cooling(1, 1e-3)}} {
		var inWide []float64
		for seed := range int64(c.seeds) {
			result := run(t, engine.Scene{Problem: wells, Chains: &c.chains, Sweeps: new(400), Seed: &seed, Schedule: c.schedule})
			for state := range slices.Chunk(result.States, 2) {
				inWide = append(inWide, indicator(state[0] > -0.5))
			}
		}
		if off := sigmasOff(inWide, 0.75); off > 4 {
			t.Errorf("%d chains, %s: the wide well's share is %.1f standard errors off", c.chains, c.schedule.Kind, off)
		}
	}
}

func TestTheMixedProposalIsChosenWhereItApplies(t *testing.T) {
	for _, c := range []struct {
		method   string
		proposal engine.Proposal
		want     string
	}{
		{"anneal", engine.Proposal{}, "mixed"},
		{"anneal", engine.Proposal{Scale: engine.PerCoordinate{1}}, "cauchy"},
		{"anneal", engine.Proposal{Coordinatewise: new(true)}, "cauchy"},
		{"tempering", engine.Proposal{}, "cauchy"},
		{"tempering", engine.Proposal{Kind: "mixed"}, "cauchy"},
	} {
		scene := engine.Scene{Problem: bowl, Method: c.method, Schedule: held(1), Proposal: c.proposal}
		if got := start(t, scene, engine.Options{}).Scene().Proposal.Kind; got != c.want {
			t.Errorf("%s with %+v uses %s", c.method, c.proposal, got)
		}
	}
	scene := engine.Scene{Problem: bowl, Proposal: engine.Proposal{Kind: "mixed", Coordinatewise: new(true)}}
	if _, err := engine.Start(scene, engine.Options{}); refusal(err) != "proposal.coordinatewise not-for-kind" {
		t.Errorf("got %v", err)
	}
}

func TestTheCloudOfAMixedMoveLiesOnItsLine(t *testing.T) {
	live := start(t, modest(bowl, held(1), engine.Proposal{}), engine.Options{})
	must(t, live.Watch([]int{0}))
	for range 10 {
		live.Advance(1)
		inspection, err := engine.Inspect(live, 0)
		must(t, err)
		trail := live.Result().Trails[0]
		from, tried := trail.States[len(trail.States)-4:], trail.Tried[len(trail.Tried)-2:]
		for other := range slices.Chunk(inspection.Cloud, 2) {
			across, along := (other[0]-from[0])*(tried[1]-from[1]), (other[1]-from[1])*(tried[0]-from[0])
			if math.Abs(across-along) > 1e-6*math.Abs(across) {
				t.Fatalf("%v is off the line from %v to %v", other, from[:2], tried)
			}
		}
	}
}
