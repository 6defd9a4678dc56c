import type { Description, Result } from "../../bridge";
import { boundaryMark, infeasibleMark, paintConstraints } from "../../render/landscape/constraints";
import { type DrawMark, drawLegend, type Mark } from "../../render/landscape/legend";
import { type Backdrop, type Foreground, LandscapePainter } from "../../render/landscape/painter";
import { paintPath } from "../../render/landscape/path";
import { pathDepth, stripDepth } from "../../render/landscape/strips";
import { penFor, plotBox } from "../../render/plot";
import { addEnglish } from "../../text/language";
import { formatCount, formatNumber } from "../../text/numbers";
import type { Words } from "../../text/words";
import { csvText } from "../../util/download";
import { entryNames, nested, unknownsOf } from "../common/answer/unknowns";
import { comparisonFor } from "../common/figure";
import type { Exports, FigureCanvas } from "../common/kind";
import { modelExports } from "../model";
import { formulaWords } from "./en-on-demand";
import { drawPathLegend, PATH_LEGEND_HEIGHT } from "./path-legend";
import { showsLandscape } from "./stages";
import { showsSurface } from "./view-parts";

addEnglish(formulaWords);

/** A comma-separated list of string literals. Names are letters, digits and "_", so they need no escaping. */
function quotedNames({ model, coordinates }: Description): string {
  return `"${(model?.unknowns.map(({ name }) => name) ?? coordinates).join('", "')}"`;
}

export const formulaExports: Exports = {
  figure: shownLandscapeFigure,
  stateJson: (state, scene, description) => ({
    at: Object.fromEntries(unknownsOf(scene, description).map((each) => [each.name, nested(each, state)])),
  }),
  printInGo: (_, description) =>
    description.model
      ? `for _, name := range []string{${quotedNames(description)}} {
		fmt.Println(name, "=", result.Best.Values[name])
	}`
      : `for i, name := range []string{${quotedNames(description)}} {
		fmt.Println(name, "=", result.Best.State[i])
	}`,
  printInJavaScript: (_, description) =>
    description.model
      ? `for (const name of [${quotedNames(description)}]) console.log(name, "=", JSON.stringify(best.values[name]));`
      : `for (const [i, name] of [${quotedNames(description)}].entries()) console.log(name, "=", best.state[i]);`,
};

export const drawnExports = async (): Promise<Exports> => ({ ...formulaExports, ...(await modelExports()) });

/** Its figure is the picture that the page shows. */
export async function drawnOrMappedExports(): Promise<Exports> {
  const { figure } = await modelExports();
  return {
    ...formulaExports,
    figure: (canvas) => (showsLandscape(canvas.playground) ? shownLandscapeFigure : figure)(canvas),
  };
}

/** Chains are counted from 1, as on the page. */
export function statesCsv(
  { scene, sign, states, energies, violations }: Result,
  description: Description,
): string {
  const names = unknownsOf(scene, description).flatMap(entryNames);
  const unused = (name: string): string => (names.includes(name) ? unused(`${name}_`) : name);
  const rows = Array.from(energies, (energy, chain) => [
    chain + 1,
    ...states.subarray(chain * names.length, (chain + 1) * names.length),
    sign * energy,
    ...(violations ? [violations[chain]] : []),
  ]);
  const quoted = names.map((name) => (name.includes(",") ? `"${name}"` : name));
  const totals = [sign < 0 ? "value" : "energy", ...(violations ? ["violation"] : [])];
  return csvText([unused("chain"), ...quoted, ...totals.map(unused)], rows);
}

/** Flat or in 3-D, as on the stage. */
function shownLandscapeFigure(canvas: FigureCanvas): (result: Result) => Promise<void> {
  if (!showsSurface(canvas.playground)) return landscapeFigure(canvas);
  const figure = import("./surface/figure").then(({ surfaceFigure }) => surfaceFigure(canvas));
  return async (result) => (await figure)(result);
}

/** The landscape with its axes, over a legend. */
function landscapeFigure(canvas: FigureCanvas): (result: Result) => Promise<void> {
  const { playground, palette, words, pen, box, legendBox } = canvas;
  const plot = penFor(pen).canvas;
  const painter = new LandscapePainter(plot);
  let backdrop: Backdrop | undefined;
  return async (result) => {
    // The landscape is sampled once, unless it is a slice, which follows the best point.
    if (!backdrop || backdrop.energyGrid.through) backdrop = await backdropFor(canvas, result);
    const pixels = [backdrop.box.width, backdrop.box.height];
    const followed = playground.viewport.followed.peek();
    const foreground: Foreground = {
      result,
      followed,
      comparison: await comparisonFor(playground, result, backdrop.axes, pixels),
      paintPath: (...where) => paintPath(...where, words.say("path.sweep")),
    };
    painter.paint(backdrop, foreground);
    pen.drawImage(plot, 0, box.top, backdrop.width, backdrop.height);
    if (result.path)
      drawPathLegend(canvas, { ...legendBox, top: legendBox.top - PATH_LEGEND_HEIGHT }, result.path);
    drawLegend(pen, legendBox, palette, legendOf(foreground, backdrop, words));
  };
}

async function backdropFor(canvas: FigureCanvas, result: Result): Promise<Backdrop> {
  const { viewport, landscapeSampler, isCompared } = canvas.playground;
  const { palette, words } = canvas;
  const hasPath = result.path !== undefined;
  const surface = { ...canvas.surface, height: canvas.box.height - (hasPath ? PATH_LEGEND_HEIGHT : 0) };
  const axes = viewport.axes.peek();
  const isMap = axes.length > 1;
  const strip = stripDepth(surface, isMap, isCompared.peek(), hasPath);
  const box = plotBox(surface, isMap, strip + pathDepth(surface, isMap, hasPath), viewport.aspect.peek());
  const energyGrid = await landscapeSampler.sampleFor(result, [box.width, box.height]);
  return {
    ...surface,
    box,
    strip,
    axes,
    energyGrid,
    palette,
    energyName: words.say("symbol.energy"),
    isFaded: hasPath,
    paintConstraints,
  };
}

function legendOf(
  { result, followed, comparison }: Foreground,
  { energyGrid, strip }: Backdrop,
  { say }: Words,
): [Mark | DrawMark, string][] {
  const { scene, sign, best } = result;
  const { constraints = [] } = energyGrid;
  const chains = { count: formatCount(scene.chains), dimension: best.state.length };
  const entries: ([Mark | DrawMark, string] | false)[] = [
    ["chain", say(energyGrid.through ? "legend.projected" : "legend.chains", chains)],
    best.feasible && ["best", say("legend.best", { value: formatNumber(sign * best.energy, 5) })],
    followed !== undefined && !result.path && ["followed", say("legend.followed")],
    scene.start !== undefined && ["start", say("legend.start")],
    strip > 0 && ["bars", say("legend.bars")],
    comparison !== undefined && ["exact", say("legend.exact")],
    constraints.length > 0 && [boundaryMark, say("legend.boundary")],
    constraints.some(({ isEquality }) => !isEquality) && [infeasibleMark, say("legend.infeasible")],
    !energyGrid.energies.every(Number.isFinite) && ["hatching", say("legend.undefined")],
  ];
  return entries.filter((entry) => entry !== false);
}
