package polish

import "math"

// The least and the greatest penalty ρ, in the units of a local problem.
const softPenalty, maxPenalty = 100, 1e7

// solve is the method of multipliers. Each round minimises the augmented Lagrangian
//
//	f + ρ/2 · Σ max(0, c + λ/ρ)²
//
// within the bounds, with no max for an equality, and then moves each multiplier λ to max(0, λ + ρ·c). The penalty ρ
// rises whenever that has done too little.
//
// Birgin and Martínez, "Practical Augmented Lagrangian Methods for Constrained Optimization", SIAM, 2014.
func (p *localProblem) solve(penalty float64) {
	const (
		maxRounds                      = 30
		firstTolerance, finalTolerance = 1e-3, 1e-11
		enoughProgress                 = 0.25
		// A round may spend this part of the work that is left, so that a costly problem still has several.
		shareOfWork = 4
	)
	search := newQuasiNewton(p.variables, p.meter)
	if len(p.constraints) == 0 {
		search.minimise(p.lagrangian(0), p.point, finalTolerance, p.workLeft)
		return
	}
	tolerance, lastResidual := firstTolerance, math.Inf(1)
	for range maxRounds {
		search.minimise(p.lagrangian(penalty), p.point, tolerance, p.workLeft/shareOfWork)
		residual := p.updateMultipliers(penalty)
		if residual <= finalTolerance && tolerance <= finalTolerance {
			return
		}
		if residual > enoughProgress*lastResidual && residual > finalTolerance {
			if penalty *= 10; penalty > maxPenalty {
				return
			}
			search.forget()
		}
		if p.workLeft < shareOfWork*shareOfWork*p.work {
			return
		}
		tolerance, lastResidual = max(finalTolerance, min(tolerance/10, residual)), residual
	}
}

// force is the derivative of a constraint's part of the Lagrangian by its value.
func (c *constraint) force(value, penalty float64) float64 {
	force := c.multiplier + float64(penalty*value)
	if force < 0 && !c.isEquality {
		return 0
	}
	return force
}

// updateMultipliers returns the furthest that a constraint is from holding, or from being tight if it has a multiplier.
func (p *localProblem) updateMultipliers(penalty float64) (residual float64) {
	p.moveTo(p.point)
	for i := range p.constraints {
		c := &p.constraints[i]
		force := c.force(p.valueOf(c), penalty)
		residual, c.multiplier = max(residual, math.Abs(force-c.multiplier)/penalty), force
	}
	return residual
}

func (p *localProblem) lagrangian(penalty float64) function {
	return func(point, gradient []float64) float64 {
		p.moveTo(point)
		p.adjoints[p.objective.node] += p.objective.weight
		return float64(p.objective.weight*p.values[p.objective.node]) + p.addPenalties(penalty, gradient)
	}
}

// addPenalties returns the constraints' part of the Lagrangian. The gradient is of that and of any adjoint seeded before.
func (p *localProblem) addPenalties(penalty float64, gradient []float64) (sum float64) {
	for i := range p.constraints {
		c := &p.constraints[i]
		if force := c.force(p.valueOf(c), penalty); force != 0 {
			sum += force * force / (2 * penalty)
			for _, t := range c.terms {
				p.adjoints[t.node] += float64(force * t.weight)
			}
		}
	}
	p.backward()
	for i, v := range p.variables {
		gradient[i], p.adjoints[v.node] = p.adjoints[v.node]*v.scale, 0
	}
	return sum
}

// project forgets the objective, and minimises the squared distance from meeting each equality, and each inequality
// with a margin. It reports whether that distance became small enough for rounding or the margin to explain it.
func (p *localProblem) project(margin float64) (isClose bool) {
	const small, fewestEvaluations = 1e-12, 50
	for i := range p.constraints {
		c := &p.constraints[i]
		if c.multiplier = margin; c.isEquality {
			c.multiplier = 0
		}
	}
	distance := func(point, gradient []float64) float64 {
		p.moveTo(point)
		return p.addPenalties(1, gradient)
	}
	// An answer that is not feasible is of no use, so this may overdraw the budget a little.
	work := max(p.workLeft, min(fewestEvaluations*p.work, budget/8), budget/32)
	return newQuasiNewton(p.variables, p.meter).minimise(distance, p.point, margin/16, work) <= small
}
