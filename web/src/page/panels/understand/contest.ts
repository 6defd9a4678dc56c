// Annealing against its baselines: the same starts, and the same count of evaluations.
import type { Engine, FilledScene, Result } from "../../../bridge";

export const CONTESTANTS = ["anneal", "greedy", "gradient", "random"] as const;

export type Contestant = (typeof CONTESTANTS)[number];

export interface Outcome {
  method: Contestant;
  trace: Result["trace"];
  best: number;
  /** The median of each chain's own best. */
  typical: number;
}

/** The scene is filled in, so annealing spends nothing on a pilot. */
export async function compete(engine: Engine, scene: FilledScene, method: Contestant, signal?: AbortSignal) {
  const { problem, chains, sweeps, seed, start, schedule, proposal } = scene;
  const { trace, best, bests } = await engine.run(
    { problem, chains, sweeps, seed, start, schedule, proposal, method },
    { signal },
  );
  const typical = bests.toSorted()[bests.length >> 1] as number;
  return { method, trace, best: best.energy, typical } satisfies Outcome;
}
