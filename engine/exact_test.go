package engine_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/integrate/quad"

	"github.com/anneal/anneal/engine"
)

func exactOf(t testing.TB, scene engine.Scene) *engine.Exact {
	t.Helper()
	reference, err := engine.NewExact(scene, engine.Options{})
	must(t, err)
	return reference
}

func boltzmannOf(t testing.TB, problem engine.Problem, T float64, query engine.ExactQuery) engine.Boltzmann {
	t.Helper()
	found, err := exactOf(t, engine.Scene{Problem: problem}).At(T, query)
	must(t, err)
	return found
}

func within(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %.12g, want %.12g ± %.2g", what, got, want, tolerance)
	}
}

type moments struct{ mean, variance, logZ float64 }

// plus gives the moments of a sum of energies in separate coordinates.
func (m moments) plus(n moments) moments {
	return moments{m.mean + n.mean, m.variance + n.variance, m.logZ + n.logZ}
}

// panels is a fixed Gauss-Legendre rule from gonum, with this many equal panels between each pair of breaks.
func panels(count int, breaks ...float64) (nodes, weights []float64) {
	var x, w [10]float64
	for i, high := range breaks[1:] {
		edges := floats.Span(make([]float64, count+1), breaks[i], high)
		for n := range count {
			quad.Legendre{}.FixedLocations(x[:], w[:], edges[n], edges[n+1])
			nodes, weights = append(nodes, x[:]...), append(weights, w[:]...)
		}
	}
	return nodes, weights
}

func weighted(energies, weights []float64, T float64) (m moments) {
	lowest := slices.Min(energies)
	var z, first, second float64
	for i, f := range energies {
		w := weights[i] * math.Exp((lowest-f)/T)
		z, first, second = z+w, first+w*(f-lowest), second+w*(f-lowest)*(f-lowest)
	}
	return moments{lowest + first/z, second/z - first*first/z/z, math.Log(z) - lowest/T}
}

func onLine(f func(float64) float64, T float64, breaks ...float64) moments {
	nodes, weights := panels(400, breaks...)
	return weighted(mapped(nodes, f), weights, T)
}

func onPlane(f func(x, y float64) float64, T float64, count int, xs, ys [2]float64) moments {
	xNodes, xWeights := panels(count, xs[:]...)
	yNodes, yWeights := panels(count, ys[:]...)
	var energies, weights []float64
	for i, x := range xNodes {
		for j, y := range yNodes {
			energies, weights = append(energies, f(x, y)), append(weights, xWeights[i]*yWeights[j])
		}
	}
	return weighted(energies, weights, T)
}

// quadratic is for curvature·x², far from any wall.
func quadratic(curvature, T float64) moments {
	return moments{T / 2, T * T / 2, math.Log(math.Pi*T/curvature) / 2}
}

// powerLaw is for an energy log u, where u has the density scale·u^(m-1) from 0 to 1. It needs 1/T < m.
func powerLaw(scale, m, T float64) moments {
	rate := m - 1/T
	return moments{-1 / rate, 1 / (rate * rate), math.Log(scale / rate)}
}

func levels(T float64, energies []float64, sizes ...float64) moments {
	return weighted(energies, sizes, T)
}

// agrees holds a result to its own estimate of its error. The floor is for the rounding of the test's own sums.
func agrees(t *testing.T, got engine.Boltzmann, want moments) {
	t.Helper()
	const floor = 1e-9
	slack, digits := got.Error+floor, 0x1p-50
	within(t, "mean", got.Mean, want.mean, slack*math.Sqrt(want.variance)+digits*math.Abs(want.mean))
	within(t, "variance", got.Variance, want.variance, slack*want.variance)
	within(t, "log Z", got.LogZ, want.logZ, slack+digits*math.Abs(want.logZ))
	within(t, "error", got.Error, 0, 0.005)
}

type exactCase struct {
	problem engine.Problem
	T       float64
	want    moments
}

func checkCases(t *testing.T, cases map[string]exactCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			agrees(t, boltzmannOf(t, c.problem, c.T, engine.ExactQuery{OmitWells: true}), c.want)
		})
	}
}

var (
	centred = [2]float64{-1, 1}
	decades = [2]float64{1e-9, 1e9}
)

func TestExactMatchesClosedFormsOnALine(t *testing.T) {
	logarithmic, peak := formula("log(x)^2", decades), formula("7 - x^2", plane)
	logarithmic.Log, peak.Maximize = []bool{true}, true
	checkCases(t, map[string]exactCase{
		"bowl":                 {formula("3*(x - 0.3)^2", plane), 0.1, quadratic(3, 0.1)},
		"very cold":            {formula("(x - 0.3)^2", plane), 1e-16, quadratic(1, 1e-16)},
		"very hot":             {formula("x", unit), 1e50, moments{0.5, 1.0 / 12, 0}},
		"flat":                 {formula("4", plane), 2, moments{4, 0, math.Log(4) - 2}},
		"against a wall":       {formula("x", unit), 1e-9, moments{1e-9, 1e-18, math.Log(1e-9)}},
		"kink":                 {formula("|x - 0.3|", plane), 0.01, moments{0.01, 1e-4, math.Log(0.02)}},
		"huge offset":          {formula("x^2 + 1e9", plane), 0.01, quadratic(1, 0.01).plus(moments{1e9, 0, -1e11})},
		"huge box":             {formula("(x - 5)^2", [2]float64{-1e12, 1e12}), 1, quadratic(1, 1)},
		"huge energies":        {formula("1e80*x^2", plane), 1e78, quadratic(1e80, 1e78)},
		"log axis":             {logarithmic, 2, quadratic(1, 2)},
		"maximised":            {peak, 0.1, quadratic(1, 0.1).plus(moments{-7, 0, 70})},
		"jump":                 {formula("x > 1/3", unit), 0.7, levels(0.7, []float64{0, 1}, 1.0/3, 2.0/3)},
		"slot between nodes":   {formula("-20*(|x - 0.3| < 1e-9)", unit), 1, levels(1, []float64{-20, 0}, 2e-9, 1-2e-9)},
		"undefined half":       {formula("x^2 + 0*sqrt(x)", [2]float64{-1.7, 3}), 0.1, quadratic(1, 0.1).plus(moments{logZ: -math.Ln2})},
		"infinite wall":        {formula("if(x < 0.3, inf, x - 0.3)", plane), 0.01, moments{0.01, 1e-4, math.Log(0.01)}},
		"integrable pole":      {formula("log(|x|)", centred), 2, powerLaw(2, 1, 2)},
		"pole between nodes":   {formula("log(|x - 0.3|) + 0*sqrt(1 - |x - 0.3|)", plane), 3, powerLaw(2, 1, 3)},
		"pole that repels":     {formula("-log(x)", unit), 0.5, moments{1.0 / 3, 1.0 / 9, -math.Log(3)}},
		"only a sliver exists": {formula("5 + 0*sqrt(1e-14 - (x - 0.3)^2)", plane), 1, moments{5, 0, math.Log(2e-7) - 5}},
	})
}

func TestExactMatchesClosedFormsOnAPlane(t *testing.T) {
	wide := [2]float64{-9, 10}
	mixed := formula("x^2 + log(y)^2", wide, decades)
	mixed.Log = []bool{false, true}
	rosenbrock := formula("(1 - x)^2 + 100*(y - x^2)^2", plane, [2]float64{-1, 3})
	disc := math.Pi * 0.49
	checkCases(t, map[string]exactCase{
		"very cold":       {formula("(x - 0.3)^2 + 2*(y + 1)^2", plane, plane), 1e-12, quadratic(1, 1e-12).plus(quadratic(2, 1e-12))},
		"very hot":        {formula("x + y", unit, unit), 1e30, moments{1, 1.0 / 6, 0}},
		"log axis":        {mixed, 1, quadratic(1, 1).plus(quadratic(1, 1))},
		"oblique valley":  {formula("(x + y)^2 + 1000*(x - y)^2", wide, wide), 1, quadratic(1, 1).plus(quadratic(4000, 1))},
		"curved valley":   {rosenbrock, 0.002, quadratic(1, 0.002).plus(quadratic(100, 0.002))},
		"cone":            {formula("hypot(x - 0.3, y)", plane, plane), 0.01, moments{0.02, 2e-4, math.Log(2 * math.Pi * 1e-4)}},
		"curved jump":     {formula("x^2 + y^2 > 0.49", centred, centred), 1, levels(1, []float64{0, 1}, disc, 4-disc)},
		"integrable pole": {formula("log(max(|x|, |y|))", centred, centred), 1, powerLaw(8, 2, 1)},
		"line of poles":   {formula("log(|x|)", centred, unit), 4, powerLaw(2, 1, 4)},
		"undefined rim":   {formula("-log(1 - x^2 - y^2)", plane, plane), 1, moments{0.5, 0.25, math.Log(math.Pi / 2)}},
	})
}

func TestExactMatchesAnotherQuadrature(t *testing.T) {
	bell := func(u float64) float64 { return math.Exp(-u * u) }
	needle := func(x float64) float64 { return x*x - 14*bell((x-0.7312)/1e-6) }
	shallow := func(x float64) float64 { return x*x - 0.5*bell((x-0.7312)/1e-5) }
	sinc := func(x float64) float64 { return -math.Sin(5*x) / x }
	ripple := func(x float64) float64 { return x*x + math.Sin(300*x) }
	checkCases(t, map[string]exactCase{
		"needle":         {formula("x^2 - 14*exp(-((x - 0.7312)/1e-6)^2)", plane), 1, onLine(needle, 1, -2, 0.73119, 0.73121, 2)},
		"shallow needle": {formula("x^2 - 0.5*exp(-((x - 0.7312)/1e-5)^2)", plane), 1, onLine(shallow, 1, -2, 0.7311, 0.7313, 2)},
		"0/0":            {formula("-sin(5*x)/x", plane), 1, onLine(sinc, 1, -2, 0, 2)},
		"ripples":        {formula("x^2 + sin(300*x)", plane), 0.5, onLine(ripple, 0.5, -2, -1, 0, 1, 2)},
	})
}

// Each notch lies between two nodes of the first mesh, and is neither deep nor steep beside the slope that it is in.
func TestExactFindsANotchInASlope(t *testing.T) {
	const middle, reach, slope = -31.875, 0.0225, "u = (x + 31.875)/0.0225\n3*x - "
	side := [2]float64{-32, 32}
	want := func(notch func(u float64) float64) moments {
		energy := func(x float64) float64 { return 3*x - notch((x-middle)/reach) }
		return onLine(energy, 1, side[0], middle-reach, middle, middle+reach, side[1])
	}
	t.Run("by its kinks", func(t *testing.T) {
		got := boltzmannOf(t, formula(slope+"0.6*max(0, 1 - |u|)", side), 1, engine.ExactQuery{})
		agrees(t, got, want(func(u float64) float64 { return 0.6 * max(0, 1-math.Abs(u)) }))
	})
	t.Run("by a hint", func(t *testing.T) {
		query := engine.ExactQuery{Hints: [][]float64{{middle + 0.001}}}
		got := boltzmannOf(t, formula(slope+"0.02*(tanh(20u + 8) - tanh(20u - 8))", side), 1, query)
		agrees(t, got, want(func(u float64) float64 { return 0.02 * (math.Tanh(20*u+8) - math.Tanh(20*u-8)) }))
	})
}

func TestExactMatchesAnotherQuadratureOnAPlane(t *testing.T) {
	slow(t)
	side, large := [2]float64{-5.12, 5.12}, [2]float64{-512, 512}
	rastrigin := func(T float64) exactCase {
		half := onLine(func(x float64) float64 { return 10 + x*x - 10*math.Cos(2*math.Pi*x) }, T, side[:]...)
		return exactCase{formula("20 + sum(i=1..2, x[i]^2 - 10*cos(2*pi*x[i]))", side, side), T, half.plus(half)}
	}
	eggholder := func(T float64, xs, ys [2]float64) exactCase {
		return exactCase{
			formula("-(y + 47)*sin(sqrt(|x/2 + y + 47|)) - x*sin(sqrt(|x - y - 47|))", xs, ys), T,
			onPlane(func(x, y float64) float64 {
				return -(y+47)*math.Sin(math.Sqrt(math.Abs(x/2+y+47))) - x*math.Sin(math.Sqrt(math.Abs(x-y-47)))
			}, T, 100, xs, ys),
		}
	}
	entropy := onLine(func(x float64) float64 { return x * math.Log(x) }, 0.1, 0, 1)
	angular := func(x, y float64) float64 { return x * y / (x*x + y*y) }
	// Outside its own small square the needle's plane is flat.
	spot := [2]float64{-1e-4, 1e-4}
	inner := onPlane(func(x, y float64) float64 { return -28 * math.Exp(-(x*x+y*y)/1e-10) }, 1, 40, spot, spot)
	z := math.Exp(inner.logZ) + 16 - 4e-8
	share := math.Exp(inner.logZ) / z
	needle := moments{share * inner.mean, share*inner.variance + share*(1-share)*inner.mean*inner.mean, math.Log(z)}
	checkCases(t, map[string]exactCase{
		"Rastrigin, hot": rastrigin(25), "Rastrigin, warm": rastrigin(2), "Rastrigin, cold": rastrigin(0.1),
		"0·∞ along two sides": {formula("x*log(x) + y*log(y)", unit, unit), 0.1, entropy.plus(entropy)},
		"0/0 at a point":      {formula("x*y/(x^2 + y^2)", unit, unit), 0.03, onPlane(angular, 0.03, 60, unit, unit)},
		"rings":               {formula("min(floor(x^2 + y^2), 3)", plane, plane), 1, levels(1, []float64{0, 1, 2, 3}, math.Pi, math.Pi, math.Pi, 16-3*math.Pi)},
		"Eggholder, hot":      eggholder(500, large, large), "Eggholder, warm": eggholder(80, large, large),
		// A fixed rule resolves the cusps at this temperature only in a smaller box.
		"Eggholder, cool": eggholder(20, [2]float64{400, 512}, [2]float64{350, 512}),
		"needle":          {formula("-28*exp(-((x - 0.7312)^2 + (y + 1.234)^2)/1e-10)", plane, plane), 1, needle},
	})
}

func codeAndField(err error) string {
	if bad, ok := errors.AsType[*engine.Error](err); ok && !strings.Contains(bad.Reason, "{") {
		return bad.Code + " " + bad.Field
	}
	return "no fault"
}

func TestExactIsWithdrawnWithAReason(t *testing.T) {
	function := engine.Problem{Kind: "function", Func: func([]float64) float64 { return 0 }, Bounds: [][2]float64{unit}}
	const diverges = "exact-not-normalisable problem.energy"
	for _, c := range []struct {
		problem engine.Problem
		T       float64
		want    string
	}{
		{function, 1, "exact-kind problem.kind"},
		{formula("x + y + z", unit, unit, unit), 1, "exact-dimension problem.bounds"},
		{formula("sum(i=1..20000, sin(i*x))", unit), 1, "exact-too-costly problem.energy"},
		{bowl, 0, "exact-too-cold temperature"},
		{formula("(x - 0.3)^2", plane), 1e-40, "exact-too-cold temperature"},
		{formula("x^2 + 1e15", plane), 0.01, "exact-too-cold temperature"},
		{formula("log(|x - 0.3|)", plane), 1, diverges},
		{formula("log(|x|)", plane), 0.5, diverges},
		{formula("-1/|x - 0.3|", plane), 1000, diverges},
		{formula("-1e-9/(x - 0.3)^2 + x^2", plane), 1, diverges},
		{formula("-|x|^-0.02", plane), 1, diverges},
		{formula("tan(x)", plane), 1, diverges},
		{formula("1/x", plane), 1, diverges},
		{formula("log(hypot(x - 0.3, y))", plane, plane), 0.5, diverges},
		{formula("-1/hypot(x - 0.3, y - 0.1)", plane, plane), 10, diverges},
		{formula("log(|x - 0.3|) + y", plane, plane), 0.8, diverges},
		{formula("1/(x^2 + y^2 - 1)", plane, plane), 1, diverges},
		{formula("log(|x - 0.3|)", plane), 1.05, "exact-unresolved problem.energy"},
		{formula("x^2", [2]float64{-1e300, 1e300}), 1, "exact-unresolved problem.energy"},
		{formula("sqrt(-1 - x^2)", plane), 1, "undefined-everywhere problem.energy"},
		{bowl, -1, "negative temperature"},
		{bowl, math.NaN(), "want-number temperature"},
	} {
		t.Run(c.problem.Energy, func(t *testing.T) {
			reference, err := engine.NewExact(engine.Scene{Problem: c.problem}, engine.Options{})
			if err == nil {
				_, err = reference.At(c.T, engine.ExactQuery{})
			}
			if got := codeAndField(err); got != c.want {
				t.Errorf("at T = %v: got %s (%v), want %s", c.T, got, err, c.want)
			}
		})
	}
}

func TestExactGivesUpOnEndlessRipples(t *testing.T) {
	slow(t)
	_, err := exactOf(t, engine.Scene{Problem: formula("sin(1e6*x)", plane)}).At(1, engine.ExactQuery{})
	if want := "exact-unresolved problem.energy"; codeAndField(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestExactChecksItsQuery(t *testing.T) {
	reference := exactOf(t, engine.Scene{Problem: bowl})
	for want, query := range map[string]engine.ExactQuery{
		"wrong-length states":       {States: []float64{1, 2, 3}},
		"want-number states":        {States: []float64{1, math.NaN()}},
		"wrong-length hints[0]":     {Hints: [][]float64{{1}}},
		"out-of-range grid.axes[0]": {Grids: []engine.Grid{{Axes: []int{2}}}},
		"no fault":                  {Hints: [][]float64{{9, 9}}, States: []float64{9, -9}},
	} {
		if _, err := reference.At(1, query); codeAndField(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
