//go:build !continuous

package cities

import (
	"slices"
	"strconv"
	"strings"

	"github.com/anneal/anneal/engine/internal/fault"
)

// largestPlain keeps the square of any tour's length finite.
const largestPlain = 1e100

// summaries are the names of rows that spreadsheets put under a table.
var summaries = []string{"total", "totals", "grand total", "subtotal", "sum", "mean", "average", "合计", "总计", "平均"}

// IsTable reports whether a text begins as a table of points could, even a faulty one, and whether it could
// hardly be anything else. Bare rows might list edges, unless an x could not be the number of a node.
func IsTable(text string) (could, must bool) {
	text = plainLines(text[:min(len(text), openingBytes)])
	rows, _ := readRows(text, chooseSeparator(text), openingRows) // a fault only shortens the sample
	if slices.ContainsFunc(rows, row.namesPosition) {
		return true, true
	}
	rows = slices.DeleteFunc(rows, func(r row) bool { return !r.couldBeCity() })
	if len(rows) == 0 {
		return false, false
	}
	c, err := guessColumns(rows)
	if err != nil {
		return rows[0].numbers() <= 3, false
	}
	return true, slices.ContainsFunc(rows, func(r row) bool { return strings.ContainsAny(r.cell(c.axes[0]), ".,-") })
}

// readPoints reads a table with one city in each row.
func readPoints(text string) (*Map, error) {
	separator := chooseSeparator(text)
	rows, err := readRows(text, separator, Most+2*openingRows)
	if err != nil {
		return nil, err
	}
	if len(rows) == Most+2*openingRows {
		return nil, tooMany(rows)
	}
	body, c, err := findCities(rows)
	if err != nil {
		return nil, err
	}
	if len(body) > Most {
		return nil, tooMany(body)
	}
	points, err := c.readSites(body, separator)
	if err != nil {
		return nil, err
	}
	m := newMap(len(body))
	for city, r := range body {
		if name := r.cell(c.name); name != "" {
			m.Labels[city] = name
		}
	}
	if c.degrees {
		m.placeOnGlobe(points)
	} else {
		m.placePlainly(points, len(c.axes))
	}
	return m, nil
}

func tooMany(rows []row) error {
	return fault.AtLine(rows[Most].line, fault.TooManyCities, fault.Args{"limit": Most})
}

// findCities parts the cities' rows from the titles and header above them and the comments among them.
func findCities(rows []row) (body []row, c columns, err error) {
	first := slices.IndexFunc(rows, row.couldBeCity)
	if first < 0 {
		first = len(rows)
	}
	for at := min(first, openingRows) - 1; at >= 0; at-- {
		if header := rows[at]; header.namesPosition() {
			body = slices.DeleteFunc(rows[at+1:], func(r row) bool { return r.isComment() || slices.Equal(r.cells, header.cells) })
			if len(body) == 0 {
				return nil, c, fault.AtLine(header.line, fault.NoCities, nil)
			}
			c, err = namedColumns(header, body)
			return body, c, err
		}
	}
	if first == len(rows) {
		return nil, c, fault.AtLine(1, fault.NoCities, nil)
	}
	body = slices.DeleteFunc(rows[first:], row.isComment)
	if c, err = guessColumns(body); err == nil {
		err = c.checkTitles(rows[:first], len(body))
	}
	return body, c, err
}

// isComment wants a space after "#", since a spreadsheet's #N/A is none. A fence comes with text pasted from Markdown.
func (r row) isComment() bool {
	return (strings.HasPrefix(r.cells[0]+" ", "# ") || strings.HasPrefix(r.cells[0], "```")) && !r.couldBeCity()
}

// checkTitles refuses to pass over a row that may be a city with a slip in it. A lone number may count the cities.
func (c columns) checkTitles(titles []row, count int) error {
	for _, r := range titles {
		x, y := r.cell(c.axes[0]), r.cell(c.axes[1])
		switch {
		case r.isComment(), r.width() == 1 && r.cells[0] == strconv.Itoa(count):
		case isNumber(x), r.width() == 1 && isNumber(r.cells[0]):
			return fault.AtLine(r.line, fault.CityNumber, fault.Args{"text": fault.Shorten(y)})
		case isNumber(y):
			return fault.AtLine(r.line, fault.CityNumber, fault.Args{"text": fault.Shorten(x)})
		case r.width() == c.width:
			if err := c.checkHalfPair(r); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c columns) readSites(body []row, separator rune) ([]Site, error) {
	cells, err := c.coordinates(body)
	if err != nil {
		return nil, err
	}
	written, err := chooseNotation(cells, separator, c.degrees)
	if err != nil {
		return nil, err
	}
	largest := [3]float64{largestPlain, largestPlain, largestPlain}
	if c.degrees {
		largest = [3]float64{90, 360}
	}
	sites := make([]Site, 0, len(body))
	for coordinates := range slices.Chunk(cells, len(c.axes)) {
		var at [3]float64
		for axis, coordinate := range coordinates {
			text, _ := written.plain(coordinate.text)
			if at[axis], err = numberAt(coordinate.line, text, -largest[axis], largest[axis]); err != nil {
				return nil, err
			}
		}
		sites = append(sites, Site{at[0], at[1], at[2]})
	}
	return sites, nil
}

// coordinates returns those of each row in turn. A row of another width has slipped, so its columns mean nothing.
func (c columns) coordinates(body []row) ([]cell, error) {
	var cells []cell
	for _, r := range body {
		if len(r.cells) < c.width || r.width() > c.width {
			return nil, fault.AtLine(r.line, fault.CityColumns, fault.Args{"want": c.width, "got": r.width()})
		}
		for _, name := range []string{r.cell(0), r.cell(c.name)} {
			if slices.Contains(summaries, strings.ToLower(strings.TrimSuffix(name, ":"))) {
				return nil, fault.AtLine(r.line, fault.PointsSummary, fault.Args{"name": name})
			}
		}
		for _, column := range c.axes {
			cells = append(cells, cell{r.line, r.cells[column]})
		}
	}
	return cells, nil
}
