package exact

import "math"

const (
	// weightless is the u beyond which e^-u adds nothing to 1.
	weightless = 50
	// stepsPerUnit is how finely e^-u is tabulated. The table is padded, so that a mask can replace a bounds check.
	stepsPerUnit = 64
	tableSize    = 4096
)

var decay [tableSize]float64

func init() {
	for i := range weightless*stepsPerUnit + 1 {
		decay[i] = math.Exp(-(float64(i) + 0.5) / stepsPerUnit)
	}
}

// boltzmann is e^-u for u from 0 to weightless, to about 12 digits. In WebAssembly math.Exp is many times slower.
func boltzmann(u float64) float64 {
	i := int(u * stepsPerUnit)
	r := (float64(i)+0.5)/stepsPerUnit - u
	return decay[i&(tableSize-1)] * (1 + r*(1+r*(1.0/2+r*(1.0/6+r*(1.0/24)))))
}
