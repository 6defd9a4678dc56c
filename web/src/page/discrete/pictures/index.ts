import type { Problem, Scene } from "../../../bridge";
import { bits } from "./bits";
import { cut } from "./cut";
import { lattice } from "./lattice";
import { matrix } from "./matrix";
import { tour } from "./tour";
import type { Picture } from "./view";

export type DiscreteKind = Exclude<Problem["kind"], "formula">;

const PICTURES: Record<DiscreteKind, Picture> = {
  bits,
  ising: lattice,
  maxcut: cut,
  qubo: matrix,
  tsp: tour,
};

export function pictureOf({ problem }: Scene): Picture {
  return PICTURES[problem.kind as DiscreteKind];
}
