package search

var Tuned = map[string]float64{}

func Tune(name string, usual float64) float64 {
	if x, ok := Tuned[name]; ok {
		return x
	}
	return usual
}
