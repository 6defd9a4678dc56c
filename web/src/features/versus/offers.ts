import type { Method, Versus } from "../../bridge";
import { METHODS } from "../../bridge/capabilities";
import type { Run } from "../../model/player";

export type OfferId = "faster" | "slower" | "anneal" | "gradient" | "greedy" | "tempering" | "seed";

/** How many times faster or slower the other run cools. */
const FACTOR = 10;

/** The usual comparisons, of those that apply to a run. */
export function offersFor({ live, description }: Run, maxSweeps: number): [OfferId, Versus][] {
  const { method, sweeps, chains, seed, schedule } = live.scene;
  const cools = METHODS[method].followsSchedule && (live.curve[0] ?? 0) > (live.curve.at(-1) ?? 0);
  const fewer = Math.round(sweeps / FACTOR);
  const switchTo = (other: Method & OfferId): [OfferId, Versus] | false =>
    other !== method && description.capabilities.methods.includes(other) && [other, { method: other }];
  const offers: ([OfferId, Versus] | false)[] = [
    cools && fewer > (schedule.hold ?? 1) && ["faster", { sweeps: fewer }],
    cools && sweeps * FACTOR <= maxSweeps && ["slower", { sweeps: sweeps * FACTOR }],
    switchTo("anneal"),
    switchTo("gradient"),
    switchTo("greedy"),
    cools && chains > 1 && switchTo("tempering"),
    ["seed", { seed: (seed + 1) % 2 ** 53 }],
  ];
  return offers.filter((offer) => offer !== false);
}
