import type { Engine, LoadOptions } from "./api";
import { race, tune } from "./contest";
import { AnnealError, engineError } from "./error";
import { exactMethods } from "./exact-calls";
import { importFile } from "./files";
import { browserPlatform } from "./in-browser";
import { isNode, nodePlatform } from "./in-node";
import { decodeLink, encodeLink } from "./link";
import { startLiveRun } from "./live";
import { findFiles } from "./platform";
import { Pools } from "./pools";
import type { Scene } from "./scene";
import { checkStored } from "./stored";

/** Fetches the engine and starts its first worker. It rejects with the code `load-failed`. */
export async function load(options: LoadOptions = {}): Promise<Engine> {
  const { backend = "simd" } = options;
  if (backend !== "simd" && backend !== "portable") {
    throw engineError("load-failed", `the backend "${backend}" is not "simd" or "portable"`);
  }
  try {
    const files = findFiles(options);
    // Node downloads nothing, so the whole engine serves every kind.
    const pools = isNode(files)
      ? new Pools(await nodePlatform(files), { ...files, formulas: files.wasm }, backend)
      : new Pools(browserPlatform(files), files, backend);
    await pools.formulas.pick().ready;
    return createEngine(pools);
  } catch (error) {
    throw engineError("load-failed", error instanceof AnnealError ? error.args.detail : error);
  }
}

function createEngine(pools: Pools): Engine {
  const describe = (scene: Scene) => pools.for(scene).call("describe", [scene]);
  const check = (scene: Scene) => checkStored(scene, describe);
  return {
    evaluate: (scene, state) => pools.for(scene).call("evaluate", [scene, state]),
    tabulate: (scene, states) => pools.for(scene).call("tabulate", [scene, states]),
    describe,
    landscape: (scene, grid) => pools.for(scene).call("landscape", [scene, grid]),
    ...exactMethods(pools),
    race: async (...args) => race(pools.whole, ...args),
    tune: async (...args) => tune(pools.whole, ...args),
    reference: () => pools.formulas.call("reference", []),
    async run(scene, options) {
      const result = await pools.for(scene).call("run", [scene], options);
      options?.onProgress?.({ sweep: result.sweep, sweeps: result.sweep });
      return result;
    },
    start: (scene, { signal } = {}) =>
      pools.for(scene).use("start", (worker) => startLiveRun(worker, scene, signal)),
    allowSilence: (seconds) => pools.allowSilence(seconds),
    toLink: async (scene) => encodeLink(await pools.for(scene).call("fill", [scene])),
    async fromLink(address) {
      const scene = decodeLink(String(address)) as Scene;
      await check(scene);
      return scene;
    },
    importFile: (name, text) =>
      importFile(String(name), String(text), check, (...file) => pools.whole.call("importFile", file)),
    close: () => pools.close(),
  };
}
