package fault

// Reasons for which the exact reference is withdrawn. Every name begins with "exact-".
var (
	ExactKind       = Code{"exact-kind", `there is no exact reference for a problem of the kind "{kind}"`}
	ExactDimension  = Code{"exact-dimension", `there is no exact reference above {limit} dimensions, and this problem has {dimension}`}
	ExactFixed      = Code{"exact-fixed", `coordinate {axis} is fixed by its bounds, so it has no distribution`}
	ExactProposal   = Code{"exact-proposal", `there is no exact step for a proposal of the kind "{kind}"; choose gaussian, uniform, cauchy or drift`}
	ExactTooCostly  = Code{"exact-too-costly", `the exact reference needs an energy of at most {limit} operations, and this one takes {work}`}
	ExactTooCold    = Code{"exact-too-cold", `at T = {temperature} the distribution is too narrow for 64-bit numbers to describe`}
	ExactDiverges   = Code{"exact-not-normalisable", `at T = {temperature} there is no Boltzmann distribution: the energy falls so fast near ({near}) that exp(-f/T) has no finite integral`}
	ExactUnresolved = Code{"exact-unresolved", `at T = {temperature} the integral could not be resolved: its estimated error is {error} and the limit is {limit}`}
)
