// A fit's landscape as it is seen on the stage, for an exported picture or each frame of an animation.

import type { Result } from "../../../bridge";
import type { EnergyGrid } from "../../../model/energy-grid";
import type { Run } from "../../../model/player";
import { drawLegend } from "../../../render/landscape/legend";
import { LandscapePainter } from "../../../render/landscape/painter";
import { penFor, plotBox } from "../../../render/plot";
import { formatCount, formatNumber } from "../../../text/numbers";
import type { FigureCanvas } from "../../common/kind";
import { sampleSlice } from "./slice";
import { shownUnknowns, viewOf } from "./view";

export function landscapeFigure(canvas: FigureCanvas, isSurface: boolean): (result: Result) => Promise<void> {
  const figure = prepare(canvas, isSurface);
  return async (result) => (await figure)(result);
}

async function prepare(canvas: FigureCanvas, isSurface: boolean): Promise<(result: Result) => void> {
  const { engine, player } = canvas.playground;
  const { axes, zoom } = viewOf(canvas.playground);
  const run = player.run.peek() as Run;
  const unknowns = shownUnknowns(run.description, axes.peek());
  const grid = await sampleSlice(engine, run, await engine.run(run.live.scene), unknowns, zoom.peek());
  if (!isSurface) return flatFigure(canvas, grid);
  const { gridFigure } = await import("../../formula/surface/figure");
  return gridFigure(canvas, grid);
}

function flatFigure({ palette, words, pen, surface, box, legendBox }: FigureCanvas, energyGrid: EnergyGrid) {
  const plot = penFor(pen).canvas;
  const painter = new LandscapePainter(plot);
  const { axes } = energyGrid;
  const size = { ...surface, height: box.height };
  const backdrop = {
    ...size,
    box: plotBox(size, axes.length > 1, 0),
    strip: 0,
    axes,
    energyGrid,
    palette,
    energyName: words.say("symbol.energy"),
  };
  return (result: Result) => {
    const { scene, best } = result;
    const chains = { count: formatCount(scene.chains), dimension: best.state.length };
    painter.paint(backdrop, { result, followed: undefined, comparison: undefined });
    pen.drawImage(plot, 0, box.top, size.width, size.height);
    drawLegend(pen, legendBox, palette, [
      ["chain", words.say(best.state.length > 2 ? "legend.projected" : "legend.chains", chains)],
      ["best", words.say("legend.best", { value: formatNumber(best.energy, 5) })],
    ]);
  };
}
