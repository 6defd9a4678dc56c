import type { Path } from "../../bridge";
import { type DrawMark, drawLegend } from "../../render/landscape/legend";
import type { Box } from "../../render/plot";
import type { FigureCanvas } from "../common/kind";
import { describePath, pathScale } from "./path-words";

/** The room that a figure gives to the key of a whole path, above its legend. */
export const PATH_LEGEND_HEIGHT = 22;
const RAMP_WIDTH = 90;

const noMark: DrawMark = () => undefined;

/** The scale of temperatures, and what the path leaves out, as one row of a legend. */
export function drawPathLegend({ pen, palette, words }: FigureCanvas, box: Box, path: Path): void {
  const { colours, hot, cold } = pathScale(path);
  const ramp: DrawMark = (_, [x, y]) => {
    const left = x - 22; // close to the label of its hot end
    const gradient = pen.createLinearGradient(left, 0, left + RAMP_WIDTH, 0);
    for (const [index, colour] of colours.entries())
      gradient.addColorStop(index / (colours.length - 1), colour);
    pen.fillStyle = gradient;
    pen.fillRect(left, y - 3, RAMP_WIDTH, 6);
  };
  drawLegend(pen, box, palette, [
    [noMark, hot, 0],
    [ramp, cold, RAMP_WIDTH - 6],
    [noMark, describePath(path, words), 0],
  ]);
}
