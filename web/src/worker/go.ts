import "wasm_exec";
import type { Fault } from "../bridge/error";
import type { Boltzmann, ExactOptions } from "../bridge/exact";
import type { Backend, Result } from "../bridge/results";
import type { Scene } from "../bridge/scene";
import type { Handle, Methods, Started } from "./protocol";
import { readTape } from "./tape";

/** The table `calls` in wasm/calls.go. Each runs to its end without yielding. */
interface Calls
  extends Omit<
    Methods,
    | "fill"
    | "run"
    | "start"
    | "advance"
    | "seek"
    | "exact"
    | "exactCurve"
    | "runWithin"
    | "closeContest"
    | "nextRound"
    | "report"
    | "judge"
  > {
  exact(scene: Scene, temperature: number, query: Omit<ExactOptions, "signal">): Boltzmann;
  start(scene: Scene, rewindable: boolean): Started;
  /** Starts a run of a contest, with its sweeps fitted to a budget. */
  startWithin(scene: Scene, evaluations: number): Started;
  /** Returns the sweeps done, which are fewer only at the end of the run. */
  advance(run: Handle, sweeps: number): number;
  /** Returns the sweep reached, at or before the one asked for. */
  rewind(run: Handle, sweep: number): number;
  result(run: Handle, withoutData?: true): Result;
  referee(contest: Handle, method: "nextRound" | "report" | "result", ...args: unknown[]): unknown;
  record(run: Handle, evaluations: number): Float64Array;
}

export type CallGo = <Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
) => ReturnType<Calls[Name]>;

/** The engine refused its input, and is as it was. Any other exception means that it has crashed. */
export class Refusal extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

type Kernel = (address: number, lanes: number) => void;
type Answer = { value?: never; fault?: Fault; panic?: string };
type Dispatch = (name: string, ...args: unknown[]) => number | undefined;

interface GoRuntime {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare const Go: new () => GoRuntime;

/** Starts the Go program. wasm/main.go describes the handshake. */
export async function startGo(module: WebAssembly.Module, backend: Backend): Promise<CallGo> {
  const go = new Go();
  let selected: Kernel | undefined;
  const runKernel: Kernel = (address, lanes) => selected?.(address, lanes);
  const instance = await WebAssembly.instantiate(module, { ...go.importObject, anneal: { runKernel } });
  const memory = instance.exports.mem as WebAssembly.Memory;

  const dispatch = await new Promise<Dispatch>((ready, fail) => {
    const host = {
      simd: backend === "simd",
      compile: (bytes: BufferSource) => compileKernel(bytes, memory),
      select: (kernel: Kernel) => {
        selected = kernel;
      },
      ready,
    };
    Reflect.set(globalThis, "annealHost", host);
    go.run(instance).then(() => fail(new Error("Go ended as it started")), fail);
  });

  return (name, ...args) => {
    const address = dispatch(name, ...args);
    if (!address) throw new Error("Go has ended");
    const answer = readTape(memory.buffer, address) as Answer;
    if (answer.panic !== undefined) throw new Error(answer.panic);
    if (answer.fault) throw new Refusal(answer.fault);
    return answer.value as never;
  };
}

/** Returns null where the runtime has no SIMD, and the engine then interprets. */
function compileKernel(bytes: BufferSource, memory: WebAssembly.Memory): Kernel | null {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } }).exports.run as Kernel;
  } catch {
    return null;
  }
}
