// Spreads the independent runs of a search over the workers. One of them also plans the runs and counts them, in Go.

import type { Solution, SolveOptions } from "./api";
import type { Connection } from "./connection";
import type { Pool } from "./pool";
import type { Result } from "./reply-types";
import { omittedFrom, restoreResult, restoreScene } from "./restore";
import type { Scene } from "./scene";
import { type Team, withTeam } from "./team";

/** A timer that is set for longer fires at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export function solve(pool: Pool, given: Scene, options: SolveOptions = {}): Promise<Solution> {
  const began = performance.now();
  const { seconds, target, onProgress } = options;
  // The team's copy of a problem's function stops working when the search ends, so the winner gets the caller's.
  const own = omittedFrom(given);
  return withTeam(pool, given, options, async (team) => {
    const { scene, workers, coordinator, signal } = team;
    const omitted = omittedFrom(scene);
    const opening = coordinator.call("openSearch", [scene, { seconds, target, workers: workers.length }]);
    const search = await team.hold(opening, ({ handle }) => handle);

    let winner: Result | undefined;
    let solution: Solution | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function askForRun(): Promise<Scene | null> {
      const elapsed = (performance.now() - began) / 1000;
      return coordinator.call("nextOfSearch", [search.handle, elapsed], { signal });
    }

    /** Makes one run after another. `end` is called if the search is over before the others have stopped. */
    async function work(worker: Connection, end: () => void): Promise<void> {
      for (let next = await askForRun(); next; ) {
        const { result, outcome } = await worker.call("runTimed", [restoreScene(next, omitted)], { signal });
        // Sent together, since each call waits for a slice of the coordinator's own run to end.
        const reporting = coordinator.call("reportToSearch", [search.handle, outcome], { signal });
        const [tally, following] = await Promise.all([reporting, askForRun()]);
        next = following;
        if (tally.isBest) winner = restoreResult(result, own);
        solution = { ...(winner as Result), runs: tally.runs, agreeing: tally.agreeing };
        timer ??= setTimeout(end, Math.min(began + 1000 * search.seconds - performance.now(), MAX_DELAY_MS));
        onProgress?.(solution);
        if (tally.hasMetTarget) return end();
      }
    }

    try {
      await untilEnded(team, work);
      return solution as Solution;
    } finally {
      clearTimeout(timer);
    }
  });
}

function untilEnded({ workers }: Team, work: (worker: Connection, end: () => void) => Promise<void>) {
  return new Promise<void>((end, fail) => {
    Promise.all(workers.map((worker) => work(worker, end))).then(() => end(), fail);
  });
}
