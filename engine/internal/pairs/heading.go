//go:build !continuous

package pairs

import (
	"regexp"
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// columns says where a list's rows have their two ends and their weight, which is -1 if they have none.
type columns struct {
	from, to, weight int
	// width is the most cells that a row may have.
	width int
}

const nouns = `(node|vertex|var|variable|name|id|person|city|end|item|节点|顶点)`

var (
	fromHeading    = regexp.MustCompile(`^(i|u|from|source|src|start|origin|tail|row|起点|(from|source)` + nouns + `|` + nouns + `(1|a|i|from))$`)
	toHeading      = regexp.MustCompile(`^(j|v|to|target|dst|dest|end|destination|head|col|column|终点|(to|target)` + nouns + `|` + nouns + `(2|b|j|to))$`)
	weightHeading  = regexp.MustCompile(`^(w|q|wij|qij|(edge)?weights?|value|cost|coefficient|bias|权重)(\(.*\))?$`)
	ignoredHeading = regexp.MustCompile(`^(|id|index|no\.?|type|label|kind|notes?|comments?|timeset)$`)
	headingFiller  = strings.NewReplacer(" ", "", "_", "", "-", "")
)

// namedColumns reads a heading that names both ends. Its weight may have any name if nothing else is in question.
func namedColumns(heading row) (c columns, named bool, err error) {
	c = columns{from: -1, to: -1, weight: -1, width: len(heading.cells)}
	var others []int
	for k, cell := range heading.cells {
		switch name := headingFiller.Replace(strings.ToLower(cell)); {
		case c.from < 0 && fromHeading.MatchString(name):
			c.from = k
		case c.to < 0 && toHeading.MatchString(name):
			c.to = k
		case c.weight < 0 && weightHeading.MatchString(name):
			c.weight = k
		case isNumber(cell):
			return c, false, nil
		case !ignoredHeading.MatchString(name):
			others = append(others, k)
		}
	}
	if named = c.from >= 0 && c.to >= 0; !named || c.weight >= 0 || len(others) == 0 {
		return c, named, nil
	}
	if c.weight = others[0]; len(others) > 1 {
		err = fault.AtLine(heading.line, fault.WhichWeight, nil)
	}
	return c, true, err
}

// takeHeading drops the heading, if there is one, and says where the columns are.
func (t *table) takeHeading() (c columns, named bool, err error) {
	first, last := t.rows[0], t.rows[len(t.rows)-1]
	c, named, err = namedColumns(first)
	// Above names, a row such as "u v" is an edge if its ends come up again.
	recurs := func(r row) bool {
		return slices.Contains(r.cells, first.cells[c.from]) && !slices.Equal(r.cells, first.cells)
	}
	if named && (len(first.cells) > 2 || !slices.ContainsFunc(t.rows[1:], recurs)) {
		t.rows = t.rows[1:]
		return c, true, err
	}
	wordsOnly := !slices.ContainsFunc(first.cells, isNumber)
	if len(t.rows) > 1 && wordsOnly && (t.isNumeric() || (len(first.cells) == 3 && isNumber(last.cells[len(last.cells)-1]))) {
		t.rows = t.rows[1:]
		if len(first.cells) == 3 && c.weight >= 0 {
			ends := slices.Delete([]int{0, 1, 2}, c.weight, c.weight+1)
			return columns{ends[0], ends[1], c.weight, 3}, false, nil
		}
	}
	return plainColumns(t.rows[0]), false, nil
}

// plainColumns takes every row to be like this one.
func plainColumns(r row) columns {
	if len(r.cells) == 2 {
		return columns{0, 1, -1, 2}
	}
	return columns{0, 1, 2, 3}
}
