//go:build !continuous

package engine_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/anneal/anneal/engine"
)

func bitsOf(n int, energy string) engine.Problem {
	return engine.Problem{Kind: "bits", N: &n, Energy: energy}
}

func lattice(size int, coupling, field float64) engine.Problem {
	return engine.Problem{Kind: "ising", Size: &size, Coupling: &coupling, Field: &field}
}

type edge struct {
	i, j   int
	weight float64
}

// randomCut has weights of either sign with all 53 bits in use, times a scale.
func randomCut(size, count int, scale float64) (engine.Problem, []edge) {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	fmt.Fprintln(&text, size, count)
	edges := make([]edge, count)
	for k := range edges {
		i := random.IntN(size)
		edges[k] = edge{i, (i + 1 + random.IntN(size-1)) % size, scale * random.NormFloat64()}
		fmt.Fprintln(&text, edges[k].i+1, edges[k].j+1, edges[k].weight)
	}
	return engine.Problem{Kind: "maxcut", Data: text.String()}, edges
}

func energyAt(t *testing.T, problem engine.Problem, state []float64) float64 {
	t.Helper()
	energy, err := engine.Evaluate(engine.Scene{Problem: problem}, state)
	must(t, err)
	return energy
}

var (
	smallQUBO = engine.Problem{Kind: "qubo", Data: "[[0.5, -1, 0, 0.25], [0, -0.3, 1, 0], [0.1, 0, 0, -2], [0, 0, 0, 1]]", Maximize: true}
	smallCut  = engine.Problem{Kind: "maxcut", Data: "a b 1\nb c 0.5\nc d 1\nd e -1\ne a 1\na c 0.7"}
	flipEach  = engine.Proposal{Kind: "flip-each", Probability: new(0.2)}
)

func TestEnergiesOfBits(t *testing.T) {
	stripes := []float64{1, 1, 1, 0, 0, 0, 0, 0, 0}
	for _, c := range []struct {
		problem engine.Problem
		state   []float64
		want    float64
	}{
		{lattice(3, 2, 0.5), stripes, -2*(12-6) - 0.5*(3-6)},
		{lattice(2, 1, 0), []float64{1, 0, 0, 1}, 8},
		{smallCut, []float64{1, 0, 0, 0, 1}, -0.7},
		{smallQUBO, []float64{1, 0, 1, 1}, 0.15},
		{engine.Problem{Kind: "qubo", Data: "i j w\n0 0 0.1\n1 1 0.2\n0 1 -0.3"}, []float64{1, 1}, 0},
		{bitsOf(9, "sum(i=1..n, i*x[i]) + x2"), stripes, 7},
	} {
		if got := energyAt(t, c.problem, c.state); got != c.want {
			t.Errorf("%s: got %v, want %v", c.problem.Kind, got, c.want)
		}
	}
}

func TestReportedEnergiesAreFresh(t *testing.T) {
	cut, edges := randomCut(300, 2000, 1)
	problems := []engine.Problem{cut, smallQUBO, bitsOf(70, "sin(sum(i=1..n, x[i]/i))")}
	sides := []int{2, 5, 8, 63, 64, 65, 130} // rows that end within a word, at its end, and in a later one
	if testing.Short() {
		sides = []int{5}
	}
	for _, side := range sides {
		problems = append(problems, lattice(side, 0.3, -0.1))
	}
	for _, problem := range problems {
		for _, scene := range []engine.Scene{
			{}, {Proposal: engine.Proposal{Kind: "flip-each"}}, {Method: "population"}, {Method: "tempering", Rungs: new(3)}, {Method: "greedy"},
		} {
			scene.Problem, scene.Chains, scene.Sweeps = problem, new(3), new(12)
			r := run(t, scene)
			states, energies := slices.Concat(r.Best.State, r.States), append([]float64{r.Best.Energy}, r.Energies...)
			for k, state := range slices.Collect(slices.Chunk(states, len(r.Best.State))) {
				if fresh := energyAt(t, problem, state); fresh != energies[k] {
					t.Fatalf("%s of %d, %s %s: reported %v, but it is %v", problem.Kind, len(state), scene.Method, scene.Proposal.Kind, energies[k], fresh)
				}
			}
			if r.Best.Energy != slices.Min(r.Bests) || r.Best.Energy != r.Trace.Best[11] {
				t.Errorf("%s: the bests disagree", problem.Kind)
			}
		}
	}

	best, total := run(t, engine.Scene{Problem: cut, Chains: new(1), Sweeps: new(50)}).Best, 0.0
	for _, e := range edges {
		total += e.weight * math.Abs(best.State[e.i]-best.State[e.j])
	}
	if math.Abs(total+best.Energy) > 1e-11 {
		t.Errorf("the cut is %v, and the energy %v", total, best.Energy)
	}
}

func TestBitsCountProposals(t *testing.T) {
	for _, method := range []string{"anneal", "population", "tempering"} {
		r := run(t, engine.Scene{Problem: lattice(16, 0, 0), Method: method, Chains: new(32), Sweeps: new(10), Schedule: held(1)})
		if r.Steps != 32*10*256 || r.Evaluations != r.Steps+32 {
			t.Errorf("%s: %d steps and %d evaluations", method, r.Steps, r.Evaluations)
		}
		// The trace of tempering follows only one chain, whose 256 proposals have a standard error of 0.021.
		if got := r.Trace.Acceptance[9]; math.Abs(got-7.0/8) > 0.1 {
			t.Errorf("%s: accepted %v", method, got)
		}
	}
	if r := run(t, engine.Scene{Problem: smallCut, Proposal: flipEach, Chains: new(4), Sweeps: new(10)}); r.Steps != 40 || r.Trace.Magnetisation != nil {
		t.Errorf("%d steps, and the magnetisation %v", r.Steps, r.Trace.Magnetisation)
	}
}

func TestBitsRewindAndReplay(t *testing.T) {
	for _, problem := range []engine.Problem{lattice(9, 1, 0.1), smallCut, bitsOf(12, "abs(sum(i=1..n, i*x[i]) - 30)")} {
		for _, method := range []string{"anneal", "population", "tempering"} {
			live := start(t, engine.Scene{Problem: problem, Method: method, Chains: new(70), Sweeps: new(40)}, engine.Options{Rewindable: true})
			must(t, live.Watch([]int{0}))
			live.Advance(40)
			first := live.Result()
			must(t, live.Rewind(17))
			live.Advance(40)
			sameRun(t, live.Result(), first)
			if again := run(t, first.Scene); !slices.Equal(again.States, first.States) || first.Trails != nil {
				t.Errorf("%s %s: the filled-in scene ran otherwise, or there were trails", problem.Kind, method)
			}
		}
	}
}

func TestPreviewAndSteerALattice(t *testing.T) {
	live := start(t, engine.Scene{Problem: lattice(8, 1, 0), Chains: new(4), Sweeps: new(200), Schedule: held(100)}, engine.Options{})
	live.Advance(100)
	hot := live.Result().Trace.Magnetisation
	must(t, live.Preview(map[string]float64{"field": -50}))
	if r := live.Result(); *r.Scene.Problem.Field != -50 || r.Best.Energy != slices.Min(r.Energies) || r.Energies[0] != energyAt(t, r.Scene.Problem, r.States[:64]) {
		t.Error("the chains did not take the new field")
	}
	_, err := live.Steer(0.1)
	must(t, err)
	live.Advance(100)
	if r := live.Result(); slices.Max(r.States) != 0 || r.Trace.Magnetisation[199] != 1 || slices.Max(hot) > 0.4 {
		t.Errorf("the magnetisation was %v", r.Trace.Magnetisation)
	}
}

func TestPreviewRestartsStrandedBits(t *testing.T) {
	problem := bitsOf(6, "sqrt(sum(i=1..n, x[i]) - a)")
	problem.Params = map[string]engine.Param{"a": {}}
	live := start(t, engine.Scene{Problem: problem, Chains: new(70), Schedule: held(1)}, engine.Options{})
	before := live.Result()
	if live.Preview(map[string]float64{"a": 7}) == nil {
		t.Error("an energy that is nowhere defined was accepted")
	}
	sameRun(t, live.Result(), before)
	must(t, live.Preview(map[string]float64{"a": 5}))
	live.Advance(3)
	if r := live.Result(); slices.Max(r.Energies) != 1 || slices.Min(r.Energies) != 0 || r.Rejected.Undefined == 0 {
		t.Errorf("the energies are %v", r.Energies)
	}
}

func TestAutomaticCoolingOfBitsIsScaleFree(t *testing.T) {
	var ends [][2]float64
	for _, scale := range []float64{1, 1e-9, 1e12} {
		problem, _ := randomCut(16, 50, scale)
		r := run(t, engine.Scene{Problem: problem, Chains: new(8), Sweeps: new(200)})
		if lowest := lawOf(t, engine.Scene{Problem: problem}, 0, nil).Mean; r.Best.Energy != lowest || len(r.Findings) > 0 {
			t.Errorf("scale %v: reached %v of %v, with %v", scale, r.Best.Energy, lowest, r.Findings)
		}
		ends = append(ends, [2]float64{r.Scene.Schedule.Points[0][1] / scale, r.Scene.Schedule.Points[2][1] / scale})
		if last := ends[len(ends)-1]; math.Abs(last[0]/ends[0][0]-1)+math.Abs(last[1]/ends[0][1]-1) > 1e-9 {
			t.Errorf("the schedules' ends are %v", ends)
		}
	}
}

func TestFindingsOfBits(t *testing.T) {
	glass, _ := randomCut(60, 200, 1)
	cooling := func(from, to float64) engine.Schedule {
		return engine.Schedule{Kind: "geometric", From: &from, To: &to}
	}
	for want, scene := range map[string]engine.Scene{
		"":                 {Problem: lattice(6, 1, 0)},
		"flat":             {Problem: bitsOf(8, "3")},
		"ended-hot":        {Problem: glass, Schedule: cooling(3, 1)},
		"wasted-heat":      {Problem: glass, Schedule: cooling(1e8, 0.001)},
		"froze-early":      {Problem: glass, Schedule: cooling(0.01, 0.001)},
		"undefined-region": {Problem: bitsOf(4, "sqrt(x1 + x2 - 1)")},
	} {
		scene.Chains, scene.Sweeps = new(16), new(200)
		var codes []string
		findings := run(t, scene).Findings
		for _, finding := range findings {
			codes = append(codes, finding.Code)
		}
		if strings.Join(codes, " ") != want {
			t.Errorf("got %v, want %q", codes, want)
		} else if want != "" && findings[0].Remedy != nil {
			if left := run(t, *findings[0].Remedy).Findings; len(left) > 0 {
				t.Errorf("the remedy for %s leaves %v", want, left)
			}
		}
	}
}

func wantFault(t *testing.T, err error, want string) {
	t.Helper()
	if bad, is := errors.AsType[*engine.Error](err); !is || bad.Field+" "+bad.Code != want {
		t.Errorf("got %#v, want %s", err, want)
	}
}

func TestBadScenesOfBits(t *testing.T) {
	const ising = `"problem": {"kind": "ising", "size": 2}`
	for text, want := range map[string]string{
		`"problem": {"kind": "ising"}`:                                            "problem.size missing",
		`"problem": {"kind": "ising", "size": 513}`:                               "problem.size out-of-range",
		`"problem": {"kind": "ising", "size": 4, "n": 16}`:                        "problem.n not-for-kind",
		`"problem": {"kind": "bits", "n": 1001, "energy": "x"}`:                   "problem.n out-of-range",
		`"problem": {"kind": "bits", "n": 2, "energy": "x[3]"}`:                   "problem.energy bad-index",
		`"problem": {"kind": "bits", "n": 2, "energy": "0/0"}`:                    "problem.energy no-defined-state",
		`"problem": {"kind": "maxcut"}`:                                           "problem.data missing",
		`"problem": {"kind": "maxcut", "data": "1 2", "maximize": true}`:          "problem.maximize not-for-kind",
		`"problem": {"kind": "formula", "energy": "x", "bounds": [], "field": 1}`: "problem.field not-for-kind",
		`"problem": {"kind": "ising", "size": 512}, "chains": 1000`:               "chains too-much-memory",
		ising + `, "start": [0, 1, -1, 1]`:                                        "start[2] not-bit",
		ising + `, "method": "gradient"`:                                          "method needs-coordinates",
		ising + `, "method": "random"`:                                            "method needs-coordinates",
		ising + `, "proposal": "gaussian"`:                                        "proposal.kind unknown-kind",
		ising + `, "proposal": {"probability": 0.1}`:                              "proposal.probability not-for-kind",
		ising + `, "proposal": {"kind": "flip-each", "probability": 1}`:           "proposal.probability not-rising",
	} {
		_, err := engine.Start(parse(t, "{"+text+"}"), engine.Options{})
		wantFault(t, err, want)
	}

	live := start(t, parse(t, "{"+ising+"}"), engine.Options{})
	_, err := engine.Inspect(live, 0)
	wantFault(t, err, "chain needs-coordinates")
	wantFault(t, engine.CountFlow(live, make([]engine.Region, 2)), "regions needs-coordinates")
	wantFault(t, live.Preview(map[string]float64{"size": 3}), "problem.size unknown-field")
	_, err = engine.Landscape(smallCut, engine.Grid{}, engine.Options{})
	wantFault(t, err, "problem.kind needs-coordinates")
	_, err = engine.NewExact(engine.Scene{Problem: lattice(5, 1, 0)}, engine.Options{})
	wantFault(t, err, "problem exact-bits")
}

func TestDescribeAGraph(t *testing.T) {
	d, err := engine.Describe(engine.Scene{Problem: smallCut})
	must(t, err)
	if d.Size != 5 || strings.Join(d.Labels, "") != "abcde" || !slices.Equal(d.Entries[9:12], []float64{3, 4, -1}) {
		t.Errorf("%+v", d)
	}
}

func TestHurriedDiscreteRunsFreeze(t *testing.T) {
	slow(t)
	glass, _ := randomCut(60, 200, 1)
	few, _ := randomCut(14, 40, 1)
	for name, problem := range map[string]engine.Problem{"listed": few, "too many to list": glass} {
		scene := engine.Scene{Problem: problem, Chains: new(256), Sweeps: new(5), Schedule: cooling(3, 0.05)}
		result := run(t, scene)
		if codes(result) != "froze-early" {
			t.Errorf("%s: got %+v", name, result.Findings)
		} else if before, after := stat.Mean(result.Energies, nil), stat.Mean(run(t, *result.Findings[0].Remedy).Energies, nil); after-result.Best.Energy > (before-result.Best.Energy)/2 {
			t.Errorf("%s: the remedy takes the mean from %v to %v, and the best is %v", name, before, after, result.Best.Energy)
		}
	}
}
