import type { Description } from "../../bridge";

/** A state in the file's own values, which for a spin model are -1 and 1. */
export const ownValues = (state: ArrayLike<number>, { spins }: Description): number[] =>
  Array.from(state, (bit) => (spins ? 2 * bit - 1 : bit));
