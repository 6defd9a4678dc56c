package exact

import "math"

// order is the number of Gauss-Legendre nodes along each side of a cell.
const order = 8

// line holds one number for each node along a side, or for each Legendre polynomial.
type line = [order]float64

var (
	// nodes are fractions of a side, and weights sum to 1.
	nodes, weights = gaussLegendre()
	// analysis[k] gives, from a function's values at the nodes, the coefficient of P_k in their interpolant.
	analysis = legendreAnalysis()
	// widestGap is the distance between the two middle nodes.
	widestGap = nodes[order/2] - nodes[order/2-1]
)

// legendre returns P_0 to P_order at t, which is from -1 to 1.
func legendre(t float64) (p [order + 1]float64) {
	p[0], p[1] = 1, t
	for k := 1; k < order; k++ {
		p[k+1] = (float64(2*k+1)*t*p[k] - float64(k)*p[k-1]) / float64(k+1)
	}
	return p
}

// gaussLegendre finds the roots of P_order by Newton's method.
func gaussLegendre() (nodes, weights line) {
	for i := range nodes {
		t, slope := -math.Cos(math.Pi*(float64(i)+0.75)/(order+0.5)), 0.0
		for range 6 {
			p := legendre(t)
			slope = order * (t*p[order] - p[order-1]) / (t*t - 1)
			t -= p[order] / slope
		}
		nodes[i], weights[i] = (1+t)/2, 1/((1-t*t)*slope*slope)
	}
	return nodes, weights
}

func legendreAnalysis() (rows [order]line) {
	for i, node := range nodes {
		p := legendre(2*node - 1)
		for k := range rows {
			rows[k][i] = float64(2*k+1) * weights[i] * p[k]
		}
	}
	return rows
}

//go:noinline
func dot(a, b *line) float64 {
	return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] + a[3]*b[3] + a[4]*b[4] + a[5]*b[5] + a[6]*b[6] + a[7]*b[7]
}

// coefficients are the last four in the Legendre series that interpolates a line of values.
type coefficients [4]float64

// find uses the symmetry of the nodes: P_4 and P_6 see only a function's even part, and the others its odd part.
func (c *coefficients) find(v *line) {
	even0, even1, even2, even3 := v[0]+v[7], v[1]+v[6], v[2]+v[5], v[3]+v[4]
	odd0, odd1, odd2, odd3 := v[0]-v[7], v[1]-v[6], v[2]-v[5], v[3]-v[4]
	a := &analysis
	c[0] = a[4][0]*even0 + a[4][1]*even1 + a[4][2]*even2 + a[4][3]*even3
	c[1] = a[5][0]*odd0 + a[5][1]*odd1 + a[5][2]*odd2 + a[5][3]*odd3
	c[2] = a[6][0]*even0 + a[6][1]*even1 + a[6][2]*even2 + a[6][3]*even3
	c[3] = a[7][0]*odd0 + a[7][1]*odd1 + a[7][2]*odd2 + a[7][3]*odd3
}

// spectrum sums the sizes of the last two Legendre coefficients of some lines, and of the two before them.
type spectrum struct{ last, before float64 }

func (s *spectrum) add(weight, c4, c5, c6, c7 float64) {
	s.before += weight * (math.Abs(c4) + math.Abs(c5))
	s.last += weight * (math.Abs(c6) + math.Abs(c7))
}

// roughness estimates how far the integral over any part of the lines is from that of their interpolants,
// by continuing the coefficients' decay. Across a jump they do not decay, and it is about half a gap's worth.
func (s spectrum) roughness() float64 {
	const perCoefficient = 0.125
	if s.last >= s.before {
		return perCoefficient * s.last
	}
	return perCoefficient * s.last * (s.last / s.before)
}
