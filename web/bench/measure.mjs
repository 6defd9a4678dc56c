// Runs in the browser. Each figure is the median ratio over rounds that alternate between the two sides.
import { PROBLEMS, sceneOf } from "./problems.mjs";

const CHAINS = 1024;
const ROUNDS = 9;

async function milliseconds(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** How many times longer `first` takes than `second`. The first round only warms both up. */
export async function timeRatio(first, second, rounds = ROUNDS) {
  const ratios = [];
  for (let round = 0; round <= rounds; round++) {
    ratios.push((await milliseconds(first)) / (await milliseconds(second)));
  }
  return ratios.slice(1).sort((a, b) => a - b)[rounds >> 1];
}

async function againstJavaScript(problem, simd, portable) {
  const { anneal } = await import(`./peer.mjs?${problem.name}`);
  const sweeps = 10_000 / problem.dimension;
  const { acceptance } = (await simd.run(sceneOf(problem, CHAINS, sweeps))).trace;
  const gap =
    acceptance.reduce((sum, rate) => sum + rate) / acceptance.length - anneal(problem, CHAINS, sweeps);
  if (Math.abs(gap) > 0.02) throw new Error(`${problem.name}: the two sides do not do the same work`);

  const speed = (engine, count) =>
    timeRatio(
      () => anneal(problem, CHAINS, count),
      () => engine.run(sceneOf(problem, CHAINS, count)),
    );
  return [
    [`${problem.name}: speed of the SIMD kernel against JavaScript`, await speed(simd, sweeps)],
    [`${problem.name}: speed of the interpreter against JavaScript`, await speed(portable, sweeps / 5)],
  ];
}

async function scaling(engine) {
  const [rastrigin, , ackley] = PROBLEMS;
  const run = (problem, chains, sweeps) => () => engine.run(sceneOf(problem, chains, sweeps));
  const byChains = await timeRatio(run(rastrigin, 10 * CHAINS, 2000), run(rastrigin, CHAINS, 20_000));
  const byDimension = await timeRatio(
    run({ ...ackley, dimension: 100 }, CHAINS, 300),
    run(ackley, CHAINS, 3000),
  );
  return [
    ["Cost of a step with 10,240 chains against 1,024", byChains],
    ["Cost of moving a coordinate in 100-D against 10-D", byDimension],
  ];
}

/** Returns rows of a label and a ratio. */
export async function measure(bridge) {
  const { load } = await import(bridge);
  const [simd, portable] = [await load(), await load({ backend: "portable" })];
  const rows = [];
  for (const problem of PROBLEMS) rows.push(...(await againstJavaScript(problem, simd, portable)));
  return [...rows, ...(await scaling(simd))];
}
