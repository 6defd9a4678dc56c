import type { Engine, LoadOptions } from "./api";
import { Connection } from "./connection";
import { AnnealError, engineError } from "./error";
import { createLiveRun } from "./live";
import { findPlatform } from "./platform";
import { Pool } from "./pool";
import type { Backend } from "./results";

/** Two workers keep a drawing from stalling a run even on one core. Each holds its own copy of Go's memory. */
const FEWEST_WORKERS = 2;
const MOST_WORKERS = 8;

/** Fetches the engine and starts its first worker. It rejects with the code `load-failed`. */
export async function load({ backend = "simd" }: LoadOptions = {}): Promise<Engine> {
  if (backend !== "simd" && backend !== "portable") {
    throw engineError("load-failed", `the backend "${backend}" is not "simd" or "portable"`);
  }
  try {
    return createEngine(await startPool(backend));
  } catch (error) {
    throw engineError("load-failed", error instanceof AnnealError ? error.args.detail : error);
  }
}

async function startPool(backend: Backend): Promise<Pool> {
  const platform = await findPlatform();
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
  return {
    evaluate: async (scene, state) => pool.pick().call("evaluate", [scene, state]),
    describe: async (scene) => pool.pick().call("describe", [scene]),
    landscape: async (scene, grid) => pool.pick().call("landscape", [scene, grid]),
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
    close: () => pool.close(),
  };
}
