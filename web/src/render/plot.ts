import type { ShownAxis } from "../model/viewport";
import { fractionOf } from "../util/axis";
import type { Layer } from "./layer";
import type { Palette } from "./palette";

export type Pen = CanvasRenderingContext2D;
export type Point = [x: number, y: number];

/** A rectangle in CSS pixels. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A size in CSS pixels. */
export interface Surface {
  width: number;
  height: number;
  /** Device pixels per CSS pixel. */
  ratio: number;
}

/** The area inside the axes, and where things fall on it. */
export interface Plot extends Surface {
  pen: Pen;
  box: Box;
  axes: ShownAxis[];
  palette: Palette;
  /** Where the state that begins at `states[offset]` is drawn. Only a curve uses its energy. */
  xOf(states: ArrayLike<number>, offset: number): number;
  yOf(states: ArrayLike<number>, offset: number, energy: number): number;
}

/** Below this width the margins shrink. */
export const NARROW = 520;
/** The aspect ratio is ignored if it would make the plot thinner than this. */
const MIN_PLOT_SIDE = 60;

/** Leaves room for tick labels and strips, and on a map for the colour bar. Edges fall on device pixels. */
export function plotBox(
  { width, height, ratio }: Surface,
  isMap: boolean,
  strip: number,
  aspect?: number,
): Box {
  const narrow = width < NARROW;
  const snap = (length: number) => Math.round(length * ratio) / ratio;
  const left = narrow ? 44 : 62;
  const right = isMap ? left + strip + (narrow ? 12 : 20) : 16;
  const [top, bottom] = [Math.max(26, strip + 8), 44];
  const room = { width: Math.max(1, width - left - right), height: Math.max(1, height - top - bottom) };
  const shaped = aspect && {
    width: Math.min(room.width, room.height * aspect),
    height: Math.min(room.height, room.width / aspect),
  };
  const used = shaped && Math.min(shaped.width, shaped.height) >= MIN_PLOT_SIDE ? shaped : room;
  return {
    left: snap(left + (room.width - used.width) / 2),
    top: snap(top + (room.height - used.height) / 2),
    width: snap(used.width),
    height: snap(used.height),
  };
}

export function acrossBox(box: Box, fraction: number): number {
  return box.left + fraction * box.width;
}

export function upBox(box: Box, fraction: number): number {
  return box.top + (1 - fraction) * box.height;
}

/** Where a region, given as one interval per axis, falls in the box. */
export function regionIn(box: Box, axes: ShownAxis[], region: number[][]): Box {
  const [across = [0, 1], up = [0, 1]] = axes.map((axis, side) =>
    (region[side] as number[]).map((value) => fractionOf(axis, value)),
  );
  const [left, right] = across.map((fraction) => acrossBox(box, fraction)) as Point;
  const [bottom, top] = up.map((fraction) => upBox(box, fraction)) as Point;
  return { left, top, width: right - left, height: bottom - top };
}

/** Edges count as inside, give or take rounding. NaN does not. */
export function isInside({ left, top, width, height }: Box, x: number, y: number): boolean {
  return x > left - 1 && x < left + width + 1 && y > top - 1 && y < top + height + 1;
}

export function rectOf({ left, top, width, height }: Box): [number, number, number, number] {
  return [left, top, width, height];
}

export function strokeLine(pen: Pen, from: Point, to: Point): void {
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.stroke();
}

/** Runs `draw` with everything outside the box masked off. */
export function clipped(pen: Pen, box: Box, draw: () => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(...rectOf(box));
  pen.clip();
  draw();
  pen.restore();
}

/** Diagonal lines, which mark where the energy is undefined. */
export function hatch(pen: Pen, box: Box, palette: Palette): void {
  clipped(pen, box, () => {
    pen.strokeStyle = palette.faintInk;
    pen.globalAlpha = 0.45;
    pen.lineWidth = 1;
    for (let x = box.left - box.height; x < box.left + box.width; x += 9) {
      strokeLine(pen, [x, box.top + box.height], [x + box.height, box.top]);
    }
  });
}

/** A pen on a new canvas that is not in the document. */
export function offscreenPen(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas.getContext("2d", settings) as Pen;
}

/** A pen that writes vector marks, and on whose canvas nothing appears. It takes no `Path2D`. */
export interface VectorPen extends Pen {
  /** Another such pen, whose canvas this one copies as vector marks. */
  another(width: number, height: number): VectorPen;
  drawLayer(colour: string, mark: (layer: Layer) => void): void;
}

export const isVector = (pen: Pen): pen is VectorPen => "drawLayer" in pen;

/** An offscreen pen whose canvas will be copied onto `target`'s. It is a vector pen if that is. */
export function penFor(target: Pen, width = 1, height = 1, settings?: CanvasRenderingContext2DSettings): Pen {
  return isVector(target) ? target.another(width, height) : offscreenPen(width, height, settings);
}

/** Gives the canvas one pixel per device pixel, and the pen CSS pixels as its unit. */
export function fitCanvas(pen: Pen, { width, height, ratio }: Surface) {
  const { canvas } = pen;
  const columns = Math.max(1, Math.round(width * ratio));
  const rows = Math.max(1, Math.round(height * ratio));
  if (canvas.width !== columns) canvas.width = columns;
  if (canvas.height !== rows) canvas.height = rows;
  pen.setTransform(ratio, 0, 0, ratio, 0, 0);
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

export function fillDisc(pen: Pen, centre: Point, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(...centre, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function styleText(
  pen: Pen,
  font: string,
  colour: string,
  align: CanvasTextAlign,
  baseline: CanvasTextBaseline,
): void {
  Object.assign(pen, { font, fillStyle: colour, textAlign: align, textBaseline: baseline });
}
