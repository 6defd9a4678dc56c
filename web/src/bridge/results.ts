import type { FilledScene } from "./scene";

export type Backend = "simd" | "portable";

/** The values that fill a message's blanks. */
export type Args = Record<string, string | number>;

/** A run at one moment. */
export interface Result {
  backend: Backend;
  scene: FilledScene;
  /** Sweeps done so far. */
  sweep: number;
  /** Proposals made so far. */
  steps: number;
  /** The temperature of the latest sweep, or of the first when none is done. */
  temperature: number;
  /** The current step of each coordinate. */
  scale: number[];
  /** The lowest energy that any chain has held, its start included. */
  best: { energy: number; state: number[] };
  /** Per chain. */
  energies: Float64Array;
  /** Chain after chain. */
  states: Float64Array;
  /** Proposals refused before the Metropolis-Hastings test. */
  rejected: { outside: number; undefined: number };
  trace: Trace;
  /** One for each watched chain. */
  trails: Trail[];
  findings: Finding[];
}

/** Statistics over equal spans of sweeps: arrays of one length, at most 250. */
export interface Trace {
  /** The number of sweeps done at the end of each span. */
  sweep: number[];
  temperature: number[];
  mean: number[];
  variance: number[];
  /** The share of proposals accepted. */
  acceptance: number[];
  /** The best energy so far. */
  best: number[];
}

/** A watched chain's latest m proposals (at most 64), oldest first, with none skipped. */
export interface Trail {
  chain: number;
  /** m + 1 states, one after another. Proposal i was made from state i and left the chain in state i + 1. */
  states: number[];
  /** The m + 1 energies of those states. */
  energies: number[];
  /** The m proposed states, one after another. */
  tried: number[];
  triedEnergies: number[];
  temperatures: number[];
  /** The Hastings term, log r(x|x') − log r(x'|x). */
  logRatios: number[];
  /** −log u. A move is accepted when Δf ≤ T · (logRatio + draw). */
  draws: number[];
  verdicts: Verdict[];
}

export type Verdict = "accepted" | "rejected" | "outside" | "undefined";

/** Something that limited a run. docs/scene.md lists the codes. */
export interface Finding {
  code: string;
  args: Args;
  message: string;
}

/** What the engine reads in a valid scene. */
export interface Description {
  /** The coordinates' names: the scene's own, else x, y, z up to 3-D and x1, x2, … above. */
  coordinates: string[];
  /** The parameters that the formula mentions. */
  usedParams: string[];
  /** Operations in one evaluation. The SIMD kernel does roughly a billion a second. */
  work: number;
  /** The formula as it was understood, one `mrow` for each line. */
  typeset: MathNode[];
}

/** A MathML element. It has either text or children. */
export interface MathNode {
  tag: string;
  attributes?: Record<string, string>;
  text?: string;
  children?: MathNode[];
}

/** The formula language and the engine's limits, from the engine's own tables. */
export interface Reference {
  functions: { name: string; usage: string; aliases: string[] }[];
  limits: Record<string, number>;
}
