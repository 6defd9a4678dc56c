//go:build !continuous

package pairs

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/spin"
)

// matrix is a table of weights alone, in which an empty cell is 0.
type matrix struct {
	table
	// labels are those of a heading, or nil.
	labels []string
	// rowsLabelled is true if the rows began with labels too. mislabelled is the fault if those are not the heading's.
	rowsLabelled bool
	mislabelled  error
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
	if corner := first.cells[0] == ""; len(t.rows) > 1 && (corner || !slices.ContainsFunc(first.cells, isNumber)) {
		if labelled, is := withRowLabels(t); is {
			return labelled, true
		}
		if !corner {
			if m.rows = t.rows[1:]; len(first.cells) == 3 && m.couldBeList() {
				return m, false
			}
			m.labels = first.cells
		}
	}
	size := len(m.rows)
	square := !slices.ContainsFunc(m.rows, func(r row) bool {
		return len(r.cells) > size || r.width < size || (r.cells[0] != "" && !isNumber(r.cells[0]))
	})
	return m, square || (len(last.cells) > 3 && len(m.rows[0].cells) > 3)
}

// withRowLabels takes a table that has a row of numbers for each label of its heading. Rows that begin with
// other labels than the heading's must begin with words, to be told from weights.
func withRowLabels(t table) (m matrix, isMatrix bool) {
	m = matrix{table: table{slices.Clone(t.rows[1:]), t.separator}, labels: t.rows[0].cells, rowsLabelled: true}
	if len(m.labels) == len(m.rows)+1 {
		m.labels = m.labels[1:]
	}
	if len(m.labels) != len(m.rows) || !allNumbers(filled(m.rows[len(m.rows)-1].cells[1:])) {
		return m, false
	}
	for i, r := range m.rows {
		if label := r.cells[0]; label != m.labels[i] {
			if label == "" || isNumber(label) {
				return m, false
			}
			args := fault.Args{"name": fault.Shorten(label), "other": fault.Shorten(m.labels[i])}
			m.mislabelled = cmp.Or(m.mislabelled, fault.AtLine(r.line, fault.MatrixLabels, args))
		}
		m.rows[i].cells, m.rows[i].width = r.cells[1:], r.width-1
	}
	return m, true
}

func (m *matrix) read() (Weights, error) {
	size := len(m.rows)
	w := Weights{Labels: m.labels, Hollow: true}
	if len(w.Labels) != size {
		w.Labels = countFrom(1, size)
	}
	written, err := m.notation(func(r row) []string { return r.cells })
	if err = cmp.Or(m.mislabelled, err); err != nil {
		return w, err
	}
	for i, r := range m.rows {
		if len(r.cells) > size || r.width < size {
			return w, fault.AtLine(r.line, fault.NotSquare, fault.Args{"rows": size, "got": len(r.cells)})
		}
		for j, cell := range r.cells {
			if cell == "" || cell == "0" {
				continue
			}
			weight, err := weightAt(r.line, cell, written)
			if err != nil {
				return w, err
			}
			if weight != 0 {
				w.Terms, w.Hollow = append(w.Terms, spin.Term{I: int32(i), J: int32(j), Weight: weight}), w.Hollow && i != j
			}
		}
		if len(w.Terms) > MaxTerms {
			return w, fault.AtLine(r.line, fault.TooManyTerms, fault.Args{"limit": MaxTerms})
		}
	}
	return w, nil
}

// firstBracket is where a matrix begins as Python, Julia or MATLAB has it, perhaps after comments and
// something like "Q = np.array(". It is -1 in any other text.
func firstBracket(text string) int {
	start := 0
	for line := range strings.Lines(text) {
		if !isRemark(strings.TrimSpace(line)) {
			break
		}
		start += len(line)
	}
	before, _, found := strings.Cut(text[start:], "[")
	code := strings.TrimSpace(before)
	isForeign := func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(digits+"_.=( \t", r) }
	if !found || strings.ContainsFunc(code, isForeign) || (code != "" && strings.TrimRight(code, "=(") == code) {
		return -1
	}
	return start + len(before)
}

// readBracketed ends a row at a semicolon or an inner closing bracket, and at a line's end unless inside inner brackets.
func readBracketed(text string, start int) (Weights, error) {
	var m matrix
	line, depth, cells := 1+strings.Count(text[:start], "\n"), 0, 0
	current, word := row{}, start // word is where the cell being read began
	for at := start; at < len(text); at++ {
		if cells > maxCells || len(m.rows)*len(m.rows) > maxCells {
			return Weights{}, fault.AtLine(line, fault.TooManyTerms, fault.Args{"limit": MaxTerms})
		}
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
	return Weights{}, fault.AtLine(line, fault.OpenMatrix, nil)
}
