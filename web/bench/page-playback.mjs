// How fast and how smoothly the page plays.
import { LARGE_SCENES, rastrigin } from "./page-scenes.mjs";
import { openScene, visiting } from "./page-visit.mjs";
import { median, times } from "./timing.mjs";

const ROUNDS = 9;
const WATCH_MS = 3000;

/** Runs in the page: the milliseconds from a press of Restart until the timeline is at its end again. */
function timePlayback([restart, timeline]) {
  const began = performance.now();
  restart.click();
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (timeline.value !== timeline.max) return;
      watcher.disconnect();
      resolve(performance.now() - began);
    });
    watcher.observe(timeline, { attributeFilter: ["aria-valuetext"] });
  });
}

async function timeRun([engine, scene]) {
  const began = performance.now();
  await engine.run(scene);
  return performance.now() - began;
}

/** The median ratio over rounds that alternate between the two sides. The first only warms both up. */
export function measureFlatOut(site) {
  return visiting(site, async (visitor) => {
    const { page } = visitor;
    const scene = rastrigin(1024, 100_000, "flatOut");
    await openScene(visitor, scene);
    const engine = await page.evaluateHandle(async () => (await import("./anneal.js")).load());
    const controls = [visitor.button("Restart"), visitor.slider("Sweep")];
    const handles = await Promise.all(controls.map((control) => control.elementHandle()));
    const ratios = [];
    for (let round = 0; round <= ROUNDS; round++) {
      const alone = await page.evaluate(timeRun, [engine, scene]);
      ratios.push(alone / (await page.evaluate(timePlayback, handles)));
      await page.waitForTimeout(300); // for the last charts and the exact distribution
    }
    return [["The page flat out, charts and all, against `engine.run`", times(median(ratios.slice(1)))]];
  });
}

/** Runs in the page. A frame counts only if the worker has reported a later sweep since the one before. */
async function countFrames(milliseconds) {
  const began = performance.now();
  let frames = 0;
  let shown = globalThis.latestSweep;
  while (performance.now() - began < milliseconds) {
    await new Promise(requestAnimationFrame);
    if (globalThis.latestSweep !== shown) frames++;
    shown = globalThis.latestSweep;
  }
  return (1000 * frames) / (performance.now() - began);
}

/** In milliseconds, after the mark and on its thread: by the clock, and in processor time. */
function longestTask(trace) {
  const { traceEvents } = JSON.parse(trace);
  const mark = traceEvents.find(({ args }) => args?.data?.message === "watching");
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts }) => name === "RunTask" && pid === mark.pid && tid === mark.tid && ts > mark.ts,
  );
  return ["dur", "tdur"].map((field) => Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000);
}

/** Tasks count from the press of Play, since a tour's first sweeps are the hardest to draw. */
export function measureFrames(site) {
  return visiting(site, async (visitor) => {
    const rows = [];
    for (const [name, scene] of LARGE_SCENES) {
      await openScene(visitor, scene);
      const play = await visitor.button("Play").elementHandle();
      const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
      await site.browser.startTracing(visitor.page, { categories });
      await play.evaluate((button) => {
        console.timeStamp("watching");
        button.click();
      });
      await visitor.page.waitForTimeout(WATCH_MS);
      const [longest, busiest] = longestTask(await site.browser.stopTracing()).map(Math.round);
      // Tracing costs frames, so they are counted afterwards.
      const rate = await visitor.page.evaluate(countFrames, WATCH_MS);
      const figure = `${Math.round(rate)}; ${longest} ms (${busiest} ms of processor time)`;
      rows.push([`${name}: new frames a second; longest main-thread task`, figure]);
    }
    return rows;
  });
}
