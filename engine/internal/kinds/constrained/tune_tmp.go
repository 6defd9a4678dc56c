package constrained

import (
	"strconv"
	"strings"
)

var tuned = map[string]float64{}

func setTuning(title string) {
	clear(tuned)
	for pair := range strings.SplitSeq(title, ",") {
		name, value, _ := strings.Cut(pair, "=")
		tuned[name], _ = strconv.ParseFloat(value, 64)
	}
}

func tune(name string, usual float64) float64 {
	if x, ok := tuned[name]; ok {
		return x
	}
	return usual
}

func (p *constrained) DefaultSize() (chains, sweeps int) {
	chains, sweeps = p.Box.DefaultSize()
	return int(float64(chains) * tune("chains", 1)), int(float64(sweeps) * tune("sweeps", 1))
}
