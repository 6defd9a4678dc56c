/** The key to a chain's whole path, which is fetched with its code. */
export const pathKey = {
  "path.everyMove": "Every move of chain {chain}.",
  "path.eachSweep": "Chain {chain}, thinned to one point for each sweep of {moves} moves.",
  "path.thinned": "Chain {chain}, thinned to one point in {stride} sweeps.",
  "path.since": "It is shown from sweep {sweep}.",
  "path.jumps": "It breaks where resampling replaced the chain.",
  "path.sweep": "Sweep",
} as const;
