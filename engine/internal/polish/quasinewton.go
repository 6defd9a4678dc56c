package polish

import (
	"math"
	"slices"

	"github.com/anneal/anneal/engine/internal/check"
)

// function returns its value at a point, and fills in its gradient.
type function func(point, gradient []float64) float64

// quasiNewton is limited-memory BFGS, projected onto bounds. A variable that the gradient presses against its bound
// takes no part in the curvature.
//
// Nocedal, "Updating quasi-Newton matrices with limited storage", Mathematics of Computation 35, 1980.
// Bertsekas, "Projected Newton methods for optimization problems with simple constraints", SIAM J. Control and
// Optimization 20, 1982.
type quasiNewton struct {
	*meter
	variables []variable
	// history has the latest steps, oldest first.
	history []secant
	// firstGuess is the inverse curvature that the history corrects, or 0 before any step.
	firstGuess           float64
	isHeld               []bool
	direction            []float64
	current, trial, kept iterate
}

type iterate struct {
	point, gradient []float64
	value           float64
}

// secant is a step s and the change y that it made in the gradient.
type secant struct {
	s, y []float64
	sy   float64
}

const historyLength = 16

func newQuasiNewton(variables []variable, spent *meter) *quasiNewton {
	n := len(variables)
	newIterate := func() iterate { return iterate{point: make([]float64, n), gradient: make([]float64, n)} }
	return &quasiNewton{
		meter: spent, variables: variables, isHeld: make([]bool, n), direction: make([]float64, n),
		current: newIterate(), trial: newIterate(), kept: newIterate(),
	}
}

// forget drops what is known of the curvature.
func (q *quasiNewton) forget() { q.history, q.firstGuess = nil, 0 }

// minimise moves a point until no entry of the projected gradient is above the tolerance, no step helps, or it has spent
// some work. It returns the value there.
func (q *quasiNewton) minimise(f function, point []float64, tolerance float64, work int) float64 {
	const fewestSteps, stepsPerVariable, maxIdleSteps = 200, 20, 10
	reserve := q.workLeft - work
	copy(q.current.point, point)
	q.current.value = f(point, q.current.gradient)
	idleSteps := 0
	for range fewestSteps + stepsPerVariable*len(point) {
		steepest := q.projectedGradient()
		if steepest <= tolerance || q.workLeft <= reserve || idleSteps > maxIdleSteps || !check.IsFinite(q.current.value) {
			break
		}
		q.chooseDirection(steepest)
		if !q.searchLine(f) {
			if q.history == nil {
				break
			}
			q.forget()
			continue
		}
		if idleSteps++; q.kept.value < q.current.value-noiseOf(q.current.value) {
			idleSteps = 0
		}
		q.remember()
		q.current, q.kept = q.kept, q.current
	}
	copy(point, q.current.point)
	return q.current.value
}

// noiseOf is a change in a value that may be due to rounding alone.
func noiseOf(value float64) float64 { return float64(1e-14 * math.Abs(value)) }

// projectedGradient returns the longest move of a variable in one step of steepest descent within the bounds.
func (q *quasiNewton) projectedGradient() (longest float64) {
	for i, slope := range q.current.gradient {
		if move := math.Abs(slope); move > longest {
			longest = max(longest, min(move, q.roomDownhill(i)))
		}
	}
	return longest
}

func (q *quasiNewton) roomDownhill(i int) float64 {
	if q.current.gradient[i] > 0 {
		return q.current.point[i] - q.variables[i].low
	}
	return q.variables[i].high - q.current.point[i]
}

// chooseDirection is the two-loop recursion.
func (q *quasiNewton) chooseDirection(steepest float64) {
	const nearBound, firstStep = 1e-6, 1e-3
	d, gradient := q.direction, q.current.gradient
	q.workLeft -= (len(q.history) + 4) * (len(d) + 4)
	guess, near := q.firstGuess, min(nearBound, steepest)
	for i := range d {
		if d[i], q.isHeld[i] = -gradient[i], q.roomDownhill(i) <= near; q.isHeld[i] {
			d[i] = 0
		}
	}
	if guess == 0 {
		guess = min(1, firstStep/math.Sqrt(dot(d, d)))
	}
	var alphas [historyLength]float64
	for k, pair := range slices.Backward(q.history) {
		alphas[k] = dot(pair.s, d) / pair.sy
		addScaled(d, -alphas[k], pair.y)
	}
	for i := range d {
		d[i] *= guess
	}
	for k, pair := range q.history {
		addScaled(d, alphas[k]-dot(pair.y, d)/pair.sy, pair.s)
	}
	for i := range d {
		if q.isHeld[i] {
			d[i] = math.Copysign(min(guess*math.Abs(gradient[i]), q.roomDownhill(i)), -gradient[i])
		}
	}
}

// searchLine looks along the projected direction for a point that meets the weak Wolfe conditions, or else just lowers
// the value enough, and leaves it in kept. Where rounding hides the change in value, the slopes alone decide.
//
// Hager and Zhang, "A new conjugate gradient method with guaranteed descent and an efficient line search", SIAM J.
// Optimization 16, 2005.
func (q *quasiNewton) searchLine(f function) (found bool) {
	const maxTrials, maxRefinements, enoughFall, enoughFlattening, longestMove = 30, 8, 1e-4, 0.9, 0.25
	longest := 0.0
	for _, move := range q.direction {
		longest = max(longest, math.Abs(move))
	}
	// A long move could leave the well.
	maxLength := longestMove / longest
	length, tooShort, tooLong := min(1, maxLength), 0.0, math.Inf(1)
	for trials, refinements := 0, 0; trials < maxTrials && refinements < maxRefinements; trials++ {
		before, after := q.try(f, length)
		if slices.Equal(q.trial.point, q.current.point) {
			break
		}
		rise := q.trial.value - q.current.value
		falls := rise <= enoughFall*before || (rise <= noiseOf(q.current.value) && after <= -enoughFlattening*before)
		if before < 0 && falls && check.IsFinite(rise) {
			q.kept, q.trial, found, tooShort = q.trial, q.kept, true, length
			if after >= enoughFlattening*before || length == maxLength {
				break
			}
		} else {
			tooLong = length
		}
		switch {
		case !found:
			length *= shortening(before, rise)
		case math.IsInf(tooLong, 1):
			length = min(4*length, maxLength)
		default:
			length, refinements = (tooShort+tooLong)/2, refinements+1
		}
	}
	return found
}

// shortening is the place of the minimum of a parabola through a failed step, as a fraction of that step.
func shortening(predicted, rise float64) float64 {
	const least, most = 0.1, 0.5
	if fraction := predicted / (2 * (predicted - rise)); fraction > least {
		return min(fraction, most)
	}
	return least
}

// try evaluates a trial point, and returns the products of the step with the gradients before and after it.
func (q *quasiNewton) try(f function, length float64) (before, after float64) {
	for i, v := range q.variables {
		x := q.current.point[i] + float64(length*q.direction[i])
		if x > v.high {
			x = v.high
		} else if !(x >= v.low) {
			x = v.low
		}
		q.trial.point[i] = x
	}
	q.trial.value = f(q.trial.point, q.trial.gradient)
	for i, x := range q.trial.point {
		move := x - q.current.point[i]
		before += float64(move * q.current.gradient[i])
		after += float64(move * q.trial.gradient[i])
	}
	return before, after
}

// remember adds the step from current to kept to the history, unless it found no positive curvature.
func (q *quasiNewton) remember() {
	var pair secant
	if len(q.history) == historyLength {
		pair = q.history[0]
		q.history = slices.Delete(q.history, 0, 1)
	} else {
		pair = secant{s: make([]float64, len(q.variables)), y: make([]float64, len(q.variables))}
	}
	for i := range pair.s {
		pair.s[i], pair.y[i] = q.kept.point[i]-q.current.point[i], q.kept.gradient[i]-q.current.gradient[i]
		if q.isHeld[i] || pair.s[i] == 0 {
			pair.s[i], pair.y[i] = 0, 0
		}
	}
	const leastCosine = 1e-10
	yy := dot(pair.y, pair.y)
	if pair.sy = dot(pair.s, pair.y); pair.sy > leastCosine*math.Sqrt(yy)*math.Sqrt(dot(pair.s, pair.s)) && yy > 0 {
		q.history, q.firstGuess = append(q.history, pair), pair.sy/yy
	}
}

func dot(a, b []float64) (sum float64) {
	for i, x := range a {
		sum += float64(x * b[i])
	}
	return sum
}

func addScaled(sum []float64, factor float64, term []float64) {
	for i, x := range term {
		sum[i] += float64(factor * x)
	}
}
