package search

import (
	"math"
	"slices"
	"testing"

	"github.com/anneal/anneal/engine/internal/graph"
	"github.com/anneal/anneal/engine/internal/kerneltest"
	"github.com/anneal/anneal/engine/internal/numeric"
)

const lawChains = 4096

// weighted is a state, or the middle of a cell of states, with its probability.
type weighted struct {
	state       []float64
	probability float64
}

// boltzmann lists p_T by enumeration and the midpoint rule, with the plain evaluator.
func boltzmann(m *graph.Model, T float64) []weighted {
	const cells = 120
	states := [][]float64{nil}
	for _, d := range m.Domains() {
		values := d.Values
		for i := 0.0; d.Kind == graph.Real && i < cells; i++ {
			if share := (i + 0.5) / cells; d.Log {
				values = append(values, d.Low*math.Pow(d.High/d.Low, share))
			} else {
				values = append(values, d.Low+share*(d.High-d.Low))
			}
		}
		for x := d.Low; (d.Kind == graph.Whole || d.Kind == graph.Permutation) && x <= d.High; x++ {
			values = append(values, x)
		}
		var longer [][]float64
		for _, state := range states {
			for _, x := range values {
				if d.Kind != graph.Permutation || !slices.Contains(state, x) {
					longer = append(longer, append(slices.Clone(state), x))
				}
			}
		}
		states = longer
	}

	roots := m.Roots()
	evaluator, total := m.NewEvaluator(roots...), 0.0
	var law []weighted
	for _, state := range states {
		evaluator.At(state)
		if !slices.ContainsFunc(roots[1:], func(n graph.Node) bool { return evaluator.Values[n] != 0 }) {
			law = append(law, weighted{state, math.Exp(-evaluator.Values[m.Energy] / T)})
			total += law[len(law)-1].probability
		}
	}
	for i := range law {
		law[i].probability /= total
	}
	return law
}

// departure is the largest error, in standard errors, in the chains' means of each entry and each product of two.
func departure(c *Chains, law []weighted) (worst float64) {
	n, states := c.Model.Dimension, c.States()
	for i := range n {
		for j := -1; j <= i; j++ {
			statistic := func(state []float64) float64 {
				if j < 0 {
					return state[i]
				}
				return state[i] * state[j]
			}
			var mean, square, found float64
			for _, each := range law {
				x := statistic(each.state)
				mean, square = mean+each.probability*x, square+each.probability*x*x
			}
			for state := range slices.Chunk(states, n) {
				found += statistic(state) / lawChains
			}
			worst = max(worst, math.Abs(found-mean)/math.Sqrt((square-mean*mean+1e-12)/lawChains))
		}
	}
	return worst
}

// fromEquilibrium starts chains in p_T, so that a family can be tested alone even if it cannot reach every state.
func fromEquilibrium(moves *Moves, law []weighted, T float64) *Chains {
	random := numeric.NewSplitMix(1, numeric.ForStarts)
	cumulative, total := make([]float64, len(law)), 0.0
	for i, each := range law {
		total += each.probability
		cumulative[i] = total
	}
	starts := make([][]float64, lawChains)
	for i := range starts {
		picked, _ := slices.BinarySearch(cumulative, random.Unit()*total)
		starts[i] = law[picked].state
	}
	c := moves.NewChains(starts, Settings{Chains: lawChains, Seed: 1, Backend: kerneltest.Quickest})
	for range 8 {
		c.Step(0, T)
	}
	return c
}

func only(s *Space, f *family) *Moves {
	m := &Moves{Space: s, Proposals: 4, probability: 0.3}
	m.add(f, 1)
	m.weigh()
	return m
}

func TestEachFamilyOfMovesPreservesTheLaw(t *testing.T) {
	const (
		whole       = "unknown c[1..2] in -3..9\nminimize abs(c[1] - 2)/2 + c[1]*c[2]/12"
		listed      = "unknown c[1..3] in {0.5, 1, 4}\nminimize c[1] - c[2]*c[3]/5"
		reals       = "unknown c[1..2] in [0, 2]\nminimize 2*c[1] + (c[2] - c[1])^2"
		logarithmic = "unknown c[1..2] in log[0.1, 5]\nminimize c[1] + c[1]*c[2]/2"
		permutation = "unknown p in permutation(5)\nminimize sum(i=1..5, i*p[i])/4 + abs(p[1] - p[2])"
		matrix      = "unknown c[1..2, 1..3] in 0..1\nminimize sum(i=1..2, j=1..3, (i - j/2)*c[i, j]) + c[1, 1]*c[2, 2]"
		things      = "unknown u[1..2], v[1..2] in 0..3\nminimize u[1]*v[1]/3 + u[2] - v[2]/2"
	)
	first := func(s *Space) class { return s.classes[0] }
	stepping := func(s *Space) *family { return steps(first(s).positions) }
	redrawing := func(s *Space) *family { return redraws(first(s).positions) }
	doubling := func(s *Space) *family { return doubles(first(s).positions) }
	transferring := func(s *Space) *family { return transfers(first(s)) }
	shifting := func(s *Space) *family { return shifts(first(s)) }
	swapping := func(s *Space) *family { return swaps(first(s)) }
	for _, test := range []struct {
		name, text string
		family     func(*Space) *family
	}{
		{"whole steps", whole, stepping}, {"real steps", reals, stepping}, {"logarithmic steps", logarithmic, stepping},
		{"whole redraws", whole, redrawing}, {"listed redraws", listed, redrawing},
		{"real redraws", reals, redrawing}, {"logarithmic redraws", logarithmic, redrawing},
		{"whole doubles", whole, doubling}, {"real doubles", reals, doubling},
		{"whole transfers", whole, transferring}, {"real transfers", reals, transferring},
		{"whole shifts", whole, shifting}, {"real shifts", reals, shifting},
		{"swaps of values", listed, swapping}, {"swaps in a matrix", matrix, swapping}, {"swaps", permutation, swapping},
		{"insertions", permutation, func(s *Space) *family { return insertions(first(s)) }},
		{"reversals", permutation, func(s *Space) *family { return reversals(first(s)) }},
		{"rows", matrix, func(s *Space) *family { return sliceSwaps(s, first(s), 0) }},
		{"columns", matrix, func(s *Space) *family { return sliceSwaps(s, first(s), 1) }},
		{"relocations", things, func(s *Space) *family { return relocations(s.things()) }},
		{"flips of each", matrix, func(s *Space) *family { return flipsOfEach(first(s).positions) }},
	} {
		space := spaceOf(t, test.text)
		law := boltzmann(space.Model, 1)
		c := fromEquilibrium(only(space, test.family(space)), law, 1)
		if worst, moves := departure(c, law), c.Sum(c.accepted)/lawChains; worst > 4.5 || moves < 2 {
			t.Errorf("%s: %.1f standard errors from p_T, after %.1f moves a chain", test.name, worst, moves)
		}
	}
}

func TestAsymmetricMovesFailThatTest(t *testing.T) {
	for name, test := range map[string]struct {
		text    string
		propose func(w *writer, i, j int)
	}{
		"a copy": {"unknown c[1..3] in 1..4\nminimize c[1]", (*writer).copyValue},
		"a rotation one way": {"unknown p in permutation(3)\nminimize p[1] + 2*p[2]", func(w *writer, _, _ int) {
			w.copyValue(0, 1)
			w.copyValue(1, 2)
			w.copyValue(2, 0)
		}},
		"a plain step on a logarithmic range": {"unknown c in log[0.1, 5]\nminimize c", func(w *writer, _, _ int) {
			w.add(w.stepReal, w.record(0), 1, 0)
		}},
	} {
		space := spaceOf(t, test.text)
		law := boltzmann(space.Model, 1)
		if worst := departure(fromEquilibrium(only(space, pairs(3, test.propose)), law, 1), law); worst < 8 {
			t.Errorf("%s is only %.1f standard errors from p_T", name, worst)
		}
	}
}

func TestRestrictedChainsReachTheLawOnTheFeasibleStates(t *testing.T) {
	for name, text := range map[string]string{
		"an equality":             "unknown a, b, c in 0..4\nminimize a/2 - b/3\nsubject to a + 2*b + 3*c == 9",
		"islands":                 "unknown c[1..4] in 0..1\nminimize c[1]\nsubject to c[i] == c[i+1] for i=1..3",
		"queens":                  "unknown q in permutation(5)\nminimize q[1]/2\nsubject to abs(q[i] - q[j]) != j - i for i=1..5, j=i+1..5",
		"whole and real":          "unknown k in 0..2\nunknown a in [0, 1]\nminimize 2*k*a - k\nsubject to a + k/4 <= 0.75",
		"a clue in an ordering":   "unknown p in permutation(4)\nminimize p[1] - p[4]\nsubject to p[2] == 3",
		"an objective that pulls": "unknown a, b in 0..5\nmaximize 3*a + 2*b\nsubject to a + b <= 4",
	} {
		space := spaceOf(t, text)
		c := chainsOf(t, space.NewMoves(Mixed, 0), Settings{Chains: lawChains, Restricted: true})
		for range 60 {
			c.Step(0, 1)
		}
		if worst := departure(c, boltzmann(space.Model, 1)); worst > 4.5 || c.Sum(c.violation) > 0 {
			t.Errorf("%s: %.1f standard errors from p_T, with a violation of %v", name, worst, c.Sum(c.violation))
		}
	}
}

func TestChainsFromOneStartPartWaysOnAFlatEnergy(t *testing.T) {
	space := spaceOf(t, "unknown c[1..3] in 0..1")
	c := space.NewMoves(Flip, 0).NewChains([][]float64{{0, 0, 0}}, Settings{Chains: lawChains, Backend: kerneltest.Quickest})
	for range 100 {
		c.Step(0, 1)
	}
	if worst := departure(c, boltzmann(space.Model, 1)); worst > 4.5 {
		t.Errorf("%.1f standard errors from the uniform law", worst)
	}
}
