import type { Engine, LoadOptions } from "./api";
import { Connection } from "./connection";
import { AnnealError, engineError } from "./error";
import { exactMethods } from "./exact-calls";
import { importFile } from "./files";
import { browserPlatform } from "./in-browser";
import { isNode, nodePlatform } from "./in-node";
import { decodeLink, encodeLink } from "./link";
import { createLiveRun } from "./live";
import { findFiles, type Platform } from "./platform";
import { Pool } from "./pool";
import type { Backend } from "./results";
import type { Scene } from "./scene";

/** Two workers keep a drawing from stalling a run even on one core. Each holds its own copy of Go's memory. */
const FEWEST_WORKERS = 2;
const MOST_WORKERS = 8;

/** Fetches the engine and starts its first worker. It rejects with the code `load-failed`. */
export async function load(options: LoadOptions = {}): Promise<Engine> {
  const { backend = "simd" } = options;
  if (backend !== "simd" && backend !== "portable") {
    throw engineError("load-failed", `the backend "${backend}" is not "simd" or "portable"`);
  }
  try {
    const files = findFiles(options);
    const platform = isNode(files) ? await nodePlatform(files) : browserPlatform(files);
    return createEngine(await startPool(platform, backend));
  } catch (error) {
    throw engineError("load-failed", error instanceof AnnealError ? error.args.detail : error);
  }
}

async function startPool(platform: Platform, backend: Backend): Promise<Pool> {
  let module: Promise<WebAssembly.Module> | undefined;
  const compile = () => {
    module ??= platform.readEngine().then((bytes) => WebAssembly.compile(bytes));
    return module;
  };
  const workers = Math.min(Math.max(platform.cores || 0, FEWEST_WORKERS), MOST_WORKERS);
  const pool = new Pool(() => new Connection(platform, compile, backend), workers);
  await pool.pick().ready;
  return pool;
}

function createEngine(pool: Pool): Engine {
  const describe = async (scene: Scene) => pool.pick().call("describe", [scene]);
  return {
    evaluate: async (scene, state) => pool.pick().call("evaluate", [scene, state]),
    tabulate: async (scene, states) => pool.pick().call("tabulate", [scene, states]),
    describe,
    landscape: async (scene, grid) => pool.pick().call("landscape", [scene, grid]),
    ...exactMethods(pool),
    race: async (...args) => (await import("./contest")).race(pool, ...args),
    tune: async (...args) => (await import("./contest")).tune(pool, ...args),
    reference: async () => pool.pick().call("reference", []),
    async run(scene, options) {
      const result = await pool.pick().call("run", [scene], options);
      options?.onProgress?.({ sweep: result.sweep, sweeps: result.sweep });
      return result;
    },
    async start(scene) {
      const worker = pool.pick();
      return createLiveRun(worker, await worker.call("start", [scene]));
    },
    toLink: async (scene) => encodeLink(await pool.pick().call("fill", [scene])),
    async fromLink(address) {
      const scene = decodeLink(String(address)) as Scene;
      await describe(scene);
      return scene;
    },
    importFile: (name, text) =>
      importFile(String(name), String(text), describe, async (...file) => pool.pick().call("importFile", file)),
    close: () => pool.close(),
  };
}
