// The picture of a model that has "draw".

import type { Layer, ModelDescription, Result } from "../../../bridge";
import type { Palette } from "../../../render/palette";
import type { Box, Pen } from "../../../render/plot";
import { formatCount } from "../../../text/numbers";
import { AXIS_ROOM, paintAxes } from "./axes";
import { Backdrop } from "./backdrop";
import { quotedColour } from "./colours";
import { Framing, isComparable, Projection, union } from "./framing";
import { ColourScales, layerStyles } from "./layer-styles";
import type { LegendEntry } from "./legend";
import { type Canvas, paintFilled, paintLines, paintPoints, paintSpheres, type StyledLayer } from "./marks";
import {
  type Extent,
  extentOf,
  isFilled,
  isRound,
  NUMBERS_PER_SHAPE,
  projectObliquely,
  readShapes,
  type ShapeLayer,
} from "./shapes";
import {
  BEST,
  type CreateSolidPainter,
  type Setting,
  type SolidPainter,
  type StatePicture,
} from "./state-picture";
import { paintTexts, TextGrids } from "./texts";

/** With fewer moving shapes, what matters is where they are, so the frame does not close in on them. */
const MIN_TO_CONTRACT = 4;
/** Fewer shapes than this are painted sooner than a picture of them is copied. */
const MIN_CACHED = 200;

const UNIT_SQUARE: Extent = [
  [0, 1],
  [0, 1],
];

const countOf = (layers: Layer[]) => layers.reduce((sum, { count }) => sum + count, 0);

function numbersOf({ drawings }: Result, chain: number): Float64Array {
  return drawings?.find((drawing) => drawing.chain === chain)?.numbers ?? new Float64Array();
}

/** The shapes of one chain, or of the best state. */
export function shapesOf({ layers }: ModelDescription, result: Result, chain: number): ShapeLayer[] {
  const previewed = result.layers?.map((layer, at) => ({ ...layer, scale: layers[at]?.scale }));
  return readShapes(previewed ?? layers, numbersOf(result, chain));
}

export class DrawingPicture implements StatePicture {
  readonly hasSmall = true;
  readonly isWide: boolean;
  readonly hasLegend: boolean;
  readonly shapeCount: number;
  readonly #model: ModelDescription;
  readonly #meaningOf: (colour: string) => string | undefined;
  readonly #typical: Extent | undefined;
  readonly #isSameScale: boolean;
  readonly #paintSolid: SolidPainter | undefined;
  readonly #scales = new ColourScales();
  readonly #grids = new TextGrids();
  readonly #framings = new Map<number, Framing>();
  /** For the large picture, and for each chain's small one. */
  readonly #backdrops = new Map<number | "large", Backdrop>();

  /** `meaningOf` says what a colour in quotes stands for, where that is known. Without `solid` it is flat. */
  constructor(
    model: ModelDescription,
    meaningOf: (colour: string) => string | undefined,
    solid?: CreateSolidPainter,
  ) {
    const { frame = [], layers } = model;
    this.#model = model;
    this.#meaningOf = meaningOf;
    this.#typical = frame.length === 4 ? ([frame.slice(0, 2), frame.slice(2)] as Extent) : undefined;
    this.#isSameScale = layers.some(isRound) || !this.#typical || isComparable(this.#typical);
    const [left = 0, right = 0, bottom = 0, top = 0] = frame;
    this.hasLegend = layers.some(({ scale, colours, moves }) => scale || (colours && moves));
    this.shapeCount = countOf(layers.filter(({ moves }) => moves));
    this.isWide = right - left > 2 * (top - bottom);
    this.#paintSolid = solid?.(this.#typical, this.shapeCount >= MIN_TO_CONTRACT);
  }

  chainsIn({ drawings = [] }: Result): number[] {
    return drawings.map(({ chain }) => chain).filter((chain) => chain !== BEST);
  }

  canPaint(result: Result, chain: number): boolean {
    return this.chainsIn(result).includes(chain);
  }

  paint(setting: Setting, box: Box, result: Result, chain: number, isLarge: boolean): void {
    const layers = shapesOf(this.#model, result, chain);
    this.#scales.widen(layers);
    const styles = layerStyles(
      layers.map(({ layer }) => layer),
      this.#scales,
      setting.palette,
    );
    const styled = layers.map((layer, at) => ({ ...layer, style: styles[at] }) as StyledLayer);
    const time = result.sweep / Math.max(1, result.scene.sweeps);
    if (this.#paintSolid?.(setting, box, { layers: styled, chain, time, isLarge })) return;

    projectObliquely(layers);
    this.#grids.measure(layers);
    const hasAxes = isLarge && this.#needsAxes(layers) && box.height > 120;
    const frame = this.#frameOf(layers, chain, time);
    const projection = new Projection(frame, innerBox(box, isLarge, hasAxes), this.#isSameScale);
    const canvas = { ...setting, projection };

    const moving = layers.findIndex(({ layer }) => layer.moves || layer.shape === "sphere");
    const still = moving < 0 ? layers.length : moving;
    const paintStill = (pen: Pen) => {
      if (hasAxes) paintAxes({ ...canvas, pen });
      this.#paintLayers({ ...canvas, pen }, styled, 0, still);
    };
    const stillCount = countOf(layers.slice(0, still).map(({ layer }) => layer));
    if (stillCount < MIN_CACHED) {
      paintStill(setting.pen);
    } else {
      // A slider can move even the layers that no unknown enters.
      const numbers = numbersOf(result, chain).subarray(0, NUMBERS_PER_SHAPE * stillCount);
      const inputs = { numbers, others: [frame, this.#scales.all] };
      this.#backdropOf(isLarge ? "large" : chain).paint(setting, box, inputs, paintStill);
    }
    this.#paintLayers(canvas, styled, still, styled.length);
  }

  legend({ words, palette }: Setting, result: Result, chain: number): LegendEntry[] {
    const layers = shapesOf(this.#model, result, chain);
    this.#scales.widen(layers);
    const scales = this.#scales.all.map((scale) => ({ scale }));
    const explained = this.#explainedColours(palette);
    if (explained.length > 0) return [...scales, ...explained];

    // Nothing says what the author's own colours mean, but how many shapes have each is worth watching.
    const counted = layers.flatMap(({ layer: { shape, colours = [], moves, count }, shapes }) =>
      (moves ? colours : []).map((quoted, index) => {
        const say = (some: number) => words.say(`drawing.summary.${shape}`, { count: formatCount(some) });
        const text = say(shapes.filter(({ colour }) => colour === index).length);
        return { shape, colour: quotedColour(quoted, palette, shape), text, longest: say(count) };
      }),
    );
    return [...scales, ...counted];
  }

  #explainedColours(palette: Palette): LegendEntry[] {
    const entries = new Map<string, LegendEntry>();
    for (const { shape, colours = [] } of this.#model.layers) {
      for (const quoted of colours) {
        const text = this.#meaningOf(quoted);
        if (text) entries.set(text, { shape, colour: quotedColour(quoted, palette, shape), text });
      }
    }
    return [...entries.values()];
  }

  /** Axes say how long things are where the scales differ, and where a few shapes are if nothing stands still. */
  #needsAxes(layers: ShapeLayer[]): boolean {
    const isSparse =
      this.shapeCount < MIN_TO_CONTRACT || layers.every(({ layer }) => layer.shape === "point");
    const hasScenery = layers.some(({ layer }) => !layer.moves || layer.shape === "sphere");
    return !this.#isSameScale || (isSparse && !hasScenery);
  }

  #frameOf(layers: ShapeLayer[], chain: number, time: number): Extent {
    const extents = layers.map(({ shapes }, at) => {
      const [across = 0, up = 0] =
        this.#grids.pitchOf(at)?.map((step) => (step < Infinity ? step / 2 : 0)) ?? [];
      return extentOf(shapes, [across, up]);
    });
    const needed = extents.reduce(union, undefined);
    const mayContract = this.shapeCount >= MIN_TO_CONTRACT;
    const framing =
      this.#framings.get(chain) ?? new Framing(union(this.#typical, needed) ?? UNIT_SQUARE, mayContract);
    this.#framings.set(chain, framing);
    return framing.update(needed, time);
  }

  #backdropOf(panel: number | "large"): Backdrop {
    const backdrop = this.#backdrops.get(panel) ?? new Backdrop();
    this.#backdrops.set(panel, backdrop);
    return backdrop;
  }

  #paintLayers(canvas: Canvas, layers: StyledLayer[], from: number, to: number): void {
    const spheres = layers.filter(({ layer }) => layer.shape === "sphere");
    for (let at = from; at < to; at++) {
      const styled = layers[at] as StyledLayer;
      const below = layers.slice(0, at);
      switch (styled.layer.shape) {
        case "point":
          paintPoints(canvas, styled);
          break;
        case "line":
          paintLines(
            canvas,
            styled,
            styled.layer.moves && below.some(({ layer }) => isFilled(layer) && layer.scale),
          );
          break;
        case "text":
          paintTexts(canvas, styled, below, this.#grids.pitchOf(at));
          break;
        case "sphere":
          if (styled === spheres[0]) paintSpheres(canvas, spheres);
          break;
        default:
          paintFilled(canvas, styled);
      }
    }
  }
}

/** Leaves room for the parts of points, lines and texts that reach past their places. */
function innerBox({ left, top, width, height }: Box, isLarge: boolean, hasAxes: boolean): Box {
  const margin = isLarge ? 9 : 4;
  const room = hasAxes ? AXIS_ROOM : { left: 0, bottom: 0 };
  return {
    left: left + margin + room.left,
    top: top + margin,
    width: Math.max(1, width - 2 * margin - room.left),
    height: Math.max(1, height - 2 * margin - room.bottom),
  };
}
