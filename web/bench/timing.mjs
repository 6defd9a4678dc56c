// How every ratio is taken. Runs in the browser or in Node.

export const mean = (values) => values.reduce((sum, x) => sum + x) / values.length;

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

export const times = (ratio) => `${ratio.toFixed(2)}×`;

export async function milliseconds(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** How many times longer `first` takes than `second`, over alternating rounds. One more first warms both up. */
export async function timeRatio(first, second, rounds = 9) {
  const ratios = [];
  for (let round = 0; round <= rounds; round++) {
    ratios.push((await milliseconds(first)) / (await milliseconds(second)));
  }
  return median(ratios.slice(1));
}

/** Stops the bench unless a statistic agrees between the engine and its yardstick. */
export function requireSameWork(name, ours, theirs, tolerance = 0.05) {
  if (!(Math.abs(ours / theirs - 1) <= tolerance)) {
    throw new Error(`${name}: the two sides do not do the same work, with ${ours} against ${theirs}`);
  }
}
