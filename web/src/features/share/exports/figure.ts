// A figure for export: the problem's picture, with a title above and a legend below.
import type { Result, Scene } from "../../../bridge";
import { paramsOf } from "../../../model/capabilities";
import type { Pair } from "../../../model/versus/pair";
import type { ExportContext, FigureCanvas } from "../../../problems/common/kind";
import { kindOf } from "../../../problems/registry";
import { LEGEND_HEIGHT } from "../../../render/landscape/legend";
import { FONT_FAMILY } from "../../../render/palette";
import { offscreenPen, type Pen, type Surface, styleText } from "../../../render/plot";
import { formatCount, formatNumber } from "../../../text/numbers";
import { joinSentences, type Words } from "../../../text/words";
import { pairFigure } from "../../versus/figure";

export const STILL: Surface = { width: 900, height: 620, ratio: 2 };
const HEAD_HEIGHT = 60;
const MARGIN = 18;
/** How many times wider a figure of two runs is. */
const PAIR_WIDTH = 1.5;

export interface Figure {
  pen: Pen;
  /** A figure of two runs draws the second at `second`, or else as the page shows it. */
  draw(result: Result, second?: Result): Promise<void>;
}

/** Undefined unless the page shows two runs and both have started. */
export function pairOf({ playground }: ExportContext): Pair | undefined {
  const pair = playground.pair.peek();
  return pair?.runs.peek() && pair;
}

/** The size of the page's figure, given that of a figure of one run. */
export function sizeOf(context: ExportContext, single: Surface): Surface {
  return pairOf(context) ? { ...single, width: PAIR_WIDTH * single.width } : single;
}

function pixelPen({ width, height, ratio }: Surface): Pen {
  return offscreenPen(width * ratio, height * ratio, { willReadFrequently: true });
}

export async function createFigure(
  context: ExportContext,
  scene: Scene,
  surface: Surface,
  pen = pixelPen(surface),
): Promise<Figure> {
  const { width, height, ratio } = surface;
  pen.scale(ratio, ratio);
  const legendBox = {
    left: MARGIN,
    top: height - LEGEND_HEIGHT,
    width: width - 2 * MARGIN,
    height: LEGEND_HEIGHT,
  };
  const box = { ...legendBox, top: HEAD_HEIGHT, height: legendBox.top - HEAD_HEIGHT };
  const canvas = { ...context, pen, surface, box, legendBox };
  const { figure } = await kindOf(scene, context.playground.player.run.peek()?.description).loadExports();
  const pair = pairOf(context);
  const drawPicture = pair ? pairFigure(canvas, pair, figure) : figure(canvas);
  async function draw(result: Result, second?: Result) {
    pen.fillStyle = context.palette.paper;
    pen.fillRect(0, 0, width, height);
    await drawPicture(result, second);
    drawHead(canvas, result);
  }
  return { pen, draw };
}

export function headingOf({ playground: { editor }, words }: ExportContext): string {
  const preset = editor.preset.peek();
  return editor.story.peek().title || words.say(preset ? `preset.${preset.id}` : "embed.untitled");
}

function drawHead(canvas: FigureCanvas, { scene, sweep, temperature, best }: Result): void {
  const { words, palette, pen } = canvas;
  // Each of two runs has a head of its own, which gives its moment.
  const isAlone = !pairOf(canvas);
  const params = Object.entries(paramsOf(scene)).map(([name, { value }]) => `${name} = ${value}`);
  const formula = [
    ...params,
    ...((scene.problem.energy ?? scene.problem.model)?.trim().split(/\n+/) ?? []),
  ].join("; ");
  const moment = words.say("figure.moment", {
    sweep: formatCount(sweep),
    sweeps: formatCount(scene.sweeps),
    temperature: formatNumber(temperature, 3),
  });
  const maxWidth = canvas.box.width;
  styleText(pen, `13px ${FONT_FAMILY}`, palette.ink, "right", "alphabetic");
  if (isAlone) pen.fillText(moment, MARGIN + maxWidth, 28);
  pen.font = `600 17px ${FONT_FAMILY}`;
  pen.textAlign = "left";
  pen.fillText(ellipsize(pen, headingOf(canvas), maxWidth - 240), MARGIN, 28);
  pen.font = `13px ${FONT_FAMILY}`;
  pen.fillStyle = palette.faintInk;
  const warning = isAlone && !best.feasible && words.say("figure.infeasible");
  pen.fillText(ellipsize(pen, joinSentences(warning, formula), maxWidth), MARGIN, 49);
}

function ellipsize(pen: Pen, text: string, maxWidth: number): string {
  const characters = [...text.slice(0, 400)];
  if (pen.measureText(characters.join("")).width <= maxWidth) return characters.join("");
  while (characters.length > 0 && pen.measureText(`${characters.join("")}…`).width > maxWidth)
    characters.pop();
  return `${characters.join("")}…`;
}

/** Draws the result that the page is showing. */
export async function makePng(context: ExportContext): Promise<Blob> {
  const result = context.playground.player.result.peek() as Result;
  const figure = await createFigure(context, result.scene, sizeOf(context, STILL));
  await figure.draw(result);
  return pngOf(figure.pen.canvas, context.words);
}

export function pngOf(canvas: HTMLCanvasElement, { say }: Words): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error(say("export.failed"))))),
  );
}
