/** The exact distribution, and the views under Understand. */
export const understand = {
  "study.working": "Working it out…",
  "table.place": "Place",
  "table.exact": "Exact",
  "table.chains": "Chains",
  "table.elsewhere": "Elsewhere",

  "findings.none": "None of the usual faults limited this run.",
  "findings.notCooled":
    "This run did not cool, so whether its chains are stuck in the wrong wells was not judged.",
  "remedy.froze-early": "Cool more gently",
  "remedy.ended-hot": "Cool further",
  "remedy.step-too-large": "Mend the step",
  "remedy.step-too-small": "Mend the step",
  "remedy.wasted-heat": "Start cooler",
  "remedy.best-on-boundary": "Widen the bounds",
  "remedy.other": "Mend it",
  "minima.title": "Where the chains ended",

  "chart.title": "The run so far",
  "chart.energy": "Energy",
  "chart.value": "Value",
  "chart.mean": "mean",
  "chart.best": "best",
  "chart.violation": "Violation of the constraints",
  "chart.feasible": "Chains that are feasible",
  "departure.searchOnly":
    "These chains may break constraints as they search, so they do not sample p_T. Without an equality between real numbers, a constant schedule makes them sample it.",
  "chart.acceptance": "Moves accepted",
  "chart.span": "Over sweeps {from} to {to}",
  "tally.title": "Moves",
  "tally.steps": "Proposed",
  "tally.evaluations": "Evaluations",
  "tally.outside": "Rejected as out of bounds",
  "tally.undefined": "Rejected as undefined",
  "tally.share": "{count} ({share})",
  "tally.backend": "Computed by",
  "backend.simd": "SIMD kernel",
  "backend.portable": "Portable interpreter",

  "families.title": "Resampling",
  "families.size": "effective size",
  "families.surviving": "families",
  "families.mean": "Mean",
  "families.effective": "Effective families",
  "families.explain":
    "A family is the copies of one first chain. The standard errors come from the spread between families.",
  "families.tooFew": "Too few families survive to estimate an error. Use more chains, or cool more slowly.",
  "rungs.accepted": "Accepted",
  "rungs.swapped": "Swapped",
  "rungs.explain":
    "Measured from sweep {sweep} on. Swaps are with the rung below, and a low rate marks a gap in the ladder. The charts show the coldest rung.",

  "departure.title": "Are the chains keeping up?",
  "departure.chart": "Gap",
  "departure.distance": "measured",
  "departure.noise": "noise",
  "departure.left": "left equilibrium",
  "departure.agrees":
    "The chains match the exact distribution: the gap is {distance}, and noise allows {noise}.",
  "departure.unclear":
    "The gap of {distance} is a little over the {noise} that noise allows. Chance alone does that 1 time in 20.",
  "departure.differs":
    "The chains do not match the exact distribution: the gap is {distance}, and noise allows {noise}.",
  "departure.explain":
    "The gap is the largest difference between the share of the chains and the exact probability on one side of any value of a coordinate. Perfect samples stay within the noise 19 times in 20.",
  "departure.related":
    "Resampled chains are related, so their noise is greater than the level drawn, which is that of independent ones.",
  "wells.title": "Each well's share",
  "wells.bottom": "Bottom",

  "energy.title": "Against temperature",
  "energy.mean": "Mean energy F(T)",
  "energy.meanValue": "Mean value F(T)",
  "energy.heatCapacity": "Heat capacity",
  "energy.gaps": "The exact curve has gaps where it could not be trusted.",
  "energy.explain":
    "Cooling runs from right to left. The heat capacity is Var[f]/T², which is also the slope dF/dT. Near its peaks the chains have the most to rearrange.",

  "move.title": "One chain's latest move",
  "move.next": "Next move",
  "move.invite": "Follow a chain, then pause and step to see how each of its moves is decided.",
  "move.none": "Take a step to see this chain's next move.",
  "move.sweep": "Sweep {sweep}.",
  "move.inSweep": "Sweep {sweep}, move {move} of {moves}.",
  "move.pastEnd": "The run has ended. This is how the chain would go on at the last temperature.",
  "move.withinSweep": "The other chains and the gauges catch up at each sweep's last move.",
  "move.resampled": "Between sweeps, resampling may replace this chain with a copy of another.",
  "move.quantity": "Quantity",
  "move.from": "From x",
  "move.tried": "Tried x′",
  "move.rise": "Rise in energy",
  "move.fall": "Fall in value",
  "move.penalty": "Rise in the penalty on broken constraints",
  "move.hastings": "Hastings ratio r(x|x′) / r(x′|x)",
  "move.probability": "Chance of accepting, min(1, H·exp(−Δ/T))",
  "move.draw": "Random draw",
  "move.cloudCurve":
    "The pink ticks under the curve are other moves that it might have tried. The taller, the likelier to be accepted.",
  "move.cloudMap":
    "The small pink dots are other moves that it might have tried. The larger, the likelier to be accepted.",
  "verdict.accepted": "Accepted: the draw is within the chance",
  "verdict.rejected": "Rejected: the draw is above the chance",
  "verdict.outside": "Rejected: outside the bounds",
  "verdict.undefined": "Rejected: undefined there",

  "balance.title": "Flow between two regions",
  "balance.chart": "Moves a sweep",
  "balance.none": "Play the run to count its moves.",
  "balance.forward": "A → B, sweeps {from} to {to}",
  "balance.backward": "B → A, sweeps {from} to {to}",
  "balance.equal":
    "The flows are equal but for noise: they differ by {difference}, and noise allows {allowed}.",
  "balance.unequal":
    "The flows differ by {difference}, and noise allows only {allowed}: in these sweeps the chains were still shifting.",
  "balance.still": "No chain moved between them.",
  "balance.match": "Balanced on the right distribution?",
  "balance.region": "Region",
  "balance.useDrift": "Try a drifting proposal",
  "balance.uncorrected":
    "The flows even out in the end, but only once the chains have piled up in the direction of the drift. They are then in balance with the wrong distribution.",
  "regions.title": "The regions",
  "regions.pick": "Pick {name}",
  "regions.drag": "Now drag across the landscape.",
  "regions.low": "Least {coordinate} in {name}",
  "regions.high": "Greatest {coordinate} in {name}",
  "regions.bad": "Type a number that keeps the two ends in order.",

  "oneStep.title": "One step from equilibrium",
  "oneStep.start": "Starting at T′",
  "oneStep.across": "The step's temperature T",
  "oneStep.explain":
    "Take chains in equilibrium at T′, and give them one sweep at T ({kind}, with a step of {step}). G(T) is their exact mean afterwards. F(T) is where they would end after many. The two cross at T′.",

  "baselines.title": "Annealing against simpler methods",
  "baselines.chart": "Average chain's gap to the best seen",
  "baselines.watch": "Watch",
  "baselines.average": "Average chain",
  "baselines.best": "Best chain",
  "baselines.explain":
    "All four start from the same points and evaluate the formula equally often. Each chain is judged by the best that it has found.",
  "baselines.bowl": "Try a smooth bowl",
  "ising.magnetisation": "Magnetisation",
  "ising.critical": "critical T",
  "departure.discrete":
    "The gap compares the chains with the exact distribution. Perfect samples stay within the noise 19 times in 20.",
  "states.title": "The likeliest states",
  "states.state": "State",
  "transitions.title": "Transition matrix",
  "transitions.tooMany": "The matrix is drawn for up to 6 bits.",
  "transitions.weigh": "Weigh each row by its probability",
  "transitions.chances": "The chance in percent that one move leads from a row's state to a column's.",
  "transitions.flows":
    "Each entry is now the flow p(x)·q(x′|x), in percent. Detailed balance makes the matrix symmetric.",
} as const;
