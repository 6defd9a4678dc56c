//go:build !continuous

// Package pairs reads files of weights on pairs: the graphs of Max-Cut, and QUBOs as lists or matrices.
// Every error is a [*fault.Error] with a line. docs/files.md describes the formats.
package pairs

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/spin"
)

// maxCells admits a matrix of 2,000 rows with its labels.
const maxCells = 4_010_000

// Weights is what a file holds.
type Weights struct {
	// Labels has the file's own name or number for each vertex or variable.
	Labels []string
	Terms  []spin.Term
	// Hollow is true of a matrix with nothing on its diagonal, which may well hold distances or a graph.
	Hollow bool
}

// row is a line that is neither blank nor a comment.
type row struct {
	line int
	// cells has no spaces around them, and no empty one last. width counts those too.
	cells []string
	width int
}

// filled returns the cells that are not empty.
func filled(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

// table is a file's rows, from the first that is no title.
type table struct {
	rows []row
	// separator is 0 where spaces part the cells.
	separator rune
}

// isBrokenCell holds for what a spreadsheet saves of a formula that failed, such as #DIV/0!. It is no comment.
func isBrokenCell(text string) bool {
	word, marked := strings.CutPrefix(text, "#")
	rest := strings.TrimLeft(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0")
	return marked && (strings.HasPrefix(word, "N/A") || (rest != word && strings.IndexAny(rest, "!?") == 0))
}

// isRemark holds for a blank line, a comment, a Markdown fence, and Excel's note of the separator.
func isRemark(line string) bool {
	line = strings.TrimLeft(line, " \t\"")
	begins := func(prefix string) bool { return strings.HasPrefix(line, prefix) }
	return line == "" || (begins("#") && !isBrokenCell(line)) || begins("%") || begins("//") || begins("```") || begins("sep=")
}

// readTable returns at least one row.
func readTable(text string) (table, error) {
	const mostRows = MaxTerms + 1000 // with titles and comments
	t := table{separator: separatorOf(text), rows: make([]row, 0, min(strings.Count(text, "\n"), mostRows)+1)}
	number, cells := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		if number++; isRemark(line) {
			continue
		}
		if len(line) > maxCells { // to split it could take gigabytes
			return t, fault.AtLine(number, fault.TooManyTerms, fault.Args{"limit": MaxTerms})
		}
		r := row{line: number, cells: t.split(line)}
		for r.width = len(r.cells); len(r.cells) > 0 && r.cells[len(r.cells)-1] == ""; {
			r.cells = r.cells[:len(r.cells)-1]
		}
		if len(r.cells) > 0 {
			t.rows = append(t.rows, r)
		}
		if cells += r.width; len(t.rows) > mostRows || cells > maxCells {
			return t, fault.AtLine(number, fault.TooManyTerms, fault.Args{"limit": MaxTerms})
		}
	}
	if len(t.rows) == 0 {
		return t, fault.AtLine(1, fault.NoTerms, nil)
	}
	for !slices.ContainsFunc(t.rows, func(r row) bool { return r.cells[0] != "" }) {
		for i := range t.rows {
			t.rows[i].cells, t.rows[i].width = t.rows[i].cells[1:], t.rows[i].width-1
		}
	}
	return t, nil
}

func (t *table) split(line string) []string {
	if at := strings.Index(line, " # "); at >= 0 && t.separator == 0 {
		line = line[:at]
	}
	var cells []string
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(strings.TrimRight(line, " ")))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = max(t.separator, ' '), true, t.separator != '\t'
		if t.separator == '\t' {
			reader.Comma = '\t'
		}
		cells, _ = reader.Read() // lazy quotes leave it nothing to refuse
	} else if t.separator != 0 {
		cells = strings.Split(line, string(t.separator))
	} else {
		return strings.Fields(line)
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// unquoted puts a letter in the place of each quotation.
func unquoted(line string) string {
	parts := strings.Split(line, `"`)
	for i := 1; i+1 < len(parts); i += 2 {
		parts[i] = "q"
	}
	return strings.Join(parts, "")
}

// partsCells holds if a line has a separator, unless spaces part its cells and a tab or a decimal comma comes later.
func partsCells(separator rune, line string) bool {
	parts := strings.Split(strings.TrimRight(line, " \t"), string(separator))
	first := strings.Fields(parts[0])
	switch {
	case len(parts) == 1:
		return false
	case len(first) > 1 && separator == '\t':
		return strings.Trim(first[0]+first[1], digits) != ""
	case len(first) > 1 && separator == ',':
		for i, after := range parts[1:] {
			if before := parts[i]; strings.TrimRight(before, digits) == before || strings.TrimLeft(after, digits) == after {
				return true
			}
		}
		return false
	}
	return true
}

// separatorOf goes by what most of the last lines have, since titles and comments come first.
func separatorOf(text string) rune {
	const mostLines, mostBytes = 20, 1000
	var lines []string
	for end := len(text); end > 0 && len(lines) < mostLines; {
		start := strings.LastIndexByte(text[:end], '\n') + 1
		if line := text[start:min(end, start+mostBytes)]; !isRemark(line) {
			lines = append(lines, unquoted(line))
		}
		end = start - 1
	}
	for _, separator := range "\t;|," {
		count := 0
		for _, line := range lines {
			if partsCells(separator, line) {
				count++
			}
		}
		if 2*count >= max(1, len(lines)) {
			return separator
		}
	}
	return 0
}

// isNumeric judges by the middle row and the last, since words may come first.
func (t *table) isNumeric() bool {
	return allNumbers(t.rows[len(t.rows)/2].cells) && allNumbers(t.rows[len(t.rows)-1].cells)
}

// dropTitles drops the first rows while they are words that cannot belong to the table.
func (t *table) dropTitles() {
	last, numeric := t.rows[len(t.rows)-1], t.isNumeric()
	for len(t.rows) > 1 {
		first, next := t.rows[0], t.rows[1]
		worded := first.cells[0] != "" && !isNumber(first.cells[0])
		alone := len(first.cells) == 1
		// Above numbers, only the last row of words can be a heading, and only if it is about as wide as they are.
		misfit := numeric && (!allNumbers(next.cells) && !slices.ContainsFunc(next.cells, isNumber) ||
			len(first.cells) != len(last.cells) && first.width != last.width && !isNumber(first.cells[len(first.cells)-1]))
		if !worded || (!alone && !misfit) {
			return
		}
		t.rows = t.rows[1:]
	}
}

// declaration finds the line "p FORMAT …" of the DIMACS family. It returns its words after "p", and leaves
// only the rows of data, without the lines "c …". A spreadsheet may have kept such lines in one cell.
func (t *table) declaration(formats ...string) (words []string, line int) {
	isComment := func(r row) bool {
		first, _, _ := strings.Cut(r.cells[0], " ")
		return strings.EqualFold(first, "c")
	}
	at := slices.IndexFunc(t.rows, func(r row) bool { return !isComment(r) })
	if at < 0 {
		return nil, 0
	}
	words, line = strings.Fields(strings.ToLower(strings.Join(t.rows[at].cells, " "))), t.rows[at].line
	if len(words) < 2 || words[0] != "p" || !slices.Contains(formats, words[1]) {
		return nil, 0
	}
	t.rows = slices.DeleteFunc(t.rows[at+1:], isComment)
	return words[1:], line
}
