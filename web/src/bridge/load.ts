import type { Engine, LoadOptions } from "./api";
import { race, tune } from "./contest";
import { AnnealError, engineError, inputError } from "./error";
import { exactMethods } from "./exact-calls";
import { fileMethods } from "./file-calls";
import { browserPlatform } from "./in-browser";
import { isNode, nodePlatform } from "./in-node";
import { decodeLink, encodeLink } from "./link";
import { startLiveRun } from "./live";
import { hasFunction } from "./own-function";
import { findFiles } from "./platform";
import { mayBeModel, Pools } from "./pools";
import { omittedFrom, restoreResult } from "./restore";
import type { Scene } from "./scene";
import { solve } from "./solve";
import { checkStored } from "./stored";
import { translateMethods } from "./translate-calls";
import { checkViewWords } from "./view";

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
    await pools.formulas.preload();
    return createEngine(pools);
  } catch (error) {
    throw engineError("load-failed", error instanceof AnnealError ? error.args.detail : error);
  }
}

function createEngine(pools: Pools): Engine {
  const describe = (scene: Scene) => pools.call("describe", [scene]);
  const check = (scene: Scene) => checkStored(scene, describe);
  return {
    evaluate: (scene, state) => pools.call("evaluate", [scene, state]),
    tabulate: (scene, states) => pools.call("tabulate", [scene, states]),
    describe,
    landscape: (scene, grid) => pools.call("landscape", [scene, grid]),
    async cheapLandscape(scene, ...rest) {
      // Even to describe a model may take seconds.
      return mayBeModel(scene) ? undefined : pools.call("cheapLandscape", [scene, ...rest]);
    },
    ...exactMethods(pools),
    race: async (scene, ...rest) => race(pools.forRaces(scene), scene, ...rest),
    tune: async (scene, ...rest) => tune(pools.forRaces(scene), scene, ...rest),
    solve: async (scene, options) => solve(pools.forRaces(scene), scene, options),
    reference: () => pools.formulas.call("reference", []),
    preload: async (scene) => pools.for(scene).preload(),
    async run(scene, options) {
      const omitted = omittedFrom(scene);
      const result = await pools.call("run", [scene], options);
      options?.onProgress?.({ sweep: result.sweep, sweeps: result.sweep });
      return restoreResult(result, omitted);
    },
    async start(scene, { signal } = {}) {
      checkViewWords(scene);
      return pools.use(scene, (pool) => pool.use("start", (worker) => startLiveRun(worker, scene, signal)));
    },
    allowSilence: (seconds) => pools.allowSilence(seconds),
    async toLink(scene) {
      if (hasFunction(scene)) throw inputError("problem.func", "link-function");
      return encodeLink(await pools.call("fill", [scene]));
    },
    async fromLink(address) {
      const scene = decodeLink(String(address)) as Scene;
      await check(scene);
      return scene;
    },
    ...fileMethods(pools, check),
    ...translateMethods(describe),
    close: () => pools.close(),
  };
}
