// Spreads the runs of a race or a tuning over the workers. One of them also coordinates the rounds, in Go.

import type { RaceOptions, Tuning } from "./api";
import type { Connection } from "./connection";
import type { Pool } from "./pool";
import { racedSettings } from "./raced-settings";
import type { Comparison, RaceResult, Round } from "./reply-types";
import { omittedFrom, restoreScene } from "./restore";
import type { Race, RaceTerms, Scene } from "./scene";
import { withTeam } from "./team";

export function race(pool: Pool, scene: Scene, definition: Race, options?: RaceOptions): Promise<RaceResult> {
  return runContest(pool, scene, definition, false, options);
}

export async function tune(
  pool: Pool,
  scene: Scene,
  terms: RaceTerms = {},
  options?: RaceOptions,
): Promise<Tuning> {
  const confirmation = await runContest(pool, scene, terms, true, options);
  const { ahead, verdict } = confirmation.comparisons[0] as Comparison;
  return {
    settings: racedSettings(confirmation, 1),
    verdict: ahead === 1 || verdict === "noise" ? verdict : "worse",
    confirmation,
  };
}

function runContest(
  pool: Pool,
  given: Scene,
  terms: RaceTerms,
  isTuning: boolean,
  options: RaceOptions = {},
): Promise<RaceResult> {
  const { onProgress } = options;
  return withTeam(pool, given, options, async ({ scene, workers, coordinator, signal, hold }) => {
    const omitted = omittedFrom(scene);
    const opening = coordinator.call("openContest", [scene, terms ?? {}, isTuning]);
    const contest = await hold(opening, (handle) => handle);
    for (let done = 0; ; ) {
      const round = await coordinator.call("nextRound", [contest], { signal });
      if (round.scenes.length === 0) return await coordinator.call("raceResult", [contest], { signal });
      for (const each of round.scenes) restoreScene(each, omitted);
      if (done === 0) onProgress?.({ done, runs: round.allRuns });
      await runRound(round, workers, signal, async (...record) => {
        await coordinator.call("report", [contest, ...record], { signal });
        onProgress?.({ done: ++done, runs: round.allRuns });
      });
    }
  });
}

/** Each worker takes the next run as it becomes free. Scenes are interleaved, so that a bad one fails early. */
async function runRound(
  { scenes, runs, evaluations }: Round,
  workers: Connection[],
  signal: AbortSignal,
  report: (scene: number, run: number, record: Float64Array) => Promise<void>,
): Promise<void> {
  const waiting = Array.from({ length: runs }, (_, run) =>
    scenes.map((scene, index) => ({ scene, index, run })),
  )
    .flat()
    .values();
  const reports: Promise<void>[] = [];
  await new Promise((finish, fail) => {
    const work = async (worker: Connection) => {
      for (const { scene, index, run } of waiting) {
        const record = await worker.call("runWithin", [{ ...scene, seed: scene.seed + run }, evaluations], {
          signal,
        });
        // The coordinator is busy with runs of its own, so the next run starts without waiting for the report.
        reports.push(report(index, run, record).catch(fail));
      }
    };
    Promise.all(workers.map(work))
      .then(() => Promise.all(reports))
      .then(finish, fail);
  });
}
