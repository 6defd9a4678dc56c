// What the views under Understand draw on the landscape.
import type { Inspection, Region } from "../../bridge";
import type { Comparison } from "../../model/exact-distribution";
import type { Layer } from "../layer";
import { FONT_FAMILY } from "../palette";
import { fillDisc, type Plot, rectOf, regionIn, strokeLine, styleText } from "../plot";
import { drawContour, traceContours } from "./contours";

export const OUTLINED_SHARE = 0.9;
export const REGION_NAMES = ["A", "B"];
const RUG_HEIGHT = 26;

/** The threshold of the highest-density region: cells with at least this mass hold `share` of the total. */
export function densityThreshold(masses: Float64Array, share: number): number {
  const rising = masses.toSorted();
  let left = share * rising.reduce((sum, mass) => sum + mass, 0);
  for (let index = rising.length - 1; index >= 0; index--) {
    left -= rising[index] as number;
    if (left <= 0) return rising[index] as number;
  }
  return 0;
}

const outlines = new WeakMap<Float64Array, number[]>();

/** Encloses the most probable part of the map. */
export function traceOutline(layer: Layer, plot: Plot, { map, axes }: Comparison): void {
  if (!map || axes.some(({ index }, side) => index !== plot.axes[side]?.index)) return;
  const side = Math.sqrt(map.length);
  const line = outlines.get(map) ?? outlineOf(map, side);
  outlines.set(map, line);
  const window = axes.map(({ range }) => range);
  drawContour(layer, regionIn(plot.box, plot.axes, window), [side, side], line, 1.1);
}

function outlineOf(map: Float64Array, side: number): number[] {
  const level = densityThreshold(map, OUTLINED_SHARE);
  if (!(level > 0)) return [];
  // The logarithm of a density is far nearer to linear between two cells than the density is.
  const heights = new Float32Array(map.map((mass) => Math.max(-30, Math.log(mass / level))));
  const belowLevel = -1e-3; // keeps a plateau at the very level inside the line
  return traceContours(heights, side, [belowLevel])[0] ?? [];
}

export function drawRegions({ pen, box, axes, palette }: Plot, regions: Region[]): void {
  regions.forEach((region, which) => {
    const ranges = axes.map(({ index, range }) => region.window[region.axes.indexOf(index)] ?? range);
    const area = regionIn(box, axes, ranges);
    pen.strokeStyle = pen.fillStyle = axes.length === 1 ? palette.ink : "#fff";
    pen.globalAlpha = axes.length === 1 ? 0.05 : 0.14;
    pen.fillRect(...rectOf(area));
    pen.globalAlpha = 1;
    pen.lineWidth = 1;
    pen.strokeRect(...rectOf(area));

    const [x, y] = [Math.max(area.left, box.left) + 3, Math.max(area.top, box.top) + 3];
    pen.fillStyle = palette.ink;
    pen.fillRect(x, y, 18, 18);
    styleText(pen, `600 13px ${FONT_FAMILY}`, palette.paper, "center", "middle");
    pen.fillText(REGION_NAMES[which] as string, x + 9, y + 10);
  });
}

/** Draws sampled proposals, sized by acceptance probability: a rug plot under a curve, or dots on a map. */
export function drawCloud(plot: Plot, { cloud, cloudProbabilities, state }: Inspection): void {
  const { pen, box, palette } = plot;
  const floor = box.top + box.height;
  pen.strokeStyle = palette.followed;
  pen.lineWidth = 1;
  for (const [index, probability] of cloudProbabilities.entries()) {
    const x = plot.xOf(cloud, index * state.length);
    if (plot.axes.length === 1) {
      strokeLine(pen, [x, floor], [x, floor - 3 - RUG_HEIGHT * probability]);
    } else {
      fillDisc(pen, [x, plot.yOf(cloud, index * state.length, 0)], 1.1 + 2 * probability, palette.followed);
    }
  }
}
