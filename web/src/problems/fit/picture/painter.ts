import { type DrawMark, drawLegend } from "../../../render/landscape/legend";
import { drawLayer } from "../../../render/layer";
import type { Palette } from "../../../render/palette";
import {
  clipped,
  fillDisc,
  fitCanvas,
  type Pen,
  penFor,
  type Surface,
  strokeLine,
} from "../../../render/plot";
import type { Words } from "../../../text/words";
import { headingOf, type Snapshot } from "../snapshot";
import { type AxisNames, drawAxes } from "./axes";
import { type Layout, layoutOf, xOf, yOf } from "./layout";
import {
  curveOfChain,
  fillBand,
  MAX_BARS,
  markChains,
  markErrorBars,
  markPoints,
  strokeCross,
  strokeCurve,
} from "./marks";
import type { OmittedPoint } from "./omitted-points";

export interface Setting {
  surface: Surface;
  palette: Palette;
  words: Words;
  followed: number | undefined;
  omitted?: OmittedPoint[];
}

const DENSE = 1000;
const BAND_OPACITY = 0.25;
/** The chains fade at the end, to show the band. */
const CHAIN_OPACITY = { moving: 0.5, finished: 0.15 };

/** Draws the data with the curves over it, and the residuals below. */
export class DataPainter {
  readonly #pen: Pen;
  /** The axes and the points, which change only with the best state. */
  readonly #backdropPen: Pen;
  #backdrop: { key: unknown[]; layout: Layout } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = canvas.getContext("2d", { alpha: false }) as Pen;
    this.#backdropPen = penFor(this.#pen);
  }

  /** Returns where the rows were drawn. */
  paint(snapshot: Snapshot, setting: Setting): Layout {
    const pen = this.#pen;
    const layout = this.#updateBackdrop(snapshot, setting);
    fitCanvas(pen, setting.surface);
    pen.save();
    pen.resetTransform();
    pen.drawImage(this.#backdropPen.canvas, 0, 0);
    pen.restore();
    if (layout.hasCurve) drawCurves(pen, layout, snapshot, setting);
    drawLegend(pen, layout.legend, setting.palette, legendOf(layout, snapshot, setting));
    return layout;
  }

  #updateBackdrop(snapshot: Snapshot, { surface, palette, words }: Setting): Layout {
    const { table, best, curves } = snapshot;
    const names = axisNamesOf(snapshot, words);
    // A slider moves the curve under an unchanged state, which its predictions show.
    const key = [
      table,
      surface,
      palette,
      names.residuals,
      best.join(),
      curves.fitted[0],
      curves.fitted.at(-1),
    ];
    const cached = this.#backdrop;
    if (cached && key.every((part, index) => Object.is(part, cached.key[index]))) return cached.layout;

    const pen = this.#backdropPen;
    const layout = layoutOf(snapshot, surface);
    const { main, residuals, hasCurve } = layout;
    fitCanvas(pen, surface);
    pen.fillStyle = palette.paper;
    pen.fillRect(0, 0, surface.width + 1, surface.height + 1);
    drawAxes(pen, layout, names, palette);
    drawLayer(pen, palette.ink, (layer) => {
      if (table.sigma) {
        markErrorBars(layer, main, table.sigma, hasCurve ? "up" : "across");
        markErrorBars(layer, residuals, table.sigma, "up");
      }
      markPoints(layer, main, 1);
      markPoints(layer, residuals, 0.75);
    });
    drawPerfectFit(pen, layout, palette);
    this.#backdrop = { key, layout };
    return layout;
  }
}

export function axisNamesOf({ table }: Snapshot, { say }: Words): AxisNames {
  const [input = "", secondInput] = table.inputs;
  const heading = headingOf(table, table.target);
  const residuals = say("fit.residuals");
  if (secondInput === undefined) return { across: headingOf(table, input), up: heading, residuals };
  return { across: say("fit.measuredOf", { heading }), up: say("fit.fittedOf", { heading }), residuals };
}

/** The lines on which every point of a perfect fit would lie. */
function drawPerfectFit(pen: Pen, { main, residuals, hasCurve }: Layout, palette: Palette): void {
  const [low, high] = main.across;
  Object.assign(pen, { strokeStyle: palette.curve, lineWidth: 1.5 });
  strokeLine(pen, [xOf(main, low), yOf(residuals, 0)], [xOf(main, high), yOf(residuals, 0)]);
  if (!hasCurve) strokeLine(pen, [xOf(main, low), yOf(main, low)], [xOf(main, high), yOf(main, high)]);
}

function drawCurves(
  pen: Pen,
  { main, residuals }: Layout,
  { curves, band }: Snapshot,
  setting: Setting,
): void {
  const { palette, followed, omitted = [] } = setting;
  const { at, best } = curves;
  if (band) {
    pen.save();
    Object.assign(pen, { fillStyle: palette.curve, globalAlpha: BAND_OPACITY });
    clipped(pen, main.box, () => fillBand(pen, main, at, best, band));
    clipped(pen, residuals.box, () => fillBand(pen, residuals, at, new Float64Array(at.length), band));
    pen.restore();
  }
  clipped(pen, main.box, () => {
    drawLayer(pen, palette.chain, (layer) =>
      markChains(layer, main, curves, band ? CHAIN_OPACITY.finished : CHAIN_OPACITY.moving),
    );
    if (followed !== undefined) strokeCurve(pen, main, at, curveOfChain(curves, followed), palette.followed);
    for (const { x, y } of omitted) strokeCross(pen, [xOf(main, x), yOf(main, y)], palette.faintInk);
    // The halo shows the curve among dense points. Among few it would only hide the band.
    if (main.x.length > DENSE) strokeCurve(pen, main, at, best, palette.paper, 5);
    strokeCurve(pen, main, at, best, palette.curve);
  });
}

function lineMark(colour: string, width: number, opacity = 1): DrawMark {
  return (pen, [x, y]) => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width, globalAlpha: opacity });
    strokeLine(pen, [x - 8, y], [x + 8, y]);
    pen.globalAlpha = 1;
  };
}

function legendOf({ hasCurve }: Layout, { table, band }: Snapshot, setting: Setting): [DrawMark, string][] {
  const { palette, omitted = [] } = setting;
  const { say } = setting.words;
  const point: DrawMark = (pen, place) => fillDisc(pen, place, 3, palette.ink);
  const cross: DrawMark = (pen, place) => strokeCross(pen, place, palette.faintInk);
  const entries: ([DrawMark, string] | false)[] = [
    [point, say(table.sigma && table.sigma.length <= MAX_BARS ? "fit.legend.bars" : "fit.legend.data")],
    hasCurve && omitted.length > 0 && [cross, say("fit.legend.omitted")],
    hasCurve && [lineMark(palette.chain, 1.5), say("fit.legend.chains")],
    [lineMark(palette.curve, 2), say(hasCurve ? "fit.legend.best" : "fit.legend.perfect")],
    band !== undefined && [lineMark(palette.curve, 11, BAND_OPACITY), say("fit.legend.band")],
  ];
  return entries.filter((entry) => entry !== false);
}
