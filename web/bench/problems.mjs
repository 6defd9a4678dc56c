// Each problem as a typed formula and as hard-coded JavaScript.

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
  return {
    problem: { kind: "formula", energy: formula, bounds: Array(dimension).fill([-bound, bound]) },
    chains,
    sweeps,
    schedule: { kind: "constant", temperature },
    proposal: { kind: "gaussian", scale },
  };
}
