import type { Methods } from "../worker/protocol";
import type { RunOptions } from "./api";
import { Connection, type Supervisor } from "./connection";
import { AnnealError } from "./error";
import { hasFunction, spawnOnThisThread, withGuardedFunction } from "./own-function";
import type { Files, Platform } from "./platform";
import { Pool } from "./pool";
import type { Backend } from "./reply-types";
import type { Scene } from "./scene";
import { checkViewWords } from "./view";

/** Two workers keep a drawing from stalling a run even on one core. Each holds its own copy of Go's memory. */
const MIN_WORKERS = 2;
const MAX_WORKERS = 8;

/**
 * Only the whole engine runs a formula with unknowns, constraints or a drawing. This is a guess, which saves a call:
 * the whole engine runs any formula, and the other refuses what it cannot run.
 */
export function mayBeModel(scene: Scene): boolean {
  const energy = scene?.problem?.energy;
  return typeof energy === "string" && /\b(unknowns?|subject|draw|s\.t)\b/i.test(energy);
}

/** The methods whose first argument is a scene. */
type SceneMethod = {
  [Name in keyof Methods]: Parameters<Methods[Name]> extends [Scene, ...unknown[]] ? Name : never;
}[keyof Methods];

/** The workers of each build of the engine. A build is fetched when its first worker starts. */
export class Pools {
  readonly formulas: Pool;
  readonly whole: Pool;
  /** The whole engine on the caller's thread, for a problem that is a function. */
  private readonly local: Pool;
  /** The watchdog's timeout in seconds. Undefined means none. */
  private timeout: number | undefined;

  constructor(platform: Platform, { formulas, wasm }: Files, backend: Backend) {
    const supervisor: Supervisor = {
      timeout: () => this.timeout ?? Number.POSITIVE_INFINITY,
      onSilence: (seconds) => {
        this.allowSilence(2 * seconds);
        // Whatever hung this worker may have hung the idle ones too, which no watchdog checks.
        this.formulas.endIdle();
        this.whole.endIdle();
      },
    };
    const workers = Math.min(Math.max(platform.cores || 0, MIN_WORKERS), MAX_WORKERS);
    const createPool = (spawn: Platform["spawn"], compile: () => Promise<WebAssembly.Module>, size: number) =>
      new Pool(() => new Connection(spawn, compile, backend, supervisor), size);

    const compileWhole = cachedCompiler(platform, wasm);
    this.whole = createPool(platform.spawn, compileWhole, workers);
    this.local = createPool(spawnOnThisThread, compileWhole, 1);
    this.formulas =
      formulas.href === wasm.href
        ? this.whole
        : createPool(platform.spawn, cachedCompiler(platform, formulas), workers);
  }

  /** Accepts a scene that is not yet validated. */
  for(scene: Scene): Pool {
    const kind = scene?.problem?.kind;
    const isFormula = typeof kind !== "string" || kind === "formula";
    return isFormula && !mayBeModel(scene) && !hasFunction(scene) ? this.formulas : this.forRaces(scene);
  }

  /** Calls `work` with the pool for a scene, and again with the whole engine's if the first build asks for that. */
  async use<Outcome>(scene: Scene, work: (pool: Pool) => Promise<Outcome>): Promise<Outcome> {
    try {
      return await work(this.for(scene));
    } catch (error) {
      if (error instanceof AnnealError && error.code === "needs-whole-engine") return work(this.whole);
      throw error;
    }
  }

  /** Only the whole engine has races and searches. */
  forRaces(scene: Scene): Pool {
    return hasFunction(scene) ? this.local : this.whole;
  }

  /** Makes a call about a scene, in a worker that can run it. */
  async call<Name extends SceneMethod>(
    method: Name,
    [scene, ...rest]: Parameters<Methods[Name]>,
    options?: RunOptions,
  ): Promise<ReturnType<Methods[Name]>> {
    checkViewWords(scene);
    const failure = new AbortController();
    const args = [withGuardedFunction(scene, failure), ...rest] as Parameters<Methods[Name]>;
    return this.use(scene, (pool) => pool.call(method, args, options, failure.signal));
  }

  allowSilence(seconds: number): void {
    this.timeout = Math.max(this.timeout ?? 0, seconds);
  }

  close(): void {
    for (const pool of [this.formulas, this.whole, this.local]) pool.close();
  }
}

/** Fetches and compiles a build once, unless that fails. */
function cachedCompiler(platform: Platform, address: URL): () => Promise<WebAssembly.Module> {
  let module: Promise<WebAssembly.Module> | undefined;
  return () => {
    module ??= platform
      .readEngine(address)
      .then((bytes) => WebAssembly.compile(bytes))
      .catch((error) => {
        module = undefined; // so that the next worker tries again
        throw error;
      });
    return module;
  };
}
