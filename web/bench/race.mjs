// Runs in the browser, or in Node. Returns a row of a label and a ratio, as measure.mjs does.
import { timeRatio } from "./measure.mjs";
import { PROBLEMS, sceneOf } from "./problems.mjs";

const ROUNDS = 5;

export async function measureRace(bridge) {
  const engine = await (await import(bridge)).load();
  const { problem } = sceneOf(PROBLEMS[0], 1, 1);
  const race = { entrants: [{}, { method: "population" }], evaluations: 500_000, runs: 8 };
  const raceOn = (workers) => () => engine.race({ problem }, race, { workers });
  const ratio = await timeRatio(raceOn(1), raceOn(2), ROUNDS);
  engine.close();
  return ["Speed of a race on two workers against one", ratio];
}
