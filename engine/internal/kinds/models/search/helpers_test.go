package search

import (
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/model"
	"github.com/anneal/anneal/engine/internal/numeric"
	"github.com/anneal/anneal/engine/internal/scene"
)

func spaceOf(t testing.TB, text string) *Space {
	t.Helper()
	m, err := model.Read(scene.Problem{Kind: "formula", Energy: text})
	if err != nil {
		t.Fatal(err)
	}
	kernel, err := Compile(m.Model)
	if err != nil {
		t.Fatal(err)
	}
	return kernel.NewSpace(nil)
}

func chainsOf(t testing.TB, moves *Moves, settings Settings) *Chains {
	t.Helper()
	if settings.Backend == nil {
		settings.Backend = kerneltest.Quickest
	}
	drawn, err := moves.Draw(settings.Chains, numeric.NewSplitMix(settings.Seed, numeric.ForStarts), settings.Backend)
	if err != nil {
		t.Fatal(err)
	}
	settings.Floors = slices.Repeat([]float64{1}, len(moves.groups))
	return moves.NewChains(drawn.States, settings)
}

// varied has models that between them use every kind of unknown, term, cell and move.
var varied = map[string]string{
	"assignment": `f = [[0, 3, 0, 2, 1], [3, 0, 4, 0, 0], [1, 4, 0, 5, 2], [2, 0, 5, 0, 7], [1, 6, 2, 7, 0]]
unknown p in permutation(5)
minimize sum(i=1..5, j=1..5, f[i, j]*f[p[j], p[i]])`,
	"tour": `unknown p in permutation(14)
minimize sum(i=1..13, hypot(sin(p[i]) - sin(p[i+1]), cos(3*p[i]) - cos(3*p[i+1])))
subject to p[1] == 3`,
	"knapsack": `unknown t[1..40] in 0..1
maximize sum(i=1..40, (2 + sin(i))*t[i])
subject to sum(i=1..40, (2 + cos(i))*t[i]) <= 30`,
	"nested sums": `unknown v[1..30] in [-1, 2]
mean = sum(i=1..30, v[i])/30
minimize 3*sum(i=1..30, (v[i] - mean)^2) - 2*(sum(i=1..12, j=1..12, v[i]*v[j + 9]) + 1)/7
subject to mean == 0.5`,
	"long minimum": `unknown u[1..14], v[1..14] in [0, 1]
gap = min(i=1..14, j=i+1..14, hypot(u[i] - u[j], v[i] - v[j]))
maximize gap + prod(i=1..14, 1 + u[i]/10)
subject to u[i] >= gap/2 or v[i] >= gap/2 for i=1..14`,
	"picks": `unknown p in permutation(12)
unknown h[1..12] in {0.5, 1, 4}
unknown k in 1..12
g = [h[1]*h[2], 3, h[3] - k]
minimize sum(i=1..12, i*h[p[i]]) + p[p[k]] + g[mod(k, 3) + 1]`,
	"grid": `unknown s[1..4, 1..5] in 1..30
unknown r in log[0.01, 100]
minimize sum(i=1..4, j=1..5, if(s[i, j] > 9, r, 1/r)*j)
subject to alldifferent(j=1..5, s[i, j]) for i=1..4
subject to sum(i=1..4, s[i, j]) == 50 for j=1..5`,
	"cluster": `unknown r[1..9, 1..3] in [-2, 2]
pair(s) = 1/(s + 0.1)^2 - 1/(s + 0.1)
minimize sum(i=1..9, j=i+1..9, pair(sum(k=1..3, (r[i, k] - r[j, k])^2)))`,
	"one unknown":  "unknown k in 1..6\nminimize k",
	"nothing free": "unknown k in 2..2\nunknown p in permutation(1)\nminimize k + p[1]",
}
