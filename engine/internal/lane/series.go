package lane

// MostRounds is the longest series.
const MostRounds = 32

// Series makes a program run once for each of some values, with a setting changed to each in turn.
// A back end may take one tile through all the rounds while it is in the cache.
type Series struct {
	Setting Slot
	// Length holds the number of values as an integer, and they follow it.
	Length Slot
}

// Vary gives the program its one series. Until [Memory.SetSeries] is called, that is a single 0.
// A [Relay] that stops for Go code must not be given a longer one.
func (b *Builder) Vary(setting Slot) {
	length := b.Setting(make([]float64, 1+MostRounds)...)
	b.program.Shared[length] = 1
	b.program.Series = &Series{setting, length}
}

// SetSeries takes from one value to [MostRounds].
func (m *Memory) SetSeries(s *Series, values ...float64) {
	m.setSharedWord(s.Length, uint64(len(values)))
	for i, value := range values {
		m.SetShared(s.Length+1+Slot(i), value)
	}
}
