// A race of the default size on two workers against one. Runs in the browser.
import { PROBLEMS, sceneOf } from "./problems.mjs";
import { timeRatio, times } from "./timing.mjs";

const ROUNDS = 3;

export async function measure(load) {
  const engine = await load();
  const { problem } = sceneOf(PROBLEMS[0], 1, 1);
  const race = { entrants: [{}, { method: "population" }] };
  const raceOn = (workers) => () => engine.race({ problem }, race, { workers });
  const ratio = await timeRatio(raceOn(1), raceOn(2), ROUNDS);
  return [["Speed of a race on two workers against one", times(ratio)]];
}
