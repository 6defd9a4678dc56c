import { structureJumps } from "./jumps.mjs";
import { foldOffsets } from "./offsets.mjs";
import { rewriteCode } from "./sections.mjs";

/** Makes every change that the site's engine gets to its code. */
export function improveCode(module) {
  return rewriteCode(module, (body) => structureJumps(foldOffsets(body)));
}
