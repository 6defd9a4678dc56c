import type { Inspection, Region, Result } from "../../bridge";
import type { EnergyGrid } from "../../model/energy-grid";
import type { Comparison } from "../../model/exact-distribution";
import type { ShownAxis } from "../../model/viewport";
import { fractionOf } from "../../util/axis";
import { drawLayer, type Sprite } from "../layer";
import type { Palette } from "../palette";
import {
  acrossBox,
  type Box,
  clipped,
  fitCanvas,
  type Pen,
  type Plot,
  penFor,
  rectOf,
  regionIn,
  type Surface,
  upBox,
} from "../plot";
import { drawCloud, drawRegions, traceOutline } from "./annotations";
import {
  chainSprite,
  drawBest,
  drawFollowed,
  drawRefusal,
  drawStart,
  drawTrail,
  stampChains,
} from "./chains";
import { curveHeight, paintCurve } from "./curve";
import { dimOutsideBounds, drawAxes, drawColourBar, drawGridLines } from "./frame";
import { paintHeatMap } from "./heat-map";
import { drawStrips } from "./strips";

/** The opacity of a map, with its chains and outlines, while a whole path is drawn over them. */
const BEHIND_PATH = 0.5;
const OUTLINE_OPACITY = 0.7;
const PATH_GAP = 10;
/** All trails share a curve's one line, so more would tangle. */
const TRAILS_ON_CURVE = 3;

/** The static part of the picture. It is cached by identity, so pass a new object to repaint it. */
export interface Backdrop extends Surface {
  box: Box;
  /** The depth of the strips beside the box, or 0. */
  strip: number;
  axes: ShownAxis[];
  energyGrid: EnergyGrid;
  palette: Palette;
  energyName: string;
  /** A map and its colour bar are faded behind a whole path. */
  isFaded?: boolean;
  /** Its code is fetched with the first formula that has constraints. */
  paintConstraints?(pen: Pen, box: Box, energyGrid: EnergyGrid, palette: Palette): void;
}

export interface Foreground {
  result: Result;
  followed: number | undefined;
  comparison: Comparison | undefined;
  regions?: Region[];
  inspection?: Inspection;
  /** Paints the result's whole path. Its code is fetched when a path is first shown. */
  paintPath?(plot: Plot, result: Result, stripTop: number): void;
}

/** Draws a formula's landscape and chains on one canvas. */
export class LandscapePainter {
  readonly #pen: Pen;
  readonly #backdropPen: Pen;
  readonly #mapPen: Pen;
  #backdrop: Backdrop | undefined;
  #map: Pick<Backdrop, "energyGrid" | "palette"> | undefined;
  #chain: { backdrop: Backdrop; chains: number; sprite: Sprite } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = canvas.getContext("2d", { alpha: false }) as Pen;
    this.#backdropPen = penFor(this.#pen);
    this.#mapPen = penFor(this.#pen);
  }

  paint(backdrop: Backdrop, foreground?: Foreground): void {
    const pen = this.#pen;
    if (this.#backdrop !== backdrop) this.#paintBackdrop(backdrop);
    fitCanvas(pen, backdrop);
    pen.resetTransform();
    pen.drawImage(this.#backdropPen.canvas, 0, 0);
    pen.scale(backdrop.ratio, backdrop.ratio);
    if (!foreground) return;
    const plot = plotOf(pen, backdrop);
    const chains = foreground.result.energies.length;
    if (this.#chain?.backdrop !== backdrop || this.#chain.chains !== chains) {
      this.#chain = { backdrop, chains, sprite: chainSprite(plot, chains) };
    }
    if (backdrop.strip > 0) drawStrips(plot, backdrop.strip, foreground.result, foreground.comparison);
    drawForeground(plot, foreground, this.#chain.sprite, backdrop.strip);
  }

  #paintBackdrop(backdrop: Backdrop): void {
    const { box, axes, energyGrid, palette, energyName, isFaded } = backdrop;
    const opacity = isFaded ? BEHIND_PATH : 1;
    const pen = this.#backdropPen;
    const plot = plotOf(pen, backdrop);
    fitCanvas(pen, backdrop);
    pen.fillStyle = palette.paper;
    pen.fillRect(0, 0, backdrop.width + 1, backdrop.height + 1);

    // While the view moves, the last energy grid is drawn where it now belongs.
    const window = energyGrid.axes.map(({ range }) => range);
    const sampledBox = regionIn(box, axes, window);
    clipped(pen, box, () => {
      if (axes.length === 1) {
        drawGridLines(plot, energyGrid);
        paintCurve(pen, sampledBox, energyGrid, palette);
      } else {
        pen.globalAlpha = opacity;
        pen.drawImage(this.#mapFor(backdrop), ...rectOf(sampledBox));
        pen.globalAlpha = 1;
      }
      backdrop.paintConstraints?.(pen, sampledBox, energyGrid, palette);
      dimOutsideBounds(plot);
    });
    drawAxes(plot, energyGrid, energyName);
    if (axes.length > 1) drawColourBar(plot, energyGrid, energyName, backdrop.strip, opacity);
    this.#backdrop = backdrop;
  }

  #mapFor({ energyGrid, palette, box, ratio }: Backdrop): HTMLCanvasElement {
    if (this.#map?.energyGrid !== energyGrid || this.#map.palette !== palette) {
      fitCanvas(this.#mapPen, { ...box, ratio });
      paintHeatMap(this.#mapPen, { ...box, left: 0, top: 0 }, energyGrid, palette);
      this.#map = { energyGrid, palette };
    }
    return this.#mapPen.canvas;
  }
}

export function projection({ box, axes, energyGrid }: Backdrop): Pick<Plot, "xOf" | "yOf"> {
  const [across, up] = axes as [ShownAxis, ShownAxis?];
  const along = (axis: ShownAxis, states: ArrayLike<number>, offset: number) =>
    fractionOf(axis, states[offset + axis.index] as number);
  return {
    xOf: (states, offset) => acrossBox(box, along(across, states, offset)),
    yOf: (states, offset, energy) =>
      upBox(box, up ? along(up, states, offset) : curveHeight(energyGrid, energy)),
  };
}

function plotOf(pen: Pen, backdrop: Backdrop): Plot {
  return { ...backdrop, ...projection(backdrop), pen };
}

function drawForeground(plot: Plot, foreground: Foreground, sprite: Sprite, strip: number): void {
  const { result, followed, comparison, regions = [], inspection, paintPath } = foreground;
  const hasPath = paintPath && result.path;
  const { pen, box, palette } = plot;
  const isMap = plot.axes.length > 1;
  clipped(pen, box, () => {
    drawRegions(plot, regions);
    if (hasPath && isMap) pen.globalAlpha = BEHIND_PATH;
    drawLayer(pen, hasPath ? palette.exact : palette.exactOnMap, (layer) => {
      layer.opacity = hasPath ? 1 : OUTLINE_OPACITY;
      if (comparison) traceOutline(layer, plot, comparison);
      stampChains(layer, plot, result, sprite);
    });
    pen.globalAlpha = 1;
    for (const trail of hasPath ? [] : result.trails.slice(0, isMap ? undefined : TRAILS_ON_CURVE)) {
      if (trail.chain !== followed) drawTrail(plot, trail);
    }

    if (inspection) drawCloud(plot, inspection);
    const trail = result.trails.find(({ chain }) => chain === followed);
    // An inspected move may lie ahead of the path's end, so its trail is drawn too.
    if (trail) (hasPath && !inspection ? drawRefusal : drawFollowed)(plot, trail);
  });
  paintPath?.(plot, result, box.top - strip - PATH_GAP);
  // These may sit on the very edge of the bounds, so they are not clipped.
  if (result.scene.start) drawStart(plot, result.scene.start);
  if (result.best.feasible) drawBest(plot, result.best);
}
