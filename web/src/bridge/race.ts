import type { Entrant, Race } from "./scene";

export interface RaceOptions {
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** Called before the first run and after each. */
  onProgress?: (progress: RaceProgress) => void;
  /** The most workers to use, which never changes the outcome. The default is all. */
  workers?: number;
}

export interface RaceProgress {
  done: number;
  runs: number;
}

/** A value and the ends of its 95% confidence interval. */
export type Estimate = [value: number, low: number, high: number];

export interface RaceResult {
  /** With the budget, the runs and each entrant's chains filled in. */
  race: Race & { evaluations: number; runs: number };
  /** A success is an energy within `tolerance` of `target`, which is the race's minimum or else `bestSeen`. */
  target: number;
  tolerance: number;
  bestSeen: number;
  /** The evaluations at which the runs are compared. */
  checkpoints: number[];
  /** One for each entrant. */
  standings: Standing[];
  /** One for each pair. */
  comparisons: Comparison[];
}

export interface Standing {
  runs: RaceRun[];
  /** Of the runs' best energies, at each checkpoint. They are infinite until the runs have begun to sweep. */
  quartiles: [lower: number[], median: number[], upper: number[]];
  /** Chances of success. */
  perRun: Estimate;
  perChain: Estimate;
  /** The evaluations, in whole runs, for a 99% chance of success. If no run succeeded, only `low` is finite. */
  needed: Estimate;
}

export interface RaceRun {
  seed: number;
  sweeps: number;
  /** Those that it spent, of which `pilotEvaluations` went to calibration. */
  evaluations: number;
  pilotEvaluations: number;
  best: number;
  /** The first checkpoint by which it had succeeded. Infinite if it failed. */
  reached: number;
  /** The share of its chains, or of the first 1,024, that succeeded. */
  chainShare: number;
}

export interface Comparison {
  /** Entrants, counted from 0. */
  ahead: number;
  behind: number;
  /** The runs of `ahead` end lower, or only succeed sooner, or the difference is within noise. */
  verdict: "lower" | "sooner" | "noise";
  /** Adjusted for all the race's tests. */
  p: number;
}

export interface Tuning {
  /** The winner, as fields to put into the scene. Its sweeps fill the budget. */
  settings: Entrant & { sweeps: number };
  /** How it did against the scene's own settings. */
  verdict: Comparison["verdict"] | "worse";
  /** That race, on seeds that the search never saw. The scene's settings are its first entrant. */
  confirmation: RaceResult;
}
