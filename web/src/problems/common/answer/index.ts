// The answer of a problem whose unknowns have values: any but a tour or a fit. Its code is fetched on demand.
import { lazy } from "../../../ui/lazy";
import type { SolutionFile } from "../kind";

export const ValuesAnswer = lazy(() => import("./values"), "ValuesAnswer");

export const ANSWER_FILE: SolutionFile = {
  id: "answer",
  ending: "-answer.csv",
  write: async (...run) => (await import("./cells")).answerCsv(...run),
};
