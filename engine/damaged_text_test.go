package engine_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine"
	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/importer"
)

var (
	soundTables = []string{
		"item,weight,worth\nTent,3,9\n\"Pot, large\",1.5,4\nTotal,4.5,13",
		"\tA\tB\tC\r\nA\t0\t7\t2\r\nB\t6\t0\t\r\nC\t2\t1\t0\r\n",
		"名称;重量\n帐篷;3,5\n锅;1",
		"0 1 5\n2 -3 6e2",
		"price\t$3\t$4.50\t12%",
	}
	soundModels = []string{
		"unknown r, h in [1, 20]\nminimize area = 2*pi*r*(r + h)\nsubject to pi*r^2*h >= 330\ndraw circle(0, h, r, \"red\")",
		"d = [[0, 3, 9], [3, 0, 4], [9, 4, 0]]\nunknown p in permutation(3)\nminimize sum(i=1..2, d[p[i], p[i + 1]])",
		"unknown c[1..4] in 1..3, t in {0.5, 2}\nmaximize t*c[1]\nsubject to alldifferent(i=1..3, c[i]), c[i] != c[4] for i=1..2",
	}
	soundFitModels = []string{"y = a*exp(-b*x) + c", "k = 2; y = a*x^k/(b + x)"}
)

// damagedText drops, repeats, replaces or cuts off characters, at one to three places.
func damagedText(random *rand.Rand, text string) string {
	strays := []rune("\t\n\r ,;.\"'#=[](){}-+*/\\019eix∞，。\u00a0\u200b\u2028")
	runes := []rune(text)
	for left := 1 + random.IntN(3); left > 0 && len(runes) > 0; left-- {
		at := random.IntN(len(runes))
		switch random.IntN(8) {
		case 0:
			runes = runes[:at]
		case 1, 2:
			runes = slices.Delete(runes, at, at+1)
		case 3:
			runes = slices.Insert(runes, at, runes[at])
		case 4, 5:
			runes = slices.Insert(runes, at, pickOne(random, strays...))
		default:
			runes[at] = pickOne(random, strays...)
		}
	}
	return string(runes)
}

// addDamaged gives a fuzz target its seeds, which an ordinary test run tries too.
func addDamaged(f *testing.F, texts []string, copies int) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, text := range texts {
		f.Add(text)
		for range copies {
			f.Add(damagedText(random, text))
		}
	}
}

// runBriefly holds that a problem is refused by name, or gives a sound result.
func runBriefly(t *testing.T, problem engine.Problem) {
	t.Helper()
	const mostWork = 1e5 // so that a stray digit does not make the test slow
	scene := engine.Scene{Problem: problem, Chains: new(2), Sweeps: new(2), Schedule: held(1)}
	if described, err := engine.Describe(scene); isNamed(t, err) || float64(described.Work)*float64(described.Size) > mostWork {
		return
	}
	result, err := engine.Run(t.Context(), scene)
	if isNamed(t, err) || problem.Kind == "fit" {
		return
	}
	if fresh, err := engine.Evaluate(result.Scene, result.Best.State); err != nil || fresh != result.Best.Energy {
		t.Fatalf("%q has the best %v, but %v and %v afresh", problem.Energy, result.Best.Energy, fresh, err)
	}
}

// FuzzPastedTable holds that any text is refused with a fault, or has only readings that a model accepts.
func FuzzPastedTable(f *testing.F) {
	addDamaged(f, soundTables, 300)
	f.Fuzz(func(t *testing.T, text string) {
		lists, err := importer.ListsOf(text)
		if _, isFault := errors.AsType[*fault.Error](err); err != nil && !isFault {
			t.Fatalf("%q: %v", text, err)
		}
		for _, reading := range lists.Readings {
			var model strings.Builder
			for _, d := range reading.Definitions {
				model.WriteString(d.Name + " = " + d.Literal + "\n")
			}
			model.WriteString("unknown the_only_unknown in 0..1\nminimize the_only_unknown")
			if _, err := engine.Describe(engine.Scene{Problem: formula(model.String())}); err != nil {
				t.Fatalf("%q becomes %q: %v", text, model.String(), err)
			}
		}
	})
}

func FuzzModelRun(f *testing.F) {
	addDamaged(f, soundModels, 200)
	f.Fuzz(func(t *testing.T, text string) { runBriefly(t, formula(text)) })
}

func FuzzFitModel(f *testing.F) {
	addDamaged(f, soundFitModels, 100)
	f.Fuzz(func(t *testing.T, text string) {
		runBriefly(t, engine.Problem{Kind: "fit", Data: "x,y\n0,9\n1,5\n2,3.2\n3,2.1\n4,1.6", Model: text})
	})
}
