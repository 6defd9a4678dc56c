//go:build !continuous

package pairs

import (
	"regexp"
	"slices"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/spin"
)

// matrix is a table of weights alone, in which an empty cell is 0.
type matrix struct {
	table
	// labels are those of a heading, or nil.
	labels []string
}

// asMatrix strips the labels from a table that is square, or too wide for a list.
func asMatrix(t table) (m matrix, isMatrix bool) {
	t.dropTitles()
	first, last := t.rows[0], t.rows[len(t.rows)-1]
	if _, named, _ := namedColumns(first); named {
		return m, false
	}
	m.table = t
	// A heading has words, or an empty corner above a column of labels.
	if len(t.rows) > 1 && (first.cells[0] == "" || !slices.ContainsFunc(first.cells, isNumber)) {
		m.rows = slices.Clone(t.rows[1:])
		if m.labels = first.cells; len(m.labels) == len(m.rows)+1 {
			m.labels = m.labels[1:]
		}
		if !slices.EqualFunc(m.rows, m.labels, func(r row, label string) bool { return r.cells[0] == label }) {
			if m.labels = first.cells; first.cells[0] == "" {
				m.rows, m.labels = t.rows, nil
			} else if len(m.labels) == 3 && (&matrix{table: m.table}).couldBeList() {
				return m, false
			}
		} else {
			for i, r := range m.rows {
				m.rows[i].cells, m.rows[i].width = r.cells[1:], r.width-1
			}
			return m, true
		}
	}
	size := len(m.rows)
	square := !slices.ContainsFunc(m.rows, func(r row) bool {
		return len(r.cells) > size || r.width < size || (r.cells[0] != "" && !isNumber(r.cells[0]))
	})
	return m, square || (len(last.cells) > 3 && len(m.rows[0].cells) > 3)
}

func (m *matrix) read() (Weights, error) {
	size := len(m.rows)
	w := Weights{Labels: m.labels}
	if len(w.Labels) != size {
		w.Labels = countFrom(1, size)
	}
	numbers := numbersOf(m.table, func(r row) []string { return r.cells })
	for i, r := range m.rows {
		if len(r.cells) > size || r.width < size {
			return w, fault.AtLine(r.line, fault.NotSquare, fault.Args{"rows": size, "got": len(r.cells)})
		}
		for j, cell := range r.cells {
			if cell == "" || cell == "0" {
				continue
			}
			weight, err := numbers.read(cell, r.line)
			if err != nil {
				return w, err
			}
			if weight != 0 {
				w.Terms = append(w.Terms, spin.Term{I: int32(i), J: int32(j), Weight: weight})
			}
		}
		if len(w.Terms) > MaxTerms {
			return w, fault.AtLine(r.line, fault.TooManyTerms, fault.Args{"limit": MaxTerms})
		}
	}
	return w, nil
}

// opening matches all before the first bracket of a matrix as Python, Julia or MATLAB has it, such as "Q = np.array(".
var opening = regexp.MustCompile(`^\s*(?:[#%].*\n\s*)*(?:\w+\s*=\s*)?(?:[\w.]+\(\s*)?\[`)

func isBracketed(text string) bool { return opening.MatchString(text[:min(len(text), glance)]) }

// readBracketed ends a row at a semicolon or an inner closing bracket, and at a line's end unless inside inner brackets.
func readBracketed(text string) (Weights, error) {
	start := len(opening.FindString(text)) - 1
	var m matrix
	line, depth, cells := 1+strings.Count(text[:start], "\n"), 0, 0
	current, word := row{}, start // word is where the cell being read began
	for at := start; at < len(text) && cells <= maxCells; at++ {
		symbol := text[at]
		if strings.IndexByte("[],; \t\n", symbol) < 0 {
			continue
		}
		if word < at {
			current.line, current.cells = line, append(current.cells, text[word:at])
			cells++
		}
		word = at + 1
		if endsRow := symbol == ']' || symbol == ';' || (symbol == '\n' && depth == 1); endsRow && current.cells != nil {
			current.width = len(current.cells)
			m.rows, current = append(m.rows, current), row{}
		}
		switch symbol {
		case '\n':
			line++
		case '[':
			depth++
		case ']':
			depth--
		}
		if depth > 0 {
			continue
		}
		if len(m.rows) == 0 {
			return Weights{}, fault.AtLine(line, fault.NoTerms, nil)
		}
		if rest, _, _ := strings.Cut(text[at+1:], "dtype"); strings.Trim(rest, " \t\n,;)") != "" {
			return Weights{}, fault.AtLine(line, fault.AfterMatrix, fault.Args{"text": fault.Shorten(strings.TrimSpace(rest))})
		}
		return m.read()
	}
	if cells > maxCells {
		return Weights{}, fault.AtLine(line, fault.TooManyTerms, fault.Args{"limit": MaxTerms})
	}
	return Weights{}, fault.AtLine(line, fault.OpenMatrix, nil)
}
