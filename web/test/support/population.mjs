// Claims about where chains are.
import assert from "node:assert/strict";

/** The share of chains whose coordinates pass a test. */
export function share({ states, energies }, isThere) {
  const dimension = states.length / energies.length;
  const there = energies.filter((_, chain) =>
    isThere(...states.subarray(chain * dimension, (chain + 1) * dimension)),
  );
  return there.length / energies.length;
}

export function within(low, value, high) {
  assert.ok(low <= value && value <= high, `${value} is not between ${low} and ${high}`);
}
