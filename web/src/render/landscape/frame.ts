// What surrounds the landscape: axes, their labels, the bounds and the colour bar.

import type { EnergyGrid } from "../../model/energy-grid";
import { levelsOf } from "../../model/energy-scale";
import { formatTick } from "../../text/numbers";
import { fractionOf, ticksOf } from "../../util/axis";
import { FONT_FAMILY, NAME_FONT } from "../palette";
import { acrossBox, NARROW, type Plot, rectOf, regionIn, strokeLine, styleText, upBox } from "../plot";
import { curveHeight } from "./curve";
import { contourInk, contourLevels, contourOpacity } from "./heat-map";

const TICK_FONT = `12px ${FONT_FAMILY}`;
const TICK = 4;
const LINE_HEIGHT = 14;

/** A value, and its place in CSS pixels. */
type Tick = [value: number, place: number];

export function drawAxes(plot: Plot, energyGrid: EnergyGrid, energyName: string): void {
  const { pen, box, palette } = plot;
  const [across, up] = plot.axes;
  if (!across) return;
  const floor = box.top + box.height;
  pen.lineWidth = 1;
  pen.strokeStyle = palette.grid;
  pen.strokeRect(box.left - 0.5, box.top - 0.5, box.width + 1, box.height + 1);

  pen.strokeStyle = palette.faintInk;
  styleText(pen, TICK_FONT, palette.faintInk, "center", "top");
  for (const value of ticksOf(across, Math.max(4, box.width / 100))) {
    const x = acrossBox(box, fractionOf(across, value));
    strokeLine(pen, [x, floor], [x, floor + TICK]);
    pen.fillText(formatTick(value), x, floor + TICK + 4);
  }
  const ticks = up
    ? ticksOf(up, Math.max(4, box.height / 70)).map((v): Tick => [v, upBox(box, fractionOf(up, v))])
    : curveTicks(plot, energyGrid);
  labelEdge(plot, ticks, box.left, -1, box.left);

  styleText(pen, NAME_FONT, palette.ink, "center", "alphabetic");
  pen.fillText(across.name, acrossBox(box, 0.5), floor + 38);
  const name = up?.name ?? energyName;
  pen.textAlign = "left";
  pen.fillText(name, Math.max(2, box.left - 9 - pen.measureText(name).width), box.top - 11);
}

/** Draws horizontal grid lines on a 1-D plot. */
export function drawGridLines(plot: Plot, energyGrid: EnergyGrid): void {
  const { pen, box, palette } = plot;
  pen.lineWidth = 1;
  pen.strokeStyle = palette.grid;
  for (const [, y] of curveTicks(plot, energyGrid)) {
    strokeLine(pen, [box.left, y], [box.left + box.width, y]);
  }
}

function curveTicks({ box }: Plot, energyGrid: EnergyGrid): Tick[] {
  // Samples fall just short of a round extreme such as 0, which deserves its tick.
  const { scale } = energyGrid;
  const padded = { ...scale, low: scale.energyAt(-0.02), high: scale.energyAt(1.02) };
  return levelsOf(padded, Math.max(4, Math.round(box.height / 90))).map((level) => [
    energyGrid.sign * level,
    upBox(box, curveHeight(energyGrid, level)),
  ]);
}

/** The bar's numbers rise upwards in the user's own sign, and each marks a contour. */
export function drawColourBar(
  plot: Plot,
  energyGrid: EnergyGrid,
  energyName: string,
  strip: number,
  opacity: number,
): void {
  const { pen, box, palette } = plot;
  const narrow = plot.width < NARROW;
  const bar = { ...box, left: box.left + box.width + strip + (narrow ? 7 : 16), width: narrow ? 8 : 12 };
  const right = bar.left + bar.width;
  const { sign } = energyGrid;
  const yOf = (height: number) => upBox(bar, sign > 0 ? height : 1 - height);

  const gradient = pen.createLinearGradient(0, yOf(0), 0, yOf(1));
  for (let stop = 0; stop <= 255; stop += 15) {
    gradient.addColorStop(stop / 255, `rgb(${palette.ramp[stop]?.join(" ")})`);
  }
  pen.fillStyle = gradient;
  pen.globalAlpha = opacity;
  pen.fillRect(...rectOf(bar));

  pen.lineWidth = 1;
  pen.globalAlpha = opacity * contourOpacity(2);
  const ticks = contourLevels(energyGrid).map((level): Tick => {
    const height = energyGrid.scale.fractionOf(level);
    pen.strokeStyle = contourInk(palette, height);
    strokeLine(pen, [bar.left, yOf(height)], [right, yOf(height)]);
    return [sign * level, yOf(height)];
  });
  pen.globalAlpha = 1;
  labelEdge(plot, ticks, right, 1, plot.width - right);

  styleText(pen, NAME_FONT, palette.ink, "center", "alphabetic");
  pen.fillText(energyName, bar.left + bar.width / 2, box.top - 11);
}

/** Labels a vertical edge on its left (−1) or right (1), skipping labels that would collide. */
function labelEdge({ pen, palette }: Plot, ticks: Tick[], x: number, side: number, room: number) {
  pen.strokeStyle = palette.faintInk;
  styleText(pen, TICK_FONT, palette.faintInk, side < 0 ? "right" : "left", "middle");
  let last = Number.POSITIVE_INFINITY;
  for (const [value, y] of ticks) {
    strokeLine(pen, [x, y], [x + side * TICK, y]);
    if (Math.abs(y - last) < LINE_HEIGHT) continue;
    pen.fillText(formatTick(value), x + side * (TICK + 3), y, room - TICK - 4);
    last = y;
  }
}

/** Dims what lies outside the bounds, where no chain can go. */
export function dimOutsideBounds({ pen, box, axes, palette }: Plot): void {
  if (axes.every(({ range, bounds }) => range[0] >= bounds[0] && range[1] <= bounds[1])) return;
  const bounds = axes.map((axis) => axis.bounds);
  const inside = regionIn(box, axes, bounds);
  pen.beginPath();
  pen.rect(...rectOf(box));
  pen.rect(...rectOf(inside));
  pen.fillStyle = palette.veil;
  pen.fill("evenodd");
  pen.strokeStyle = palette.faintInk;
  pen.lineWidth = 1;
  pen.strokeRect(...rectOf(inside));
}
