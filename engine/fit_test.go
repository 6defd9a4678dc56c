package engine_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/anneal/anneal/engine"
)

func fitOf(data, model string) engine.Scene {
	return engine.Scene{Problem: engine.Problem{Kind: "fit", Data: data, Model: model}}
}

// sampled is a table of x and y, with x evenly spaced and normal noise on y.
func sampled(f func(float64) float64, low, high float64, rows int, noise float64, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 1))
	var text strings.Builder
	text.WriteString("x,y\n")
	for i := range rows {
		x := low + (high-low)*float64(i)/float64(rows-1)
		fmt.Fprintf(&text, "%v,%v\n", x, f(x)+noise*random.NormFloat64())
	}
	return text.String()
}

func squared(x float64) float64 { return x * x }

func findingCodes(result *engine.Result) string {
	var codes []string
	for _, finding := range result.Findings {
		codes = append(codes, finding.Code)
	}
	return strings.Join(codes, " ")
}

func wantClose(t *testing.T, what string, got, want, share float64) {
	t.Helper()
	if !(math.Abs(got-want) <= share*math.Abs(want)) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestALineHasTheTextbookErrorsAndBand(t *testing.T) {
	x, y := []float64{1, 2, 4, 5, 8}, []float64{2.1, 3.9, 8.4, 9.7, 16.3}
	result := run(t, fitOf("x,y\n1,2.1\n2,3.9\n4,8.4\n5,9.7\n8,16.3", "y = a*x + b"))
	checkResult(t, result)
	b, a := stat.LinearRegression(x, y, nil, false)
	rss, sxx, fit := 0.0, 4*stat.Variance(x, nil), result.Fit
	for i := range x {
		rss += squared(y[i] - a*x[i] - b)
	}
	s := math.Sqrt(rss / 3)
	wantClose(t, "a", fit.Values["a"], a, 1e-12)
	wantClose(t, "b", fit.Values["b"], b, 1e-11)
	wantClose(t, "the RSS", fit.RSS, rss, 1e-11)
	wantClose(t, "R²", *fit.RSquared, stat.RSquared(x, y, nil, b, a), 1e-12)
	wantClose(t, "the error of a", fit.Errors["a"], s/math.Sqrt(sxx), 1e-8)
	wantClose(t, "the error of b", fit.Errors["b"], s*math.Sqrt(0.2+16/sxx), 1e-8)
	wantClose(t, "the correlation", fit.Correlation["a"]["b"], -4/math.Sqrt(sxx/5+16), 1e-8)
	const studentOf3 = 3.182446
	for i, at := range result.Curves.At {
		wantClose(t, "the band", fit.Band[i], studentOf3*s*math.Sqrt(0.2+(at-4)*(at-4)/sxx), 1e-5)
		wantClose(t, "the curve", result.Curves.Best[i], a*at+b, 1e-11)
	}
	if fit.DOF != 3 || len(fit.Band) < 100 || len(result.Findings) > 0 {
		t.Errorf("%d degrees of freedom, %d points and %v", fit.DOF, len(fit.Band), result.Findings)
	}
}

func TestStandardDeviationsWeighTheRowsAndSetTheErrors(t *testing.T) {
	scene := fitOf("u,v,y,dy (V)\n1,0,2.1,0.1\n2,1,3.9,0.1\n3,0,6.2,0.2\n4,3,12,5\n5,1,9.9,0.3", "y = a*u + b*v")
	scene.Problem.Sigma = "dy (V)"
	design := mat.NewDense(5, 2, []float64{10, 0, 20, 10, 15, 0, 0.8, 0.6, 5 / 0.3, 1 / 0.3})
	var values mat.VecDense
	var covariance mat.Dense
	must(t, values.SolveVec(design, mat.NewVecDense(5, []float64{21, 39, 31, 2.4, 33})))
	covariance.Mul(design.T(), design)
	must(t, covariance.Inverse(&covariance))
	result := run(t, scene)
	for j, name := range []string{"a", "b"} {
		wantClose(t, name, result.Fit.Values[name], values.AtVec(j), 1e-11)
		wantClose(t, "its error", result.Fit.Errors[name], math.Sqrt(covariance.At(j, j)), 1e-8)
	}
	if result.Fit.Band != nil || result.Curves.At != nil || len(result.Curves.Fitted) != 5 {
		t.Error("two inputs have a curve")
	}
}

// The 95% band and the interval of each unknown should hold the truth 95 times in 100.
func TestErrorsAndBandsCoverTheTruth(t *testing.T) {
	slow(t)
	const trials, studentOf18 = 400, 2.1009
	truth := func(x float64) float64 { return 5 * math.Exp(-0.7*x) }
	for _, loss := range []string{"squared", "absolute"} {
		inBand, inInterval := 0.0, 0.0
		for seed := range uint64(trials) {
			scene := fitOf(sampled(truth, 0, 4, 20, 0.1, seed), "y = a*exp(-b*x)")
			scene.Problem.Loss, scene.Chains, scene.Sweeps, scene.Start, scene.Schedule = loss, new(1), new(1), []float64{5, 0.7}, held(0)
			result := run(t, scene)
			if at := 100; math.Abs(result.Curves.Best[at]-truth(result.Curves.At[at])) <= result.Fit.Band[at] {
				inBand++
			}
			if math.Abs(result.Fit.Values["b"]-0.7) <= studentOf18*result.Fit.Errors["b"] {
				inInterval++
			}
		}
		for _, covered := range []float64{inBand, inInterval} {
			if sigma := math.Sqrt(trials * 0.95 * 0.05); math.Abs(covered-0.95*trials) > 3.5*sigma {
				t.Errorf("%s: %v of %d are covered", loss, covered, trials)
			}
		}
	}
}

func TestNoRangeIsNeeded(t *testing.T) {
	slow(t)
	peak := func(x, at, width float64) float64 { return math.Exp(-squared((x-at)/width) / 2) }
	for model, c := range map[string]struct {
		f                func(float64) float64
		low, high, noise float64
		rows             int
		want             map[string]float64
	}{
		"y = a*exp(-(x-m)^2/(2*s^2)) + c": {
			func(x float64) float64 { return 40*peak(x, 1.7e9+3100, 150) + 7 }, 1.7e9, 1.7e9 + 1e4, 1, 100,
			map[string]float64{"a": 40, "m": 1.7e9 + 3100, "s": 150, "c": 7},
		},
		"y = a*sin(w*x + p)": {
			func(x float64) float64 { return 2 * math.Sin(7.3*x+1) }, 0, 20, 0.3, 120, map[string]float64{"a": 2, "w": 7.3, "p": 1},
		},
		"y = K/(1 + exp(-r*(x - t0)))": {
			func(x float64) float64 { return 3e8 / (1 + math.Exp(-0.03*(x-1935))) }, 1790, 2010, 2e6, 23,
			map[string]float64{"K": 3e8, "r": 0.03, "t0": 1935},
		},
		"y = A*exp(-E/(8.314*x))": {
			func(x float64) float64 { return 1e13 * math.Exp(-9e4/(8.314*x)) }, 300, 360, 1e-3, 12, map[string]float64{"A": 1e13, "E": 9e4},
		},
		"y = a + b*x + c*max(0, x - k)": {
			func(x float64) float64 { return 1 + 2*x - 3*max(0, x-6.3) }, 0, 10, 0.2, 40, map[string]float64{"a": 1, "b": 2, "c": -3, "k": 6.3},
		},
		"y = a*x^2/(b + x^2) + c": {
			func(x float64) float64 { return 4e-9*x*x/(2e-6+x*x) + 1e-9 }, 0, 0.01, 1e-10, 3000, map[string]float64{"a": 4e-9, "b": 2e-6, "c": 1e-9},
		},
	} {
		scene := fitOf(sampled(c.f, c.low, c.high, c.rows, c.noise, 1), model)
		result := run(t, scene)
		for name, want := range c.want {
			if got, spread := result.Fit.Values[name], result.Fit.Errors[name]; !(math.Abs(got-want) < 4*spread) {
				t.Errorf("%s: %s is %v ± %v, want %v", model, name, got, spread, want)
			}
		}
		if fresh, _ := engine.Evaluate(scene, result.Best.State); fresh != result.Best.Energy || len(result.Findings) > 0 {
			t.Errorf("%s: the best is %v, and %v afresh, with %v", model, result.Best.Energy, fresh, result.Findings)
		}
	}
}

func TestChainsAvoidAliasesOnlyWhereTheRowsAreEvenlySpaced(t *testing.T) {
	slow(t)
	const nyquist = math.Pi / 0.25
	even := run(t, fitOf(sampled(func(x float64) float64 { return math.Sin(2 * x) }, 0, 20, 81, 0.1, 1), "y = a*sin(w*x)"))
	for state := range slices.Chunk(even.States, 2) {
		if math.Abs(state[1]) > 2*nyquist {
			t.Errorf("a chain has the frequency %v", state[1])
		}
	}

	random, uneven := rand.New(rand.NewPCG(1, 1)), "x,y"
	for range 40 {
		x := 20 * random.Float64()
		uneven += fmt.Sprintf("\n%v,%v", x, math.Sin(23*x))
	}
	wantClose(t, "a frequency above the mean spacing's limit", run(t, fitOf(uneven, "y = a*sin(w*x)")).Fit.Values["w"], 23, 1e-9)
}

func TestTheAbsoluteLossIgnoresAnOutlier(t *testing.T) {
	scene := fitOf("x,y\n0,3\n1,6\n2,12\n3,500\n4,48\n5,96\n6,192", "y = a*b^x")
	scene.Problem.Loss = "absolute"
	result := run(t, scene)
	wantClose(t, "a", result.Fit.Values["a"], 3, 1e-6)
	wantClose(t, "b", result.Fit.Values["b"], 2, 1e-6)
	wantClose(t, "the energy", result.Best.Energy, 476.0/7, 1e-8)
}

func TestAFitSaysWhenItCannotBeTrusted(t *testing.T) {
	slow(t)
	line := sampled(func(x float64) float64 { return 2 * x }, 1, 10, 10, 0.05, 1)
	fast := sampled(func(x float64) float64 { return math.Exp(0.6 * (x - 2016)) }, 2016, 2021, 6, 0, 1)
	for _, c := range []struct{ data, model, want, names string }{
		{line, "y = a*b*x", "undetermined", "a, b"},
		{line, "y = (a + b)*x + c", "undetermined", "a, b"},
		{line, "y = a*x + 0*b", "undetermined", "b"},
		{line, "y = a*(1 - exp(-b*x))", "undetermined", "a, b"},
		{"x,y\n1,2\n2,5", "y = a*x + b", "no-spare-rows", ""},
		{"x,y\n0,1\n1,0\n2,1\n100,0\n101,1\n102,0.2", "y = a + b*x + c*x^2 + d*x^3 + e*x^4", "unresolved", ""},
		{fast, "y = a*exp(b*x)", "undetermined", "a"},
	} {
		result := run(t, fitOf(c.data, c.model))
		if _, err := json.Marshal(result.Fit); err != nil || len(result.Findings) == 0 {
			t.Fatalf("%s has no finding, or %v", c.model, err)
		}
		if names, _ := result.Findings[0].Args["names"].(string); result.Findings[0].Code != c.want || names != c.names {
			t.Errorf("%s: %v", c.model, result.Findings)
		}
	}

	noisy := fitOf("x,y,s\n1,2,0.01\n2,5,0.01\n3,5,0.01", "y = a*x")
	noisy.Problem.Sigma = "s"
	if got := findingCodes(run(t, noisy)); got != "poor-fit" {
		t.Errorf("a poor fit has %q", got)
	}
}

func TestRemediesMendAShortSearchAndARangeThatIsTooNarrow(t *testing.T) {
	slow(t)
	short := fitOf(sampled(func(x float64) float64 { return math.Sin(7.3 * x) }, 0, 20, 120, 0.1, 1), "y = a*sin(w*x)")
	narrow := short
	short.Chains, short.Sweeps = new(2), new(1)
	narrow.Problem.Ranges = map[string][2]float64{"w": {7, 7.25}}
	for want, scene := range map[string]engine.Scene{"starts-disagree": short, "best-on-boundary": narrow} {
		result := run(t, scene)
		at := slices.IndexFunc(result.Findings, func(finding engine.Finding) bool { return finding.Code == want })
		if at < 0 {
			t.Fatalf("got %q, want %s", findingCodes(result), want)
		}
		mended := run(t, *result.Findings[at].Remedy)
		if wantClose(t, "w", mended.Fit.Values["w"], 7.3, 1e-3); len(mended.Findings) > 0 {
			t.Errorf("the remedy for %s has %v", want, mended.Findings)
		}
	}
}

func TestAFitListsTheRowsThatItLeavesOut(t *testing.T) {
	scene := fitOf("Run 3\nsample,Time (s),y\nA,1,2\nB,2,\nC,3,6\nD,4,8\nMean,2.5,99", "y = a*Time")
	d, err := engine.Describe(scene)
	must(t, err)
	if got := fmt.Sprint(d.Fit.Skipped, d.Fit.Lines, d.Fit.Incomplete, d.Fit.Omitted); got != "[1] [3 5 6] [4] [7]" {
		t.Errorf("the lines are %s", got)
	}
	if result := run(t, scene); !slices.Equal(result.Scene.Problem.Omit, []int{7}) || result.Fit.RSS > 1e-28 {
		t.Errorf("it omits %v, and leaves %v", result.Scene.Problem.Omit, result.Fit.RSS)
	}
	scene.Problem.Omit = []int{3}
	if d, _ = engine.Describe(scene); !slices.Equal(d.Fit.Lines, []int{5, 6, 7}) {
		t.Errorf("a given list leaves %v", d.Fit.Lines)
	}
}

func TestTheNamesInAModel(t *testing.T) {
	const data = "t (min),flow rate,温度,sum,t,%,x₁,y\n1,2,3,4,5,6,7,8\n2,3,4,5,6,7,8,1\n3,1,4,1,5,9,2,6\n4,4,4,4,4,4,4,4\n5,1,2,3,4,5,6,7"
	for model, want := range map[string]string{
		"y = a*t + b*flow_rate + 温度 + sum_ + t_2 + col6 + x₁": "y [t flow_rate 温度 sum_ t_2 col6 x_1] [a b] [a b]",
		"温度(t) = n*t + x*t^x1":                                "温度 [t] [n x x1] [n x]",
		"y = at + b":                                          "y [t] [a b] [a b]",
		"y = d*t + e":                                         "y [t] [d e] [d e]",
		"y = d*e^(k*t) + e":                                   "y [t] [d k] [d]",
		"u = t/tau\ny = if(t > 2, a*u, b)":                    "y [t] [a b tau] [a b]",
	} {
		d, err := engine.Describe(fitOf(data, model))
		must(t, err)
		if got := fmt.Sprint(d.Fit.Target, " ", d.Fit.Inputs, d.Coordinates, d.Fit.Linear); got != want {
			t.Errorf("%s: got %s, want %s", model, got, want)
		}
	}
	if d, err := engine.Describe(fitOf("1 2\n2 4\n3 5", "a*x")); err != nil || d.Fit.Target != "y" {
		t.Errorf("with no headings and no left side: %v", err)
	}
}

func TestAFitIsRefusedByName(t *testing.T) {
	const data = "x,y,s\n0,1,1\n2,4,0\n3,5,1"
	for changes, want := range map[string]string{
		`"model": "log(y) = a*x"`:                     "problem.model no-such-column",
		`"model": "a*x"`:                              "problem.model which-target",
		`"model": "y = a*X"`:                          "problem.model like-column",
		`"model": "y = a*time"`:                       "problem.model no-inputs",
		`"model": "y = 2*x"`:                          "problem.model no-unknowns",
		`"model": "y = a*y"`:                          "problem.model self-reference",
		`"model": "y = sum(i=1..k, x)"`:               "problem.model moving-index",
		`"model": "y = a + b*x + c*x^2 + d*x^3"`:      "problem.data too-few-rows",
		`"model": "y = a*log(x)"`:                     "problem.data model-undefined",
		`"model": "y = a*x", "sigma": "dy"`:           "problem.sigma no-such-column",
		`"model": "y = a*x", "sigma": "s"`:            "problem.data bad-sigma",
		`"model": "y = a*x", "omit": [1]`:             "problem.omit[0] no-such-row",
		`"model": "y = a*x", "loss": "huber"`:         "problem.loss unknown-kind",
		`"model": "y = a*x", "params": {"s": 1}`:      "problem.params.s name-of-column",
		`"model": "y = a*x", "ranges": {"b": [0, 1]}`: "problem.ranges.b not-an-unknown",
		`"model": "y = a*x", "ranges": {"a": [1, 0]}`: "problem.ranges.a not-rising",
	} {
		scene := parse(t, `{"problem": {"kind": "fit", "data": `+strconv.Quote(data)+`, `+changes+`}}`)
		if _, err := engine.Start(scene, engine.Options{}); refusal(err) != want {
			t.Errorf("%s: got %v, want %s", changes, err, want)
		}
	}
}

func TestAFitReplaysRewindsAndFollowsItsSliders(t *testing.T) {
	scene := fitOf(sampled(func(x float64) float64 { return 3 * math.Exp(-x) }, 0, 4, 10, 0.01, 1), "y = a*exp(-b*x) + c")
	scene.Problem.Params, scene.Chains, scene.Sweeps = map[string]engine.Param{"c": {}}, new(4), new(40)
	want := interpreted(t, scene)
	live := startOnKernels(t, want.Scene, engine.Options{Rewindable: true})
	live.Advance(40)
	live.Result()
	must(t, live.Rewind(20))
	live.Advance(40)
	sameRun(t, live.Result(), want)
	if !want.Best.Feasible {
		t.Error("the polished answer is not called feasible")
	}

	must(t, live.Preview(map[string]float64{"c": 1}))
	previewed := live.Result()
	if fresh, _ := engine.Evaluate(previewed.Scene, previewed.Best.State); fresh != previewed.Best.Energy || fresh < 0.1 || previewed.Fit != nil {
		t.Errorf("after a preview the best is %v, and %v afresh", previewed.Best.Energy, fresh)
	}
}

func TestFittedValuesFollowASliderThatLeavesTheBestStateAlone(t *testing.T) {
	scene := fitOf("x,y\n1,2\n2,4\n3,6", "y = x^a + c")
	scene.Problem.Params, scene.Start, scene.Chains = map[string]engine.Param{"c": {}}, []float64{1}, new(1)
	live := start(t, scene, engine.Options{})
	live.Result().Curves.Fitted[0] = -1 // a result is its caller's to change
	before := live.Result().Curves.Fitted
	must(t, live.Preview(map[string]float64{"c": 10}))
	if after := live.Result().Curves.Fitted; !slices.Equal(before, []float64{1, 2, 3}) || !slices.Equal(after, []float64{11, 12, 13}) {
		t.Errorf("%v before the slider moved, and %v after", before, after)
	}
}

func TestAFitsLandscapeIsItsEnergy(t *testing.T) {
	scene := fitOf("x,y\n1,2\n2,3\n3,5", "y = a*x^b")
	grid := engine.Grid{Axes: []int{1, 0}, Window: [][2]float64{{0, 2}, {0, 4}}, Size: []int{2, 1}}
	onGrid, err := engine.Landscape(scene.Problem, grid, engine.Options{})
	must(t, err)
	atStates, err := engine.Tabulate(scene.Problem, []float64{2, 0.5, 2, 1.5}, engine.Options{})
	must(t, err)
	wantClose(t, "the energy", onGrid[0], math.Sqrt((squared(3-2*math.Sqrt2)+squared(5-2*math.Sqrt(3)))/3), 1e-14)
	if !slices.Equal(onGrid, atStates) {
		t.Errorf("the grid has %v, and its states %v", onGrid, atStates)
	}
}

// Tables and models that are degenerate or extreme get a named error, or an answer whose numbers are finite and true.
func TestOddFitsEndInAnAnswerOrANamedError(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 1))
	cells := strings.Fields("0 0 1 1 -1 2 3.5 7 1e-300 1e-9 1e9 1e150 -1e300 NA")
	terms := strings.Fields("a a*x b*x^c exp(b*x) log(x-c) 1/(x-b) sin(c*x) sqrt(b)*x floor(c*x) a*b (x>c) 0*c abs(x-a) b/x")
	answered := 0
	for range 300 {
		data, model := "x,y,s", "y = "+terms[random.IntN(len(terms))]
		tame := 1 + random.IntN(len(cells))
		for range 1 + random.IntN(6) {
			data += "\n" + cells[random.IntN(tame)] + "," + cells[random.IntN(tame)] + "," + cells[2+random.IntN(len(cells)-2)]
		}
		for range random.IntN(3) {
			model += []string{" + ", " * "}[random.IntN(2)] + terms[random.IntN(len(terms))]
		}
		scene := fitOf(data, model)
		scene.Problem.Loss, scene.Problem.Sigma = []string{"", "absolute"}[random.IntN(2)], []string{"", "", "s"}[random.IntN(3)]
		scene.Chains, scene.Sweeps = new(3), new(3)
		result, err := engine.Run(t.Context(), scene)
		if isNamed(t, err) {
			continue
		}
		answered++
		fit := *result.Fit
		fit.Band = nil // it is undefined where the model is
		fresh, _ := engine.Evaluate(scene, result.Best.State)
		if _, err := json.Marshal([]any{fit, result.Best, result.Trace, result.Findings}); err != nil || fresh != result.Best.Energy {
			t.Errorf("%s on %q: %v, with %v and %v afresh", model, data, err, result.Best, fresh)
		}
	}
	if answered < 100 {
		t.Errorf("only %d were answered", answered)
	}
}
