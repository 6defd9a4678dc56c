import type { EnergyGrid } from "../../model/energy-grid";
import type { Palette } from "../palette";
import { type Box, hatch, type Pen, type Point, upBox } from "../plot";

/** Where the curve starts and ends, as shares of the plot's height. */
const CURVE_BOTTOM = 0.08;
const CURVE_TOP = 0.96;

/** Neighbouring samples further apart than this share of the height are a jump, and not joined. */
const JUMP = 0.4;

/** The fraction of the plot's height at which an energy is drawn. A maximised formula keeps the user's sign. */
export function curveHeight({ scale, sign }: EnergyGrid, energy: number): number {
  const fraction = scale.fractionOf(energy);
  const upright = sign > 0 ? fraction : 1 - fraction;
  return CURVE_BOTTOM + (CURVE_TOP - CURVE_BOTTOM) * upright;
}

/** Draws a 1-D energy grid across a box, hatching where it is undefined. */
export function paintCurve(pen: Pen, box: Box, energyGrid: EnergyGrid, palette: Palette): void {
  const cell = box.width / energyGrid.energies.length;
  const floor = box.top + box.height;
  const points = Array.from(energyGrid.energies, (energy, index): Point => {
    const y = Number.isFinite(energy) ? upBox(box, curveHeight(energyGrid, energy)) : Number.NaN;
    return [box.left + (index + 0.5) * cell, y];
  });

  pen.lineWidth = 2;
  pen.lineJoin = "round";
  pen.strokeStyle = palette.curve;
  pen.fillStyle = palette.underCurve;
  for (const piece of continuousPieces(points, JUMP * box.height)) {
    const [left, firstY] = piece[0] as Point;
    const [right] = piece.at(-1) as Point;
    if (Number.isNaN(firstY)) {
      hatch(pen, { ...box, left: left - cell / 2, width: right - left + cell }, palette);
      continue;
    }
    pen.beginPath();
    for (const point of piece) pen.lineTo(...point);
    pen.stroke();
    pen.lineTo(right, floor);
    pen.lineTo(left, floor);
    pen.fill();
  }
}

/** Splits points into stretches that are all undefined, or all defined and free of jumps. */
function continuousPieces(points: Point[], jump: number): Point[][] {
  const pieces: Point[][] = [];
  let last: number | undefined;
  for (const point of points) {
    const y = point[1];
    const joins = last !== undefined && (Object.is(y, last) || Math.abs(y - last) < jump);
    if (joins) pieces.at(-1)?.push(point);
    else pieces.push([point]);
    last = y;
  }
  return pieces;
}
