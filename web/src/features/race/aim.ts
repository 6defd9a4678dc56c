import type { Run } from "../../model/player";

/** What a problem asks of a run, which decides how a race on it is shown. */
export interface Aim {
  /** The factor, 1 or -1, that turns an energy into the value of the user's objective. */
  sign: number;
  hasConstraints: boolean;
  /** There are constraints and no objective, so any feasible state is an answer. */
  isPuzzle: boolean;
}

export function aimOf({ description: { sign, model } }: Run): Aim {
  const hasConstraints = (model?.constraints.length ?? 0) > 0;
  return { sign, hasConstraints, isPuzzle: hasConstraints && !model?.hasObjective };
}
