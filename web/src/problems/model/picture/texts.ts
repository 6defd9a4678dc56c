// Paints the texts of a drawing, at a size that suits their spacing and in a colour that suits what is under them.

import { FONT_FAMILY } from "../../../render/palette";
import type { Pen } from "../../../render/plot";
import { formatNumber } from "../../../text/numbers";
import { clamp } from "../../../util/axis";
import { byColour, mix, readableOn } from "./colours";
import { type Canvas, evenSpacing, type StyledLayer } from "./marks";
import { type Extent, extentOf, isFilled, type Shape, type ShapeLayer } from "./shapes";

/** Smaller text cannot be read, in CSS pixels. */
const MIN_SIZE = 5.5;
const MIN_SYMBOL_SIZE = 9;
/** The size of a text that has room to spare, and the largest for one in a cell or a shape. */
const LABEL_SIZE = 15;
const MAX_SIZE = 22;
const MAX_CHARACTERS = 60;
/** A halo is slow to paint, so the texts of a larger layer have none. */
const MAX_HALOED = 200;
/** These have no coloured glyphs for chess pieces, cards and the like. */
const FONTS = `${FONT_FAMILY}, "Segoe UI Symbol", "Apple Symbols", "Noto Sans Symbols 2", "DejaVu Sans"`;

/** Symbols that are text unless a font makes emoji of them. */
const MAY_BECOME_EMOJI = /(?!\p{Emoji_Presentation})\p{Extended_Pictographic}(?![\uFE0E\uFE0F\u200D])/gu;
const ONE_SYMBOL = /^\p{So}[\uFE0E\uFE0F]?$/u;

/** A user's text on one line of a limited length, with nothing that could reorder the words around it. */
export function plainText(text: string, limit = MAX_CHARACTERS): string {
  const characters = [...text.slice(0, 4 * limit).replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ")];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join("")}…` : characters.join("");
}

export function textOf({ layer: { texts } }: ShapeLayer, { text }: Shape): string {
  if (texts) return plainText(texts[text] ?? "");
  return Number.isInteger(text) && text >= 0 && text < 1e6 ? String(text) : formatNumber(text, 3);
}

/** The step across and up of the grid that a layer's texts stand on. It is infinite along a single row or column. */
export type Pitch = [across: number, up: number];

/** Undefined unless the places are on a grid. */
function stepOf(places: number[]): number | undefined {
  const sorted = Float64Array.from(places).sort();
  const first = sorted[0] as number;
  const span = (sorted.at(-1) as number) - first;
  let step = Infinity;
  for (let at = 1; at < sorted.length; at++) {
    const gap = (sorted[at] as number) - (sorted[at - 1] as number);
    if (gap > 1e-9 * span) step = Math.min(step, gap);
  }
  const isOnGrid = (place: number) => Math.abs((((place - first) / step + 0.5) % 1) - 0.5) < 1e-3;
  return span / step <= 2 * places.length && sorted.every(isOnGrid) ? step : undefined;
}

function cellCount(shapes: Shape[], pitch: Pitch): number {
  const extent = extentOf(shapes) as Extent;
  return extent.reduce((cells, [low, high], side) => cells * (1 + (high - low) / (pitch[side] as number)), 1);
}

/** Remembers the finest grid on which each layer's texts have stood, so that their size holds still as they move. */
export class TextGrids {
  /** Null once a layer has been off any grid. */
  readonly #pitches: (Pitch | null | undefined)[] = [];

  pitchOf(at: number): Pitch | undefined {
    return this.#pitches[at] ?? undefined;
  }

  measure(layers: ShapeLayer[]): void {
    layers.forEach(({ layer, shapes }, at) => {
      const known = this.#pitches[at];
      if (layer.shape !== "text" || shapes.length < 3 || known === null) return;
      const [across, up] = [stepOf(shapes.map(({ x }) => x)), stepOf(shapes.map(({ y }) => y))];
      const [knownAcross, knownUp] = known ?? [Infinity, Infinity];
      const pitch: Pitch = [Math.min(across ?? 0, knownAcross), Math.min(up ?? 0, knownUp)];
      // Names at whole coordinates, as on a map, are not in cells.
      const hasWords = layer.texts?.some((text) => text.length > 2);
      const isGrid = across && up && (!hasWords || 2 * shapes.length >= cellCount(shapes, pitch));
      this.#pitches[at] = isGrid ? pitch : null;
    });
  }
}

/** For each text, the shape that it is the label of: the same one of an earlier layer, centred on it. */
function holdersOf(texts: ShapeLayer, below: ShapeLayer[]): Shape[] | undefined {
  const holds = ({ x, y, x2, y2, radius }: Shape, text: Shape | undefined) =>
    text !== undefined &&
    Math.abs((x + x2) / 2 - text.x) <= 0.1 * (x2 - x + radius) &&
    Math.abs((y + y2) / 2 - text.y) <= 0.1 * (y2 - y + radius);
  for (const { layer, shapes } of below.toReversed()) {
    if (!isFilled(layer) || layer.count !== texts.layer.count) continue;
    const byIndex: Shape[] = [];
    for (const shape of shapes) byIndex[shape.index] = shape;
    const holders = texts.shapes.map(({ index }) => byIndex[index]);
    if (holders.every((holder, at) => holder && holds(holder, texts.shapes[at]))) return holders as Shape[];
  }
  return undefined;
}

/** The colour under each text. The texts are sorted across, so a shape is tested only against those in its columns. */
export function groundsOf(texts: Shape[], below: StyledLayer[], paper: string): string[] {
  const grounds = texts.map(() => paper);
  const order = [...texts.keys()].sort((one, other) => (texts[one] as Shape).x - (texts[other] as Shape).x);
  const xs = order.map((at) => (texts[at] as Shape).x);
  for (const { layer, shapes, style } of below) {
    if (!isFilled(layer) || style.opacity === 0) continue;
    const over = byColour((ground) => byColour((colour) => mix(ground, colour, style.opacity)));
    for (const shape of shapes) {
      const { x, y, x2, y2, radius } = shape;
      for (let rank = firstAtLeast(xs, x - radius); (xs[rank] as number) <= x2 + radius; rank++) {
        const at = order[rank] as number;
        const text = texts[at] as Shape;
        if (text.y < y - radius || text.y > y2 + radius) continue;
        if (radius > 0 && Math.hypot(text.x - x, text.y - y) > radius) continue;
        grounds[at] = over(grounds[at] as string)(style.colourOf(shape));
      }
    }
  }
  return grounds;
}

function firstAtLeast(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as number) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The room for a text, in CSS pixels. */
interface Room {
  width: number;
  height: number;
}

function roomIn({ projection: { across, up } }: Canvas, { x, y, x2, y2, radius }: Shape): Room {
  return { width: (x2 - x + 1.8 * radius) * across, height: (y2 - y + 1.8 * radius) * up };
}

const fontOf = (size: number) => `${Math.round(2 * size) / 2}px ${FONTS}`;

/** A symbol such as a chess piece fills its room. A word or a number leaves some, and more in a single row. */
function sizeIn({ width, height }: Room, isSymbol: boolean): number {
  const side = Math.min(width, height);
  if (isSymbol && side < Infinity) return side;
  return Math.min(0.6 * side, width * height < Infinity ? MAX_SIZE : LABEL_SIZE);
}

/** A text as it is painted. Its width, and the drop from its middle to its baseline, are in units of its size. */
interface Measured {
  text: string;
  width: number;
  drop: number;
}

/** Measures each distinct text of a layer once. */
function measureAll(pen: Pen, shown: ShapeLayer, size: number, isSymbols: boolean): Map<number, Measured> {
  const measured = new Map<number, Measured>();
  pen.font = fontOf(size);
  for (const shape of shown.shapes) {
    if (measured.has(shape.text)) continue;
    const text = textOf(shown, shape).replace(MAY_BECOME_EMOJI, "$&\uFE0E");
    const metrics = pen.measureText(text);
    const middle = (metrics.actualBoundingBoxAscent - metrics.actualBoundingBoxDescent) / 2;
    measured.set(shape.text, { text, width: metrics.width / size, drop: isSymbols ? middle / size : 0.35 });
  }
  return measured;
}

/** A layer's texts share one size, which fits the shapes that they label, their grid or else their number. */
export function paintTexts(canvas: Canvas, styled: StyledLayer, below: StyledLayer[], pitch?: Pitch): void {
  const { pen, projection, palette } = canvas;
  const { layer, shapes, style } = styled;
  const isSymbols = layer.texts?.every((text) => ONE_SYMBOL.test(text)) ?? false;
  const rooms = holdersOf(styled, below)?.map((holder) => roomIn(canvas, holder));
  const cell = pitch && { width: pitch[0] * projection.across, height: pitch[1] * projection.up };
  const sizes = (rooms ?? (cell ? [cell] : [])).map((room) => sizeIn(room, isSymbols));
  const lowerQuartile = sizes.sort((one, other) => one - other)[sizes.length >> 2];
  const layerSize =
    lowerQuartile ?? Math.min(LABEL_SIZE, evenSpacing(canvas, Math.max(layer.count, 40)) / 2.5);
  if (layerSize < (isSymbols && !rooms ? MIN_SYMBOL_SIZE : MIN_SIZE)) {
    if (!rooms) paintAsDots(canvas, styled, layerSize, isSymbols);
    return;
  }

  Object.assign(pen, { textAlign: "center", textBaseline: "alphabetic", lineWidth: 3, lineJoin: "round" });
  const measured = measureAll(pen, styled, layerSize, isSymbols);
  const grounds = groundsOf(shapes, below, palette.paper);
  const inkOn = byColour((ground) => byColour((wanted) => readableOn(ground, wanted)));
  const { left, width: boxWidth } = projection.box;
  let lastSize = layerSize;
  let lastInk: string | undefined;
  shapes.forEach((shape, at) => {
    const { text, width, drop } = measured.get(shape.text) as Measured;
    const room = rooms?.[at] ?? cell;
    const widest = (isSymbols ? 0.95 : 0.86) * Math.min(room?.width ?? boxWidth, boxWidth);
    const size = Math.min(layerSize, widest / width, room?.height ?? layerSize);
    if (size < MIN_SIZE) return;
    if (size !== lastSize) pen.font = fontOf(size);
    lastSize = size;

    const reach = (width * size) / 2;
    const x = clamp(projection.x(shape.x), left + reach, left + boxWidth - reach);
    const y = projection.y(shape.y) + drop * size;
    const ground = grounds[at] as string;
    if (!room && shapes.length <= MAX_HALOED) {
      // Nothing keeps it from lying across a line or an edge.
      pen.strokeStyle = ground;
      pen.strokeText(text, x, y);
    }
    const ink = inkOn(ground)(style.colourOf(shape));
    if (ink !== lastInk) pen.fillStyle = ink;
    lastInk = ink;
    pen.fillText(text, x, y);
  });
}

/** Texts that are too small to read still show their places and colours. Plain words and numbers are faint. */
function paintAsDots(
  { pen, projection, palette }: Canvas,
  { shapes, style }: StyledLayer,
  size: number,
  isSymbols: boolean,
): void {
  const side = Math.max(1.5, 0.8 * size);
  const faint = mix(palette.paper, palette.ink, 0.3);
  for (const shape of shapes) {
    const colour = style.colourOf(shape);
    pen.fillStyle = colour === palette.ink && !isSymbols ? faint : colour;
    pen.fillRect(projection.x(shape.x) - side / 2, projection.y(shape.y) - side / 2, side, side);
  }
}
