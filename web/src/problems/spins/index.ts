// The kinds whose state is a list of 0s and 1s.

import { lazy } from "../../ui/lazy";
import { ANSWER_FILE, ValuesAnswer } from "../common/answer";
import type { ProblemKind } from "../common/kind";
import { lazyStage } from "../common/lazy-stage";
import { ownValues } from "../common/own-values";
import { drawnModel } from "../formula";
import { FormulaEditor } from "../formula/editor";
import { en } from "./en";

/** A lattice, a cut or a QUBO. */
export const spins: ProblemKind = {
  words: { en, loadChinese: () => import("./zh") },
  Fields: lazy(() => import("./editor"), "SpinFields"),
  stage: lazyStage(() => import("./stage")),
  answer: {
    Table: ValuesAnswer,
    isShownAtFirst: ({ model }) => model !== undefined,
    lines({ best: { state } }, description) {
      const labels = description.labels;
      const values = ownValues(state, description);
      return labels ? values.map((value, part) => `${labels[part]} = ${value}`) : [values.join(" ")];
    },
  },
  files: [
    {
      id: "solution",
      ending: "-best.csv",
      write: async (...run) => (await import("./exports")).bitsCsv(...run),
    },
  ],
  loadExports: async () => (await import("./exports")).spinExports,
};

export const bits: ProblemKind = {
  ...spins,
  Editor: FormulaEditor,
  variant: (_, { model }) => model && (model.layers.length > 0 ? drawnModel : constrainedBits),
};
/** Its file also says whether the best state is feasible. */
const constrainedBits: ProblemKind = { ...bits, files: [ANSWER_FILE] };
