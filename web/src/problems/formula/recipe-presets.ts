// Presets that each show one way to pose a problem. Every setting is automatic.
import type { FormulaProblem, View } from "../../bridge";
import type { Preset } from "../../model/draft";
import { box, cube, slider } from "../../model/scene-shorthands";

function preset(id: Preset["id"], problem: Omit<FormulaProblem, "kind">, view?: View): Preset {
  return { id, scene: { problem: { kind: "formula", ...problem }, seed: 1, view } };
}

export const RECIPE_PRESETS: Preset[] = [
  preset("tray", { energy: "cut * (30 - 2*cut)^2", names: ["cut"], bounds: [[0, 15]], maximize: true }),
  preset("stepSize", { energy: "h/2 + 2e-16/h", names: ["h"], bounds: [[1e-16, 1]], log: [true] }),
  preset("wall", { energy: "if(x^2 + y^2 <= 1, 3*x + 4*y, inf)", bounds: cube(2, 1.5) }, { sameScale: true }),
  preset("penalty", {
    energy: "x^2 + y^2 + w*(x + y - 2)^2",
    params: { w: slider(20, 0, 100) },
    bounds: box([-1, 3], [-1, 3]),
  }),
];
