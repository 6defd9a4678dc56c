// Each entry of the trace summarises a range of sweeps. These functions label that range.
import type { Trace } from "../../bridge";
import { formatCount } from "../../text/numbers";
import type { Words } from "../../text/words";

/** The first sweep of an entry's span, counted from 1. */
export function firstSweepOf(trace: Trace, entry: number): number {
  return (trace.sweep[entry - 1] ?? 0) + 1;
}

/** Names the span that ends at a sweep. Undefined if that is the sweep alone, or if no span ends there. */
export function nameOfSpan(trace: Trace, last: number, { say }: Words): string | undefined {
  const entry = trace.sweep.indexOf(last);
  const first = firstSweepOf(trace, entry);
  if (entry < 0 || first === last) return undefined;
  return say("chart.span", { from: formatCount(first), to: formatCount(last) });
}

/** The best energies, with NaN until a feasible state has been found. */
export function feasibleBests({ best, bestViolation }: Trace): number[] {
  return best.map((energy, entry) => (bestViolation?.[entry] ? Number.NaN : energy));
}
