package importer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/table"
)

// mostPastedCells is far more than the text of a formula could hold.
const mostPastedCells = 1_000_000

// Lists says how a text that was pasted into a formula could be written in its language.
type Lists struct {
	// Readings has the likeliest first. It is empty if the text is no table.
	Readings []ListReading `json:"readings"`
	// IsCertain is true if the first can be taken unasked, since the others only arrange the same numbers differently.
	IsCertain bool `json:"isCertain"`
}

// ListsOf reads a table as lists and matrices. A text that may be a formula has no readings, and no fault either.
func ListsOf(text string) (Lists, error) {
	text = table.Tidy(text)
	grid, err := table.Split(text, table.Shape{MostCells: mostPastedCells, Separator: clipboardSeparator(text)})
	if err != nil || !holdsOnlyData(grid) {
		return Lists{}, err
	}
	sheets, err := sheetsOf(grid, text)
	// In 1,5 the comma may part two cells, or mark decimals.
	if column, isColumn := asColumnOfNumbers(text); isColumn && grid.Separator == ',' {
		sheets, err = append(sheets, column), nil
	}

	lists := Lists{IsCertain: len(sheets) == 1}
	for _, s := range sheets {
		readings, isCertain, readErr := s.readings()
		if readErr != nil && err == nil {
			err = readErr
		}
		lists.Readings = append(lists.Readings, readings...)
		lists.IsCertain = lists.IsCertain && isCertain
	}
	if len(lists.Readings) == 0 {
		return Lists{}, err
	}
	return lists, nil
}

// clipboardSeparator is a tab if every line has as many, as when a spreadsheet copies cells, and otherwise 0.
func clipboardSeparator(text string) rune {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	tabs := strings.Count(lines[0], "\t")
	if tabs == 0 || slices.ContainsFunc(lines, func(line string) bool { return strings.Count(line, "\t") != tabs }) {
		return 0
	}
	return '\t'
}

// holdsOnlyData is false if a cell looks like a piece of a formula.
func holdsOnlyData(g table.Grid) bool {
	isCode := func(cell string) bool {
		if g.Separator == table.Blanks && table.IsText(cell) {
			return !isWords(cell)
		}
		return table.IsText(cell) && !isLabel(cell)
	}
	isData := func(r table.Row) bool { return !r.Comment }
	return slices.ContainsFunc(g.Rows, isData) &&
		!slices.ContainsFunc(g.Rows, func(r table.Row) bool { return isData(r) && slices.ContainsFunc(r.Cells, isCode) })
}

// isLabel is false for a definition, a comparison, a range, and part of a call or a list that was cut at a comma.
func isLabel(cell string) bool {
	depth := 0
	for _, c := range cell {
		if strings.ContainsRune("([{", c) {
			depth++
		} else if strings.ContainsRune(")]}", c) {
			depth--
		}
	}
	return depth == 0 && !strings.ContainsAny(cell, "=≤≥≠") && !strings.Contains(cell, "..")
}

// isWords holds for a name or a heading with no operator in it, such as "O'Neil", "Saint-Denis" or "(kg)".
func isWords(cell string) bool {
	if unit, isUnit := strings.CutPrefix(cell, "("); isUnit {
		return strings.HasSuffix(unit, ")")
	}
	isOther := func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && !unicode.IsMark(c) && !strings.ContainsRune("_.'’-", c)
	}
	return isLabel(cell) && !strings.HasPrefix(cell, "-") && !strings.ContainsFunc(cell, isOther)
}

// sheetsOf has one sheet, or two if the table has rows such as totals, or none if it holds neither numbers nor a list
// of names.
func sheetsOf(g table.Grid, text string) ([]sheet, error) {
	rows := slices.DeleteFunc(slices.Clone(g.Rows), func(r table.Row) bool { return r.Comment })
	hasCell := func(holds func(string) bool) bool {
		return slices.ContainsFunc(rows, func(r table.Row) bool { return slices.ContainsFunc(r.Cells, holds) })
	}
	isWide := slices.ContainsFunc(rows, func(r table.Row) bool { return len(r.Cells) > 1 })
	if len(rows) == 1 && (g.Separator == '\t' || !hasCell(table.IsText)) {
		return columnOf(transposed(rows[0]), g.Separator), nil
	}
	// Blanks part the words of a name or a heading too.
	if !isWide || (g.Separator == table.Blanks && !slices.ContainsFunc(rows, hasValueBesideOthers)) {
		return columnOf(linesOf(text), '\t'), nil
	}
	if !hasCell(table.IsValue) {
		return nil, nil
	}
	if square, found := g.Square(); found && square.Labelled {
		return labelledMatrix(square, rows)
	}
	if !hasCell(table.IsText) {
		return plainMatrix(withEmptyRows(rows, text, g.Separator), g.Separator)
	}
	return headedTable(g)
}

func hasValueBesideOthers(r table.Row) bool {
	return len(r.Cells) > 1 && slices.ContainsFunc(r.Cells, table.IsValue)
}

// labelledMatrix has a second sheet if the labels are numbers, since any symmetric matrix has such a first row and column.
func labelledMatrix(square table.Square, rows []table.Row) ([]sheet, error) {
	if square.Mislabelled != nil {
		return nil, square.Mislabelled
	}
	t := &table.Table{Rows: square.Rows, Separator: square.Separator, Numeric: firstColumns(len(square.Rows))}
	labelled := sheet{Table: t, labels: square.Labels}
	if slices.ContainsFunc(square.Labels, table.IsText) {
		return []sheet{labelled}, nil
	}
	labelled.isDoubtful = true
	plain, _ := plainMatrix(rows, square.Separator) // one that is ragged is no reading
	return append(plain, labelled), nil
}

func headedTable(g table.Grid) ([]sheet, error) {
	t, err := g.Table(table.HeadingIfText)
	if err != nil && g.Separator == table.Blanks {
		return nil, nil // prose
	}
	if err != nil || len(t.Numeric) == 0 {
		return nil, err
	}
	// Words and numbers with blanks between them may be a formula after all.
	whole := sheet{Table: t, isDoubtful: g.Separator == table.Blanks}
	summaries := t.Summaries()
	if len(summaries) == 0 || len(summaries) == len(t.Rows) {
		return []sheet{whole}, nil
	}
	trimmed := *t
	trimmed.Rows = slices.DeleteFunc(slices.Clone(t.Rows), func(r table.Row) bool { return slices.Contains(summaries, r.Line) })
	trimmed.Skipped = slices.Sorted(slices.Values(slices.Concat(t.Skipped, summaries)))
	return []sheet{{Table: &trimmed}, whole}, nil
}

// plainMatrix keeps empty rows and columns, which [table.Grid.Table] would drop, since an entry's place is its meaning.
// Those at the end may be padding, so a second sheet then leaves them out.
func plainMatrix(rows []table.Row, separator rune) ([]sheet, error) {
	width := len(rows[0].Cells)
	for _, r := range rows {
		if len(r.Cells) != width {
			return nil, fault.AtLine(r.Line, fault.TableWidth, fault.Args{"want": width, "got": len(r.Cells)})
		}
	}
	sheetOf := func(rows []table.Row) sheet {
		return sheet{Table: &table.Table{Rows: rows, Separator: separator, Numeric: firstColumns(len(rows[0].Cells))}}
	}
	height, usedWidth := 0, 0
	for i, r := range rows {
		if r.Width() > 0 {
			height, usedWidth = i+1, max(usedWidth, r.Width())
		}
	}
	if height == len(rows) && usedWidth == width {
		return []sheet{sheetOf(rows)}, nil
	}
	trimmed := slices.Clone(rows[:height])
	for i := range trimmed {
		trimmed[i].Cells = trimmed[i].Cells[:usedWidth]
	}
	return []sheet{sheetOf(trimmed), sheetOf(rows)}, nil
}

// withEmptyRows puts back the lines that hold nothing but separators.
func withEmptyRows(rows []table.Row, text string, separator rune) []table.Row {
	for i, line := range strings.Split(text, "\n") {
		separators := strings.Count(line, string(separator))
		if separator != table.Blanks && separators > 0 && strings.Trim(line, " "+string(separator)) == "" {
			rows = append(rows, table.Row{Line: i + 1, Cells: make([]string, separators+1)})
		}
	}
	slices.SortFunc(rows, func(one, other table.Row) int { return one.Line - other.Line })
	return rows
}

// linesOf makes a cell of each line, from the first that is not blank to the last.
func linesOf(text string) (rows []table.Row) {
	grid, _ := table.Split(text, table.Shape{MostCells: mostPastedCells, Separator: '\t'})
	for _, r := range grid.Rows {
		for len(rows) > 0 && rows[len(rows)-1].Line+1 < r.Line {
			rows = append(rows, table.Row{Line: rows[len(rows)-1].Line + 1, Cells: []string{""}})
		}
		rows = append(rows, table.Row{Line: r.Line, Cells: []string{strings.TrimSpace(strings.Join(r.Cells, " "))}})
	}
	return rows
}

func transposed(r table.Row) []table.Row {
	rows := make([]table.Row, len(r.Cells))
	for i, cell := range r.Cells {
		rows[i] = table.Row{Line: r.Line, Cells: []string{cell}}
	}
	return rows
}

// columnOf reads numbers below an optional heading, or else names, which are always asked about.
func columnOf(rows []table.Row, separator rune) []sheet {
	if len(rows) < 2 {
		return nil
	}
	t := &table.Table{Rows: rows, Separator: separator}
	if !slices.ContainsFunc(rows, func(r table.Row) bool { return table.IsValue(r.Cells[0]) }) {
		if slices.ContainsFunc(rows, func(r table.Row) bool { return !isName(r.Cells[0]) }) {
			return nil
		}
		return []sheet{{Table: t, isDoubtful: true}}
	}
	t.Numeric = []int{0}
	if first := rows[0].Cells[0]; table.IsText(first) {
		t.Headings, t.Rows = []string{first}, rows[1:]
	}
	isOther := func(r table.Row) bool { return table.IsText(r.Cells[0]) }
	if len(t.Rows) < 2 || slices.ContainsFunc(t.Rows, isOther) {
		return nil
	}
	// Lines that begin with a plus continue a sum.
	isTerm := func(r table.Row) bool { return strings.HasPrefix(r.Cells[0], "+") }
	return []sheet{{Table: t, isDoubtful: slices.ContainsFunc(t.Rows, isTerm)}}
}

func isName(cell string) bool {
	const mostWords = 3
	words := strings.Fields(cell)
	return len(words) > 0 && len(words) <= mostWords && !slices.ContainsFunc(words, func(word string) bool { return !isWords(word) })
}

func asColumnOfNumbers(text string) (s sheet, found bool) {
	sheets := columnOf(linesOf(text), '\t')
	if len(sheets) == 0 || len(sheets[0].Numeric) == 0 {
		return s, false
	}
	return sheets[0], true
}

func firstColumns(count int) []int {
	columns := make([]int, count)
	for i := range columns {
		columns[i] = i
	}
	return columns
}
