// How far the chains are from p_T along a whole run, measured on a second copy of it.
import type { Departure, Engine, FilledScene } from "../../bridge";
import { blamesInput } from "../../bridge/error";
import { followsSchedule, isDiscrete } from "../../model/capabilities";
import { type BackgroundTask, useBackgroundTask } from "./use-background-task";

const INTERVALS = 40;

export interface DepartureSample {
  sweep: number;
  temperature: number;
  /** Both are NaN where the exact distribution is unavailable. */
  distance: number;
  noise: number;
  verdict?: Departure["verdict"];
}

export async function* departures(engine: Engine, scene: FilledScene, signal?: AbortSignal) {
  const isHinted = !isDiscrete(await engine.describe(scene));
  const live = await engine.start(scene);
  try {
    const intervals = Math.min(INTERVALS, scene.sweeps);
    for (let index = 0; index <= intervals; index++) {
      const wanted = Math.round((index * scene.sweeps) / Math.max(1, intervals));
      const { sweep, temperature, states, best } = await live.seek(wanted, { signal });
      const exact = await engine
        .exact(scene, temperature, { states, hints: isHinted ? [best.state] : undefined, signal })
        .catch((error) => {
          if (!blamesInput(error) || !("temperature" in error.args)) throw error;
          return undefined;
        });
      const { distance = Number.NaN, noise = Number.NaN, verdict } = exact?.departure ?? {};
      yield { sweep, temperature, distance, noise, verdict };
    }
  } finally {
    live.close();
  }
}

export function useDepartures(
  engine: Engine,
  scene: FilledScene | undefined,
): BackgroundTask<DepartureSample[]> {
  return useBackgroundTask(scene ?? null, async (publish, signal) => {
    if (!scene || !followsSchedule(scene)) return;
    const samples: DepartureSample[] = [];
    for await (const moment of departures(engine, scene, signal)) {
      samples.push(moment);
      publish([...samples]);
    }
  });
}

/**
 * The last sample in equilibrium, if the chains have been out of it ever since. One sample in twenty exceeds the
 * noise level by chance, and frozen chains stay there, so the final verdict must be "differs".
 */
export function lastInEquilibrium(samples: DepartureSample[]): DepartureSample | undefined {
  const minSamplesOut = 2;
  const measured = samples.filter(({ verdict }) => verdict);
  const index = measured.findLastIndex(({ verdict }) => verdict === "agrees");
  const hasLeft = measured.at(-1)?.verdict === "differs" && measured.length - index > minSamplesOut;
  return hasLeft ? measured[index] : undefined;
}
