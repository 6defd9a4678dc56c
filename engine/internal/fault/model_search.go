package fault

// Faults and findings in solving a model.
var (
	UnknownsChanged     = Code{"unknowns-changed", `this value changes the unknowns or their ranges, so the chains cannot go on; start the run again`}
	UndefinedConstraint = Code{"undefined-constraint", `the constraint on line {line} is undefined at the start, or is missed there by too much to measure`}
	TooManyCells        = Code{"too-many-cells", `the stored parts of this model would take {need} MB, and the limit is {limit} MB`}
	NoSlack             = Code{"no-slack", `only the landscape of a formula with "subject to" has the slack of a constraint`}
	Infeasible          = Code{"infeasible", `No state that meets every constraint was found. The closest misses the constraint on line {line} by {violation}. The constraints may contradict each other or the ranges, or the run may have been too short.`}
	ExactEquality       = Code{"exact-equality", `the equality on line {line} leaves the feasible states no volume, so they have no Boltzmann distribution`}
	ExactInfeasible     = Code{"exact-infeasible", `the states that meet every constraint have no volume that could be found, so they have no Boltzmann distribution`}
)
