import type { Args } from "./results";

/** An error as it crosses from a worker. */
export interface Fault {
  /** Names the cause. With `args` it is enough to word the error in another language. */
  code: string;
  args: Args;
  /** The cause in English. */
  reason: string;
  /** The place and the cause in English. */
  message: string;
  /** The path of the scene field or argument at fault, such as `problem.bounds[1]`. */
  field?: string;
  /** In a formula: counted from 1. `column` and `length` count Unicode code points. */
  line?: number;
  column?: number;
  length?: number;
}

/** Bad input, or an engine that could not load, has crashed or was closed. */
export class AnnealError extends Error implements Fault {
  override readonly name = "AnnealError";
  declare readonly code: string;
  declare readonly args: Args;
  declare readonly reason: string;
  declare readonly field?: string;
  declare readonly line?: number;
  declare readonly column?: number;
  declare readonly length?: number;

  constructor({ message, ...details }: Fault) {
    super(message);
    Object.assign(this, details);
  }
}

const ENGINE_FAULTS = {
  "load-failed": "The engine could not be loaded",
  crashed: "The engine stopped unexpectedly",
  closed: "The engine or the run was closed",
};

/** A failure of the engine itself, where no field of the scene is to blame. */
export function engineError(code: keyof typeof ENGINE_FAULTS, cause?: unknown): AnnealError {
  const detail = cause instanceof Error ? cause.message : String(cause ?? "");
  const reason = detail ? `${ENGINE_FAULTS[code]}: ${detail}` : ENGINE_FAULTS[code];
  return new AnnealError({ code, args: { detail }, reason, message: reason });
}
