// A formula's constraints on its landscape: the curve where each is just met, and a shade over what is infeasible.
import type { ConstraintGrid, EnergyGrid } from "../../model/energy-grid";
import { canvasOf, inkOf } from "../layer";
import type { Palette } from "../palette";
import { acrossBox, type Box, type Pen, rectOf, strokeLine, upBox } from "../plot";
import { traceContours } from "./contours";
import type { DrawMark } from "./legend";

/** It is grey, unlike any colour of the ramp, and lets the contours show through. */
const SHADE = "#808080";
const SHADE_OPACITY = { curve: 0.3, map: 0.72 };
const LINE = "#f0483e";

export function paintConstraints(
  pen: Pen,
  box: Box,
  { constraints = [], size }: EnergyGrid,
  palette: Palette,
): void {
  if (constraints.length === 0) return;
  const [columns = 1, rows = 1] = size;
  pen.save();
  pen.globalAlpha = rows === 1 ? SHADE_OPACITY.curve : SHADE_OPACITY.map;
  pen.drawImage(canvasOf(infeasibleCells(constraints, columns, rows)), ...rectOf(box));
  pen.restore();

  pen.beginPath();
  for (const { slacks } of constraints) {
    const line = rows === 1 ? crossings(slacks) : zeroContour(slacks, columns);
    const x = (at: number) => acrossBox(box, (line[at] as number) / columns);
    const y = (at: number) => upBox(box, (line[at] as number) / rows);
    for (let at = 0; at < line.length; at += 4) {
      pen.moveTo(x(at), y(at + 1));
      pen.lineTo(x(at + 2), y(at + 3));
    }
  }
  pen.save();
  pen.lineCap = "round";
  for (const [colour, width] of [
    [palette.paper, 3.5],
    [LINE, 2],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
  pen.restore();
}

/** An equality would shade everything, so it has only its curve. */
function infeasibleCells(constraints: ConstraintGrid[], columns: number, rows: number): ImageData {
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const shade = inkOf(SHADE) | (255 << 24);
  for (const { slacks } of constraints.filter(({ isEquality }) => !isEquality)) {
    for (let cell = 0; cell < slacks.length; cell++) {
      // Where a constraint is undefined, it does not hold.
      if ((slacks[cell] as number) >= 0) continue;
      pixels[(rows - 1 - Math.floor(cell / columns)) * columns + (cell % columns)] = shade;
    }
  }
  return image;
}

function zeroContour(slacks: Float64Array, columns: number): number[] {
  // An infinite slack would make the interpolation NaN.
  const heights = Float32Array.from(slacks, (slack) => Math.max(-1e30, Math.min(1e30, slack)));
  return traceContours(heights, columns, [0])[0] ?? [];
}

/** Upright segments, in the form of a contour, where a slack changes its sign along one row of cells. */
function crossings(slacks: Float64Array): number[] {
  const line: number[] = [];
  for (let cell = 1; cell < slacks.length; cell++) {
    const [before, after] = [slacks[cell - 1] as number, slacks[cell] as number];
    if (before < 0 !== after < 0 && !Number.isNaN(before + after)) line.push(cell, 0, cell, 1);
  }
  return line;
}

export const boundaryMark: DrawMark = (pen, [x, y]) => {
  pen.strokeStyle = LINE;
  pen.lineWidth = 2;
  strokeLine(pen, [x - 8, y], [x + 8, y]);
};

export const infeasibleMark: DrawMark = (pen, [x, y]) => {
  pen.fillStyle = `${SHADE}a0`;
  pen.fillRect(x - 7, y - 7, 14, 14);
};

export const CONSTRAINT_COLOURS = { boundary: LINE, infeasible: SHADE };
