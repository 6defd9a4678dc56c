package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine"
)

// imported is the kind that a file is read as, or else the error's code.
func imported(t testing.TB, name, text string) string {
	t.Helper()
	scene, err := engine.Import(name, text)
	if bad, is := errors.AsType[*engine.Error](err); is {
		return bad.Code
	}
	if want := (engine.Scene{Problem: engine.Problem{Kind: scene.Problem.Kind, Data: text}}); err != nil || !reflect.DeepEqual(scene, want) {
		t.Fatalf("%q: got %+v and %v", text, scene, err)
	}
	return scene.Problem.Kind
}

const (
	weightedEdges = "1 2 1\n1 3 2\n2 3 1\n3 4 5\n"
	smallWholes   = "1,2\n3,1\n2,4\n4,3\n"
	distances     = "0,3,4,5\n3,0,5,4\n4,5,0,3\n5,4,3,0\n"
)

var importCases = []struct{ name, text, want string }{
	{"G.qubo", "4 4\n" + weightedEdges, "maxcut"},
	{"list.txt", weightedEdges, "maxcut"},
	{"LIST.QUBO", weightedEdges, "qubo"},
	{"graph.qubo", weightedEdges, "qubo"},
	{"qubo/list.txt", weightedEdges, "maxcut"},
	{"", "i j bias\n" + weightedEdges, "qubo"},
	{"", "# vartype=BINARY\n0 1 1\n0 2 2\n1 2 1", "qubo"},
	{"", "# vartype=SPIN\n" + weightedEdges, "spin-model"},
	{"", weightedEdges + "4 4 1", "qubo"},
	{"", "i j w\n" + weightedEdges + "4 4 1", "qubo"},
	{"list.edges", weightedEdges + "4 4 1", "self-loop"},
	{"", "source target weight\n" + weightedEdges + "4 4 1", "self-loop"},
	{"G.txt", "2 2\n1 2 1\n2 2 1", "self-loop"},
	{"", "\n%%matrixmarket matrix coordinate real symmetric\n3 3 2\n2 1 1\n3 2 1", "maxcut"},
	{"friends.csv", "Ann,Bo\nBo,Cy\n", "maxcut"},
	{"", "x y\ny z\nz x", "maxcut"},
	{"a.txt", "c mine\np qubo 0 2 1 0\n1 1 3", "qubo"},

	{"a.csv", smallWholes, "points-or-edges"},
	{"a.csv", smallWholes + "2,2", "points-or-edges"},
	{"a.csv", "1,5,3\n2,5,1\n3,5,8\n4,5,2", "points-or-edges"},
	{"a.csv", "10,20\n20,30\n30,10\n30,40", "points-or-edges"},
	{"a.csv", "10,200,3\n45,7,900\n45,18,64\n600,9,2", "points-or-edges"},
	{"my_points2.csv", smallWholes, "tsp"},
	{"Edges.csv", smallWholes, "maxcut"},
	{"edges.csv", "x,y\n" + smallWholes, "tsp"},
	{"points.csv", "from,to\n" + smallWholes, "maxcut"},
	{"", "id,x,y\n1,2,3\n2,3,1\n3,1,2", "tsp"},
	{"", "0,0\n3,0\n3,4\n0,4", "tsp"},
	{"graph.csv", "565,575\n25,185\n345,750\n945,685", "tsp"},
	{"", "1 565 575\n2 25 185\n3 345 750\n4 945 685", "tsp"},
	{"", "1.0,2.0\n3.0,1.0\n2.0,4.0", "tsp"},
	{"", "1.0e+00 2.0e+00\n3.0e+00 1.0e+00\n2.0e+00 4.0e+00", "points-or-edges"},
	{"", "1 2\n2 3\n3 4\n4 5\n5 6\n6 7\n7 8\n8 1", "maxcut"},
	{"", ",x,y\nA,1,2\nB,3,4", "tsp"},

	{"", "1\t-2\t0\t0\n0\t1\t3\t0\n0\t0\t-1\t2\n0\t0\t0\t4", "qubo"},
	{"", ",x,y\nx,1,2\ny,0,3", "qubo"},
	{"", "-1 2\n0 -1", "points-or-matrix"},
	{"a.csv", distances, "hollow-matrix"},
	{"", "[[0, 1, 1], [1, 0, 0], [1, 0, 0]]", "hollow-matrix"},
	{"", ",A,B,C\nA,0,1,2\nB,1,0,3\nC,2,3,0", "hollow-matrix"},
	{"a.qubo", distances, "qubo"},
	{"", ",b,a,c,d\na,1,2,0,0\nb,0,1,2,0\nc,0,0,1,2\nd,0,0,0,1", "matrix-labels"},

	{"utf16.txt", "\uFFFD\uFFFDx\x00\t\x00y\x00\r\x00\n\x001\x00\t\x002\x00", "not-utf8"},
	{"notes.qubo", "", "unknown-format"},
	{"notes.qubo", "Dear reader, this is no problem at all.", "unknown-format"},
	{"notes.qubo", "[1, 2]", "unknown-format"},
}

func TestImportTellsTheKindOrSaysWhyNot(t *testing.T) {
	for _, c := range importCases {
		if got := imported(t, c.name, c.text); got != c.want {
			t.Errorf("%q, named %q: got %s, want %s", c.text, c.name, got, c.want)
		}
	}
}

func TestWholePointsAndEdgesAreNotTakenForEachOther(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(3, 4)), map[string]int{}
	for range 150 {
		size, third := 10+random.IntN(40), random.IntN(2) == 0
		var points, edges strings.Builder
		span := pickOne(random, 5, size/2, size, 100, 5000)
		for city := 1; city <= size; city++ {
			if third {
				fmt.Fprint(&points, city, ",")
			}
			fmt.Fprint(&points, random.IntN(span), ",", random.IntN(span), "\n")
		}
		// Each vertex is joined to earlier ones, under numbers that may have gaps and be in any order.
		numbers, degree := random.Perm(pickOne(random, size, 2*size, 100*size)), 1+random.IntN(3)
		for vertex := 1; vertex < size; vertex++ {
			for _, other := range random.Perm(vertex)[:min(vertex, degree)] {
				if fmt.Fprint(&edges, numbers[vertex], ",", numbers[other]); third {
					fmt.Fprint(&edges, ",", random.IntN(100))
				}
				edges.WriteString("\n")
			}
		}
		for want, text := range map[string]string{"tsp": points.String(), "maxcut": edges.String()} {
			got := imported(t, "table.csv", text)
			if counts[got]++; got != want && got != "points-or-edges" {
				t.Errorf("got %s, want %s:\n%s", got, want, text)
			}
		}
	}
	if counts["tsp"] < 30 || counts["maxcut"] < 30 {
		t.Errorf("too few are read: %v", counts)
	}
}

// FuzzImport holds that any file is refused by name, or gives a scene that runs.
func FuzzImport(f *testing.F) {
	for _, c := range importCases {
		f.Add(c.name, c.text)
	}
	f.Fuzz(func(t *testing.T, name, text string) {
		scene, err := engine.Import(name, text)
		if isNamed(t, err) {
			return
		}
		scene.Chains, scene.Sweeps, scene.Schedule = new(1), new(2), held(1)
		checkResult(t, run(t, scene))
	})
}
