// What a picture's label says: whose state it is, and how good.

import type { ModelDescription, Result } from "../../../bridge";
import { formatCount, formatNumber, formatValue } from "../../../text/numbers";
import type { Words } from "../../../text/words";
import { BEST } from "./state-picture";

export interface Label {
  name: string;
  /** The objective in the user's sign, or how far the state is from feasible. */
  standing: string;
  isFeasible: boolean;
}

export const hasEnded = ({ sweep, scene }: Result): boolean => sweep >= scene.sweeps;

/** The trace has no entry before the first sweep, and may be some sweeps behind. It is 0 if nothing is known. */
function leastViolation({ trace, violations = new Float64Array() }: Result): number {
  const least = violations.reduce(
    (one, other) => Math.min(one, other),
    trace.bestViolation?.at(-1) ?? Infinity,
  );
  return least < Infinity ? least : 0;
}

export function labelOf(
  { hasObjective }: ModelDescription,
  result: Result,
  chain: number,
  { say }: Words,
): Label {
  const { best, violations, energies, sign } = result;
  const isBest = chain === BEST;
  const name = isBest
    ? say(hasEnded(result) ? "drawing.best" : "drawing.bestSoFar")
    : say("drawing.chain", { chain: formatCount(chain + 1) });
  const violation = isBest ? leastViolation(result) : (violations?.[chain] ?? 0);
  const isFeasible = isBest ? best.feasible : violation === 0;

  if (isFeasible) {
    const energy = isBest ? best.energy : (energies[chain] as number);
    return {
      name,
      isFeasible,
      standing: hasObjective ? formatValue(sign * energy) : say("drawing.feasible"),
    };
  }
  const amount = formatNumber(violation, 3);
  return {
    name,
    isFeasible,
    standing: violation > 0 ? say("drawing.violation", { amount }) : say("drawing.infeasible"),
  };
}
