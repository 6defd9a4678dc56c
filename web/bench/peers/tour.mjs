// The yardstick for tours: the sweeps of the move `two-opt` in tuned JavaScript.

const CITIES = 1000;
const SWEEPS = 10_000;
const [HOT, COLD] = [0.03, 0.002];

export const SETTINGS = { cities: CITIES, sweeps: SWEEPS, from: HOT, to: COLD };

/** Marsaglia's xorshift32: weaker and cheaper than the engine's generator, which favours this side. */
function shift(bits) {
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  return bits ^ (bits << 5);
}

export function scatter() {
  let bits = 1;
  return Float64Array.from({ length: 2 * CITIES }, () => {
    bits = shift(bits);
    return (bits >>> 0) * 2 ** -32;
  });
}

function distance(points, a, b) {
  const x = points[2 * a] - points[2 * b];
  const y = points[2 * a + 1] - points[2 * b + 1];
  return Math.sqrt(x * x + y * y);
}

function reverseRound(ring, first, size) {
  for (let low = first, high = first + size - 1; low < high; low++, high--) {
    const i = low < CITIES ? low : low - CITIES;
    const j = high < CITIES ? high : high - CITIES;
    const kept = ring[i];
    ring[i] = ring[j];
    ring[j] = kept;
  }
}

/** As the engine does, it keeps each edge's length, and rules most proposals out by one squared distance. */
function sweep(chain, points, temperature) {
  const { order, edges } = chain;
  let bits = chain.bits;
  for (let proposal = 0; proposal < CITIES; proposal++) {
    bits = shift(bits);
    const a = ((bits & 0xffff) * CITIES) >>> 16;
    const size = 2 + (((bits >>> 16) * ((CITIES >> 1) - 1)) >>> 16);
    const c = a + size < CITIES ? a + size : a + size - CITIES;
    bits = shift(bits);
    const dropped = edges[a] + edges[c];
    const mostAllowed = temperature * 0.7 * (Math.clz32(bits) + 1);
    const x = points[2 * order[a]] - points[2 * order[c]];
    const y = points[2 * order[a] + 1] - points[2 * order[c] + 1];
    const reach = dropped + mostAllowed;
    if (x * x + y * y > reach * reach) continue;
    const b = a + 1 < CITIES ? a + 1 : 0;
    const ac = Math.sqrt(x * x + y * y);
    const bd = distance(points, order[b], order[c + 1 < CITIES ? c + 1 : 0]);
    const rise = ac + bd - dropped;
    if (rise > mostAllowed || (rise > 0 && rise > -temperature * Math.log((bits >>> 0) * 2 ** -32))) continue;
    reverseRound(order, b, size);
    reverseRound(edges, b, size - 1);
    edges[a] = ac;
    edges[c] = bd;
    chain.accepted++;
  }
  chain.bits = bits;
}

/** Returns the share of its proposals that were accepted. It keeps no statistics and no best. */
export function anneal(points) {
  const order = Uint16Array.from({ length: CITIES }, (_, city) => city);
  const edges = Float64Array.from(order, (city) => distance(points, city, (city + 1) % CITIES));
  const chain = { order, edges, bits: 0x2545f491, accepted: 0 };
  for (let done = 0; done < SWEEPS; done++) sweep(chain, points, HOT * (COLD / HOT) ** (done / (SWEEPS - 1)));
  return chain.accepted / (CITIES * SWEEPS);
}
