//go:build !continuous

package pairs

import (
	"slices"

	"github.com/anneal/anneal/engine/internal/fault"
)

// ReadQUBO reads a .qubo file, a list of terms "i j w", or a square matrix. Each line or cell counts once.
func ReadQUBO(text string) (Weights, error) {
	text = tidy(text)
	if isMatrixMarket(text) {
		return Weights{}, fault.AtLine(1, fault.BadDeclaration, fault.Args{"usage": quboUsage})
	}
	if isBracketed(text) {
		return readBracketed(text)
	}
	t, err := readTable(text)
	if err != nil {
		return Weights{}, err
	}
	if words, line := t.declaration("qubo"); words != nil {
		// The word after "qubo" names a topology.
		counts, err := declare(words[min(2, len(words)):], 3, line, quboUsage)
		if err != nil {
			return Weights{}, err
		}
		terms := min(counts[1], MaxTerms+1) + min(counts[2], MaxTerms+1)
		l := list{table: t, columns: columns{0, 1, 2, 3}, declared: &declared{line, counts[0], terms, 0}}
		return l.read()
	}

	if m, isMatrix := asMatrix(t); isMatrix {
		if m.couldBeList() {
			return Weights{}, fault.AtLine(m.rows[0].line, fault.MatrixOrList, nil)
		}
		return m.read()
	}
	l, err := bareList(t)
	if err != nil {
		return Weights{}, err
	}
	if l.weight < 0 {
		l.weight, l.width = l.width, l.width+1 // the rows are then refused for lacking it
	}
	return l.read()
}

const quboUsage = "p qubo 0 50 3 108"

// couldBeList holds for rows of three bare numbers of which the first two might be indexes.
func (m *matrix) couldBeList() bool {
	return m.labels == nil && !slices.ContainsFunc(m.rows, func(r row) bool {
		if len(r.cells) != 3 {
			return true
		}
		_, isRow := whole(r.cells[0])
		_, isColumn := whole(r.cells[1])
		return !isRow || !isColumn
	})
}
