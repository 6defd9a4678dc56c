//go:build !continuous

package pairs

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// isNumber reports whether a cell looks like a number in some spelling.
func isNumber(cell string) bool {
	digits := strings.TrimLeft(cell, "+-−.,")
	return digits != "" && '0' <= digits[0] && digits[0] <= '9' && strings.Trim(digits, "0123456789.,eE+-−'’ \u00a0\u202f") == ""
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
	if !isNumber(cell) || grouped.MatchString(cell) {
		return 0, false
	}
	x, err := strconv.ParseFloat(cell, 64)
	if err != nil || x != math.Floor(x) || x < 0 || x > 1<<53 {
		return 0, false
	}
	return int(x), true
}

var (
	// grouped matches digits in threes, and then perhaps a fraction, whose mark is a different one if it is valid.
	grouped      = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}((?:\.\d{3})+|(?:,\d{3})+|(?:[ '’\x{a0}\x{202f}]\d{3})+)([.,]\d+)?$`)
	plainSymbols = strings.NewReplacer("−", "-")
)

// numbers reads the weights of one file, which must agree on the decimal mark.
type numbers struct {
	// mark is '.' or ',', or 0 if nothing in the file tells.
	mark byte
}

// numbersOf takes the decimal mark from the first weight that shows it. Where none does, a point is trusted,
// except beside semicolons, which come from countries that write 1.234 for a thousand and more.
func numbersOf(t table, weightsIn func(row) []string) numbers {
	for _, r := range t.rows {
		for _, cell := range weightsIn(r) {
			if mark := markShownBy(cell); mark != 0 {
				return numbers{mark}
			}
		}
	}
	if t.separator == ';' {
		return numbers{}
	}
	return numbers{unproven}
}

// unproven stands for a point that is only presumed: it reads 1.234, but not 1,234.
const unproven = '?'

func markShownBy(cell string) byte {
	last := strings.LastIndexAny(cell, ".,")
	if last < 0 || !isNumber(cell) {
		return 0
	}
	parts := grouped.FindStringSubmatch(plainSymbols.Replace(cell))
	switch {
	case parts == nil || parts[2] != "":
		return cell[last]
	case len(parts[1]) > len(",000"):
		return '.' + ',' - cell[last]
	}
	return 0
}

func (n numbers) read(cell string, line int) (float64, error) {
	text, code := cell, fault.BadWeight
	if strings.Trim(cell, "0123456789-") != "" {
		text, code = n.respell(plainSymbols.Replace(cell))
	}
	weight, err := strconv.ParseFloat(text, 64)
	if err != nil || math.Abs(weight) > MaxWeight {
		return 0, fault.AtLine(line, code, fault.Args{"text": fault.Shorten(cell), "limit": MaxWeight})
	}
	return weight, nil
}

// respell writes a number as Go does, or as nothing if it cannot. The code is what to say if that does not parse.
func (n numbers) respell(cell string) (string, fault.Code) {
	if !isNumber(cell) {
		return "", fault.BadWeight
	}
	if !strings.ContainsAny(cell, ", '’\u00a0\u202f") && (n.mark == '.' || n.mark == unproven) && strings.Count(cell, ".") <= 1 {
		return cell, fault.BadWeight
	}
	if shown := markShownBy(cell); strings.ContainsAny(cell, ".,") && (n.mark == 0 || n.mark == unproven || (shown != 0 && shown != n.mark)) {
		return "", fault.AmbiguousNumber
	}
	if parts := grouped.FindStringSubmatch(cell); parts != nil && parts[1][0] != n.mark {
		separator := string([]rune(parts[1])[0])
		cell = strings.ReplaceAll(cell, separator, "")
	}
	return strings.Replace(cell, ",", ".", 1), fault.BadWeight
}
