// Spreads the runs of a race or a tuning over the workers. One of them also holds the referee, which is Go's.
import type { Round } from "../worker/protocol";
import type { Connection } from "./connection";
import { AnnealError, inputError } from "./error";
import type { Pool } from "./pool";
import type { Comparison, RaceOptions, RaceResult, Tuning } from "./race";
import type { Race, RaceTerms, Scene } from "./scene";

export function race(pool: Pool, scene: Scene, described: Race, options?: RaceOptions): Promise<RaceResult> {
  return hold(pool, scene, described, false, options);
}

export async function tune(
  pool: Pool,
  scene: Scene,
  terms: RaceTerms = {},
  options?: RaceOptions,
): Promise<Tuning> {
  const confirmation = await hold(pool, scene, terms, true, options);
  const { ahead, verdict } = confirmation.comparisons[0] as Comparison;
  const { method, rungs, chains, schedule, proposal } = confirmation.race.entrants[1] ?? {};
  const sweeps = confirmation.standings[1]?.runs[0]?.sweeps as number;
  return {
    // Even an automatic field is listed, so that it replaces the scene's.
    settings: { method, rungs, chains, sweeps, schedule, proposal },
    verdict: ahead === 1 || verdict === "noise" ? verdict : "worse",
    confirmation,
  };
}

async function hold(
  pool: Pool,
  scene: Scene,
  terms: RaceTerms,
  isTuning: boolean,
  { signal: given, onProgress, workers: most }: RaceOptions = {},
): Promise<RaceResult> {
  given?.throwIfAborted();
  if (most !== undefined && !(most >= 1))
    throw inputError("workers", "bad-option", { value: most, choices: "1, 2, 3, …" });
  const workers = pool.several(most && Math.floor(most));
  const referee = workers[0] as Connection;
  // A worker may be idle between two rounds, and must not then be ended as one that nothing needs.
  for (const worker of workers) worker.runs++;
  // One run's failure also stops the others.
  const stop = new AbortController();
  const { signal } = stop;
  const abort = () => stop.abort(given?.reason);
  given?.addEventListener("abort", abort);
  // This call is never cancelled, since its answer is needed to close the contest.
  const opening = referee.call("openContest", [
    { ...scene, view: { race: (terms ?? {}) as Race } },
    isTuning,
  ]);
  try {
    const contest = await unlessAborted(opening, signal);
    for (let done = 0; ; ) {
      const round = await referee.call("nextRound", [contest], { signal });
      if (round.scenes.length === 0) return await referee.call("judge", [contest], { signal });
      if (done === 0) onProgress?.({ done, runs: round.allRuns });
      await runRound(round, workers, signal, async (...record) => {
        await referee.call("report", [contest, ...record], { signal });
        onProgress?.({ done: ++done, runs: round.allRuns });
      });
    }
  } catch (error) {
    throw outsideView(error);
  } finally {
    stop.abort();
    for (const worker of workers) worker.runs--;
    given?.removeEventListener("abort", abort);
    opening.then((contest) => referee.call("closeContest", [contest])).catch(() => undefined);
  }
}

/** Each worker takes the next run as it becomes free. The scenes take turns, so that a bad one fails early. */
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
        // The referee is busy with runs of its own, and nobody waits for it.
        reports.push(report(index, run, record).catch(fail));
      }
    };
    Promise.all(workers.map(work))
      .then(() => Promise.all(reports))
      .then(finish, fail);
  });
}

function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    promise.then(resolve, reject);
  });
}

/** The race crossed to the engine inside the scene's view, which is not where the caller put it. */
function outsideView(error: unknown): unknown {
  if (!(error instanceof AnnealError && error.field?.startsWith("view.race"))) return error;
  const trim = (text: string) => text.slice("view.".length);
  return new AnnealError({ ...error, field: trim(error.field), message: trim(error.message) });
}
