//go:build !continuous

package pairs

import (
	"maps"
	"slices"
	"strconv"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/spin"
)

// list is a table with one term in each row.
type list struct {
	table
	columns
	// named is true if a heading names the ends.
	named bool
	// declared is nil unless the file states its size.
	declared *declared
}

type declared struct {
	line, size, terms int
	// first is the number of the first vertex, or -1 if the rows must tell.
	first int
}

// bareList reads a table that has no declaration of the DIMACS kind. It may begin with a heading or with "n m".
func bareList(t table) (list, error) {
	t.dropTitles()
	l := list{table: t}
	var err error
	if l.columns, l.named, err = l.takeHeading(); err != nil || len(l.rows) < 2 || len(l.rows[0].cells) != 2 {
		return l, err
	}
	first, rest := l.rows[0], l.rows[1:]
	size, isSize := whole(first.cells[0])
	terms, isCount := whole(first.cells[1])
	if !isSize || !isCount || (l.named && l.width != 2) {
		return l, nil
	}
	if len(rest[0].cells) == 2 {
		// With no weights, "n m" looks like an edge. It cannot be one if m ≥ n and no vertex is beyond n.
		beyond := func(r row) bool {
			return slices.ContainsFunc(r.cells, func(cell string) bool { n, ok := whole(cell); return !ok || n > size })
		}
		if l.named || slices.ContainsFunc(rest, beyond) || (terms < size && terms != len(rest)) {
			return l, nil
		}
		if terms < size {
			return l, fault.AtLine(first.line, fault.SizesOrEdge, fault.Args{"size": size, "count": terms})
		}
	}
	l.rows, l.declared = rest, &declared{first.line, size, terms, -1}
	if len(rest) > 1 && !slices.ContainsFunc(rest[0].cells, isNumber) {
		l.columns, l.named, err = l.takeHeading()
	} else {
		l.columns = plainColumns(rest[0])
	}
	return l, err
}

func (l *list) read() (Weights, error) {
	if err := l.checkShape(); err != nil {
		return Weights{}, err
	}
	w := Weights{Terms: make([]spin.Term, len(l.rows))}
	written, err := l.notation(func(r row) []string { return r.cells[max(l.weight, 0) : l.weight+1] })
	if err != nil {
		return w, err
	}
	for i, r := range l.rows {
		if w.Terms[i].Weight = 1; l.weight >= 0 {
			if w.Terms[i].Weight, err = weightAt(r.line, r.cells[l.weight], written); err != nil {
				return w, err
			}
		}
	}
	ends, stranger := l.numberedEnds()
	switch {
	case stranger != nil && (l.declared != nil || l.isNumbered()):
		return w, stranger
	case stranger != nil:
		ends, w.Labels, err = l.namedEnds()
	case l.declared != nil:
		w.Labels, err = l.renumberWithin(ends)
	default:
		w.Labels = renumber(ends)
	}
	for i := 0; i < len(w.Terms) && err == nil; i++ {
		if max(ends[2*i], ends[2*i+1]) >= MaxSize {
			return w, fault.AtLine(l.rows[i].line, fault.TooManySpins, fault.Args{"limit": MaxSize})
		}
		w.Terms[i].I, w.Terms[i].J = int32(ends[2*i]), int32(ends[2*i+1])
	}
	return w, err
}

func (l *list) checkShape() error {
	d := l.declared
	switch {
	case d != nil && d.size > MaxSize:
		return fault.AtLine(d.line, fault.TooManySpins, fault.Args{"limit": MaxSize})
	case d != nil && d.terms > MaxTerms:
		return fault.AtLine(d.line, fault.TooManyTerms, fault.Args{"limit": MaxTerms})
	case len(l.rows) > MaxTerms:
		return fault.AtLine(l.rows[MaxTerms].line, fault.TooManyTerms, fault.Args{"limit": MaxTerms})
	case len(l.rows) == 0 && (d == nil || d.size == 0):
		return fault.AtLine(1, fault.NoTerms, nil)
	}
	lastLine := 0
	for _, r := range l.rows {
		if len(r.cells) > l.width || len(r.cells) <= max(l.from, l.to, l.weight) || r.cells[l.from] == "" || r.cells[l.to] == "" {
			return fault.AtLine(r.line, fault.RowWidth, fault.Args{"got": len(filled(r.cells)), "want": l.width})
		}
		lastLine = r.line
	}
	if d == nil || d.terms == len(l.rows) {
		return nil
	}
	if d.terms < len(l.rows) {
		lastLine = l.rows[d.terms].line
	}
	return fault.AtLine(max(lastLine, d.line), fault.TermCount, fault.Args{"line": d.line, "want": d.terms, "got": len(l.rows)})
}

// numberedEnds returns both ends of each row in turn, or the fault in the first that is not a whole number.
func (l *list) numberedEnds() ([]int, error) {
	ends := make([]int, 0, 2*len(l.rows))
	for _, r := range l.rows {
		for _, cell := range [...]string{r.cells[l.from], r.cells[l.to]} {
			n, ok := whole(cell)
			if !ok {
				return nil, fault.AtLine(r.line, fault.BadVertex, fault.Args{"text": fault.Shorten(cell)})
			}
			ends = append(ends, n)
		}
	}
	return ends, nil
}

// isNumbered holds if nearly all ends look like numbers. The others are then slips, and no names.
func (l *list) isNumbered() bool {
	const nearlyAll = 0.8
	count := 0
	for _, r := range l.rows {
		if isNumber(r.cells[l.from]) && isNumber(r.cells[l.to]) {
			count++
		}
	}
	return float64(count) >= nearlyAll*float64(len(l.rows))
}

// renumberWithin counts the ends from 0, and returns labels for the declared size.
func (l *list) renumberWithin(ends []int) ([]string, error) {
	first, size := l.declared.first, l.declared.size
	if first < 0 {
		if first = 1; slices.Contains(ends, 0) && !slices.Contains(ends, size) {
			first = 0
		}
	}
	for k, n := range ends {
		if ends[k] -= first; n < first || n >= first+size {
			return nil, fault.AtLine(l.rows[k/2].line, fault.OutOfRange, fault.Args{"value": n, "min": first, "max": first + size - 1})
		}
	}
	return countFrom(first, size), nil
}

// renumber counts the ends from 0, and returns their labels. Numbers that go unused keep their places,
// unless they are most, as when the others are postcodes.
func renumber(ends []int) []string {
	places := map[int]int{}
	for _, n := range ends {
		places[n] = 0
	}
	used := slices.Sorted(maps.Keys(places))
	first := min(used[0], 1)
	if size := used[len(used)-1] - first + 1; size <= min(2*len(used), MaxSize) {
		for k := range ends {
			ends[k] -= first
		}
		return countFrom(first, size)
	}
	labels := make([]string, len(used))
	for place, n := range used {
		places[n], labels[place] = place, strconv.Itoa(n)
	}
	for k, n := range ends {
		ends[k] = places[n]
	}
	return labels
}

func countFrom(first, count int) []string {
	labels := make([]string, count)
	for i := range labels {
		labels[i] = strconv.Itoa(first + i)
	}
	return labels
}

// declare reads the counts that end a declaration.
func declare(words []string, count, line int, usage string) ([]int, error) {
	counts := make([]int, len(words))
	valid := len(words) == count
	for i := 0; i < len(words) && valid; i++ {
		counts[i], valid = whole(words[i])
	}
	if !valid {
		return nil, fault.AtLine(line, fault.BadDeclaration, fault.Args{"usage": usage})
	}
	return counts, nil
}
