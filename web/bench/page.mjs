// Measures the built page as a visitor uses it.
import { measureKeystroke, measureMemory } from "./page-editing.mjs";
import { measureFlatOut, measureFrames } from "./page-playback.mjs";

/** `site` is from `openSite`, and serves the folder web/. Returns rows of a label and a figure. */
export async function measurePage(site) {
  const rows = [];
  for (const measure of [measureFlatOut, measureFrames, measureKeystroke, measureMemory]) {
    rows.push(...(await measure(site)));
  }
  return rows;
}
