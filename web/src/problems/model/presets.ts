import type { FormulaProblem, Param } from "../../bridge";
import type { Preset } from "../../model/draft";
import { cube, slider } from "../../model/scene-shorthands";
import * as texts from "./preset-texts";

const whole = (value: number, min: number, max: number): Param => ({ value, min, max, step: 1 });

/** Every setting is automatic. */
function preset(id: Preset["id"], iconPath: string, problem: Omit<FormulaProblem, "kind">): Preset {
  return { id, iconPath, scene: { problem: { kind: "formula", ...problem }, seed: 1 } };
}

export const modelPresets: Preset[] = [
  preset("queens", "M9 20h12M9 17 7 7l5 5 3-8 3 8 5-5-2 10z", {
    energy: texts.QUEENS,
    params: { N: whole(12, 4, 40) },
  }),
  preset("sudoku", "M6 3h18v18H6zM12 3v18M18 3v18M6 9h18M6 15h18", {
    energy: texts.SUDOKU,
    params: { rows: whole(9, 0, 9) },
  }),
  preset("colouring", "M5 4h20v16H5zM5 9h14M19 4v11M11 15h14M11 9v11", {
    energy: texts.COLOURING,
    params: { colours: whole(4, 2, 6) },
  }),
  preset("packing", "M6 3h18v18H6zM6 8a5 5 0 1 0 0-.1M14 16a5 5 0 1 0 0-.1", {
    energy: texts.PACKING,
    params: { N: whole(10, 2, 24) },
  }),
  preset("cluster", "M11 7a4 4 0 1 0 0-.1M6 16a4 4 0 1 0 0-.1M16 16a4 4 0 1 0 0-.1", {
    energy: texts.CLUSTER,
    params: { N: whole(13, 2, 30) },
  }),
  preset("seating", "M10 12a5 5 0 1 0 0-.1M5 12h1M24 12h1M10 4h1M19 4h1M10 20h1M19 20h1", {
    energy: texts.SEATING,
    params: { mingle: slider(0.5, 0, 2) },
  }),
  preset("jobShop", "M5 4h9v4H5zM11 10h9v4h-9zM16 16h9v4h-9z", {
    energy: texts.JOB_SHOP,
    params: { wait: whole(0, 0, 4) },
  }),
  preset("untangling", "M15 3 5 20h20zM15 3v11L5 20M15 14l10 6", {
    energy: texts.UNTANGLING,
    params: { price: slider(3, 0, 6) },
  }),
  preset("vessel", "M10 6h10a6 6 0 0 1 0 12H10a6 6 0 0 1 0-12v15M20 6v15", {
    energy: texts.VESSEL,
    params: { pressure: slider(16, 2, 40) },
  }),
  preset("petals", "M15 3l3 6 6 1-4 5 1 6-6-3-6 3 1-6-4-5 6-1z", {
    energy: texts.PETALS,
    bounds: cube(2, 1.8),
    params: { depth: slider(0.4, 0, 0.7) },
  }),
];
