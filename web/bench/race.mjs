// Runs in the browser, or in Node. Returns a row of a label and a ratio, as measure.mjs does.
import { PROBLEMS, sceneOf } from "./problems.mjs";

const ROUNDS = 5;

/** The median over rounds that alternate between one worker and two. The first only warms both up. */
export async function measureRace(bridge) {
  const engine = await (await import(bridge)).load();
  const { problem } = sceneOf(PROBLEMS[0], 1, 1);
  const race = { entrants: [{}, { method: "population" }], evaluations: 500_000, runs: 8 };
  async function milliseconds(workers) {
    const began = performance.now();
    await engine.race({ problem }, race, { workers });
    return performance.now() - began;
  }
  const ratios = [];
  for (let round = 0; round <= ROUNDS; round++)
    ratios.push((await milliseconds(1)) / (await milliseconds(2)));
  engine.close();
  return ["Speed of a race on two workers against one", ratios.slice(1).sort((a, b) => a - b)[ROUNDS >> 1]];
}
