import type { Started } from "../worker/protocol";
import type { LiveRun } from "./api";
import type { Connection } from "./connection";
import { engineError } from "./error";
import type { Result } from "./results";
import type { Scene } from "./scene";

/** A focused run's best state crosses as a typed array. Listing it can cost a frame, so that waits for a reader. */
function withListedBest(result: Result): Result {
  if (result.focus === undefined) return result;
  const { energy, state: packed } = result.best;
  let listed: number[] | undefined;
  const best = {
    energy,
    get state() {
      listed ??= Array.from(packed);
      return listed;
    },
  };
  return { ...result, best };
}

export async function startLiveRun(worker: Connection, scene: Scene, signal?: AbortSignal): Promise<LiveRun> {
  return createLiveRun(worker, await worker.call("start", [scene], { signal }));
}

function createLiveRun(worker: Connection, { handle, scene, curve }: Started): LiveRun {
  const closing = new AbortController();
  worker.runs++;

  const call: Connection["call"] = (method, args, options) =>
    worker.call(method, args, options, closing.signal);

  const { data } = scene.problem as { data?: string };

  /** Puts back what a frame's result leaves out to stay small. */
  function withData(result: Result): Result {
    if (data === undefined) return result;
    for (const each of [result.scene, ...result.findings.map(({ remedy }) => remedy)]) {
      if (each) Object.assign(each.problem, { data });
    }
    return result;
  }

  return {
    scene,
    curve,
    advance: (sweeps, milliseconds = Number.POSITIVE_INFINITY) =>
      call("advance", [handle, Math.floor(sweeps), milliseconds])
        .then(withData)
        .then(withListedBest),
    seek: (sweep, options) => call("seek", [handle, sweep], options).then(withListedBest),
    focus: (chain) => call("focus", [handle, chain]),
    watch: (chains) => call("watch", [handle, chains]),
    inspect: (chain, ahead = 0) => call("inspect", [handle, chain, ahead]),
    countFlow: (regions) => call("countFlow", [handle, regions]),
    preview: (params) => call("preview", [handle, params]),
    steer: (temperature) => call("steer", [handle, temperature]),
    close() {
      if (closing.signal.aborted) return;
      closing.abort(engineError("closed"));
      worker.runs--;
      worker.call("close", [handle]).catch(() => undefined); // a worker that has ended holds no run
    },
  };
}
