package importer

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/anneal/anneal/engine/internal/fault"
)

// summary has a line for each reading, after a question mark if the user must choose.
func summary(lists Lists) string {
	var readings []string
	for _, r := range lists.Readings {
		var parts []string
		for _, d := range r.Definitions {
			parts = append(parts, d.Name+"="+strings.NewReplacer("\n", "", "  ", "", ", ", ",").Replace(d.Literal))
		}
		if r.HasZeros {
			parts = append(parts, "zeros")
		}
		if len(r.Skipped) > 0 {
			parts = append(parts, fmt.Sprint("without", r.Skipped))
		}
		readings = append(readings, strings.Join(parts, " "))
	}
	if !lists.IsCertain {
		return "? " + strings.Join(readings, " | ")
	}
	return strings.Join(readings, " | ")
}

func TestPastedTablesBecomeLists(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"0\t1\r\n2\t3\r\n", "data=[[0,1],[2,3]] | col1=[0,2] col2=[1,3]"},
		{"0 1 5\n2 -3 6", "data=[[0,1,5],[2,-3,6]] | col1=[0,2] col2=[1,-3] col3=[5,6]"},
		{"3\n1\n4\n", "data=[3,1,4]"},
		{"3\t1\t4", "data=[3,1,4]"},
		{"Weight (kg)\n3\n1.5", "Weight=[3,1.5]"},
		{"price\t$3\t$4.50", "price=[3,4.5]"},
		{"item,weight,sum\nTent,3,9\n\"Pot, 12\"\"\",1,4", `item=["Tent","Pot,12'"] weight=[3,1] sum_=[9,4] | item=["Tent","Pot,12'"] data=[[3,9],[1,4]]`},
		{"名称\t重量\n帐篷\t3\n锅\t1", `名称=["帐篷","锅"] 重量=[3,1]`},
		{"a;b\n1,5;2\n2,25;3", "a=[1.5,2.25] b=[2,3] | data=[[1.5,2],[2.25,3]]"},
		{"\tA\tB\nA\t0\t7\nB\t6\t0", `names=["A","B"] data=[[0,7],[6,0]]`},

		{"1,5\n2,7", "? data=[[1,5],[2,7]] | col1=[1,2] col2=[5,7] | data=[1.5,2.7]"},
		{"cost\tname\n1,200\tAnn\n3,400\tBo", `? cost=[1200,3400] name=["Ann","Bo"] | cost=[1.2,3.4] name=["Ann","Bo"]`},
		{"5\t\t\n\t\t\n\t\t1\n", "? data=[[5,0,0],[0,0,0],[0,0,1]] zeros | col1=[5,0,0] col2=[0,0,0] col3=[0,0,1] zeros"},
		{"\t5\t7\n5\t0\t2\n7\t2\t0", `? data=[[0,5,7],[5,0,2],[7,2,0]] zeros | col1=[0,5,7] col2=[5,0,2] col3=[7,2,0] zeros | names=["5","7"] data=[[0,2],[2,0]]`},
		{"1;\n2;", "? data=[1,2] | data=[[1,0],[2,0]] zeros | col1=[1,2] col2=[0,0] zeros"},
		{"3\n\n4", "? data=[3,0,4] zeros"},
		{"item\tw\nTent\t3\nPot\t1\nTotal\t4", `? item=["Tent","Pot"] w=[3,1] without[4] | item=["Tent","Pot","Total"] w=[3,1,4]`},
		{"Ann\nBo Li\nCy", `? names=["Ann","Bo Li","Cy"]`},
	} {
		lists, err := ListsOf(c.text)
		if got := summary(lists); err != nil || got != c.want {
			t.Errorf("%q:\n got %s, %v\nwant %s", c.text, got, err, c.want)
		}
	}
}

func TestPastedFormulasAreNoTables(t *testing.T) {
	for _, text := range []string{
		"", "\n\t\n", "# a note\n# another",
		"x + 1\ny + 2",
		"x^2 +\n1",
		"a\t=\t1\nb\t=\t2",
		"\tx*y\n\t+ 3",
		"max(x, 1, 2)\nmin(y, 3, 4)",
		"draw circle(1, 2, 3)\ndraw circle(4, 5, 6)",
		"unknown t in {1, 2, 3}\nunknown u in {4, 5, 6}",
		"unknown x in 1..3\nminimize x",
		"w = [1, 2, 3]\nv = [4, 5, 6]",
		"[1, 2, 3],\n[4, 5, 6]",
		"subject to x < 1\nsubject to y < 2",
	} {
		if lists, err := ListsOf(text); err != nil || len(lists.Readings) > 0 {
			t.Errorf("%q: got %s, %v", text, summary(lists), err)
		}
	}
}

func TestFaultsOfPastedTablesNameTheLine(t *testing.T) {
	for _, c := range []struct {
		text string
		line int
	}{
		{"1,2,3\n4,5\n6,7,8", 2},
		{"a\tb\n1\t2\n3\t4\n5\t6x\n7\t8", 4},
		{"note\tkg\nshort\t2\n" + strings.Repeat("x", 201) + "\t4", 3},
	} {
		_, err := ListsOf(c.text)
		if f, isFault := errors.AsType[*fault.Error](err); !isFault || f.Line != c.line {
			t.Errorf("%q: got %v, want a fault on line %d", c.text, err, c.line)
		}
	}
}
