// Small pictures of problems, by the painters that draw them on the stage.
import type { Description, Engine, ModelDescription, Result, Scene } from "../bridge";
import type { Preset } from "../model/draft";
import { describedCoordinates } from "../model/edits";
import { energyGridOf } from "../model/energy-grid";
import { paintConstraints } from "../render/landscape/constraints";
import { paintCurve } from "../render/landscape/curve";
import { paintColours } from "../render/landscape/heat-map";
import { drawLayer } from "../render/layer";
import type { Box } from "../render/plot";
import { type Drawing, squareIn } from "./common/drawing";
import type { Thumbnail } from "./common/kind";
import { layoutOf } from "./fit/picture/layout";
import { markErrorBars, markPoints, strokeCurve } from "./fit/picture/marks";
import { type Snapshot, snapshotOf } from "./fit/snapshot";
import { DrawingPicture, shapesOf } from "./model/picture/drawing";
import { union } from "./model/picture/framing";
import { extentOf } from "./model/picture/shapes";
import { BEST } from "./model/picture/state-picture";
import { spinDrawing } from "./spins/drawings";
import { tourDrawing } from "./tour/drawing";

const CURVE_SAMPLES = [600];
const MAP_CELLS = [210, 140];
const MARGIN = 10;
/** Cities and nodes have the size that suits the stage, which would crowd a small picture. */
const MARK_SCALE = 0.75;

/** The run whose end a preset's picture shows. */
export const thumbnailScene = ({ scene, thumbnail }: Omit<Preset, "id">): Scene => ({
  ...scene,
  chains: 1,
  ...thumbnail,
});

/** Asks the engine for all that a picture needs. What it gives can be painted at once, in any theme. */
export async function thumbnailOf(engine: Engine, preset: Omit<Preset, "id">): Promise<Thumbnail> {
  const { scene } = preset;
  const description = await engine.describe(scene);
  if (scene.problem.bounds) return landscape(engine, scene, description);
  const result = await engine.run(thumbnailScene(preset));
  if (description.fit) return fittedCurve(snapshotOf(result, description) as Snapshot);
  if (description.model) return drawnModel(result, description.model);
  return discreteState(engine, result, description);
}

/** Above two dimensions it is the slice through the middle. */
async function landscape(engine: Engine, scene: Scene, description: Description): Promise<Thumbnail> {
  const axes = describedCoordinates(scene, description)
    .slice(0, 2)
    .map((coordinate, index) => ({ ...coordinate, index, range: coordinate.bounds }));
  const isCurve = axes.length === 1;
  const size = isCurve ? CURVE_SAMPLES : MAP_CELLS;
  const grid = { axes: axes.map(({ index }) => index), window: axes.map(({ range }) => range), size };
  const energies = await engine.landscape(scene, grid);
  const constraints = [];
  for (const [constraint, { equality = false }] of (description.model?.constraints ?? []).entries()) {
    constraints.push({
      slacks: await engine.landscape(scene, { ...grid, constraint }),
      isEquality: equality,
    });
  }
  const { sign } = description;
  const energyGrid = energyGridOf({ scene, sign, axes, size, through: undefined, energies, constraints });

  return ({ pen, palette }, whole) => {
    if (isCurve) {
      paintCurve(pen, { ...whole, top: MARGIN, height: whole.height - MARGIN }, energyGrid, palette);
      return;
    }
    const box = scene.view?.sameScale ? squareIn(whole) : whole;
    paintColours(pen, box, energyGrid, palette);
    paintConstraints(pen, box, energyGrid, palette);
  };
}

function fittedCurve(snapshot: Snapshot): Thumbnail {
  const { table, curves } = snapshot;
  return ({ pen, palette, ratio }, box) => {
    const panel = { ...layoutOf(snapshot, { ...box, ratio }).main, box: inset(box) };
    strokeCurve(pen, panel, curves.at, curves.best, palette.curve);
    drawLayer(pen, palette.ink, (layer) => {
      if (table.sigma) markErrorBars(layer, panel, table.sigma, "up");
      markPoints(layer, panel, 0.7);
    });
  };
}

/** The frame is that of the one state, and not of all that the chains might reach. */
function drawnModel(result: Result, model: ModelDescription): Thumbnail {
  const extents = shapesOf(model, result, BEST).map(({ shapes }) => extentOf(shapes, [0, 0]));
  const frame = extents.reduce(union, undefined)?.flat();
  const picture = new DrawingPicture({ ...model, frame }, () => undefined);
  return (setting, box) => picture.paint(setting, inset(box, MARGIN / 2), result, BEST, false);
}

async function discreteState(engine: Engine, result: Result, description: Description): Promise<Thumbnail> {
  const { scene, temperature, states } = result;
  const drawing: Drawing = spinDrawing(scene) ?? tourDrawing();
  const exact = drawing.showsExact?.(description)
    ? await engine.exact(scene, temperature, { states })
    : undefined;
  // Names would be too small to read.
  const unnamed = { ...description, labels: Array.from({ length: description.size }, () => "") };
  return (setting, { width, height }) => {
    setting.pen.scale(MARK_SCALE, MARK_SCALE);
    const box = inset({ left: 0, top: 0, width: width / MARK_SCALE, height: height / MARK_SCALE });
    drawing.draw({ ...setting, box, result, description: unnamed, exact, chain: 0 });
  };
}

function inset({ left, top, width, height }: Box, margin = MARGIN): Box {
  return { left: left + margin, top: top + margin, width: width - 2 * margin, height: height - 2 * margin };
}
