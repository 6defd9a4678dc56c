// Small seeded scenes for the chief pictures. They share nothing with the presets, so that those may change freely.

const geometric = (from, to) => ({ kind: "geometric", from, to });
const square = (half) => [
  [-half, half],
  [-half, half],
];
const walk = (scale) => ({ kind: "gaussian", scale, adapt: false });

const WELLS = {
  problem: { kind: "formula", energy: "(x^2 - 1)^2 + 0.3*x", bounds: [[-1.7, 1.7]] },
  chains: 60,
  sweeps: 200,
  schedule: geometric(1.5, 0.02),
  proposal: walk(0.45),
};

const HIMMELBLAU = {
  problem: { kind: "formula", energy: "(x^2 + y - 11)^2 + (x + y^2 - 7)^2", bounds: square(5) },
  chains: 60,
  sweeps: 200,
  schedule: geometric(300, 1),
  proposal: walk(0.6),
};

const DRAWN = `unknown q in permutation(6)
subject to abs(q[i] - q[j]) != j - i for i=1..6, j=i+1..6
draw rect(i - 0.5, j - 0.5, 1, 1) for i=1..6, j=1..6 if mod(i + j, 2) == 0
draw line(i, q[i], i + 1, q[i + 1]) for i=1..5
draw circle(i, q[i], 0.35) for i=1..6
draw text(i, q[i], q[i]) for i=1..6`;

const rows = (count, row) => Array.from({ length: count }, (_, at) => row(at)).join("\n");
const DECAY = "t,y\n0,6.1\n1,3.4\n2,2.3\n3,1.5\n4,1.4\n5,1.1\n6,1.2\n7,0.9";
const CITIES = `name,x,y\n${rows(12, (at) => `${"ABCDEFGHIJKL"[at]},${(at * at * 7) % 31},${(at * 11) % 19}`)}`;
const EDGES = `10 20\n${rows(20, (at) => `${(at % 10) + 1} ${((at + (at < 10 ? 1 : 3)) % 10) + 1} 1`)}`;

const discrete = (problem, from, to) => ({ problem, chains: 2, sweeps: 100, schedule: geometric(from, to) });

/** Each is stored as NAME.svg. `view.pauseAt` is the sweep that is drawn. */
export const PICTURES = {
  curve: { scene: { ...WELLS, view: { pauseAt: 30 } } },
  "curve-path": { scene: { ...WELLS, view: { pauseAt: 160, path: true } }, theme: "dark" },
  map: { scene: { ...HIMMELBLAU, view: { pauseAt: 70, follow: 7 } } },
  "map-path": {
    scene: { ...HIMMELBLAU, method: "population", view: { pauseAt: 200, path: true, exact: false } },
    theme: "dark",
  },
  constrained: {
    scene: {
      ...HIMMELBLAU,
      problem: { kind: "formula", energy: "minimize x + y\nsubject to x^2 + y^2 <= 2", bounds: square(2) },
      schedule: geometric(2, 0.05),
      proposal: walk(0.25),
      view: { pauseAt: 100, exact: false },
    },
  },
  drawing: { scene: { ...discrete({ kind: "formula", energy: DRAWN }, 1, 0.05), view: { pauseAt: 100 } } },
  fit: {
    scene: {
      problem: { kind: "fit", data: DECAY, model: "y = a*exp(-b*t) + c" },
      chains: 8,
      sweeps: 100,
      view: { pauseAt: 100 },
    },
  },
  tour: { scene: { ...discrete({ kind: "tsp", data: CITIES }, 20, 1), view: { pauseAt: 40 } } },
  lattice: { scene: { ...discrete({ kind: "ising", size: 16 }, 3.5, 1.5), view: { pauseAt: 40 } } },
  cut: {
    scene: { ...discrete({ kind: "maxcut", data: EDGES }, 3, 0.2), view: { pauseAt: 100 } },
    theme: "dark",
  },
};
