// A software rasteriser for thousands of small marks. Without a GPU, the canvas API is 10 to 50 times slower at them.
import { clamp } from "../util/axis";
import { isVector, offscreenPen, type Pen } from "./plot";

/** A small picture. A pixel has red in its lowest byte and opacity in its highest, as little-endian `ImageData` does. */
export interface Sprite {
  side: number;
  pixels: Uint32Array;
  draw(pen: Pen): void;
}

const OPAQUE = 255;
const COLOUR = 0xff_ffff;

export function spriteOf(side: number, draw: (pen: Pen) => void): Sprite {
  const pen = offscreenPen(side, side, { willReadFrequently: true });
  draw(pen);
  return { side, draw, pixels: new Uint32Array(pen.getImageData(0, 0, side, side).data.buffer) };
}

const inks = new Map<string, number>();

/** A CSS colour as a pixel with no opacity. */
export function inkOf(colour: string): number {
  if (!inks.has(colour)) {
    const { pixels } = spriteOf(1, (pen) => {
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 1, 1);
    });
    inks.set(colour, (pixels[0] as number) & COLOUR);
  }
  return inks.get(colour) as number;
}

const imagePens = new WeakMap<ImageData, Pen>();

/** A canvas that shows an image as it is now. */
export function canvasOf(image: ImageData): HTMLCanvasElement {
  const pen = imagePens.get(image) ?? offscreenPen(image.width, image.height);
  imagePens.set(image, pen);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}

/** Many small marks. Lines and spots have the layer's one colour, so stamp sprites last. Lengths are in CSS pixels. */
export type Layer = Pick<PixelLayer, "opacity" | "line" | "spot" | "stamp">;

const layers = new WeakMap<Pen, PixelLayer>();

/**
 * Calls `mark` on a cleared layer and draws the result, within the pen's clip. The pen may be scaled, but not
 * translated or rotated.
 */
export function drawLayer(pen: Pen, colour: string, mark: (layer: Layer) => void): void {
  if (isVector(pen)) pen.drawLayer(colour, mark);
  else drawPixels(pen, colour, mark);
}

const stillLayers = new WeakMap<Pen, { inputs: unknown[]; layer: PixelLayer; canvas: HTMLCanvasElement }>();

/** `drawLayer` for marks that depend only on `subject`. A pen keeps the latest such layer while it still fits. */
export function drawStillLayer(
  pen: Pen,
  colour: string,
  subject: object,
  mark: (layer: Layer) => void,
): void {
  if (isVector(pen)) {
    pen.drawLayer(colour, mark);
    return;
  }
  const inputs = [subject, colour, pen.canvas.width, pen.canvas.height, pen.getTransform().a];
  let still = stillLayers.get(pen);
  if (!still?.inputs.every((input, index) => input === inputs[index])) {
    const layer = clearedLayer(pen, colour, still?.layer);
    mark(layer);
    still = { inputs, layer, canvas: canvasOf(layer.image) };
    stillLayers.set(pen, still);
  }
  drawOver(pen, still.canvas);
}

/** Draws a layer as one image, whatever the pen. */
export function drawPixels(pen: Pen, colour: string, mark: (layer: Layer) => void): void {
  const layer = clearedLayer(pen, colour, layers.get(pen));
  layers.set(pen, layer);
  mark(layer);
  drawOver(pen, canvasOf(layer.image));
}

/** Reuses `old` if it has the size of the pen's canvas. */
function clearedLayer(pen: Pen, colour: string, old: PixelLayer | undefined): PixelLayer {
  const { width, height } = pen.canvas;
  const fits = old?.image.width === width && old.image.height === height;
  const layer = fits ? old : new PixelLayer(new ImageData(width, height));
  layer.clear(inkOf(colour), pen.getTransform().a);
  return layer;
}

function drawOver(pen: Pen, canvas: HTMLCanvasElement): void {
  pen.save();
  pen.resetTransform();
  pen.drawImage(canvas, 0, 0);
  pen.restore();
}

/** Lines and spots only write alpha over one colour. */
export class PixelLayer {
  /** Applies to the lines and spots that are drawn next. */
  opacity = 1;
  #ratio = 1;
  readonly #pixels: Uint32Array;
  readonly #bytes: Uint8Array;
  /** Marks where a sprite has been stamped, to skip duplicates: cold chains crowd onto a few pixels. */
  readonly #stamped: Uint8Array;
  readonly #columns: number;
  readonly #rows: number;

  constructor(readonly image: ImageData) {
    this.#pixels = new Uint32Array(image.data.buffer);
    this.#bytes = new Uint8Array(image.data.buffer);
    this.#stamped = new Uint8Array(this.#pixels.length);
    this.#columns = image.width;
    this.#rows = image.height;
  }

  /** `ratio` is the device pixels in a CSS pixel. */
  clear(ink: number, ratio: number): void {
    this.#pixels.fill(ink);
    this.#stamped.fill(0);
    this.#ratio = ratio;
    this.opacity = 1;
  }

  /** A line wider than one pixel extends slightly past both ends, so that joined lines leave no notch. */
  line(x1: number, y1: number, x2: number, y2: number, width: number): void {
    const ratio = this.#ratio;
    // Step along the longer direction, and in each row or column cover the stretch that the line crosses.
    const isSteep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
    const from = ratio * (isSteep ? y1 : x1);
    const to = ratio * (isSteep ? y2 : x2);
    const side = ratio * (isSteep ? x1 : y1);
    const slope = (isSteep ? (x2 - x1) / (y2 - y1) : (y2 - y1) / (x2 - x1)) || 0;
    const steps = isSteep ? this.#rows : this.#columns;
    const room = isSteep ? this.#columns : this.#rows;
    const stride = isSteep ? this.#columns : 1;
    const sideways = isSteep ? 1 : this.#columns;

    const reach = (width * ratio * Math.sqrt(1 + slope * slope)) / 2;
    const isThin = width * ratio < 1.01;
    const overshoot = isThin ? 0 : (width * ratio) / 4;
    const first = clamp(Math.round(Math.min(from, to) - overshoot), 0, steps) | 0;
    const last = clamp(Math.round(Math.max(from, to) + overshoot), 0, steps) | 0;
    if (isThin) {
      // Wu's method: always two pixels a step, which is far quicker than a number that varies.
      const bytes = this.#bytes;
      const strength = 256 * Math.min(1, 2 * reach * this.opacity);
      for (let step = first; step < last; step++) {
        const place = side + slope * (step + 0.5 - from) - 0.5;
        if (!(place >= 0 && place < room - 1)) continue;
        const cell = place | 0;
        const at = 4 * (step * stride + cell * sideways) + 3;
        const second = ((place - cell) * strength) | 0;
        addAlpha(bytes, at, (strength | 0) - second);
        addAlpha(bytes, at + 4 * sideways, second);
      }
      return;
    }
    for (let step = first; step < last; step++) {
      const middle = side + slope * (step + 0.5 - from);
      const high = Math.min(middle + reach, room);
      let low = middle > reach ? middle - reach : 0;
      for (let cell = low | 0; low < high; low = ++cell) {
        this.#cover(step * stride + cell * sideways, Math.min(high, cell + 1) - low);
      }
    }
  }

  spot(x: number, y: number, radius: number, shape: "round" | "square"): void {
    const across = x * this.#ratio - 0.5;
    const down = y * this.#ratio - 0.5;
    const reach = radius * this.#ratio + 0.5;
    const left = clamp(Math.ceil(across - reach), 0, this.#columns) | 0;
    const right = Math.min(this.#columns, across + reach);
    const bottom = Math.min(this.#rows, down + reach);
    for (let row = clamp(Math.ceil(down - reach), 0, this.#rows) | 0; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const dx = Math.abs(column - across);
        const dy = Math.abs(row - down);
        const depth = reach - (shape === "round" ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy));
        if (depth > 0) this.#cover(row * this.#columns + column, Math.min(depth, 1));
      }
    }
  }

  /** Centres a sprite on the nearest pixel, unless one is there already or it would cross the layer's edge. */
  stamp({ side, pixels: picture }: Sprite, x: number, y: number): void {
    const left = x * this.#ratio - side / 2 + 0.5;
    const top = y * this.#ratio - side / 2 + 0.5;
    if (!(left >= 0 && top >= 0 && left + side < this.#columns + 1 && top + side < this.#rows + 1)) return;
    const corner = (top | 0) * this.#columns + (left | 0);
    if (this.#stamped[corner]) return;
    this.#stamped[corner] = 1;
    const pixels = this.#pixels;
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        const at = corner + row * this.#columns + column;
        pixels[at] = over((picture[row * side + column] as number) | 0, (pixels[at] as number) | 0);
      }
    }
  }

  #cover(pixel: number, share: number): void {
    addAlpha(this.#bytes, 4 * pixel + 3, (256 * share * this.opacity + 0.5) | 0);
  }
}

/** Moves the alpha byte at `at` towards opaque by `parts` / 256 of the remaining distance. */
function addAlpha(bytes: Uint8Array, at: number, parts: number): void {
  const opacity = bytes[at] as number;
  bytes[at] = opacity + (((255 - opacity) * parts + 128) >> 8);
}

/** One pixel laid over another, as Porter and Duff define it. */
function over(upper: number, lower: number): number {
  const above = upper >>> 24;
  if (above === OPAQUE || lower >>> 24 === 0) return upper;
  if (above === 0) return lower;
  const below = ((lower >>> 24) * (OPAQUE - above)) / OPAQUE;
  let pixel = Math.round(above + below) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const level = (((upper >>> shift) & 255) * above + ((lower >>> shift) & 255) * below) / (above + below);
    pixel |= (level + 0.5) << shift;
  }
  return pixel;
}
