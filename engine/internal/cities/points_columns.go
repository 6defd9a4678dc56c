//go:build !continuous

package cities

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/anneal/anneal/engine/internal/fault"
	"github.com/anneal/anneal/engine/internal/sheet"
)

// headings holds the words that give a column each role.
var headings = map[string][]string{
	"x":    {"x", "xcoord", "coordx", "xpos", "posx", "easting", "横坐标"},
	"y":    {"y", "ycoord", "coordy", "ypos", "posy", "northing", "纵坐标"},
	"z":    {"z", "zcoord", "coordz", "zpos", "posz"},
	"lat":  {"lat", "latitude", "latitud", "breite", "breitengrad", "纬度"},
	"lon":  {"lon", "lng", "long", "longitude", "longitud", "länge", "längengrad", "经度"},
	"name": {"name", "city", "label", "town", "place", "名称", "城市", "地点"},
	"id":   {"id", "node", "no", "编号"},
}

// columns says where a table keeps what.
type columns struct {
	// axes are those of x, y and perhaps z, or with degrees those of latitude and longitude.
	axes    []int
	degrees bool
	// name is -1 if there is none.
	name int
	// Every row must have at least width cells, and nothing beyond them.
	width int
}

// headed returns the columns whose heading has a word for a role, as "stop_lat", "Latitude (°)" and "startLat" do.
func (r row) headed(role string) (found []int) {
	for column, heading := range r.cells {
		if slices.ContainsFunc(wordsOf(heading), func(word string) bool { return slices.Contains(headings[role], word) }) {
			found = append(found, column)
		}
	}
	return found
}

func wordsOf(heading string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range heading {
		if unicode.IsUpper(r) && unicode.IsLower(previous) || unicode.Is(unicode.Han, r) != unicode.Is(unicode.Han, previous) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

// namesPair reports whether two different columns are headed with these roles.
func (r row) namesPair(first, second string) bool {
	a, b := r.headed(first), r.headed(second)
	return len(a) > 0 && len(b) > 0 && (a[0] != b[0] || len(a)+len(b) > 2)
}

func (r row) namesPosition() bool {
	return !r.couldBeCity() && (r.namesPair("x", "y") || r.namesPair("lat", "lon"))
}

// namedColumns reads a header that names a position.
func namedColumns(header row, body []row) (columns, error) {
	c := columns{degrees: header.namesPair("lat", "lon"), width: header.width()}
	roles := []string{"x", "y", "z"}
	if c.degrees {
		roles = []string{"lat", "lon"}
		if header.namesPair("x", "y") && !slices.Equal(header.headed("x"), header.headed("lon")) {
			return c, header.rivals(header.headed("x")[0], header.headed("lat")[0])
		}
	}
	for _, role := range roles {
		found := header.headed(role)
		if len(found) > 1 {
			return c, header.rivals(found[0], found[1])
		}
		c.axes = append(c.axes, found...)
	}
	var words []int
	for column := range c.width {
		if holdsWords(body, column) {
			words = append(words, column)
		}
	}
	// A column such as "city_id" names the cities only if no "city_name" does.
	named := header.headed("name")
	namedWords := slices.DeleteFunc(slices.Clone(named), func(column int) bool { return !slices.Contains(words, column) })
	choices := slices.Concat(namedWords, named, words, header.headed("id"), []int{-1})
	c.name = choices[slices.IndexFunc(choices, func(column int) bool { return !slices.Contains(c.axes, column) })]
	return c, nil
}

func (r row) rivals(first, second int) error {
	return fault.AtLine(r.line, fault.PointsRivals, fault.Args{"first": fault.Shorten(r.cells[first]), "second": fault.Shorten(r.cells[second])})
}

// holdsWords reports whether more of a column's opening cells are text than numbers.
func holdsWords(body []row, column int) bool {
	lead := 0
	for _, r := range body[:min(len(body), openingRows)] {
		if text := r.cell(column); sheet.IsNumber(text) {
			lead--
		} else if text != "" {
			lead++
		}
	}
	return lead > 0
}

// guessColumns takes two adjacent columns of numbers as x and y, if the only other is one that counts the rows.
func guessColumns(body []row) (columns, error) {
	c := columns{name: -1, width: body[0].width()}
	for column := range c.width {
		if holdsWords(body, column) {
			if c.name < 0 {
				c.name = column
			}
		} else if body[0].cell(column) != "" {
			c.axes = append(c.axes, column)
		}
	}
	if len(c.axes) == 3 && countsRows(body, c.axes[0]) {
		if c.name < 0 {
			c.name = c.axes[0]
		}
		c.axes = c.axes[1:]
	}
	if len(c.axes) != 2 || c.axes[1] != c.axes[0]+1 {
		return c, fault.AtLine(body[0].line, fault.PointsUnnamed, fault.Args{"count": c.width})
	}
	return c, nil
}

func countsRows(body []row, column int) bool {
	first, _ := strconv.Atoi(body[0].cell(column))
	for i, r := range body {
		if n, err := strconv.Atoi(r.cell(column)); err != nil || n != first+i {
			return false
		}
	}
	return first == 0 || first == 1
}

// checkHalfPair refuses to guess under a header that names one coordinate, unless the guess agrees with it.
func (c columns) checkHalfPair(header row) error {
	for _, half := range []struct {
		role, other string
		fits        int
	}{{"x", "y", c.axes[0]}, {"y", "x", c.axes[1]}, {"lat", "lon", -1}, {"lon", "lat", -1}} {
		if found := header.headed(half.role); len(found) > 0 && found[0] != half.fits {
			return fault.AtLine(header.line, fault.PointsHalfPair, fault.Args{"found": fault.Shorten(header.cells[found[0]]), "want": half.other})
		}
	}
	return nil
}
