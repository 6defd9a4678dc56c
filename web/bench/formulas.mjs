// Typed formulas against hard-coded JavaScript. Runs in the browser.
import { PROBLEMS, sceneOf } from "./problems.mjs";
import { mean, requireSameWork, timeRatio, times } from "./timing.mjs";

const CHAINS = 1024;

export async function measure(load) {
  const [simd, portable] = [await load(), await load({ backend: "portable" })];
  const rows = [];
  for (const problem of PROBLEMS) {
    const { anneal } = await import(`./peers/formula.mjs?${problem.name}`);
    const sweeps = 10_000 / problem.dimension;
    const { trace } = await simd.run(sceneOf(problem, CHAINS, sweeps));
    requireSameWork(problem.name, mean(trace.acceptance), anneal(problem, CHAINS, sweeps));

    const speed = (engine, count, rounds) =>
      timeRatio(
        () => anneal(problem, CHAINS, count),
        () => engine.run(sceneOf(problem, CHAINS, count)),
        rounds,
      );
    rows.push(
      [`${problem.name}, typed, against JavaScript`, times(await speed(simd, sweeps))],
      [`${problem.name} without SIMD`, times(await speed(portable, sweeps / 5, 3))],
    );
  }
  return rows;
}
