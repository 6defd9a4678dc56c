/** Races, and the search for settings. */
export const race = {
  "race.title": "Race",
  "race.explain": "Each entrant makes many runs of equal evaluations. Calibration and gradients count.",
  "race.entrant": "Entrant {letter}",
  "race.withSchedule": "Schedule: {schedule}",
  "race.withProposal": "Moves: {proposal}",
  "race.withEachProposal": "Moves: {proposal}, by coordinate",
  "race.withChains": "Chains: {chains}",
  "race.remove": "Remove {letter}",
  "race.addPresent": "Add present settings",
  "race.addAutomatic": "Add automatic",
  "race.evaluations": "Evaluations a run",
  "race.runs": "Runs each",
  "race.minimum": "True minimum",
  "race.maximum": "True maximum",
  "race.unknown": "unknown",
  "race.tolerance": "Tolerance",
  "race.start": "Start the race",
  "race.progress": "Runs done",
  "race.overtaken": "It was stopped before the end, because the scene or the terms changed.",
  "race.earlier": "The settings or the terms have changed since these results.",

  "race.verdict.lower": "{one} ends with better values than {other}.",
  "race.verdict.nearer": "{one} meets the constraints more often than {other}, or comes nearer to it.",
  "race.verdict.sooner": "{one} reaches the target sooner than {other}.",
  "race.verdict.noise": "In how often and how soon their runs succeed, {one} and {other} are within noise.",
  "race.target": "Target",
  "race.target.feasible": "A feasible state",
  "race.target.seen": "Target (best seen)",
  "race.target.given": "Target (given)",
  "race.beaten": "A run reached {value}, so the target you gave is not the true optimum.",
  "race.neverFeasible":
    "No run met every constraint. More evaluations may help, or the constraints may conflict.",
  "race.infeasible": "infeasible",
  "race.constraints.explain":
    "Only feasible states count. A run that finds none ranks below every run that does, and by how near it came.",
  "race.chart.successes": "Runs that have succeeded",
  "race.chart": "Gap from best to target",
  "race.chart.explain":
    "Lines are medians, and bands hold the middle half of the runs. Below the level grey line is a success. Gaps under a thousandth of it lie on the floor.",
  "race.chart.explainExact":
    "Lines are medians, and bands hold the middle half of the runs. The floor is a gap of 0.",
  "race.column.entrant": "Entrant",
  "race.column.perRun": "Success per run",
  "race.column.perChain": "Success per chain",
  "race.column.needed": "Evaluations for 99%",
  "race.column.feasible": "Feasible runs",
  "race.column.median": "Median run",
  "race.column.best": "Best run",
  "race.column.pilot": "Calibration",
  "race.intervals":
    "Small figures are 95% confidence intervals. Verdicts compare whole runs, and all successes count as equally good.",
  "race.none": "unknown",
  "race.none.explain": "Where no run succeeded, only a lower bound on the evaluations is known.",
  "race.all.explain":
    "Where every run succeeded, the estimate is the budget of one run. Fewer evaluations or a smaller tolerance would tell more.",
  "race.csv": "Download the runs (CSV)",

  "search.title": "Tune for this budget",
  "search.explain":
    "Tries up to 24 settings on the terms above, then races the winner (B) against the present ones (A) on fresh seeds.",
  "search.start": "Search for settings",
  "search.verdict.lower": "The gain is real: on fresh seeds, B ends with better values.",
  "search.verdict.nearer":
    "The gain is real: on fresh seeds, B meets the constraints more often, or comes nearer to it.",
  "search.verdict.sooner":
    "The gain is in speed: on fresh seeds, B ends no worse and reaches the target sooner.",
  "search.verdict.noise": "On fresh seeds, any gain of B is within noise.",
  "search.verdict.worse": "Keep the present settings: on fresh seeds, they beat the best that was found.",
  "search.adopt": "Adopt B, with {sweeps} sweeps",
  "search.adopted": "B is adopted. Below, A is what it replaced.",
} as const;
