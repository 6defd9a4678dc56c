// Times the exact reference on the page's 2-D presets.
import { importPage } from "../test/page/sources.mjs";

/** Runs in the browser. Gives each preset's median milliseconds at temperatures all along its schedule. */
async function timePresets({ bridge, presets }) {
  const [rounds, temperatures, size] = [5, 7, [160, 120]];
  const engine = await (await import(bridge)).load();
  const timings = [];
  for (const { id, scene } of presets) {
    const { from, to } = scene.schedule;
    const grids = [{ axes: [0, 1], window: scene.problem.bounds, size }];
    for (let i = 0; i < temperatures; i++) {
      const times = [];
      while (times.length < rounds) {
        const began = performance.now();
        await engine.exact(scene, from * (to / from) ** (i / (temperatures - 1)), { grids });
        times.push(performance.now() - began);
      }
      timings.push({ id, milliseconds: times.sort((a, b) => a - b)[rounds >> 1] });
    }
  }
  engine.close();
  return timings;
}

/** Returns rows of a label and a figure. */
export async function measureExact(page, bridge) {
  const { PRESETS } = await importPage("presets/presets.ts");
  const presets = PRESETS.filter(({ scene }) => scene.problem.bounds?.length === 2);
  const timings = await page.evaluate(timePresets, { bridge, presets });
  timings.sort((a, b) => a.milliseconds - b.milliseconds);
  const [median, slowest] = [timings[timings.length >> 1], timings.at(-1)];
  const label = "Exact distribution of a 2-D preset on a 160 × 120 grid";
  return [
    [`${label}: median`, `${median.milliseconds.toFixed(0)} ms`],
    [`${label}: slowest (${slowest.id})`, `${slowest.milliseconds.toFixed(0)} ms`],
  ];
}
