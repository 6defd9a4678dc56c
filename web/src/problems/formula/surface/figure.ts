// The surface as it is seen on the stage, for an exported picture or each frame of an animation.

import type { Result } from "../../../bridge";
import type { EnergyGrid } from "../../../model/energy-grid";
import { ignoreInputError } from "../../../model/scene-loader";
import { boundaryMark, infeasibleMark } from "../../../render/landscape/constraints";
import { type DrawMark, drawLegend, type Mark } from "../../../render/landscape/legend";
import { penFor } from "../../../render/plot";
import { cameraOf, SURFACE_CAMERA } from "../../../render/surface/camera";
import { SurfacePainter } from "../../../render/surface/painter";
import { densityTerrain, energyTerrain, type Terrain } from "../../../render/surface/terrain";
import { formatCount, formatNumber } from "../../../text/numbers";
import type { Words } from "../../../text/words";
import type { FigureCanvas } from "../../common/kind";
import { drawPathLegend, PATH_LEGEND_HEIGHT } from "../path-legend";
import { GRID_PIXELS, showsDensity } from "./heights";

export function surfaceFigure(canvas: FigureCanvas): (result: Result) => Promise<void> {
  const { viewport, landscapeSampler, exactDistribution } = canvas.playground;
  const isDensity = showsDensity(canvas.playground);
  const draw = terrainFigure(canvas, viewport.followed.peek());
  let energy: Terrain | undefined;

  async function densityAt(result: Result, grid: EnergyGrid) {
    const comparison = await exactDistribution
      .compare(result, grid.axes, GRID_PIXELS)
      .catch(ignoreInputError);
    return comparison && densityTerrain(grid, comparison);
  }

  return async (result) => {
    // The landscape is sampled once, unless it is a slice, which follows the best point.
    if (!energy || energy.isSlice)
      energy = energyTerrain(await landscapeSampler.sampleFor(result, GRID_PIXELS));
    draw((isDensity && (await densityAt(result, energy.energyGrid))) || energy, result);
  };
}

/** For a landscape that is sampled in a way of its own. */
export function gridFigure(canvas: FigureCanvas, energyGrid: EnergyGrid): (result: Result) => void {
  const [draw, terrain] = [terrainFigure(canvas, undefined), energyTerrain(energyGrid)];
  return (result) => draw(terrain, result);
}

/** Draws any terrain over its legend. It throws if WebGL fails, since the figure would not be what was asked for. */
function terrainFigure(canvas: FigureCanvas, followed: number | undefined) {
  const { playground, palette, words, pen, surface, box, legendBox } = canvas;
  const plot = penFor(pen).canvas;
  const painter = new SurfacePainter(plot);
  const camera = cameraOf(playground.viewport.view.peek().camera, SURFACE_CAMERA);
  const aspect = playground.viewport.aspect.peek();
  return (terrain: Terrain, result: Result): void => {
    const size = { ...surface, height: box.height - (result.path ? PATH_LEGEND_HEIGHT : 0) };
    const scenery = { terrain, camera, aspect, size, palette, words };
    if (!painter.paint(scenery, { result, followed })) throw new Error(words.say("view.noSurface"));
    pen.drawImage(plot, 0, box.top, size.width, size.height);
    const pathBox = { ...legendBox, top: legendBox.top - PATH_LEGEND_HEIGHT };
    if (result.path) drawPathLegend(canvas, pathBox, result.path);
    drawLegend(pen, legendBox, palette, legendOf(terrain, result, followed, words));
  };
}

function legendOf(
  { isSlice, energyGrid: { constraints = [] } }: Terrain,
  { scene, sign, best, path }: Result,
  followed: number | undefined,
  { say }: Words,
): [Mark | DrawMark, string][] {
  const chains = { count: formatCount(scene.chains), dimension: best.state.length };
  const entries: ([Mark | DrawMark, string] | false)[] = [
    ["chain", say(isSlice ? "surface.legend.slice" : "surface.legend.chains", chains)],
    best.feasible && ["best", say("legend.best", { value: formatNumber(sign * best.energy, 5) })],
    followed !== undefined && !path && ["followed", say("legend.followed")],
    scene.start !== undefined && ["start", say("legend.start")],
    constraints.length > 0 && [boundaryMark, say("legend.boundary")],
    constraints.some(({ isEquality }) => !isEquality) && [infeasibleMark, say("legend.infeasible")],
  ];
  return entries.filter((entry) => entry !== false);
}
