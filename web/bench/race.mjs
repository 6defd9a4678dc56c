// A race of the default size, and a search, on two workers against one. Runs in the browser.
import { PROBLEMS, sceneOf } from "./problems.mjs";
import { timeRatio, times } from "./timing.mjs";

const ROUNDS = 3;
/** The first runs of a search with time to spare are the same on one worker and on two. */
const SEARCH_RUNS = 12;

async function searchOn(engine, problem, workers) {
  const stop = new AbortController();
  const onProgress = ({ runs }) => runs === SEARCH_RUNS && stop.abort();
  try {
    await engine.solve({ problem }, { seconds: 3600, workers, signal: stop.signal, onProgress });
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  }
}

export async function measure(load) {
  const engine = await load();
  const { problem } = sceneOf(PROBLEMS[0], 1, 1);
  const race = { entrants: [{}, { method: "population" }] };
  const speedUp = async (work) => times(await timeRatio(work.bind(null, 1), work.bind(null, 2), ROUNDS));
  const raceOn = (workers) => engine.race({ problem }, race, { workers });
  return [
    ["Speed of a race on two workers against one", await speedUp(raceOn)],
    [
      "Speed of `solve` on two workers against one",
      await speedUp((count) => searchOn(engine, problem, count)),
    ],
  ];
}
