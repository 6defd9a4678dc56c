// A formula over real coordinates in a box, or a model, which declares its own unknowns.

import type { Description, Scene } from "../../bridge";
import { lazy } from "../../ui/lazy";
import { ANSWER_FILE, ValuesAnswer } from "../common/answer";
import type { ProblemKind } from "../common/kind";
import { modelStage } from "../model";
import { FormulaEditor } from "./editor";
import { en } from "./en";
import { eitherStage, landscapeStage } from "./stages";

const load = () => import("./exports");

/** More unknowns than this do not fit in one landscape. */
const MAX_MAPPED = 2;

export const formula: ProblemKind = {
  words: { en, loadChinese: () => import("./zh") },
  Editor: FormulaEditor,
  Settings: lazy(() => import("./settings"), "FormulaSettings"),
  stage: landscapeStage,
  answer: {
    Table: ValuesAnswer,
    isShownAtFirst: ({ model }) => model !== undefined,
    values: ({ best }, { model, coordinates }) =>
      (model?.unknowns ?? coordinates.map((name, first) => ({ name, first, shape: [] })))
        .filter(({ shape }) => shape.length === 0)
        .map(({ name, first }) => [name, best.state[first] as number]),
    lines: ({ best }, { model }) =>
      (model?.unknowns ?? [])
        .filter(({ shape }) => shape.length > 0)
        .map(({ name }) => `${name} = ${JSON.stringify(best.values?.[name])}`),
  },
  files: [
    ANSWER_FILE,
    { id: "states", ending: "-states.csv", write: async (...run) => (await load()).statesCsv(...run) },
  ],
  loadExports: async () => (await load()).formulaExports,
  variant: modelKind,
};

/** A model that has no landscape, or bits with a drawing. */
export const drawnModel: ProblemKind = {
  ...formula,
  stage: modelStage,
  loadExports: async () => (await load()).drawnExports(),
};

const drawnOrMapped: ProblemKind = {
  ...formula,
  stage: eitherStage,
  loadExports: async () => (await load()).drawnOrMappedExports(),
};

function modelKind({ problem }: Scene, { model, capabilities, size }: Description): ProblemKind | undefined {
  if (!model) return undefined;
  if (!capabilities.coordinates) return drawnModel;
  const isMapped = model.layers.length === 0 && (problem.bounds !== undefined || size <= MAX_MAPPED);
  return isMapped ? formula : drawnOrMapped;
}
