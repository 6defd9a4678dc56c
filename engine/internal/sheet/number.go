package sheet

import (
	"errors"
	"iter"
	"strconv"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// Notation is the mark that a table puts before decimals. Thousands may be grouped by the other mark,
// a space or an apostrophe.
type Notation string

// The two notations.
const (
	DecimalPoint Notation = "."
	DecimalComma Notation = ","
)

const digits, groupMarks = "0123456789", ".,'’ \u00a0\u202f"

func (n Notation) other() Notation {
	if n == DecimalPoint {
		return DecimalComma
	}
	return DecimalPoint
}

// Decimal is strconv.ParseFloat without its words and hexadecimals. An overflow is infinite.
func Decimal(text string) (x float64, ok bool) {
	for _, c := range []byte(text) {
		if (c < '0' || c > '9') && c != '.' && c != '-' && c != '+' && c != 'e' && c != 'E' {
			return 0, false
		}
	}
	x, err := strconv.ParseFloat(text, 64)
	return x, err == nil || errors.Is(err, strconv.ErrRange)
}

// Read reports false if a cell is not a number in this notation. An overflow is infinite.
func (n Notation) Read(cell string) (x float64, ok bool) {
	if n == DecimalPoint {
		if x, ok = Decimal(cell); ok {
			return x, true
		}
	}
	whole, decimals, hasDecimals := strings.Cut(strings.ReplaceAll(cell, "−", "-"), string(n))
	if n == DecimalComma && hasDecimals && decimals == "" {
		return 0, false // the comma in "1, 2" parts two cells
	}
	if whole, ok = ungrouped(whole); !ok {
		return 0, false
	}
	if hasDecimals {
		whole += "." + decimals
	}
	return Decimal(whole)
}

// ungrouped takes the marks out from between thousands. It reports false if they are anywhere else.
func ungrouped(whole string) (string, bool) {
	at := strings.IndexAny(whole, groupMarks)
	if at < 0 {
		return whole, true
	}
	groups := strings.Split(whole, string([]rune(whole[at:])[0]))
	for _, group := range groups[1:] {
		if len(group) != 3 || strings.Trim(group, digits) != "" {
			return "", false
		}
	}
	first := strings.TrimLeft(groups[0], "+-")
	return strings.Join(groups, ""), len(first) >= 1 && len(first) <= 3 && first[0] != '0' && strings.Trim(first, digits) == ""
}

func (n Notation) reads(cell string) bool {
	_, ok := n.Read(cell)
	return ok
}

// IsNumber holds for a number in either notation.
func IsNumber(cell string) bool { return DecimalPoint.reads(cell) || DecimalComma.reads(cell) }

// ChooseNotation takes a table's numbers, each after its line. It goes by those that can be read in only one way,
// and refuses to guess at one such as 1,234 unless the table's separator settles it, or the numbers are
// known to be small: below a thousand. It passes over cells that are no numbers.
func ChooseNotation(cells iter.Seq2[int, string], separator rune, small bool) (Notation, error) {
	var proven Notation
	doubts := map[Notation]error{} // the first number that has each mark and can be read in both ways
	unmarked := false
	for line, cell := range cells {
		at := strings.LastIndexAny(cell, ".,")
		if at < 0 {
			unmarked = true
			continue
		}
		mark := Notation(cell[at : at+1])
		if mark == proven {
			continue
		}
		asDecimal, asGroup := mark.reads(cell), mark.other().reads(cell)
		switch {
		case !asDecimal && !asGroup:
		case asDecimal && asGroup && !small:
			if doubts[mark] == nil {
				doubts[mark] = unclear(line, cell, mark)
			}
		default:
			only := mark
			if !asDecimal {
				only = mark.other()
			}
			if proven == only.other() {
				return "", unclear(line, cell, mark)
			}
			proven = only
		}
	}
	if proven != "" {
		return proven, nil
	}
	// Where semicolons separate, 1.234 beside 567 is how a spreadsheet writes whole numbers.
	presumed := DecimalPoint
	if separator == ';' && (unmarked || doubts[DecimalComma] != nil) {
		presumed = DecimalComma
	}
	return presumed, doubts[presumed.other()]
}

func unclear(line int, cell string, mark Notation) error {
	return fault.AtLine(line, fault.UnclearMark, fault.Args{"text": fault.Shorten(cell), "mark": string(mark)})
}
