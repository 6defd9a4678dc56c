// Package cities reads the cities of a travelling salesman problem, measures the distances between them and
// finds which are near one another.
//
// A length is a whole number of [Map.Unit], so sums of lengths are exact in any order and never drift.
package cities

import (
	"math"
	"strconv"

	"github.com/anneal/anneal/engine/internal/table"
)

// maxTabulated is the most cities for which lengths are cached in a table, which then takes 8 MB.
const maxTabulated = 1024

// City counts from 0.
type City = uint16

// Map is a set of one or more cities. It never changes once it is read.
type Map struct {
	// Labels are the cities' names, or else their Nodes as text.
	Labels []string
	// Nodes are the cities' numbers in a TSPLIB tour.
	Nodes []int
	// Plain says that distances are the unrounded Euclidean ones between the points of Drawing.
	Plain bool
	// Unit is the power of two that turns a length into a distance.
	Unit float64
	// LengthUnit names the unit of a distance, such as "km". It is empty if the file does not say.
	LengthUnit string
	// Asymmetric says that some edge is longer one way than the other.
	Asymmetric bool

	metric
	sites   []Site
	table   []int64 // row after row; it may be nil if there is a metric
	drawing []float64
}

// Read reads a TSPLIB file, a table of points or a matrix of distances. Its errors are in the field "problem.data".
func Read(text string) (*Map, error) {
	if text = table.Tidy(text); IsTSPLIB(text) {
		return readTSPLIB(text)
	}
	return readTable(text)
}

// newMap numbers its cities from 1.
func newMap(count int) *Map {
	m := &Map{Unit: 1, Labels: make([]string, count), sites: make([]Site, count)}
	nodes := make([]int, count)
	for city := range nodes {
		nodes[city] = city + 1
	}
	m.number(nodes)
	return m
}

func (m *Map) number(nodes []int) {
	m.Nodes = nodes
	for city, node := range nodes {
		m.Labels[city] = strconv.Itoa(node)
	}
}

// Count is the number of cities.
func (m *Map) Count() int { return len(m.sites) }

// Length is that of the edge from one city to another. It is never negative.
func (m *Map) Length(a, b City) int64 {
	if m.table == nil {
		return m.measure(a, b)
	}
	return m.table[int(a)*len(m.sites)+int(b)]
}

// measure is kept apart so that Length is small enough to be inlined.
//
//go:noinline
func (m *Map) measure(a, b City) int64 {
	from, to := &m.sites[a], &m.sites[b]
	if m.isEuclidean {
		return euclidean(from, to)
	}
	return m.length(from, to)
}

// Tabulated returns the same map with a faster Length, if there are few cities.
func (m *Map) Tabulated() *Map {
	n := m.Count()
	if m.table != nil || n > maxTabulated {
		return m
	}
	fast := *m
	fast.table = make([]int64, n*n)
	for a := range n {
		for b := range a {
			length := m.length(&m.sites[a], &m.sites[b])
			fast.table[a*n+b], fast.table[b*n+a] = length, length
		}
	}
	return &fast
}

// TourLength is that of the round trip through the cities in this order.
func (m *Map) TourLength(order []City) int64 {
	if len(order) < 2 {
		return 0
	}
	total, previous := int64(0), order[len(order)-1]
	for _, city := range order {
		total += m.Length(previous, city)
		previous = city
	}
	return total
}

// Distance turns a length into the file's units.
func (m *Map) Distance(length int64) float64 { return float64(float64(length) * m.Unit) }

// Bound returns a cheap lower bound on Length: factor times the Euclidean distance between two cities' sites, minus 1.
// factor is 0 where no such bound is known.
func (m *Map) Bound() (sites []Site, factor float64) { return m.sites, m.factor }

// finestUnit is the smallest power of two in which a tour still fits an int64, given a bound on its edges.
// Rounding to it changes a tour's length by less than count²/2^61 of that bound.
func finestUnit(count int, longest float64) float64 {
	const spareEdges, usableBits, finest = 8, 62, -400 // a move adds some edges before it takes others away
	_, exponent := math.Frexp(float64(count+spareEdges) * longest)
	return math.Ldexp(1, max(exponent-usableBits, finest))
}
