// The picture of a model: a formula with unknowns of its own, constraints or a drawing.

import type { Vocabulary } from "../../text/language";
import type { Exports, StageParts } from "../common/kind";
import { lazyStage } from "../common/lazy-stage";

export const modelWords: Vocabulary = { loadChinese: () => import("./zh") };

export const modelStage: StageParts = lazyStage(() => import("./stage"));

export const modelExports = async (): Promise<Pick<Exports, "figure">> => import("./figure");
