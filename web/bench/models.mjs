// Typed models: their speed against JavaScript, how a move's cost grows, and the time to open a large one. Runs in the browser.
import { randomMatrix, sample } from "./peers/assignment.mjs";
import { atOneTemperature, randomGraph } from "./problems.mjs";
import { mean, median, milliseconds, requireSameWork, timeRatio, times } from "./timing.mjs";

const CHAINS = 32;
const ROUNDS = 5;

const model = (...lines) => ({ kind: "formula", energy: lines.join("\n") });

function matrixText(matrix, n) {
  const row = (_, i) => `[${matrix.subarray(i * n, (i + 1) * n).join(", ")}]`;
  return `[${Array.from({ length: n }, row).join(", ")}]`;
}

/** The engine's time includes reading and compiling the model. */
async function againstJavaScript(engine, n, sweeps) {
  const name = `Assignment of ${n}, typed`;
  const tables = { n, flow: randomMatrix(n), far: randomMatrix(n) };
  const problem = model(
    `flow = ${matrixText(tables.flow, n)}`,
    `far = ${matrixText(tables.far, n)}`,
    `unknown p in permutation(${n})`,
    `minimize sum(i=1..${n}, j=1..${n}, flow[i, j]*far[p[i], p[j]])`,
  );
  // The rise of a random swap grows as √n.
  const temperature = 25 * Math.sqrt(n);
  const scene = { ...atOneTemperature(problem, temperature, CHAINS, sweeps), proposal: "swap" };
  const { steps, trace } = await engine.run(scene);
  const peer = () => sample(tables, temperature, CHAINS, steps / CHAINS);
  requireSameWork(name, mean(trace.acceptance), peer(), 0.1);
  return [`${name}, against JavaScript`, times(await timeRatio(peer, () => engine.run(scene), ROUNDS))];
}

/** Counts the edges of a random graph whose ends have the same colour. A vertex has ten on average, at any size. */
function colouring(vertices) {
  const [, ...lines] = randomGraph(vertices, 5 * vertices).data.split("\n");
  const ends = (column) => lines.map((line) => line.split(" ")[column]).join(", ");
  return model(
    `u = [${ends(0)}]`,
    `v = [${ends(1)}]`,
    `unknown c[1..${vertices}] in 1..4`,
    "minimize sum(k=1..len(u), c[u[k]] == c[v[k]])",
  );
}

/** Both runs are open before the clock starts, and each round takes them further. */
async function costOfAMove(engine) {
  const [small, large, sweepsOfRound] = [200, 2000, 200];
  const open = (vertices) =>
    engine.start({
      ...atOneTemperature(colouring(vertices), 0.5, CHAINS, sweepsOfRound * (ROUNDS + 1)),
      proposal: "single",
    });
  const runs = [await open(large), await open(small)];
  const steps = [];
  const [ofLarge, ofSmall] = runs.map((run, index) => async () => {
    steps[index] = (await run.advance(sweepsOfRound)).steps;
  });
  const ratio = await timeRatio(ofLarge, ofSmall, ROUNDS);
  for (const run of runs) run.close();
  return [
    "Cost of a move in a sparse model of 2,000 unknowns against 200",
    times((ratio * steps[1]) / steps[0]),
  ];
}

/** From the text to chains that are ready to move, with automatic settings. No two rounds have the same text. */
async function timeToOpen(engine) {
  const taken = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const problem = model(
      "unknown c[1..2000] in 1..8",
      `minimize sum(i=1..2000, k=1..100, c[i] == c[mod(i + 7*k + ${round}, 2000) + 1])`,
    );
    let run;
    const open = async () => {
      run = await engine.start({ problem });
    };
    taken.push(await milliseconds(open));
    run.close();
  }
  return ["Opening a model of 2,000 unknowns and 200,000 terms", `${median(taken.slice(1)).toFixed(0)} ms`];
}

export async function measure(load) {
  const engine = await load();
  return [
    await againstJavaScript(engine, 30, 4000),
    await againstJavaScript(engine, 100, 600),
    await costOfAMove(engine),
    await timeToOpen(engine),
  ];
}
