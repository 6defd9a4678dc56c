package importer

import (
	"errors"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/formula"
	"github.com/anneal/anneal/engine/internal/kinds/fit"
	"github.com/anneal/anneal/engine/internal/table"
)

// ListReading is one way to write a table in the language of formulas.
type ListReading struct {
	Definitions []Definition `json:"definitions"`
	// HasZeros is true if empty cells have become 0.
	HasZeros bool `json:"hasZeros"`
	// Skipped has the lines that are left out, such as titles and totals.
	Skipped []int `json:"skipped"`
}

// Definition is a list or a matrix, with the name proposed for it.
type Definition struct {
	Name string `json:"name"`
	// Literal is what follows the equals sign. A matrix has a line for each row.
	Literal string `json:"literal"`
}

// The names of what has no heading.
const (
	numbersName = "data"
	labelsName  = "names"
)

// sheet is a pasted table whose rows and columns have been found.
type sheet struct {
	*table.Table
	// labels are those of a square matrix that has the same ones along both sides.
	labels []string
	// isDoubtful is true if the text may be no table at all.
	isDoubtful bool
}

// readings has those of both decimal marks, if the numbers do not show which is meant.
func (s sheet) readings() (readings []ListReading, isCertain bool, err error) {
	readings, err = s.arrangements()
	if err == nil {
		return readings, !s.isDoubtful && !readings[0].HasZeros && len(s.Skipped) == 0, nil
	}
	if f, isFault := errors.AsType[*fault.Error](err); !isFault || f.Code != fault.UnclearMark {
		return nil, false, err
	}
	for _, s.Notation = range []table.Notation{table.DecimalPoint, table.DecimalComma} {
		more, _ := s.arrangements() // one that fails is no reading
		readings = append(readings, more...)
	}
	if len(readings) == 0 {
		return nil, false, err
	}
	return readings, false, nil
}

// arrangements gives a list for each column, and the numbers as one matrix. Headings put the first of them first.
func (s sheet) arrangements() ([]ListReading, error) {
	if err := s.checkLengths(); err != nil {
		return nil, err
	}
	columns, hasZeros, err := s.entries()
	if err != nil {
		return nil, err
	}
	names := s.columnNames()
	var byColumn, asMatrix []Definition
	var numbers [][]string
	for column, entries := range columns {
		list := Definition{names[column], bracketed(entries)}
		byColumn = append(byColumn, list)
		if slices.Contains(s.Numeric, column) {
			numbers = append(numbers, entries)
		} else {
			asMatrix = append(asMatrix, list)
		}
	}
	reading := func(definitions ...Definition) ListReading { return ListReading{definitions, hasZeros, s.Skipped} }
	if len(numbers) < 2 {
		return []ListReading{reading(byColumn...)}, nil
	}
	asMatrix = append(asMatrix, Definition{numbersName, matrixOf(numbers)})
	switch {
	case s.labels != nil:
		return []ListReading{reading(Definition{labelsName, bracketed(quoted(s.labels))}, asMatrix[0])}, nil
	case s.Headings != nil:
		return []ListReading{reading(byColumn...), reading(asMatrix...)}, nil
	}
	return []ListReading{reading(asMatrix...), reading(byColumn...)}, nil
}

// checkLengths refuses a cell or a label that is longer than a text in a model may be.
func (s sheet) checkLengths() error {
	isLong := func(cell string) bool { return utf8.RuneCountInString(cell) > formula.MaxTextLength }
	for i, r := range s.Rows {
		if slices.ContainsFunc(r.Cells, isLong) || (s.labels != nil && isLong(s.labels[i])) {
			return fault.AtLine(r.Line, fault.TextTooLong, fault.Args{"limit": formula.MaxTextLength})
		}
	}
	return nil
}

// entries writes each column's cells as numbers or as quoted texts.
func (s sheet) entries() (columns [][]string, hasZeros bool, err error) {
	for column := range s.Width() {
		entries := make([]string, len(s.Rows))
		if !slices.Contains(s.Numeric, column) {
			for i, r := range s.Rows {
				entries[i] = r.Cells[column]
			}
			columns = append(columns, quoted(entries))
			continue
		}
		values, err := s.Numbers(column, s.Rows)
		if err != nil {
			return nil, false, err
		}
		for i, value := range values {
			if math.IsNaN(value) {
				value, hasZeros = 0, true
			}
			entries[i] = table.Format(value)
		}
		columns = append(columns, entries)
	}
	return columns, hasZeros, nil
}

func (s sheet) columnNames() []string {
	headings := make([]string, s.Width())
	copy(headings, s.Headings)
	for column, heading := range headings {
		switch {
		case heading != "":
		case !slices.Contains(s.Numeric, column):
			headings[column] = labelsName
		case len(s.Numeric) == 1:
			headings[column] = numbersName
		}
	}
	return fit.ColumnNames(headings, s.Width())
}

var withSingleQuotes = strings.NewReplacer(`"`, "'", "“", "'", "”", "'")

// quoted puts each text on one line. The language has no way to write a double quote inside one.
func quoted(cells []string) []string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = `"` + withSingleQuotes.Replace(strings.Join(strings.Fields(cell), " ")) + `"`
	}
	return texts
}

func bracketed(entries []string) string { return "[" + strings.Join(entries, ", ") + "]" }

func matrixOf(columns [][]string) string {
	rows := make([]string, len(columns[0]))
	for i := range rows {
		entries := make([]string, len(columns))
		for j, column := range columns {
			entries[j] = column[i]
		}
		rows[i] = "  " + bracketed(entries)
	}
	return "[\n" + strings.Join(rows, ",\n") + "\n]"
}
