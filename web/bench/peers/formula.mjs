// The yardstick: the same Metropolis sweeps in careful JavaScript, keeping no statistics and no best.
// Import it once for each energy, so that the compiler sees one function and inlines it.

const generator = Int32Array.of(0x2545f491);

/** Marsaglia's xorshift32: weaker and cheaper than the engine's generator, which favours this side. */
function nextBits() {
  let bits = generator[0];
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  generator[0] = bits;
  return bits;
}

const uniform = () => nextBits() * 2 ** -32 + 0.5;

// The ziggurat of Marsaglia and Tsang: 128 layers of equal area under the bell curve.
const LAYERS = 128;
const TAIL = 3.442619855899;
const AREA = 9.91256303526217e-3;
const bell = (x) => Math.exp(-0.5 * x * x);
const edges = new Float64Array(LAYERS + 1);
edges.set([AREA / bell(TAIL), TAIL]);
for (let i = 2; i < LAYERS; i++)
  edges[i] = Math.sqrt(-2 * Math.log(AREA / edges[i - 1] + bell(edges[i - 1])));
const heights = edges.map(bell);

function fillGaussians(noise) {
  for (let i = 0; i < noise.length; i++) {
    const bits = nextBits();
    const layer = bits & (LAYERS - 1);
    const x = bits * 2 ** -31 * edges[layer];
    noise[i] = x;
    if (Math.abs(x) >= edges[layer + 1] && !settleAtEdge(noise, i, layer)) i--;
  }
}

/** Decides a draw outside its layer's core, and reports whether it stands. */
function settleAtEdge(noise, i, layer) {
  if (layer > 0) return heights[layer] + uniform() * (heights[layer + 1] - heights[layer]) < bell(noise[i]);
  for (;;) {
    const beyond = -Math.log(uniform()) / TAIL;
    if (beyond * beyond < -2 * Math.log(uniform())) {
      noise[i] = Math.sign(noise[i]) * (TAIL + beyond);
      return true;
    }
  }
}

/** Bounds on either side of the exponential settle most tests without computing it. */
function accepts(rise) {
  if (rise <= 0) return true;
  const u = uniform();
  return u < 1 - rise || (u * (1 + rise + 0.5 * rise * rise) < 1 && u < Math.exp(-rise));
}

function sweep({ energy, dimension, bound, temperature, scale }, states, energies, noise, tried) {
  const coldness = 1 / temperature;
  let accepted = 0;
  for (let chain = 0; chain < energies.length; chain++) {
    const first = chain * dimension;
    let inside = true;
    for (let k = 0; k < dimension; k++) {
      tried[k] = states[first + k] + scale * noise[first + k];
      if (Math.abs(tried[k]) > bound) inside = false;
    }
    if (!inside) continue;
    const triedEnergy = energy(tried);
    if (!accepts((triedEnergy - energies[chain]) * coldness)) continue;
    for (let k = 0; k < dimension; k++) states[first + k] = tried[k];
    energies[chain] = triedEnergy;
    accepted++;
  }
  return accepted;
}

/** Returns the share of proposals accepted. */
export function anneal(problem, chains, sweeps) {
  const { energy, dimension, bound } = problem;
  const states = new Float64Array(chains * dimension).map(() => (2 * uniform() - 1) * bound);
  const energies = new Float64Array(chains).map((_, chain) => energy(states.subarray(chain * dimension)));
  const noise = new Float64Array(states.length);
  const tried = new Float64Array(dimension);
  let accepted = 0;
  for (let done = 0; done < sweeps; done++) {
    fillGaussians(noise);
    accepted += sweep(problem, states, energies, noise, tried);
  }
  return accepted / (chains * sweeps);
}
