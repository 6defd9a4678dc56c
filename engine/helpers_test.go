package engine_test

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/anneal/anneal/engine"
	"github.com/anneal/anneal/engine/internal/kerneltest"
)

func formula(energy string, bounds ...[2]float64) engine.Problem {
	return engine.Problem{Kind: "formula", Energy: energy, Bounds: bounds}
}

func held(temperature float64) engine.Schedule {
	return engine.Schedule{Kind: "constant", Temperature: &temperature}
}

func gaussian(scale ...float64) engine.Proposal {
	return engine.Proposal{Kind: "gaussian", Scale: scale}
}

var (
	unit  = [2]float64{0, 1}
	plane = [2]float64{-2, 2}
	bowl  = formula("x^2 + y^2", plane, plane)
)

func parse(t testing.TB, text string) engine.Scene {
	t.Helper()
	var scene engine.Scene
	if err := json.Unmarshal([]byte(text), &scene); err != nil {
		t.Fatal(err)
	}
	return scene
}

func run(t testing.TB, scene engine.Scene) *engine.Result {
	t.Helper()
	result, err := engine.Run(t.Context(), scene)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func start(t testing.TB, scene engine.Scene, options engine.Options) *engine.LiveRun {
	t.Helper()
	live, err := engine.Start(scene, options)
	if err != nil {
		t.Fatal(err)
	}
	return live
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// startOnKernels interprets nothing, where a run by default interprets whatever has little work. Each step is made on
// the browser's kernel and on the native one, which must agree.
func startOnKernels(t testing.TB, scene engine.Scene, options engine.Options) *engine.LiveRun {
	t.Helper()
	live, err := engine.StartOn(kerneltest.Backend(t), scene, options)
	must(t, err)
	return live
}

func startInterpreted(t testing.TB, scene engine.Scene, options engine.Options) *engine.LiveRun {
	t.Helper()
	options.Portable = true
	return start(t, scene, options)
}

func finished(live *engine.LiveRun) *engine.Result {
	live.Advance(*live.Scene().Sweeps)
	return live.Result()
}

func interpreted(t testing.TB, scene engine.Scene) *engine.Result {
	t.Helper()
	return finished(startInterpreted(t, scene, engine.Options{}))
}

func thorough() bool { return os.Getenv("THOROUGH") != "" }

// slow marks a statistical test, which says nothing more when it is repeated as WebAssembly.
func slow(t *testing.T) {
	if testing.Short() {
		t.Skip("statistical")
	}
	t.Parallel()
}

// sigmasOff is how many standard errors the mean of independent values lies from what it should be.
func sigmasOff(values []float64, want float64) float64 {
	mean, deviation := stat.MeanStdDev(values, nil)
	return math.Abs(mean-want) / stat.StdErr(deviation, float64(len(values)))
}

func mapped(values []float64, f func(float64) float64) []float64 {
	results := make([]float64, len(values))
	for i, x := range values {
		results[i] = f(x)
	}
	return results
}

// sameRun compares everything but the trails and the back end's name.
func sameRun(t testing.TB, got, want *engine.Result) {
	t.Helper()
	a, b := reflect.ValueOf(*got), reflect.ValueOf(*want)
	for i := range a.NumField() {
		name := a.Type().Field(i).Name
		if name != "Trails" && name != "Backend" && !reflect.DeepEqual(a.Field(i).Interface(), b.Field(i).Interface()) {
			t.Errorf("the runs differ in %s", name)
		}
	}
}

// isNamed reports whether there is an error, which must then have a code, a field and a finished message.
func isNamed(t testing.TB, err error) bool {
	t.Helper()
	bad, is := errors.AsType[*engine.Error](err)
	if err != nil && (!is || bad.Code == "" || bad.Field == "" || bad.Reason == "") {
		t.Fatalf("unnamed: %#v", err)
	}
	return err != nil
}

// checkResult holds any run to what its result promises.
func checkResult(t testing.TB, result *engine.Result) {
	t.Helper()
	finite := *result
	finite.Trails = nil // a state that was only tried may be undefined
	if _, err := json.Marshal(finite); err != nil {
		t.Fatalf("a number is not finite: %v", err)
	}
	fresh, err := engine.Evaluate(result.Scene, result.Best.State)
	if must(t, err); fresh != result.Best.Energy || slices.Min(result.Energies) < fresh {
		t.Fatalf("the best is %v, but %v afresh, and a chain has %v", result.Best.Energy, fresh, slices.Min(result.Energies))
	}
	for _, finding := range result.Findings {
		if finding.Remedy == nil {
			continue
		}
		if _, err := engine.Describe(*finding.Remedy); err != nil {
			t.Fatalf("the remedy for %s is refused: %v", finding.Code, err)
		}
	}
}
