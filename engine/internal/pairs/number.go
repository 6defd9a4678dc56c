//go:build !continuous

package pairs

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/sheet"
)

const digits = "0123456789"

// isNumber reports whether a cell looks like a number in some spelling, even a faulty one.
func isNumber(cell string) bool {
	rest := strings.TrimLeft(cell, "+-−.,")
	return rest != "" && '0' <= rest[0] && rest[0] <= '9' && strings.Trim(rest, digits+".,eE+-−'’ \u00a0\u202f") == ""
}

func allNumbers(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isNumber(cell) })
}

// whole reads a count or an index, which NumPy and spreadsheets may have written as 3.0 or 3.000e+00.
// It leaves 3.000, which may be three thousand.
func whole(cell string) (n int, ok bool) {
	if n, err := strconv.Atoi(cell); err == nil {
		return n, n >= 0
	}
	x, ok := sheet.Decimal(cell)
	if grouped, is := sheet.DecimalComma.Read(cell); !ok || (is && grouped != x) || x != math.Floor(x) || x < 0 || x > 1<<53 {
		return 0, false
	}
	return int(x), true
}

// notation chooses the one in which all of a table's weights are read.
func (t *table) notation(weightsIn func(row) []string) (sheet.Notation, error) {
	return sheet.ChooseNotation(func(yield func(int, string) bool) {
		for _, r := range t.rows {
			for _, cell := range weightsIn(r) {
				if !yield(r.line, cell) {
					return
				}
			}
		}
	}, t.separator, false)
}

func weightAt(line int, cell string, written sheet.Notation) (float64, error) {
	weight, ok := written.Read(cell)
	if !ok || math.Abs(weight) > MaxWeight {
		return 0, fault.AtLine(line, fault.BadWeight, fault.Args{"text": fault.Shorten(cell), "limit": MaxWeight})
	}
	return weight, nil
}
