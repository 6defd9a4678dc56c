// An array of unknowns: dots for a permutation, bars along one index, and coloured cells along more.

import type { ColourScale, Unknowns } from "../../../bridge";
import { FONT_FAMILY } from "../../../render/palette";
import { acrossBox, type Box, fillDisc, rectOf, styleText, upBox } from "../../../render/plot";
import { formatNumber } from "../../../text/numbers";
import { clamp, fractionOf } from "../../../util/axis";
import { byColour, categoryColour, quietFill, readableOn, scaleColour } from "./colours";
import type { Setting } from "./state-picture";
import { plainText } from "./texts";

interface ShownArray {
  array: Unknowns;
  values: number[];
  /** The best state's values, to mark beside a chain's. */
  best?: number[];
  isLabelled: boolean;
}

const NAME_HEIGHT = 18;
const AXIS_ROOM = { left: 36, bottom: 15 };
const MAX_CELL = 72;
/** With less room than this for an entry, in CSS pixels, it has no gap, number or grid line of its own. */
const MIN_DETAILED = 7;

export const isGrid = ({ shape }: Unknowns): boolean => shape.length > 1;

/** Whether the best state's values are marked beside a chain's. */
export const showsBest = ({ shape }: Unknowns): boolean => shape.length === 1 && (shape[0] as number) <= 64;

export function valuesOf({ first, shape }: Unknowns, state: ArrayLike<number>): number[] {
  const length = shape.reduce((product, along) => product * along, 1);
  return Array.from({ length }, (_, at) => state[first + at] as number);
}

export function scaleOfGrid({ name, kind, low, high, log, values }: Unknowns): ColourScale {
  if (log) return { label: `log10(${name})`, whole: false, low: Math.log10(low), high: Math.log10(high) };
  return { label: name, whole: values ? values.every(Number.isInteger) : kind !== "real", low, high };
}

export function paintArray(setting: Setting, tile: Box, shown: ShownArray): void {
  const { array, isLabelled } = shown;
  const axes = isLabelled && !isGrid(array) ? AXIS_ROOM : { left: 0, bottom: 0 };
  const head = isLabelled ? NAME_HEIGHT : 0;
  const room = {
    left: tile.left + axes.left,
    top: tile.top + head,
    width: Math.max(1, tile.width - axes.left),
    height: Math.max(1, tile.height - head - axes.bottom),
  };
  const paint = isGrid(array) ? paintCells : array.kind === "permutation" ? paintDots : paintBars;
  const box = paint(setting, room, shown);
  if (isLabelled) paintLabels(setting, box, array);
}

function centred(room: Box, width: number, height: number): Box {
  return {
    left: room.left + (room.width - width) / 2,
    top: room.top + (room.height - height) / 2,
    width,
    height,
  };
}

function paintLabels({ pen, palette }: Setting, box: Box, array: Unknowns): void {
  const { name, shape, origin, low, high } = array;
  const ranges = shape.map((length, at) => `${origin[at]}..${(origin[at] as number) + length - 1}`);
  styleText(pen, `13px ${FONT_FAMILY}`, palette.ink, "left", "bottom");
  pen.fillText(
    `${plainText(name, 24)}[${ranges.join(", ")}]`,
    box.left,
    box.top - 3,
    Math.max(box.width, 100),
  );
  if (isGrid(array)) return;

  const [first, length] = [origin[0] as number, shape[0] as number];
  const bottom = box.top + box.height;
  styleText(pen, `11px ${FONT_FAMILY}`, palette.faintInk, "right", "top");
  pen.fillText(formatNumber(high, 3), box.left - 5, box.top, AXIS_ROOM.left - 5);
  pen.fillText(formatNumber(low, 3), box.left - 5, bottom - 11, AXIS_ROOM.left - 5);
  pen.textAlign = "center";
  for (const at of box.width / length >= 22 ? Array(length).keys() : [0, length - 1]) {
    const x = Math.min(acrossBox(box, (at + 0.5) / length), box.left + box.width - 8);
    pen.fillText(String(first + at), x, bottom + 4);
  }
}

/** Each of these returns the part of the room that it used. */
function paintDots({ pen, palette }: Setting, room: Box, { values, best }: ShownArray): Box {
  const { length } = values;
  const cell = Math.min(room.width / length, room.height / length, MAX_CELL);
  const box = centred(room, cell * length, cell * length);
  pen.fillStyle = quietFill(0, palette);
  pen.fillRect(...rectOf(box));
  pen.fillStyle = palette.paper;
  for (let line = 1; line < length && cell >= MIN_DETAILED; line++) {
    pen.fillRect(Math.round(box.left + line * cell), box.top, 1, box.height);
    pen.fillRect(box.left, Math.round(box.top + line * cell), box.width, 1);
  }

  function paintAll(all: number[], radius: number, colour: string) {
    pen.fillStyle = colour;
    all.forEach((value, at) => {
      const [x, y] = [acrossBox(box, (at + 0.5) / length), upBox(box, (value - 0.5) / length)];
      if (radius > 1.5) fillDisc(pen, [x, y], radius, colour);
      else pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    });
  }
  paintAll(values, Math.max(1.2, 0.36 * cell), categoryColour(1, palette));
  if (best) paintAll(best, Math.max(1, 0.14 * cell), palette.ink);
  return box;
}

function paintBars({ pen, palette, ratio }: Setting, room: Box, { array, values, best }: ShownArray): Box {
  const { low, high, log = false, kind } = array;
  const step = Math.min(room.width / values.length, 2 * MAX_CELL);
  const tallest = kind === "whole" ? 2 * MAX_CELL * Math.max(1, high - low) : room.height;
  const box = centred(room, step * values.length, Math.min(room.height, tallest));
  // The lowest of a few values still has a bar, unless it is 0.
  const floor = kind !== "real" && low > 0 ? Math.max(0, low - (high - low) / 8) : low;
  const yOf = (value: number) =>
    upBox(box, high > floor ? fractionOf({ range: [floor, high], log }, value) : 0.5);
  const base = yOf(clamp(0, floor, high));
  const gap = step >= MIN_DETAILED ? 0.1 * step : 0;
  const snap = (x: number) => (step * ratio >= 1 ? Math.round(x * ratio) / ratio : x);
  function paintBar(at: number, top: number, height: number) {
    const left = snap(box.left + at * step + gap);
    pen.fillRect(left, top, snap(box.left + (at + 1) * step - gap) - left, height);
  }

  pen.fillStyle = quietFill(0, palette);
  pen.fillRect(...rectOf(box));
  pen.fillStyle = categoryColour(1, palette);
  for (const [at, value] of values.entries())
    paintBar(at, Math.min(base, yOf(value)), Math.abs(yOf(value) - base));
  if (!best) return box;
  for (const [at, value] of best.entries()) {
    fillDisc(pen, [box.left + (at + 0.5) * step, yOf(value)], Math.min(3.5, step / 2), palette.ink);
  }
  return box;
}

/** The last index runs across, and the others down. */
function paintCells({ pen, palette, ratio }: Setting, room: Box, { array, values }: ShownArray): Box {
  const columns = array.shape.at(-1) as number;
  const rows = values.length / columns;
  const side = Math.min(room.width / columns, room.height / rows, MAX_CELL);
  // Cells are square, unless the grid would then be a sliver.
  const width = Math.min(room.width / columns, Math.max(side, room.width / columns / 3), MAX_CELL);
  const height = Math.min(room.height / rows, Math.max(side, room.height / rows / 3), MAX_CELL);
  const box = centred(room, width * columns, height * rows);
  const scale = scaleOfGrid(array);
  const gap = side >= MIN_DETAILED ? 1 : 0;
  const snap = (place: number) => Math.round(place * ratio) / ratio;

  const textOf = (value: number) => formatNumber(value, scale.whole ? 6 : 2);
  const characters = scale.whole ? Math.max(textOf(array.low).length, textOf(array.high).length) : 5;
  const size = Math.min(0.55 * height, (1.5 * width) / characters, 0.6 * width, 22);
  const inkOn = byColour((ground) => readableOn(ground, palette.ink));
  styleText(pen, `${Math.floor(size)}px ${FONT_FAMILY}`, palette.ink, "center", "alphabetic");

  values.forEach((value, at) => {
    const [x, y] = [box.left + (at % columns) * width, box.top + Math.floor(at / columns) * height];
    const colour = scaleColour(scale, array.log ? Math.log10(value) : value, palette);
    pen.fillStyle = colour;
    pen.fillRect(snap(x), snap(y), snap(x + width) - snap(x) - gap, snap(y + height) - snap(y) - gap);
    if (size < 8) return;
    pen.fillStyle = inkOn(colour);
    pen.fillText(textOf(value), x + (width - gap) / 2, y + (height - gap) / 2 + 0.35 * size, width - 3);
  });
  return box;
}
