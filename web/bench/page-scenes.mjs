// The scenes that the page is measured on.
import { PROBLEMS, sceneOf } from "./problems.mjs";

/** The first picture's landscape and schedule, with the exact distribution and the run's charts on show. */
export function rastrigin(chains, sweeps, speed) {
  return {
    ...sceneOf(PROBLEMS[0], chains, sweeps),
    schedule: { kind: "geometric", from: 25, to: 0.1 },
    proposal: { kind: "gaussian", scale: 0.45 },
    view: { speed, panel: "understand", topic: "run" },
  };
}

/** Whole numbers below a limit, from a Lehmer generator. */
function wholesBelow(limit) {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

function scatteredCities(count) {
  const place = wholesBelow(1_000_000);
  const rows = Array.from({ length: count }, () => `${place()},${place()}`);
  return { kind: "tsp", data: ["x,y", ...rows].join("\n") };
}

/** Each vertex is joined to five later ones around a ring, one from each fifth of its first half. */
function sparseGraph(vertices) {
  const stretch = vertices / 10;
  const jitter = wholesBelow(stretch - 1);
  const edges = Array.from({ length: 5 * vertices }, (_, edge) => {
    const from = Math.floor(edge / 5);
    const to = (from + 1 + (edge % 5) * stretch + jitter()) % vertices;
    return `${from + 1} ${to + 1} 1`;
  });
  return { kind: "maxcut", data: [`${vertices} ${edges.length}`, ...edges].join("\n") };
}

/** 1,000 squares whose colours change, and 1,000 discs that move. */
const SHAPES = `unknown c[1..25, 1..40] in 1..4
minimize sum(i=1..24, j=1..39, (c[i, j] != c[i + 1, j]) + (c[i, j] != c[i, j + 1]))
draw rect(j, i, 1, 1, c[i, j]) for i=1..25, j=1..40
draw circle(j + c[i, j]/5, i + 0.5, 0.2, "black") for i=1..25, j=1..40`;

const { view } = rastrigin(1, 1, "normal");

/** Each plays for 12 seconds or longer. */
export const LARGE_SCENES = [
  ["10,000 chains", rastrigin(10_000, 4001, "normal")],
  ["A lattice of 512 × 512", { problem: { kind: "ising", size: 512 }, sweeps: 1000, view }],
  ["A tour of 10,000 cities", { problem: scatteredCities(10_000), sweeps: 2000, view }],
  ["Max-Cut of 10,000 vertices and 50,000 edges", { problem: sparseGraph(10_000), sweeps: 3000, view }],
  [
    "A drawing of 2,000 shapes",
    { problem: { kind: "formula", energy: SHAPES }, chains: 8, sweeps: 1500, view },
  ],
];
