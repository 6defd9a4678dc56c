import type { FormulaProblem, Problem, Scene } from "../../bridge";
import type { Preset } from "../../model/draft";
import { box, cooling, cube, gaussian, slider } from "../../model/scene-shorthands";
import { FIRST_PRESET, RASTRIGIN } from "./first-preset";

type Row = Omit<FormulaProblem, "kind" | "energy"> & Omit<Scene, "problem">;

function preset(id: Preset["id"], energy: string, row: Row): Preset {
  const { bounds, params, names, maximize, log, ...settings } = row;
  const problem: Problem = { kind: "formula", energy, bounds, params, names, maximize, log };
  return { id, scene: { problem, seed: 1, ...settings } };
}

export const FORMULA_PRESETS: Preset[] = [
  FIRST_PRESET,
  preset("doubleWell", "(x^2 - a)^2", {
    bounds: cube(1, 1.8),
    params: { a: slider(1, 0, 2.5) },
    start: [-1],
    schedule: cooling(0.6, 0.02),
    proposal: gaussian(0.2),
  }),
  preset("tiltedWells", "(x^2 - 1)^2 + a*x", {
    bounds: cube(1, 1.7),
    params: { a: slider(0.3, -1, 1) },
    schedule: cooling(1.5, 0.02),
    proposal: gaussian(0.45),
  }),
  preset("narrowAndWide", "g(u) = -exp(-u^2)\ng((x + 1.5)/1.4) + 1.3*g((x - 2.5)/w)", {
    bounds: cube(1, 4),
    params: { w: slider(0.06, 0.02, 1) },
    schedule: cooling(0.6, 0.005),
    proposal: gaussian(0.12),
  }),
  preset("staircase", "w*floor(|x|/w + 1/2)", {
    bounds: cube(1, 5.2),
    params: { w: slider(1, 0.2, 3) },
    start: [4.8],
    schedule: cooling(3, 0.05),
    proposal: gaussian(0.15),
  }),
  preset("quench", "x^2/8 + a*sin(2x)^2", {
    bounds: cube(1, 6),
    params: { a: slider(2, 0, 4) },
    schedule: cooling(4, 0.01),
    proposal: gaussian(0.15),
    sweeps: 200,
  }),
  preset("descent", "x^2/6 - a*cos(3x)", {
    bounds: cube(1, 7),
    params: { a: slider(1, 0, 3) },
    schedule: cooling(5, 0.03),
    proposal: gaussian(0.8),
    view: { versus: { method: "gradient" } },
  }),
  preset("himmelblau", "(x^2 + y - a)^2 + (x + y^2 - b)^2", {
    bounds: cube(2, 5),
    params: { a: slider(11, 0, 16), b: slider(7, 0, 16) },
    schedule: cooling(300, 0.1),
    proposal: gaussian(0.15),
  }),
  preset("ackley", "r = sqrt((x^2 + y^2)/2)\nw = (cos(c*x) + cos(c*y))/2\n20 + e - 20*exp(-r/5) - exp(w)", {
    bounds: cube(2, 5),
    params: { c: slider(6.28, 0, 12) },
    schedule: cooling(6, 0.05),
    proposal: gaussian(0.3),
  }),
  preset("rosenbrock", "(a - x)^2 + b*(y - x^2)^2", {
    bounds: box([-2, 2], [-1, 3]),
    params: { a: slider(1, -1.5, 1.5), b: slider(100, 1, 200) },
    schedule: cooling(300, 0.002),
    proposal: gaussian(0.06),
    sweeps: 4000,
  }),
  preset("eggholder", "u = y + s\nf(x, y) = -u*sin(sqrt(|x/2 + u|)) - x*sin(sqrt(|x - u|))", {
    bounds: cube(2, 512),
    params: { s: slider(47, -100, 100) },
    schedule: cooling(500, 2),
    proposal: { kind: "cauchy", scale: 15 },
    sweeps: 6000,
  }),
  preset("beale", "(a - x + x*y)^2 + (2.25 - x + x*y^2)^2 + (2.625 - x + x*y^3)^2", {
    bounds: cube(2, 4.5),
    params: { a: slider(1.5, -4, 4) },
    schedule: cooling(2000, 0.002),
    proposal: gaussian(0.12),
    sweeps: 4000,
  }),
  preset("camel", "(4 - 2.1x^2 + x^4/3)*x^2 + c*x*y + 4*(y^2 - 1)*y^2", {
    bounds: box([-2, 2], [-1.2, 1.2]),
    params: { c: slider(1, -3, 3) },
    schedule: cooling(3, 0.005),
    proposal: gaussian(0.12),
  }),
  preset("ring", "(x^2 + y^2 - 1)^2 + a*x", {
    bounds: cube(2, 1.5),
    params: { a: slider(0, -0.5, 0.5) },
    schedule: cooling(1.5, 0.002),
    proposal: gaussian(0.08),
    view: { sameScale: true },
  }),
  preset("ripples", "r = hypot(x, y)\nf(x, y) = -(1 + cos(k*r))/(2 + r^2/2)", {
    bounds: cube(2, 3),
    params: { k: slider(8, 1, 16) },
    schedule: cooling(0.5, 0.005),
    proposal: gaussian(0.2),
    view: { sameScale: true },
  }),
  preset(
    "hills",
    "g(u, v) = exp(-u^2 - v^2)\n2*g(x + 1.5, y + 1) + 2.5*g(x - 1.5, y + 1) + h*g(x, y - 1.5)",
    {
      bounds: cube(2, 3),
      params: { h: slider(3, 0, 5) },
      maximize: true,
      schedule: cooling(1.5, 0.02),
      proposal: gaussian(0.7),
    },
  ),
  preset("barrier", "x + y - m*log(1 - x^2 - y^2)", {
    bounds: cube(2, 1.15),
    params: { m: slider(0.3, 0.01, 2) },
    schedule: cooling(2, 0.002),
    proposal: gaussian(0.06),
    view: { sameScale: true },
  }),
  preset("rastrigin10", RASTRIGIN, {
    bounds: cube(10, 5.12),
    params: { A: slider(10, 0, 20) },
    schedule: cooling(20, 0.05),
    proposal: { kind: "cauchy", scale: 0.3, coordinatewise: true },
  }),
];
