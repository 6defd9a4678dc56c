// The move `two-opt` against tuned JavaScript. Runs in the browser.
import { anneal, SETTINGS, scatter } from "./peers/tour.mjs";
import { mean, requireSameWork, timeRatio, times } from "./timing.mjs";

export async function measure(load) {
  const { cities, sweeps, from, to } = SETTINGS;
  const name = `2-opt on ${cities.toLocaleString("en")} cities`;
  const points = scatter();
  const lines = Array.from({ length: cities }, (_, city) => points.subarray(2 * city, 2 * city + 2).join());
  const scene = {
    problem: { kind: "tsp", data: lines.join("\n") },
    proposal: "two-opt",
    schedule: { kind: "geometric", from, to },
    chains: 1,
    sweeps,
  };
  const engine = await load();
  const { trace } = await engine.run(scene);
  requireSameWork(name, mean(trace.acceptance), anneal(points), 0.1);
  const ratio = await timeRatio(
    () => anneal(points),
    () => engine.run(scene),
  );
  return [[`${name}, against JavaScript`, times(ratio)]];
}
