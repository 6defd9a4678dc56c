import type { LiveRun } from "./api";
import type { Connection } from "./connection";
import { engineError } from "./error";
import { withGuardedFunction } from "./own-function";
import type { Result } from "./reply-types";
import { omittedFrom, restoreResult, restoreScene } from "./restore";
import type { Scene } from "./scene";

export async function startLiveRun(worker: Connection, given: Scene, signal?: AbortSignal): Promise<LiveRun> {
  const closing = new AbortController();
  const call: Connection["call"] = (method, args, options) =>
    worker.call(method, args, options, closing.signal);
  const omitted = omittedFrom(given);
  const restore = (result: Result) => restoreResult(result, omitted);

  const { handle, scene, curve } = await call("start", [withGuardedFunction(given, closing)], { signal });
  worker.runs++;
  closing.signal.addEventListener("abort", () => {
    worker.runs--;
    worker.call("close", [handle]).catch(() => undefined); // a worker that has ended holds no run
  });

  return {
    scene: restoreScene(scene, omitted),
    curve,
    advance: (sweeps, milliseconds = Number.POSITIVE_INFINITY) =>
      call("advance", [handle, Math.floor(sweeps), milliseconds]).then(restore),
    seek: (sweep, options) => call("seek", [handle, sweep], options).then(restore),
    focus: (chain) => call("focus", [handle, chain]),
    watch: (chains) => call("watch", [handle, chains]),
    recordPath: (chain) => call("recordPath", [handle, chain]),
    inspect: (chain, ahead = 0) => call("inspect", [handle, chain, ahead]),
    countFlow: (regions) => call("countFlow", [handle, regions]),
    preview: (params) => call("preview", [handle, params]),
    steer: async (temperature) => restoreScene(await call("steer", [handle, temperature]), omitted),
    close: () => closing.abort(engineError("closed")),
  };
}
