package fault

// Findings: what limited a run.
var (
	OtherRevision   = Code{"other-revision", `This scene was made with revision {made} of the sampler and ran on revision {known}. Its settings are the same, but the paths of its chains may differ.`}
	FlatFinding     = Code{"flat", `The energy was {energy} everywhere the chains went, so there was nothing to minimise.`}
	UndefinedRegion = Code{"undefined-region", `{percent}% of the proposals fell where the energy is undefined or infinite, and were rejected.`}
	Unbounded       = Code{"unbounded", `The energy falls without limit near {near}, so there is no best value, and the one shown means nothing. Check the formula, or move the bounds to leave that place out.`}
	FrozeEarly      = Code{"froze-early", `{percent}% of the chains froze where they would not have stayed in equilibrium, most often {gap} above the lowest point known. Cooling from {from} gave them too little heat or time to get out.`}
	EndedHot        = Code{"ended-hot", `The run ended at a temperature of {temperature}, with the typical chain still {gap} above the best. Cooling to {to} would let them settle.`}
	StepTooLarge    = Code{"step-too-large", `Only {percent}% of the proposals were accepted. A step of {scale} in {name} overshoots, so the chains mostly stood still.`}
	StepTooSmall    = Code{"step-too-small", `{percent}% of the proposals were accepted, but a step of {scale} in {name} is too short to cross the range in this many sweeps.`}
	WastedHeat      = Code{"wasted-heat", `{percent}% of the run was spent above a temperature of {temperature}, where the chains hardly feel the energy. Starting at {from} is hot enough.`}
	BestOnBoundary  = Code{"best-on-boundary", `The best state lies against the bound {name} = {bound}, and the energy falls toward it. A better one may lie beyond.`}
)
