// A model that is fitted to a table. A state lists the unknowns in alphabetical order.

import type { Problem } from "../../bridge";
import { lazy } from "../../ui/lazy";
import type { ProblemKind, StageParts } from "../common/kind";
import { lazyStage } from "../common/lazy-stage";
import { formula } from "../formula";
import { en } from "./en";

const load = () => import("./parts");
const loadExports = () => import("./exports");

const stage: StageParts = {
  ...lazyStage(load),
  Tools: lazy(load, "Tools"),
  Aside: lazy(load, "Answer"),
  // The answer comes only at the end of a run.
  pace: 4,
};

export const fit: ProblemKind = {
  words: { en, loadChinese: () => import("./zh") },
  Fields: lazy(load, "FitFields"),
  stage,
  answer: {
    lines: ({ best }, description) =>
      description.coordinates.map((name, at) => `${name} = ${best.state[at]}`),
  },
  files: [
    {
      id: "unknowns",
      ending: "-fit.csv",
      write: async (...run) => (await loadExports()).unknownsCsv(...run),
    },
    {
      id: "residuals",
      ending: "-residuals.csv",
      write: async (...run) => (await loadExports()).residualsCsv(...run),
    },
  ],
  loadExports: async () => (await loadExports()).fitExports,
};

/** A formula that is edited and run as any other, but drawn as a fit. See migration.ts. */
export const formulaFit: ProblemKind = {
  ...formula,
  stage,
  loadExports: async () => (await loadExports()).formulaFitExports,
};

/** A quick test of the first two lines. A formula that passes it and is no fit is drawn as a landscape after all. */
export const mayBeFormulaFit = ({ kind, energy = "" }: Problem): boolean =>
  kind === "formula" && /^\s*model\w*\(.*\r?\ndata_/.test(energy);

export const FitTopic = lazy(load, "Topic");
