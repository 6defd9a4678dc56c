package cities

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/lane"
	"github.com/anneal/anneal/engine/internal/numeric"
)

// Radii are in kilometres. TSPLIB's published lengths depend on its own radius and its own short π.
const (
	meanRadius   = 6371
	tsplibRadius = 6378.388
	tsplibPi     = 3.141592
)

// placeOnGlobe gives the cities great-circle distances. Each place has a latitude as X and a longitude as Y.
func (m *Map) placeOnGlobe(places []Site) {
	m.Unit = finestUnit(len(places), math.Pi*meanRadius)
	radius := meanRadius / m.Unit
	length := func(a, b *Site) int64 { return nearest(float64(radius * angleBetween(a, b))) }
	m.metric = metric{axes: 2, length: length, factor: radius}
	m.sites, m.drawing, m.LengthUnit = onUnitSphere(places, math.Pi), project(places), "km"
}

// placeAsGEO takes places whose coordinates are written as degrees.minutes.
func (m *Map) placeAsGEO(places []Site) {
	degrees := func(written float64) float64 {
		whole := math.Trunc(written)
		return whole + 5*(written-whole)/3
	}
	for i, place := range places {
		places[i] = Site{X: degrees(place.X), Y: degrees(place.Y)}
	}
	m.sites, m.drawing, m.LengthUnit = onUnitSphere(places, tsplibPi), project(places), "km"
}

func geographical(a, b *Site) int64 { return int64(float64(tsplibRadius*angleBetween(a, b)) + 1) }

func onUnitSphere(places []Site, pi float64) []Site {
	sites := make([]Site, len(places))
	latitude := func(i int) float64 { return pi * places[i].X / 180 }
	longitude := func(i int) float64 { return pi * places[i].Y / 180 }
	fromAxis, height := cosinesAndSines(len(places), latitude)
	x, y := cosinesAndSines(len(places), longitude)
	for i := range sites {
		sites[i] = Site{fromAxis[i] * x[i], fromAxis[i] * y[i], height[i]}
	}
	return sites
}

func cosinesAndSines(count int, angle func(i int) float64) (cosines, sines []float64) {
	apply := func(routine func(lane.F64) lane.F64) []float64 {
		values := make([]float64, count)
		f := lane.NewFunction(lane.Interpret, 1, func(b *lane.Builder, x lane.Column) lane.F64 { return routine(b.Load(x)) })
		f.Map(values, func(i int, point []float64) { point[0] = angle(i) })
		return values
	}
	return apply(numeric.Cos), apply(numeric.Sin)
}

// angleBetween returns the angle between unit vectors, accurately for both near and opposite ones. It halves the angle
// until the arctangent's series is short, because package numeric is slow on one number at a time.
func angleBetween(a, b *Site) float64 {
	const small, lastPower = 1.0 / 16, 13
	apart, together := math.Sqrt(a.SquaredDistance(b)), math.Sqrt(a.SquaredDistance(&Site{-b.X, -b.Y, -b.Z}))
	tangent, parts := apart/(2+together), 4.0
	for ; tangent > small; parts *= 2 {
		tangent /= 1 + math.Sqrt(1+float64(tangent*tangent))
	}
	square, series := tangent*tangent, 0.0
	for power := float64(lastPower); power > 0; power -= 2 {
		series = 1/power - float64(square*series)
	}
	return parts * tangent * series
}

// project is the equirectangular projection, in degrees, true to scale at the middle latitude.
func project(places []Site) []float64 {
	extent := boxAround(places)
	shortening := math.Abs(numeric.Scalar(numeric.Cos, (extent.low.X+extent.high.X)*(math.Pi/360)))
	west := westernEdge(places)
	points := make([]float64, 0, 2*len(places))
	for _, place := range places {
		if place.Y < west {
			place.Y += 360
		}
		points = append(points, place.Y*shortening, place.X)
	}
	return points
}

// westernEdge is the longitude at which the map begins: the least, unless the places straddle the antimeridian.
func westernEdge(places []Site) float64 {
	longitudes := make([]float64, len(places))
	for i, place := range places {
		longitudes[i] = place.Y
	}
	slices.Sort(longitudes)
	for i := 1; i < len(longitudes); i++ {
		if longitudes[i]-longitudes[i-1] > 180 {
			return longitudes[i]
		}
	}
	return longitudes[0]
}
