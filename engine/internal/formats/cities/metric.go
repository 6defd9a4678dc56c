package cities

import "math"

// Site is a city's place. Sites that are close in a straight line are close under the map's metric.
type Site struct{ X, Y, Z float64 }

// SquaredDistance is the square of the straight distance to another site.
func (s *Site) SquaredDistance(to *Site) float64 {
	x, y, z := s.X-to.X, s.Y-to.Y, s.Z-to.Z
	return float64(x*x) + float64(y*y) + float64(z*z)
}

func (s *Site) along(axis int) float64 { return [...]float64{s.X, s.Y, s.Z}[axis] }

// metric is a rule for lengths.
type metric struct {
	// axes is the number of coordinates that a file gives for each city.
	axes   int
	length func(a, b *Site) int64
	// factor is as in [Map.Bound].
	factor float64
	// isEuclidean lets [Map.measure] do without a call to length.
	isEuclidean bool
}

func euclideanIn(axes int) metric {
	return metric{axes: axes, length: euclidean, factor: 1, isEuclidean: true}
}

// tsplibMetrics holds the values of EDGE_WEIGHT_TYPE that compute lengths from coordinates.
var tsplibMetrics = map[string]metric{
	"EUC_2D":  euclideanIn(2),
	"EUC_3D":  euclideanIn(3),
	"CEIL_2D": {axes: 2, length: ceiling, factor: 1},
	"ATT":     {axes: 2, length: pseudoEuclidean, factor: 0.316},
	"MAN_2D":  {axes: 2, length: manhattan, factor: 1},
	"MAN_3D":  {axes: 3, length: manhattan, factor: 1},
	"MAX_2D":  {axes: 2, length: maximum, factor: 0.707},
	"MAX_3D":  {axes: 3, length: maximum, factor: 0.577},
	"GEO":     {axes: 2, length: geographical, factor: tsplibRadius},
	"XRAY1":   {axes: 3, length: xrayMetric(Site{1, 1, 1}), factor: 0},
	"XRAY2":   {axes: 3, length: xrayMetric(Site{1.25, 1.5, 1.15}), factor: 0},
}

// nearest rounds halves up, as TSPLIB does.
func nearest(distance float64) int64 { return int64(distance + 0.5) }

func euclidean(a, b *Site) int64 { return nearest(math.Sqrt(a.SquaredDistance(b))) }

func ceiling(a, b *Site) int64 { return int64(math.Ceil(math.Sqrt(a.SquaredDistance(b)))) }

func pseudoEuclidean(a, b *Site) int64 { return int64(math.Ceil(math.Sqrt(a.SquaredDistance(b) / 10))) }

func manhattan(a, b *Site) int64 {
	return nearest(math.Abs(a.X-b.X) + math.Abs(a.Y-b.Y) + math.Abs(a.Z-b.Z))
}

func maximum(a, b *Site) int64 {
	return nearest(max(math.Abs(a.X-b.X), math.Abs(a.Y-b.Y), math.Abs(a.Z-b.Z)))
}

// xrayMetric is TSPLIB's crystallography distance: 100 times the time that three motors of these speeds take to turn a
// crystal. The first axis is periodic.
func xrayMetric(speed Site) func(a, b *Site) int64 {
	return func(a, b *Site) int64 {
		turn := math.Abs(a.X - b.X)
		turn = min(turn, math.Abs(turn-360))
		return nearest(float64(100 * max(turn/speed.X, math.Abs(a.Y-b.Y)/speed.Y, math.Abs(a.Z-b.Z)/speed.Z)))
	}
}

// placeEuclidean gives the cities unrounded Euclidean distances.
func (m *Map) placeEuclidean(points []Site, axes int) {
	extent := boxAround(points)
	m.Unit = finestUnit(len(points), math.Sqrt(extent.low.SquaredDistance(&extent.high)))
	for city, p := range points {
		m.sites[city] = Site{p.X / m.Unit, p.Y / m.Unit, p.Z / m.Unit}
	}
	m.metric, m.Plain, m.drawing = euclideanIn(axes), axes == 2, flattenXY(points)
}
