// The yardstick for models: swaps in a quadratic assignment, by a loop that knows their O(n) difference.

const generator = Int32Array.of(0x2545f491);

/** Marsaglia's xorshift32: weaker and cheaper than the engine's generator, which favours this side. */
function nextBits() {
  let bits = generator[0];
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  generator[0] = bits;
  return bits >>> 0;
}

const below = (count) => ((nextBits() >>> 16) * count) >>> 16;

/** Whole numbers from 1 to 20, row by row, with 0 on the diagonal. It is not symmetric. */
export function randomMatrix(n) {
  return Float64Array.from({ length: n * n }, (_, at) => (at % (n + 1) === 0 ? 0 : 1 + below(20)));
}

const transposed = (matrix, n) => matrix.map((_, at) => matrix[(at % n) * n + Math.floor(at / n)]);

function shuffled(n) {
  const places = Int32Array.from({ length: n }, (_, i) => i);
  for (let i = n - 1; i > 0; i--) swap(places, i, below(i + 1));
  return places;
}

function swap(places, i, j) {
  const kept = places[i];
  places[i] = places[j];
  places[j] = kept;
}

/** The change in Σ flow[i, j]·far[places[i], places[j]] if items i and j change places. It reads only along rows. */
function riseOfSwap({ n, flow, far, flowIn, farIn }, places, i, j) {
  const rowI = i * n;
  const rowJ = j * n;
  const rowU = places[i] * n;
  const rowV = places[j] * n;
  let rise = 0;
  for (let k = 0; k < n; k++) {
    const w = places[k];
    rise +=
      (flow[rowI + k] - flow[rowJ + k]) * (far[rowV + w] - far[rowU + w]) +
      (flowIn[rowI + k] - flowIn[rowJ + k]) * (farIn[rowV + w] - farIn[rowU + w]);
  }
  // The loop has no branch, so it miscounts the terms between i and j themselves by this much.
  return rise + (flow[rowI + j] + flow[rowJ + i]) * (far[rowU + places[j]] + far[rowV + places[i]]);
}

/** Returns the share of its proposals that were accepted. It keeps no statistics and no best. */
export function sample({ n, flow, far }, temperature, chains, stepsOfEach) {
  const tables = { n, flow, far, flowIn: transposed(flow, n), farIn: transposed(far, n) };
  let accepted = 0;
  for (let chain = 0; chain < chains; chain++) {
    const places = shuffled(n);
    for (let step = 0; step < stepsOfEach; step++) {
      const i = below(n);
      const j = (i + 1 + below(n - 1)) % n;
      const rise = riseOfSwap(tables, places, i, j);
      if (rise > 0 && rise > -temperature * Math.log(nextBits() * 2 ** -32)) continue;
      swap(places, i, j);
      accepted++;
    }
  }
  return accepted / (chains * stepsOfEach);
}
