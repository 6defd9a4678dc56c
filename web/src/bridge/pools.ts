import { Connection, type Supervisor } from "./connection";
import type { Files, Platform } from "./platform";
import { Pool } from "./pool";
import type { Backend } from "./results";
import type { Scene } from "./scene";

/** Two workers keep a drawing from stalling a run even on one core. Each holds its own copy of Go's memory. */
const FEWEST_WORKERS = 2;
const MOST_WORKERS = 8;

/** The workers of each build of the engine. A build is fetched when its first worker starts. */
export class Pools {
  readonly formulas: Pool;
  readonly whole: Pool;
  /** The seconds for which a worker may be silent. Without them it is never given up on. */
  private patience: number | undefined;

  constructor(platform: Platform, { formulas, wasm }: Files, backend: Backend) {
    const supervisor: Supervisor = {
      patience: () => this.patience ?? Number.POSITIVE_INFINITY,
      onSilence: (seconds) => {
        this.allowSilence(2 * seconds);
        // Whatever stopped one worker may have stopped the others, and only a call would show that.
        this.formulas.endIdle();
        this.whole.endIdle();
      },
    };
    this.whole = createPool(platform, wasm, backend, supervisor);
    this.formulas =
      formulas.href === wasm.href ? this.whole : createPool(platform, formulas, backend, supervisor);
  }

  /** The scene has not been checked yet, so it may be anything. */
  for(scene: Scene): Pool {
    const kind = scene?.problem?.kind;
    return typeof kind === "string" && kind !== "formula" ? this.whole : this.formulas;
  }

  allowSilence(seconds: number): void {
    this.patience = Math.max(this.patience ?? 0, seconds);
  }

  close(): void {
    this.formulas.close();
    this.whole.close();
  }
}

function createPool(platform: Platform, address: URL, backend: Backend, supervisor: Supervisor): Pool {
  let module: Promise<WebAssembly.Module> | undefined;
  function compile() {
    module ??= platform
      .readEngine(address)
      .then((bytes) => WebAssembly.compile(bytes))
      .catch((error) => {
        module = undefined; // so that the next worker tries again
        throw error;
      });
    return module;
  }
  const workers = Math.min(Math.max(platform.cores || 0, FEWEST_WORKERS), MOST_WORKERS);
  return new Pool(() => new Connection(platform, compile, backend, supervisor), workers);
}
