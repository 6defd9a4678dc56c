package constrained_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/kinds/constrained"
	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/model"
	"github.com/anneal/anneal/engine/internal/problem"
	"github.com/anneal/anneal/engine/internal/result"
	"github.com/anneal/anneal/engine/internal/run"
	"github.com/anneal/anneal/engine/internal/scene"
)

var engine = run.Engine{
	Kinds: []*problem.Kind{constrained.Kind}, Options: run.Options{Rewindable: true},
	Native: func(func() float64) lane.Backend { return kerneltest.Quickest },
}

const (
	halfPlane = "unknown a, b in [-5, 5]\nminimize a^2 + b^2\nsubject to a + b >= 1"
	ring      = "unknown a, b in [-2, 2]\nminimize a + b\nsubject to a^2 + b^2 == 2"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func problemOf(text string, bounds ...[2]float64) scene.Problem {
	return scene.Problem{Kind: "formula", Energy: text, Bounds: bounds}
}

func small(text string, bounds ...[2]float64) scene.Scene {
	return scene.Scene{Problem: problemOf(text, bounds...), Chains: new(64), Sweeps: new(400)}
}

func held(T float64) scene.Schedule { return scene.Schedule{Kind: "constant", Temperature: &T} }

func start(t testing.TB, s scene.Scene) *run.Run {
	t.Helper()
	r, err := engine.Start(s)
	must(t, err)
	return r
}

func finish(t testing.TB, s scene.Scene) *result.Result {
	t.Helper()
	r := start(t, s)
	r.Advance(math.MaxInt32)
	return r.Result()
}

func codesOf(res *result.Result) (codes []string) {
	for _, finding := range res.Findings {
		codes = append(codes, finding.Code)
	}
	return codes
}

func wantFault(t *testing.T, err error, code fault.Code) {
	t.Helper()
	if cause, isFault := errors.AsType[*fault.Error](err); !isFault || cause.Code != code {
		t.Errorf("got %v, want %s", err, code.Name)
	}
}

func TestWhichModelsSuitIt(t *testing.T) {
	for text, want := range map[string]bool{
		halfPlane: true,
		"unknown a[1..20] in [0, 1]\nminimize a[1]":                      true,
		"unknown a[1..200] in [0, 1]\nminimize a[1]":                     false,
		"unknown a in [0, 1]\nunknown k in 1..2\nminimize a*k":           false,
		"unknown a in [1, 1]\nminimize a":                                false,
		"unknown a in [0, 1]\nminimize sum(i=1..9000, sin(i*a + 1/i)^2)": false,
	} {
		m, err := model.Read(problemOf(text))
		if must(t, err); constrained.Suits(m) != want {
			t.Errorf("%s: want %v", text, want)
		}
	}
	m, err := model.Read(problemOf("sum(i=1..n, x[i])\nsubject to x1 >= x2", slices.Repeat([][2]float64{{0, 1}}, 60)...))
	if must(t, err); !constrained.Suits(m) {
		t.Error("a formula with bounds must keep its coordinates, however many")
	}
}

// The designs are g05, g06 and g10 of Liang et al., "Problem definitions and evaluation criteria for the CEC 2006 special
// session on constrained real-parameter optimization", and the tension spring of Arora, "Introduction to Optimum Design".
func TestPublishedDesignsAreSolved(t *testing.T) {
	for text, want := range map[string]float64{
		`unknown a, b in [0, 1200]
		unknown c, d in [-0.55, 0.55]
		minimize 3*a + 1e-6*a^3 + 2*b + 2e-6/3*b^3
		subject to abs(c - d) <= 0.55
		subject to 1000*sin(-c - 0.25) + 1000*sin(-d - 0.25) + 894.8 == a
		subject to 1000*sin(c - 0.25) + 1000*sin(c - d - 0.25) + 894.8 == b
		subject to 1000*sin(d - 0.25) + 1000*sin(d - c - 0.25) == -1294.8`: 5126.4981,

		`unknown a in [13, 100]
		unknown b in [0, 100]
		minimize (a - 10)^3 + (b - 20)^3
		subject to (a - 5)^2 + (b - 5)^2 >= 100
		subject to (a - 6)^2 + (b - 5)^2 <= 82.81`: -6961.813876,

		`unknown a in [100, 10000]
		unknown b, c in [1000, 10000]
		unknown t[1..5] in [10, 1000]
		minimize a + b + c
		subject to t[1] + t[3] <= 400
		subject to t[2] + t[4] - t[1] <= 400
		subject to t[5] - t[2] <= 100
		subject to 833.33252*t[1] + 100*a - a*t[3] - 83333.333 <= 0
		subject to 1250*t[2] + b*t[1] - b*t[4] - 1250*t[1] <= 0
		subject to 1250000 + c*t[2] - c*t[5] - 2500*t[2] <= 0`: 7049.248021,

		`unknown d in [0.05, 2]
		unknown D in [0.25, 1.3]
		unknown N in [2, 15]
		minimize (N + 2)*D*d^2
		subject to D^3*N >= 71785*d^4
		subject to (4*D^2 - d*D)/(12566*(D*d^3 - d^4)) + 1/(5108*d^2) <= 1
		subject to 140.45*d >= D^2*N
		subject to D + d <= 1.5`: 0.012665233,
	} {
		if best := finish(t, small(text)).Best; !best.Feasible || math.Abs(best.Energy/want-1) > 1e-7 {
			t.Errorf("got %v, feasible: %v; want %v", best.Energy, best.Feasible, want)
		}
	}
}

// The objective of CEC 2006's g08 is ten thousand times lower in an infeasible corner than at the answer.
func TestChainsStayOutOfADeepInfeasibleWell(t *testing.T) {
	const want = -0.0958250414
	res := finish(t, small(`unknown a, b in [1e-5, 10]
		minimize -sin(2*pi*a)^3*sin(2*pi*b)/(a^3*(a + b))
		subject to a^2 + 1 <= b
		subject to 1 + (b - 4)^2 <= a`))
	if math.Abs(res.Best.Energy-want) > 1e-9 || slices.Max(res.Violations) > 1e-6 || res.Minima[0].Share < 0.5 || res.Findings != nil {
		t.Errorf("got %v, with the minima %v and the findings %v", res.Best.Energy, res.Minima, codesOf(res))
	}
}

func TestAListCanBeReadAtARealUnknown(t *testing.T) {
	for _, list := range []string{"[5, 2, 7]", "[5*a, 2, a + 4]"} {
		s := small("unknown a in [1, 3.9]\nt = " + list + "\nminimize t[floor(a)] + a")
		if best := finish(t, s).Best; math.Abs(best.Energy-4) > 1e-6 {
			t.Errorf("%s: got %v", list, best.Energy)
		}
		if law, err := exactAt(t, s.Problem.Energy, 0.01, nil); err != nil || math.Abs(law.Mean-4.01) > 1e-4 {
			t.Errorf("%s: the exact mean is %v: %v", list, law.Mean, err)
		}
	}
}

func TestEveryMethodAndProposalFindsTheAnswer(t *testing.T) {
	for text, want := range map[string]float64{halfPlane: 0.5, ring: -2} {
		var scenes []scene.Scene
		for _, method := range scene.Methods {
			s := small(text)
			s.Method = method
			scenes = append(scenes, s)
		}
		for _, kind := range constrained.Kind.Proposals {
			s := small(text)
			s.Proposal.Kind = kind
			scenes = append(scenes, s)
		}
		for _, s := range scenes {
			res := finish(t, s)
			if !res.Best.Feasible || math.Abs(res.Best.Energy-want) > 1e-8 {
				t.Errorf("%s %s: got %+v, want %v", s.Method, s.Proposal.Kind, res.Best, want)
			}
			if res.Population != nil && res.Population.LogZ != nil {
				t.Errorf("it claims a log Z of %v", *res.Population.LogZ)
			}
		}
	}
}

func TestReportedEnergiesHoldNoPenalty(t *testing.T) {
	for _, method := range []string{"anneal", "population", "tempering"} {
		// The objective is at most 4 in size, and the violation up to a million.
		s := small("unknown a, b in [-2, 2]\nminimize a + b\nsubject to 1e6*a*b == 5e6")
		s.Method = method
		r := start(t, s)
		must(t, r.Watch([]int{3}))
		r.Advance(200)
		res := r.Result()
		for chain, energy := range res.Energies {
			a, b := res.States[2*chain], res.States[2*chain+1]
			if energy != a+b || math.Abs(res.Violations[chain]-(5e6-1e6*a*b)) > 1e-6 || res.Bests[chain] != math.MaxFloat64 {
				t.Fatalf("%s: (%v, %v) has %v, %v and %v", method, a, b, energy, res.Violations[chain], res.Bests[chain])
			}
		}
		reported := slices.Concat(res.Trace.Mean, res.Trace.Best, res.Trails[0].Energies)
		if res.Population != nil {
			reported = append(reported, res.Population.Mean)
		}
		if slices.Max(reported) > 4 || slices.Max(res.Trace.Feasible) > 0 || slices.Min(res.Trace.BestViolation) < 1e6 {
			t.Errorf("%s: the highest energy is %v", method, slices.Max(reported))
		}
	}
}

func TestTheInspectorExplainsEveryVerdict(t *testing.T) {
	for _, schedule := range []scene.Schedule{{}, held(1)} {
		s := small(halfPlane)
		s.Schedule = schedule
		r := start(t, s)
		must(t, r.Watch([]int{0}))
		r.Advance(2)
		penalised := 0
		for ahead := 1; ahead <= 150; ahead++ {
			move, err := r.InspectAhead(0, ahead)
			if must(t, err); (move.Draw <= move.Probability) != (move.Verdict == "accepted") {
				t.Errorf("a draw of %v at a probability of %v is %s", move.Draw, move.Probability, move.Verdict)
			}
			if move.PenaltyRise != 0 {
				penalised++
			}
		}
		if schedule.Kind == "" && penalised == 0 {
			t.Error("no move felt a penalty")
		}
	}
}

func TestThePolishIsCountedOnceAndOnlyAtTheEnd(t *testing.T) {
	straight, r := finish(t, small(ring)), start(t, small(ring))
	for r.Advance(37) > 0 {
		if res := r.Result(); res.Sweep < 400 && res.Evaluations != r.SetupEvaluations+res.Steps {
			t.Errorf("sweep %d counts a polish", res.Sweep)
		}
	}
	must(t, r.Rewind(100))
	r.Advance(400)
	res, trace := r.Result(), straight.Trace
	if !reflect.DeepEqual(res, straight) || res.Evaluations <= r.SetupEvaluations+res.Steps {
		t.Errorf("got %+v after %d evaluations, want %+v", res.Best, res.Evaluations, straight.Best)
	}
	if last := len(trace.Best) - 1; trace.Best[last] != res.Best.Energy || trace.Evaluations[last] != res.Evaluations || trace.BestViolation[last] != 0 {
		t.Error("the trace does not end at the answer")
	}
}

func TestASteeredRunReplays(t *testing.T) {
	s := small(halfPlane)
	s.Schedule = held(2)
	r := start(t, s)
	r.Advance(50)
	steered, err := r.Steer(0.1)
	must(t, err)
	replay := start(t, steered)
	r.Advance(50)
	if replay.Advance(100); !slices.Equal(r.Result().States, replay.Result().States) {
		t.Error("the states differ")
	}
}

func TestSlidersRebuildTheProblemUnderTheChains(t *testing.T) {
	s := small("unknown a, b in [-top, top]\nminimize a^2 + b^2 + lift\nsubject to a + b >= least")
	s.Problem.Params = map[string]scene.Param{"top": {Value: 5}, "lift": {Value: 0}, "least": {Value: 1}}
	s.Schedule = held(0.01)
	r := start(t, s)
	r.Advance(200)
	before := r.Result()
	if wantFault(t, r.Preview(map[string]float64{"top": 4}), fault.UnknownsChanged); !reflect.DeepEqual(r.Result(), before) {
		t.Error("a refused value changed the run")
	}
	must(t, r.Preview(map[string]float64{"least": 4, "lift": 10}))
	after := r.Result()
	if !slices.Equal(after.States, before.States) || !slices.Equal(after.Scale, before.Scale) || after.Best.Feasible || after.Energies[0] != before.Energies[0]+10 {
		t.Errorf("the best is now %+v", after.Best)
	}
	r.Advance(300)
	if res := r.Result(); slices.Max(res.Violations) > 0 || math.Abs(res.Best.Energy-18) > 0.01 {
		t.Errorf("the best became %+v", res.Best)
	}
}

func TestFindings(t *testing.T) {
	square := [][2]float64{{-5, 5}, {-5, 5}}
	for _, row := range []struct {
		text   string
		bounds [][2]float64
		want   []string
	}{
		{halfPlane, nil, nil},
		{ring, nil, nil},
		{"unknown a, b in [1, 2]\nminimize a + b", nil, nil},
		{"unknown a, b in [0, 9]\nsubject to a*b == 6", nil, nil},
		{"unknown a in [-1, 1]\nminimize if(a < 0, inf, a)", nil, nil},
		{"x^2 + y^2\nsubject to x + y >= 1", square, nil},
		{"x + y^2\nsubject to y >= 1", square, []string{"best-on-boundary"}},
		{"unknown a in [-1, 1]\nminimize sqrt(a)\nsubject to a <= 0.5", nil, []string{"undefined-region"}},
		{"unknown a in [0, 1]\nminimize a\nsubject to a >= 2", nil, []string{"infeasible"}},
	} {
		if got := codesOf(finish(t, small(row.text, row.bounds...))); !slices.Equal(got, row.want) {
			t.Errorf("%s: got %v, want %v", row.text, got, row.want)
		}
	}
}

func TestInfeasibleNamesTheWorstConstraint(t *testing.T) {
	res := finish(t, small("unknown a, b in [0, 1]\nsubject to a <= 2\nsubject to a >= 1.5\nsubject to b >= 4"))
	if want := (fault.Args{"line": 4, "violation": 3.0}); res.Best.Feasible || !reflect.DeepEqual(res.Findings[0].Args, want) {
		t.Errorf("got %+v", res.Findings)
	}
}

func TestDescribe(t *testing.T) {
	s := small("unknown r, c[0..1], m[1..2, 1..2] in [0, 1]\nminimize r\nsubject to c[0] <= m[1, 2]")
	d, err := engine.Describe(s)
	must(t, err)
	if want := []string{"r", "c[0]", "c[1]", "m[1, 1]", "m[1, 2]", "m[2, 1]", "m[2, 2]"}; !slices.Equal(d.Coordinates, want) || !d.SearchOnly {
		t.Errorf("got %+v", d.Description)
	}
	for text, isEquality := range map[string]bool{halfPlane: false, ring: true} {
		s := small(text)
		s.Schedule = held(1)
		d, err := engine.Describe(s)
		if must(t, err); d.SearchOnly != isEquality || d.Model.Constraints[0].Equality != isEquality {
			t.Errorf("%s: got %+v", text, d.Description)
		}
	}
}

func TestLandscapesOfTheObjectiveAndOfEachSlack(t *testing.T) {
	p := problemOf(`x^2
		subject to x >= 1
		subject to 1 <= x <= 3
		subject to x < 1 or x > 3
		subject to x^2 == 4
		subject to x == i for i=1..2
		subject to sqrt(x - 1) <= 9
		subject to x != 1.5`, [2]float64{0, 4})
	grid := scene.Grid{Axes: []int{0}, Window: [][2]float64{{0, 4}}, Size: []int{4}}
	got, err := engine.Landscape(p, grid)
	if must(t, err); !slices.Equal(got, []float64{0.25, 2.25, 6.25, 12.25}) {
		t.Errorf("the energies are %v", got)
	}
	for k, want := range [][]float64{
		{-0.5, 0.5, 1.5, 2.5},
		{-0.5, 0.5, 0.5, -0.5},
		{0.5, -0.5, -0.5, 0.5},
		{3.75, 1.75, -2.25, -8.25},
		{0.5, -0.5, 0.5, 1.5},
		{math.Inf(-1), 9 - math.Sqrt(0.5), 9 - math.Sqrt(1.5), 9 - math.Sqrt(2.5)},
		{1, -1, 1, 1},
	} {
		grid.Constraint = &k
		got, err := engine.Landscape(p, grid)
		if must(t, err); !slices.Equal(got, want) {
			t.Errorf("constraint %d has %v, want %v", k, got, want)
		}
	}
	grid.Constraint = new(7)
	_, err = engine.Landscape(p, grid)
	wantFault(t, err, fault.OutOfRange)
}
