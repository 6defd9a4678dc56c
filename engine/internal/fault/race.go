package fault

// Faults in the description of a race.
var (
	BudgetTooSmall = Code{"budget-too-small", `calibration, the starts and one sweep of {chains} chains take {need} evaluations; allow more, or use fewer chains`}
	RaceTooCostly  = Code{"race-too-costly", `all the runs take {need} operations and the limit is {limit}; use fewer runs or evaluations`}
)
