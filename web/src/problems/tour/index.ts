// The travelling salesman problem. A state lists the cities in order.

import type { Preset } from "../../model/draft";
import { cooling } from "../../model/scene-shorthands";
import { lazy } from "../../ui/lazy";
import type { ProblemKind } from "../common/kind";
import { lazyStage } from "../common/lazy-stage";
import { en } from "./en";
import { scatteredCities } from "./generators";
import { tsplibName } from "./tsplib";

const SALESMAN: Preset = {
  id: "tour",
  iconPath: "M6 8l7-4 3 7 7-5 2 11-9 3-4-6-5 4z",
  scene: {
    problem: { kind: "tsp", data: scatteredCities(80, 1) },
    seed: 1,
    chains: 8,
    sweeps: 4000,
    schedule: cooling(400, 8),
    proposal: "two-opt",
  },
};

const load = () => import("./exports");

export const tour: ProblemKind = {
  words: { en, loadChinese: () => import("./zh") },
  presets: [SALESMAN],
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
