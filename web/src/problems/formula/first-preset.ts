import type { Preset } from "../../model/draft";
import { cooling, cube, gaussian, slider } from "../../model/scene-shorthands";

export const RASTRIGIN = "A*n + sum(i=1..n, x[i]^2 - A*cos(2*pi*x[i]))";

/** What the page opens on, and so the only preset in the first load. */
export const FIRST_PRESET: Preset = {
  id: "rastrigin",
  scene: {
    problem: { kind: "formula", energy: RASTRIGIN, bounds: cube(2, 5.12), params: { A: slider(10, 0, 20) } },
    seed: 1,
    schedule: cooling(25, 0.1),
    proposal: gaussian(0.45),
    sweeps: 4000,
  },
};
