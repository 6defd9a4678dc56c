// Problems whose least energy is known, written from their mathematical definitions, in the groups of
// docs/results.md. Nothing in the engine was adjusted to suit the last group.

const cube = (dimension, low, high = -low) => Array.from({ length: dimension }, () => [low, high]);
const known = (name, minimum, bounds, energy, options) => ({
  name,
  minimum,
  problem: { kind: "formula", energy, bounds, ...options },
});
const total = (values) => values.reduce((sum, x) => sum + x, 0);

/** Defines u[1..n] as `u(i)`: the coordinates, moved off centre and turned by the orthogonal DCT-IV matrix. */
function turned(n, energy) {
  const entry = (i, j) => Math.sqrt(2 / n) * Math.cos((Math.PI / n) * (i + 0.5) * (j + 0.5));
  const matrix = Array.from({ length: n * n }, (_, k) => entry(Math.floor(k / n), k % n));
  return `M = [${matrix.join(", ")}]\nu(i) = sum(j=1..n, M[(i - 1)*n + j]*(x[j] - sin(j)))\n${energy}`;
}

/**
 * A least-squares fit of `model`, a formula in s, to values of `truth`. Each time is listed twice, with
 * opposite errors, so the true curve is the best fit and the minimum is the sum of the squared errors.
 */
function fit(name, { model, truth, unknowns, log = [], rows, times: [first, last], noise }) {
  const pairs = rows / 2;
  const t = Array.from({ length: rows }, (_, i) => first + ((last - first) * (i % pairs)) / (pairs - 1));
  const errors = t.map((_, i) => (i < pairs ? noise : -noise) * Math.sin(1 + 7 * (i % pairs)));
  const v = t.map((s, i) => truth(s) + errors[i]);
  const list = (values) => `[${values.map((x) => Number(x.toPrecision(10))).join(", ")}]`;
  const names = Object.keys(unknowns);
  return known(
    name,
    total(errors.map((error) => error * error)),
    Object.values(unknowns),
    `t = ${list(t)}\nv = ${list(v)}\nmodel(s) = ${model}\nsum(i=1..len(t), (model(t[i]) - v[i])^2)`,
    { names, log: names.map((unknown) => log.includes(unknown)) },
  );
}

const RASTRIGIN = "sum(i=1..n, x[i]^2 + 10 - 10cos(2pi*x[i]))";
const ROSENBROCK = "sum(i=1..n-1, 100(x[i+1] - x[i]^2)^2 + (1 - x[i])^2)";
const GRIEWANK = "1 + sum(i=1..n, x[i]^2)/4000 - prod(i=1..n, cos(x[i]/sqrt(i)))";
const ACKLEY = "20 + e - 20exp(-sqrt(sum(i=1..n, x[i]^2)/n)/5) - exp(sum(i=1..n, cos(2pi*x[i]))/n)";
const SCHWEFEL = "sum(i=1..n, 418.9828872724 - x[i]*sin(sqrt(|x[i]|)))";

/** Atom 1 is at the origin, and the coordinates place the others. */
const lennardJones = (atoms) =>
  `pair(q) = 4(1/q^6 - 1/q^3)
sum(i=1..${atoms - 1}, pair(x[3i-2]^2 + x[3i-1]^2 + x[3i]^2)) +
sum(i=2..${atoms - 1}, sum(j=1..i-1, pair((x[3i-2] - x[3j-2])^2 + (x[3i-1] - x[3j-1])^2 + (x[3i] - x[3j])^2)))`;

const decay = {
  model: "a*exp(-b*s) + c",
  truth: (s) => 5 * Math.exp(-0.3 * s) + 1,
  unknowns: { a: [0, 100], b: [1e-3, 100], c: [-50, 50] },
  log: ["b"],
  times: [0, 10],
  noise: 0.05,
};

const plane = [
  known("Rastrigin", 0, cube(2, -5.12), RASTRIGIN),
  known("Rosenbrock", 0, cube(2, -30), ROSENBROCK),
  known("Griewank", 0, cube(2, -600), GRIEWANK),
  known("Ackley", 0, cube(2, -32.768), ACKLEY),
  known("Schwefel", 0, cube(2, -500), SCHWEFEL),
  known(
    "Bukin 6",
    0,
    [
      [-15, -5],
      [-3, 3],
    ],
    "100sqrt(|y - x^2/100|) + |x + 10|/100",
  ),
  known("Easom", -1, cube(2, -100), "-cos(x)*cos(y)*exp(-(x - pi)^2 - (y - pi)^2)"),
  known(
    "Eggholder",
    -959.6407,
    cube(2, -512),
    "u = y + 47\n(-u*sin(sqrt(|u + x/2|)) - x*sin(sqrt(|x - u|)))",
  ),
  known("Drop wave", -1, cube(2, -5.12), "r = hypot(x, y)\n(-1 - cos(12r))/(2 + r^2/2)"),
  known("Staircase", 0, cube(2, -100), "floor(|x - 31|) + floor(|y + 17|)"),
  known(
    "Stretched wells",
    0,
    [
      [0, 1],
      [0, 1e6],
    ],
    "u = 10x - 3\nw = y/1e5 - 7\nu^2 + w^2 + 9sin(2u)^2 + 9sin(2w)^2",
  ),
  fit("Line through years", {
    model: "a + b*s",
    truth: (s) => 0.4 * s - 780,
    unknowns: { a: [-5000, 5000], b: [-10, 10] },
    rows: 20,
    times: [2000, 2018],
    noise: 0.2,
  }),
];

const space = [
  known("Rastrigin 10", 0, cube(10, -5.12), RASTRIGIN),
  known("Rosenbrock 10", 0, cube(10, -5, 10), ROSENBROCK),
  known("Griewank 10", 0, cube(10, -600), GRIEWANK),
  known("Ackley 30", 0, cube(30, -32.768), ACKLEY),
  known("Schwefel 20", 0, cube(20, -500), SCHWEFEL),
  known("Turned ellipsoid 10", 0, cube(10, -5), turned(10, "sum(i=1..n, 10^(6(i - 1)/(n - 1))*u(i)^2)")),
  known(
    "Turned Rastrigin 5",
    0,
    cube(5, -5),
    turned(5, "g(w) = w^2 + 10 - 10cos(2pi*w)\nsum(i=1..n, g(u(i)))"),
  ),
  known("Turned steps 6", 0, cube(6, -20), turned(6, "sum(i=1..n, i*floor(|u(i)| + 0.5)^2)")),
  known("Needle 4", -1, cube(4, -10), "-exp(-sum(i=1..n, (x[i] - i)^2))"),
  known(
    "Penalised sphere 5",
    -Math.sqrt(5),
    cube(5, -2),
    "sum(i=1..n, x[i]) + 100max(0, sum(i=1..n, x[i]^2) - 1)",
  ),
  known("Lennard-Jones, 7 atoms", -16.505384, cube(18, -2), lennardJones(7)),
];

const fits = [
  fit("Decay, 40 rows", { ...decay, rows: 40 }),
  fit("Decay, 2,000 rows", { ...decay, rows: 2000 }),
  fit("Two decays, 2,000 rows", {
    model: "a*exp(-b*s) + c*exp(-d*s) + h",
    truth: (s) => 3 * Math.exp(-2 * s) + 2 * Math.exp(-0.4 * s) + 0.5,
    unknowns: { a: [0, 20], b: [0.01, 100], c: [0, 20], d: [0.01, 100], h: [-5, 5] },
    log: ["b", "d"],
    rows: 2000,
    times: [0, 10],
    noise: 0.02,
  }),
  fit("Sine, 200 rows", {
    model: "a*sin(w*s + p) + c",
    truth: (s) => 2 * Math.sin(7.3 * s + 1) + 0.5,
    unknowns: { a: [0, 10], w: [0.1, 20], p: [-3.2, 3.2], c: [-10, 10] },
    rows: 200,
    times: [0, 10],
    noise: 0.2,
  }),
  fit("Quartic, 60 rows", {
    model: "a + s*(b + s*(c + s*(d + s*h)))",
    truth: (s) => 3 + s * (-2 + s * (0.5 + s * (0.1 - 0.01 * s))),
    unknowns: { a: [-100, 100], b: [-100, 100], c: [-100, 100], d: [-100, 100], h: [-100, 100] },
    rows: 60,
    times: [5, 15],
    noise: 0.1,
  }),
];

const heldBack = [
  known(
    "Lévi 13",
    0,
    cube(2, -10),
    "sin(3pi*x)^2 + (x - 1)^2*(1 + sin(3pi*y)^2) + (y - 1)^2*(1 + sin(2pi*y)^2)",
  ),
  known("Shubert", -186.7309, cube(2, -10), "g(u) = sum(i=1..5, i*cos((i + 1)*u + i))\ng(x)*g(y)"),
  known("Hölder table", -19.2085, cube(2, -10), "-abs(sin(x)*cos(y)*exp(abs(1 - hypot(x, y)/pi)))"),
  known("Helical valley 3", 0, cube(3, -10), "100((z - 5atan2(y, x)/pi)^2 + (hypot(x, y) - 1)^2) + z^2"),
  known(
    "Colville 4",
    0,
    cube(4, -10),
    `100(x1^2 - x2)^2 + (x1 - 1)^2 + (x3 - 1)^2 + 90(x3^2 - x4)^2 +
10.1((x2 - 1)^2 + (x4 - 1)^2) + 19.8(x2 - 1)*(x4 - 1)`,
  ),
  known("Michalewicz 10", -9.66015, cube(10, 0, Math.PI), "-sum(i=1..n, sin(x[i])*sin(i*x[i]^2/pi)^20)"),
  known("Trid 10", -210, cube(10, -100), "sum(i=1..n, (x[i] - 1)^2) - sum(i=2..n, x[i]*x[i-1])"),
  known("Dixon-Price 10", 0, cube(10, -10), "(x1 - 1)^2 + sum(i=2..n, i*(2x[i]^2 - x[i-1])^2)"),
  known("Salomon 10", 0, cube(10, -100), "r = sqrt(sum(i=1..n, x[i]^2))\n1 - cos(2pi*r) + r/10"),
  known("Turned cigar 10", 0, cube(10, -5), turned(10, "u(1)^2 + 1e6*sum(i=2..n, u(i)^2)")),
  known(
    "Turned Rastrigin 10",
    0,
    cube(10, -5),
    turned(10, "g(w) = w^2 + 10 - 10cos(2pi*w)\nsum(i=1..n, g(u(i)))"),
  ),
  known("Zakharov 20", 0, cube(20, -5, 10), "w = sum(i=1..n, i*x[i]/2)\nsum(i=1..n, x[i]^2) + w^2 + w^4"),
  known("Rosenbrock 30", 0, cube(30, -5, 10), ROSENBROCK),
  known("Styblinski-Tang 30", -39.1661657 * 30, cube(30, -5), "sum(i=1..n, x[i]^4 - 16x[i]^2 + 5x[i])/2"),
  known("Box of least area 3", 24, cube(3, 0.1, 10), "if(x*y*z >= 8, 2(x*y + y*z + z*x), 1e4)"),
  fit("Peak, 2,000 rows", {
    model: "a*exp(-((s - m)/w)^2) + c",
    truth: (s) => 4 * Math.exp(-(((s - 63) / 2.5) ** 2)) + 1,
    unknowns: { a: [0, 50], m: [0, 100], w: [0.1, 100], c: [-10, 10] },
    log: ["w"],
    rows: 2000,
    times: [0, 100],
    noise: 0.1,
  }),
  fit("Logistic, 100 rows", {
    model: "c + a/(1 + exp(-k*(s - m)))",
    truth: (s) => 20 + 900 / (1 + Math.exp(-0.15 * (s - 1985))),
    unknowns: { a: [1, 1e5], k: [1e-3, 10], m: [1900, 2100], c: [-500, 500] },
    log: ["a", "k"],
    rows: 100,
    times: [1950, 2000],
    noise: 5,
  }),
];

export const GROUPS = { plane, space, fits, heldBack };
