// What the stage and the exports must agree on about a surface's heights.

import type { Playground } from "../../../model/playground";

/** The surface is sampled as a map of this size would be: 72 cells a side at once, and then 180. */
export const GRID_PIXELS = [360, 360];

/** Whether the height is p_T. Where the engine gives none, it is the formula's value. */
export function showsDensity({ viewport, exactDistribution }: Playground): boolean {
  const { isPossible, error } = exactDistribution;
  return viewport.view.value.picture === "density" && isPossible.value && !error.value;
}
