// Times the exact reference on the page's 2-D presets, all along their schedules. Runs in the browser.
import { median, milliseconds } from "./timing.mjs";

const ROUNDS = 5;
const TEMPERATURES = 7;

export async function measure(load, presets) {
  const engine = await load();
  const timings = [];
  let refused = 0;
  for (const { id, scene } of presets.filter(({ scene }) => scene.problem.bounds?.length === 2)) {
    // Only a run knows the ends of an automatic schedule.
    const run = await engine.start(scene);
    const [from, to] = [run.curve[0], run.curve.at(-1)];
    run.close();
    const grids = [{ axes: [0, 1], window: scene.problem.bounds, size: [160, 120] }];
    for (let i = 0; i < TEMPERATURES; i++) {
      const temperature = from * (to / from) ** (i / (TEMPERATURES - 1));
      try {
        const rounds = [];
        while (rounds.length < ROUNDS)
          rounds.push(await milliseconds(() => engine.exact(scene, temperature, { grids })));
        timings.push({ id, time: median(rounds) });
      } catch (error) {
        // An automatic schedule may end too cold for the integral, and the engine then says so.
        if (error.args?.temperature === undefined) throw error;
        refused++;
      }
    }
  }
  timings.sort((one, other) => one.time - other.time);
  const [middle, slowest] = [timings[timings.length >> 1], timings.at(-1)];
  return [
    ["Exact distribution of a 2-D preset: median", `${middle.time.toFixed(0)} ms`],
    [`Exact distribution of a 2-D preset: slowest (${slowest.id})`, `${slowest.time.toFixed(0)} ms`],
    ["Exact distribution of a 2-D preset: refused", `${refused} of ${refused + timings.length}`],
  ];
}
