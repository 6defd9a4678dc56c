import type { DiscreteProblem, DiscreteProposal } from "./discrete";

/** One JSON value that describes a run. Whatever is left out is chosen automatically. */
export interface Scene {
  version?: 1;
  /** That of the sampler which first ran the scene. Under another, the chains' paths may differ. */
  revision?: number;
  /** Plain text for readers: at most 200 and 2,000 characters. */
  title?: string;
  caption?: string;
  problem: Problem;
  method?: Method;
  /** For `tempering`: the number of temperatures in each ladder. */
  rungs?: number;
  chains?: number;
  sweeps?: number;
  /** A whole number from 0 to 2^53 − 1. The default is 0. */
  seed?: number;
  /** One state for all chains. Left out, they start uniformly at random. */
  start?: number[];
  /** A bare kind, such as `"auto"`, stands for `{ kind }`. */
  schedule?: Schedule | Schedule["kind"];
  proposal?: Proposal | Proposal["kind"];
  view?: View;
}

/** A scene with every automatic choice filled in. It replays to the same bits. */
export interface FilledScene extends Scene {
  version: 1;
  revision: number;
  method: Method;
  chains: number;
  sweeps: number;
  seed: number;
  schedule: Schedule;
  proposal: Proposal;
}

/** The last three are baselines, which ignore the schedule. */
export type Method = "anneal" | "population" | "tempering" | "greedy" | "gradient" | "random";

export type Interval = [low: number, high: number];

type AnyProblem = FormulaProblem | DiscreteProblem;
type FieldOf<Each> = Each extends unknown ? keyof Each : never;
type WithNoOthers<Each> = Each extends unknown
  ? Each & { [Field in Exclude<FieldOf<AnyProblem>, keyof Each>]?: never }
  : never;

/** A field of another kind is an error. */
export type Problem = WithNoOthers<AnyProblem>;

export interface FormulaProblem {
  kind: "formula";
  energy: string;
  /** One interval per coordinate. Their number is the dimension. */
  bounds: Interval[];
  params?: Record<string, Param>;
  /** One name per coordinate, in place of x, y and z. */
  names?: string[];
  /** The energy is then minus the formula, in every value that the engine reports. */
  maximize?: boolean;
  /** Per coordinate: chains move in its logarithm. Its bounds must be positive. */
  log?: boolean[];
}

/** A named number in a formula. `min`, `max` and `step` describe its slider. */
export interface Param {
  value: number;
  min?: number;
  max?: number;
  step?: number;
}

/** A temperature, and how far through the run it is reached, from 0 to 1. */
export type SchedulePoint = [progress: number, temperature: number];

export type Schedule = {
  /** Sweeps spent at each temperature. The default is 1. */
  hold?: number;
} & (
  | { kind: "auto" }
  | { kind: "constant"; temperature?: number }
  | { kind: "geometric" | "linear" | "logarithmic" | "inverse"; from?: number; to?: number }
  /** Progress must rise strictly. Segments are geometric, or linear where an end is 0. */
  | { kind: "points"; points: SchedulePoint[] }
  /** A formula in `t` (progress, 0 to 1), `k` (the temperature's number, from 0) and `n` (their count). */
  | { kind: "formula"; formula: string }
);

export type Proposal = {
  /** The step, for all coordinates or for each. Given, it is fixed unless `adapt` is set. */
  scale?: number | number[];
  adapt?: boolean;
  /** Move one coordinate at a time. A sweep is then one proposal for each. */
  coordinatewise?: boolean;
} & (
  | { kind: "auto" | "mixed" | "gaussian" | "uniform" | "cauchy" }
  | { kind: "drift"; drift?: number | number[]; hastings?: boolean }
  | DiscreteProposal
);

/** A box in one or two coordinates, whatever the others are. Each range includes only its low end. */
export interface Region {
  axes: number[];
  window: Interval[];
}

export type Topic =
  | "problem"
  | "fit"
  | "run"
  | "equilibrium"
  | "energy"
  | "move"
  | "balance"
  | "one-step"
  | "baselines"
  | "settings"
  | "race";

/** The settings that a race compares. One that is left out is automatic, whatever the scene says. */
export type Entrant = Pick<Scene, "method" | "rungs" | "chains" | "schedule" | "proposal">;

/** What all the runs of a race have in common. Whatever is left out is chosen automatically. */
export interface RaceTerms {
  /** The budget of each run, from 1,000 to 1e9. It also pays for the run's pilot and its starts. */
  evaluations?: number;
  /** Of each entrant, from 8 to 500. The default is 32. */
  runs?: number;
  /** The lowest energy there is: minus the maximum of a maximised formula. Left out, the best seen. */
  minimum?: number;
  /** How far above that an energy still counts as a success. */
  tolerance?: number;
}

export interface Race extends RaceTerms {
  /** Two to four. */
  entrants: Entrant[];
}

/** What is shown. It never changes a result. */
export interface View {
  /** The coordinates on the horizontal and vertical axes, counted from 0. */
  axes?: number[];
  /** The visible range of each axis. */
  window?: Interval[];
  /** The chain that is followed, counted from 0. */
  follow?: number;
  /** Draws a unit as long across as it is up. */
  sameScale?: boolean;
  /** Draws the Boltzmann distribution beside the chains. The default is true. */
  exact?: boolean;
  /** The two between which flow is counted. */
  regions?: Region[];
  /** The sweep at which the page opens, paused. */
  pauseAt?: number;
  /** 1, 5 or 30 sweeps a second, the whole run in 12 or 3 seconds, or as fast as possible. */
  speed?: "crawl" | "walk" | "trot" | "normal" | "fast" | "flatOut";
  /** The panel that is open. */
  panel?: "explore" | "understand" | "tune";
  /** The part of that panel which is shown. */
  topic?: Topic;
  /** Shown ready to start. Opening a scene never runs it. */
  race?: Race;
  /** Fields chosen to suit this formula. The page leaves them to the engine again when it is edited. */
  automatic?: AutomaticField[];
}

/** A setting, or a part of one, that can be left out. */
export type AutomaticField =
  | "chains"
  | "sweeps"
  | "start"
  | "rungs"
  | "schedule"
  | `schedule.${"from" | "to" | "temperature"}`
  | "proposal"
  | `proposal.${"scale" | "drift" | "probability"}`;
