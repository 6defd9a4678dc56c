package fault

// Faults in choosing a method, and in looking into a run.
var (
	NotForMethod   = Code{"not-for-method", `this does not apply to the method "{method}"`}
	TooFewChains   = Code{"too-few-chains", `a ladder of {rungs} rungs needs at least as many chains, not {chains}`}
	NotWatched     = Code{"not-watched", `chain {chain} is not being watched`}
	NoMoveYet      = Code{"no-move-yet", `chain {chain} has not moved since its trail began; advance the run first`}
	RegionsOverlap = Code{"regions-overlap", `the two regions overlap; move them apart`}
)
