//go:build !continuous

package cities

import (
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// notation is the mark that a table puts before decimals. The other of the two may group thousands.
type notation string

const (
	decimalPoint notation = "."
	decimalComma notation = ","
)

func (n notation) other() notation {
	if n == decimalPoint {
		return decimalComma
	}
	return decimalPoint
}

// plain rewrites a number with a decimal point and no groups. It reports false if the cell is not one in this notation.
func (n notation) plain(cell string) (string, bool) {
	whole, decimals, hasDecimals := strings.Cut(strings.ReplaceAll(cell, "−", "-"), string(n))
	if groups := strings.Split(whole, string(n.other())); len(groups) > 1 {
		if !areThousands(groups) {
			return cell, false
		}
		whole = strings.Join(groups, "")
	}
	if hasDecimals {
		whole += "." + decimals
	}
	if _, ok := parseDecimal(whole); !ok {
		return cell, false
	}
	return whole, true
}

func areThousands(groups []string) bool {
	for _, group := range groups[1:] {
		if len(group) != 3 || strings.Trim(group, "0123456789") != "" {
			return false
		}
	}
	first := strings.TrimLeft(groups[0], "+-")
	return len(first) >= 1 && len(first) <= 3 && first[0] != '0'
}

func (n notation) reads(cell string) bool {
	_, ok := n.plain(cell)
	return ok
}

func isNumber(cell string) bool { return decimalPoint.reads(cell) || decimalComma.reads(cell) }

// cell is one coordinate as it was written.
type cell struct {
	line int
	text string
}

// chooseNotation goes by the numbers that can be read in only one way, and refuses to guess at one such as 1,234
// unless the table's separator settles it. Degrees never reach a thousand.
func chooseNotation(cells []cell, separator rune, degrees bool) (notation, error) {
	var proven notation
	var doubtful []cell
	grouped, unmarked := false, false
	for _, c := range cells {
		byPoint, byComma := decimalPoint.reads(c.text), decimalComma.reads(c.text)
		switch {
		case !byPoint && !byComma:
			return "", fault.AtLine(c.line, fault.CityNumber, fault.Args{"text": fault.Shorten(c.text)})
		case !strings.ContainsAny(c.text, ".,"):
			unmarked = true
		case byPoint && byComma && !degrees:
			doubtful = append(doubtful, c)
		default:
			only := decimalComma
			if byPoint && (!byComma || c.mark() == decimalPoint) {
				only = decimalPoint
			}
			if proven == only.other() {
				return "", c.unclear()
			}
			proven, grouped = only, grouped || strings.Contains(c.text, string(only.other()))
		}
	}
	if proven == "" {
		// Where semicolons separate, 1.234 beside 567 is how a spreadsheet writes whole numbers.
		proven = decimalPoint
		if separator == ';' && len(doubtful) > 0 && (unmarked || doubtful[0].mark() == decimalComma) {
			proven = decimalComma
		}
	}
	for _, c := range doubtful {
		if c.mark() != proven && !grouped {
			return "", c.unclear()
		}
	}
	return proven, nil
}

// mark is the last in the cell.
func (c cell) mark() notation {
	at := strings.LastIndexAny(c.text, ".,")
	return notation(c.text[at : at+1])
}

func (c cell) unclear() error {
	return fault.AtLine(c.line, fault.PointsMark, fault.Args{"text": fault.Shorten(c.text), "mark": string(c.mark())})
}
