//go:build !continuous

package pairs

import (
	"slices"
	"strings"
)

// Fit says how well a text's look suits a reader.
type Fit int

// The fits, from worst to best.
const (
	// Impossible texts have nothing of the format.
	Impossible Fit = iota
	// Possible ones are bare tables of the right shape, which may as well be points or distances.
	Possible
	// Likely ones make little sense in any other way.
	Likely
	// Certain ones declare their format.
	Certain
)

// glance is the number of bytes by which a text is judged.
const glance = 1 << 16

// Fits judges a text as a graph and as a QUBO. A list with weights and no pair of a thing with itself suits both alike.
func Fits(text string) (graph, qubo Fit) {
	if len(text) > glance {
		end := strings.LastIndexAny(text[:glance], "\r\n")
		if text = text[:glance]; end > 0 {
			text = text[:end]
		}
	}
	text = tidy(text)
	if isMatrixMarket(text) {
		return Certain, Impossible
	}
	if isBracketed(text) {
		if inside := text[len(opening.FindString(text)):]; strings.ContainsAny(strings.TrimSpace(inside), "[;\n") && strings.ContainsAny(inside, "0123456789") {
			return Impossible, Likely
		}
		return Impossible, Impossible
	}
	t, err := readTable(text)
	if err != nil {
		return Impossible, Impossible
	}
	if words, _ := t.declaration("qubo"); words != nil {
		return Impossible, Certain
	}
	if words, _ := t.declaration(graphFormats...); words != nil {
		return Certain, Impossible
	}
	graph, qubo = fitsAsList(t)
	if m, isMatrix := asMatrix(t); isMatrix {
		qubo = max(qubo, m.fit())
	}
	return graph, qubo
}

// fit allows that a square with nothing on its diagonal may hold distances, and a small one points.
func (m *matrix) fit() Fit {
	last := m.rows[len(m.rows)-1]
	if !slices.ContainsFunc(last.cells, isNumber) || slices.ContainsFunc(last.cells, func(cell string) bool { return cell != "" && !isNumber(cell) }) {
		return Impossible
	}
	for i, r := range m.rows {
		if len(m.rows) > 2 && len(m.rows) <= last.width && i < len(r.cells) && strings.Trim(r.cells[i], "0.,") != "" {
			return Likely
		}
	}
	return Possible
}

func fitsAsList(t table) (graph, qubo Fit) {
	l, err := bareList(t)
	c := l.census()
	fit := Possible
	switch {
	case err != nil && !l.named:
		return Possible, Impossible
	case l.declared != nil && l.weight >= 0 && 2*c.numbered > len(l.rows):
		return Certain, Possible
	case l.named || l.declared != nil:
		fit = Likely
	case 2*(c.numbered+c.worded) <= len(l.rows):
		return Impossible, Impossible
	case c.worded > c.numbered && c.ends == 2*c.worded && l.weight < 0:
		return Impossible, Impossible // words that never recur are prose
	case c.worded > c.numbered || c.looksLinked(l.weight >= 0):
		fit = Likely
	}
	if l.weight < 0 {
		return fit, Impossible
	}
	if c.loops > 0 {
		return min(fit-1, Possible), fit
	}
	return fit, fit
}

// census counts a list's rows whose ends are both whole numbers, and both words, and what is distinct in them.
type census struct {
	numbered, worded, loops int
	froms, tos, ends        int
	highest                 int
}

func (l *list) census() (c census) {
	froms, tos, ends := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, r := range l.rows {
		if len(r.cells) > l.width || len(r.cells) <= max(l.from, l.to, l.weight) || (l.weight >= 0 && !isNumber(r.cells[l.weight])) {
			continue
		}
		from, to := r.cells[l.from], r.cells[l.to]
		i, isFrom := whole(from)
		j, isTo := whole(to)
		switch {
		case isFrom && isTo:
			c.numbered, c.highest = c.numbered+1, max(c.highest, i, j)
		case !isNumber(from) && !isNumber(to):
			c.worded++
		default:
			continue
		}
		if from == to {
			c.loops++
		}
		froms[from], tos[to], ends[from], ends[to] = true, true, true, true
	}
	c.froms, c.tos, c.ends = len(froms), len(tos), len(ends)
	return c
}

// looksLinked tells numbered pairs from points. In "id x y" no id comes twice, and coordinates rarely use
// every number up to their highest.
func (c census) looksLinked(weighted bool) bool {
	gapless := c.highest <= c.ends
	if weighted {
		return c.froms < c.numbered || (gapless && c.tos == c.numbered)
	}
	return gapless && c.loops == 0
}
