// The travelling salesman problem. A state lists the cities in order.

import { lazy } from "../../ui/lazy";
import type { ProblemKind } from "../common/kind";
import { lazyStage } from "../common/lazy-stage";
import { en } from "./en";
import { tsplibName } from "./tsplib";

const load = () => import("./exports");

export const tour: ProblemKind = {
  words: { en, loadChinese: () => import("./zh") },
  Fields: lazy(() => import("./editor"), "TourFields"),
  stage: lazyStage(() => import("./stage")),
  answer: {
    Table: lazy(() => import("./stop-list"), "StopList"),
    isShownAtFirst: () => true,
    // A name may hold spaces, so each has a line.
    lines({ best: { state } }, description) {
      const labels = description.labels;
      return labels ? Array.from(state, (city) => labels[city] as string) : [state.join(" ")];
    },
  },
  files: [
    { id: "solution", ending: "-best.csv", write: async (...run) => (await load()).stopsCsv(...run) },
    { id: "tour", ending: ".tour", write: async (...run) => (await load()).tourFile(...run) },
  ],
  loadExports: async () => (await load()).tourExports,
  nameOf: tsplibName,
};
