import type { Param } from "./scene";

/** A state is a list of 0s and 1s, except for a tour. docs/files.md describes the files. */
export type DiscreteProblem = BitsProblem | IsingProblem | MaxCutProblem | QuboProblem | TourProblem;

/** A formula over `x[1]` to `x[n]`. */
export interface BitsProblem {
  kind: "bits";
  n: number;
  energy: string;
  params?: Record<string, Param>;
  /** The energy is then minus the formula. */
  maximize?: boolean;
}

/** A periodic lattice of `size` × `size` spins, row by row. `preview` takes `coupling` and `field`. */
export interface IsingProblem {
  kind: "ising";
  size: number;
  /** The default is 1. */
  coupling?: number;
  /** The default is 0. */
  field?: number;
}

/** The energy is minus the cut. */
export interface MaxCutProblem {
  kind: "maxcut";
  /** The text of a Gset file or an edge list. */
  data: string;
}

export interface QuboProblem {
  kind: "qubo";
  /** The text of a `.qubo` file, an `i j w` list or a square matrix. */
  data: string;
  /** The energy is then minus the objective. No file says which is meant, so `importFile` leaves it out. */
  maximize?: boolean;
}

/** A state lists the cities, counted from 0, in the order of the tour. */
export interface TourProblem {
  kind: "tsp";
  /** The text of a TSPLIB file or a table of points. */
  data: string;
}

export type DiscreteProposal =
  | { kind: "flip" | "two-opt" | "neighbours" }
  /** `probability` is strictly between 0 and 1. The default is about 1/n. */
  | { kind: "flip-each"; probability?: number };
