import type { FormulaProblem, Param } from "../../bridge";
import type { Preset } from "../../model/draft";
import { cooling, cube, slider } from "../../model/scene-shorthands";
import * as texts from "./preset-texts";
import { SOLVED_STATES } from "./solved-states";

const whole = (value: number, min: number, max: number): Param => ({ value, min, max, step: 1 });

/** Every setting is automatic. */
function preset(id: Preset["id"], problem: Omit<FormulaProblem, "kind">): Preset {
  const start = SOLVED_STATES[id];
  const thumbnail = start && { start, sweeps: 0, schedule: cooling(1, 1) };
  return { id, scene: { problem: { kind: "formula", ...problem }, seed: 1 }, thumbnail };
}

export const modelPresets: Preset[] = [
  preset("queens", {
    energy: texts.QUEENS,
    params: { N: whole(12, 4, 40) },
  }),
  preset("sudoku", {
    energy: texts.SUDOKU,
    params: { rows: whole(9, 0, 9) },
  }),
  preset("colouring", {
    energy: texts.COLOURING,
    params: { colours: whole(4, 2, 6) },
  }),
  preset("packing", {
    energy: texts.PACKING,
    params: { N: whole(10, 2, 24) },
  }),
  preset("cluster", {
    energy: texts.CLUSTER,
    params: { N: whole(13, 2, 30) },
  }),
  preset("seating", {
    energy: texts.SEATING,
    params: { mingle: slider(0.5, 0, 2) },
  }),
  preset("jobShop", {
    energy: texts.JOB_SHOP,
    params: { wait: whole(0, 0, 4) },
  }),
  preset("untangling", {
    energy: texts.UNTANGLING,
    params: { price: slider(3, 0, 6) },
  }),
  preset("vessel", {
    energy: texts.VESSEL,
    params: { pressure: slider(16, 2, 40) },
  }),
  preset("petals", {
    energy: texts.PETALS,
    bounds: cube(2, 1.8),
    params: { depth: slider(0.4, 0, 0.7) },
  }),
];
