// The problems that are timed. A formula is given both as typed and as hard-coded JavaScript.

function rastrigin(point) {
  const x = point[0];
  const y = point[1];
  return 20 + x * x + y * y - 10 * (Math.cos(2 * Math.PI * x) + Math.cos(2 * Math.PI * y));
}

function himmelblau(point) {
  const first = point[0] * point[0] + point[1] - 11;
  const second = point[0] + point[1] * point[1] - 7;
  return first * first + second * second;
}

function ackley(point) {
  let squares = 0;
  let cosines = 0;
  for (let k = 0; k < 10; k++) {
    squares += point[k] * point[k];
    cosines += Math.cos(2 * Math.PI * point[k]);
  }
  return 20 + Math.E - 20 * Math.exp(-0.2 * Math.sqrt(0.1 * squares)) - Math.exp(0.1 * cosines);
}

export const PROBLEMS = [
  {
    name: "Rastrigin 2-D",
    formula: "20 + x^2 + y^2 - 10(cos(2pi*x) + cos(2pi*y))",
    energy: rastrigin,
    dimension: 2,
    bound: 5.12,
    temperature: 1,
    scale: 0.1,
  },
  {
    name: "Himmelblau",
    formula: "(x^2 + y - 11)^2 + (x + y^2 - 7)^2",
    energy: himmelblau,
    dimension: 2,
    bound: 5,
    temperature: 3,
    scale: 0.35,
  },
  {
    name: "Ackley 10-D",
    formula: "20 + e - 20exp(-0.2sqrt(0.1sum(i=1..n, x[i]^2))) - exp(0.1sum(i=1..n, cos(2pi*x[i])))",
    energy: ackley,
    dimension: 10,
    bound: 32.768,
    temperature: 0.03,
    scale: 0.05,
  },
];

export function sceneOf({ formula, dimension, bound, temperature, scale }, chains, sweeps) {
  const problem = { kind: "formula", energy: formula, bounds: Array(dimension).fill([-bound, bound]) };
  return { ...atOneTemperature(problem, temperature, chains, sweeps), proposal: { kind: "gaussian", scale } };
}

/** Edges of weight 1, as each vertex's `ends` and as the `data` of a Gset file. */
export function randomGraph(size, edges) {
  let seed = 1;
  const below = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const links = Array.from({ length: size }, () => []);
  const lines = Array.from({ length: edges }, () => {
    const i = below(size);
    const j = (i + 1 + below(size - 1)) % size;
    links[i].push(j);
    links[j].push(i);
    return `${i + 1} ${j + 1} 1`;
  });
  const first = new Int32Array(size + 1);
  for (const [i, { length }] of links.entries()) first[i + 1] = first[i] + length;
  const data = [`${size} ${edges}`, ...lines].join("\n");
  return {
    size,
    first,
    ends: Int32Array.from(links.flat()),
    weights: new Float64Array(2 * edges).fill(1),
    data,
  };
}

export const atOneTemperature = (problem, temperature, chains, sweeps) => ({
  problem,
  chains,
  sweeps,
  schedule: { kind: "constant", temperature },
});
