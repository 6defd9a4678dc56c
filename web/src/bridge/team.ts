// The workers that share the runs of a race or a search.

import type { Handle } from "../worker/protocol";
import type { RaceOptions } from "./api";
import type { Connection } from "./connection";
import { inputError } from "./error";
import { withGuardedFunction } from "./own-function";
import type { Pool } from "./pool";
import type { Scene } from "./scene";

export interface Team {
  /** Without its view, and ready to be sent. */
  scene: Scene;
  workers: Connection[];
  /** The one of them that also holds the race or the search. */
  coordinator: Connection;
  /** Aborts when the caller's does, when the problem's function fails, and when the work has ended. */
  signal: AbortSignal;
  /**
   * Waits for the coordinator to open something, which is closed when the work ends. That call must not be cancelled,
   * since its answer is needed for the closing.
   */
  hold<Opened>(opening: Promise<Opened>, handleOf: (opened: Opened) => Handle): Promise<Opened>;
}

export async function withTeam<Outcome>(
  pool: Pool,
  scene: Scene,
  { signal: given, workers: maxWorkers }: Pick<RaceOptions, "signal" | "workers">,
  work: (team: Team) => Promise<Outcome>,
): Promise<Outcome> {
  given?.throwIfAborted();
  if (maxWorkers !== undefined && !(maxWorkers >= 1))
    throw inputError("workers", "bad-option", { value: maxWorkers, choices: "1, 2, 3, …" });
  const workers = pool.acquire(maxWorkers && Math.floor(maxWorkers));
  const coordinator = workers[0] as Connection;
  // A worker may be idle between two runs, and must not be terminated then.
  for (const worker of workers) worker.runs++;
  // One run's failure also stops the others.
  const stop = new AbortController();
  const { signal } = stop;
  const abort = () => stop.abort(given?.reason);
  given?.addEventListener("abort", abort);

  let held: Promise<Handle> | undefined;
  const hold: Team["hold"] = (opening, handleOf) => {
    held = opening.then(handleOf);
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      held?.then(() => resolve(opening), reject);
    });
  };
  try {
    const guarded = withGuardedFunction({ ...scene, view: undefined }, stop);
    return await work({ scene: guarded, workers, coordinator, signal, hold });
  } finally {
    stop.abort();
    for (const worker of workers) worker.runs--;
    given?.removeEventListener("abort", abort);
    held?.then((handle) => coordinator.call("close", [handle])).catch(() => undefined);
  }
}
