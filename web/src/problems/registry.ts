// Every kind of problem. The rest of the page reaches a kind only through here.

import type { Description, Problem, Scene } from "../bridge";
import type { Preset } from "../model/draft";
import { en } from "../text/en";
import type { Vocabulary } from "../text/language";
import type { ProblemKind } from "./common/kind";
import { fit, formulaFit, mayBeFormulaFit } from "./fit";
import { formula } from "./formula";
import { FIRST_PRESET } from "./formula/first-preset";
import { modelWords } from "./model";
import { bits, spins } from "./spins";
import { tour } from "./tour";

/** The kind `function` exists only in the JavaScript API: no link, file or embed can contain one. */
export type KindName = Exclude<Problem["kind"], "function">;

const KINDS: Record<KindName, ProblemKind> = {
  formula,
  fit,
  bits,
  ising: spins,
  maxcut: spins,
  qubo: spins,
  tsp: tour,
};

/** A draft has no description yet, which is enough for its editors. Its picture and its answer need one. */
export function kindOf(scene: Scene, description?: Description): ProblemKind {
  const kind = mayBeFormulaFit(scene.problem) ? formulaFit : KINDS[scene.problem.kind as KindName];
  return (description && kind.variant?.(scene, description)) ?? kind;
}

export { FIRST_PRESET };

/** The presets that have arrived: only the first, until `loadPresets` fills in the list. */
export const PRESETS: Preset[] = [FIRST_PRESET];

/** Fetches every preset, with its name and its sentence. */
export async function loadPresets(): Promise<Preset[]> {
  const { CATALOGUE } = await import("./catalogue");
  PRESETS.splice(0, PRESETS.length, ...CATALOGUE);
  return PRESETS;
}

/** For a scene from outside, which may be a preset. If the presets cannot be fetched, it still opens, unnamed. */
export const tryLoadPresets = (): Promise<Preset[]> => loadPresets().catch(() => PRESETS);

export const loadThumbnails = () => import("./thumbnails");

/** All the words of the page. */
export const VOCABULARIES: Vocabulary[] = [
  { en, loadChinese: () => import("../text/zh") },
  modelWords,
  ...new Set(Object.values(KINDS).map(({ words }) => words)),
];
