// Every kind of problem. The rest of the page reaches a kind only through here.

import type { Description, Problem, Scene } from "../bridge";
import type { Preset } from "../model/draft";
import { en } from "../text/en";
import type { Vocabulary } from "../text/language";
import type { ProblemKind } from "./common/kind";
import { fit, formulaFit, mayBeFormulaFit } from "./fit";
import { formula } from "./formula";
import { modelWords } from "./model";
import { bits, ising, maxcut, qubo } from "./spins";
import { tour } from "./tour";

/** The kind `function` exists only in the JavaScript API: no link, file or embed can contain one. */
export type KindName = Exclude<Problem["kind"], "function">;

/** Presets are shown in this order. */
const KINDS: Record<KindName, ProblemKind> = { formula, fit, bits, ising, maxcut, qubo, tsp: tour };

/** A draft has no description yet, which is enough for its editors. Its picture and its answer need one. */
export function kindOf(scene: Scene, description?: Description): ProblemKind {
  const kind = mayBeFormulaFit(scene.problem) ? formulaFit : KINDS[scene.problem.kind as KindName];
  return (description && kind.variant?.(scene, description)) ?? kind;
}

export const PRESETS = Object.values(KINDS).flatMap(({ presets }) => presets);
export const FIRST_PRESET = PRESETS[0] as Preset;
export const ENTRANCES = Object.values(KINDS).flatMap(({ entrance }) => entrance ?? []);

/** All the words of the page. */
export const VOCABULARIES: Vocabulary[] = [
  { en, loadChinese: () => import("../text/zh") },
  modelWords,
  ...new Set(Object.values(KINDS).map(({ words }) => words)),
];
