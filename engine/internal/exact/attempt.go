package exact

// attempt is one sweep's proposals from one start.
type attempt struct {
	from *start
	to   place
	// logRatio is each coordinate's part in log r(x|x') - log r(x'|x).
	logRatio [2]float64
}

func (s *stepper) attempt(from *start, noise [2]float64, sign float64) attempt {
	a := attempt{from: from, to: from.at}
	for k, scale := range s.Scale {
		z := sign * noise[k]
		if s.Drift != nil {
			lean := s.Drift[k] / scale
			z += lean
			if s.Hastings {
				a.logRatio[k] = -2 * lean * z
			}
		}
		a.to[k] += z * scale
	}
	return a
}

// addChanges adds each attempt's expected change in energy to the sum for each temperature.
func (s *stepper) addChanges(sums []float64, attempts []attempt) {
	moves := s.moves()
	places := make([]place, 0, moves*len(attempts))
	for i := range attempts {
		a := &attempts[i]
		places = append(places, a.to)
		if s.Coordinatewise {
			places = append(places, place{a.to[0], a.from.at[1]}, place{a.from.at[0], a.to[1]})
		}
	}
	energies := s.at(places)
	for i := range attempts {
		a, tried := &attempts[i], energies[i*moves:]
		for t, T := range s.temperatures {
			if s.Coordinatewise {
				sums[t] += a.changeInTurn(tried[1], tried[2], tried[0], T)
			} else {
				sums[t] += expectedChange(tried[0]-a.from.energy, a.logRatio[0]+a.logRatio[1], T)
			}
		}
	}
}

// changeInTurn is the expected change when x is tried and then y, given the energies with either or both moved.
func (a *attempt) changeInTurn(movedX, movedY, movedBoth, T float64) float64 {
	rise := movedX - a.from.energy
	moved := acceptance(rise, a.logRatio[0], T)
	change := 0.0
	if moved > 0 {
		change += moved * (rise + expectedChange(movedBoth-movedX, a.logRatio[1], T))
	}
	if moved < 1 {
		change += (1 - moved) * expectedChange(movedY-a.from.energy, a.logRatio[1], T)
	}
	return change
}

func expectedChange(rise, logRatio, T float64) float64 {
	if chance := acceptance(rise, logRatio, T); chance > 0 {
		return chance * rise
	}
	return 0
}

// acceptance is min(1, exp(logRatio - rise/T)). At T = 0 ties pass, as they do in the sampler.
func acceptance(rise, logRatio, T float64) float64 {
	switch {
	case rise <= T*logRatio:
		return 1
	case rise >= T*(logRatio+weightless):
		return 0
	}
	return boltzmann(rise/T - logRatio)
}
