// The pictures of two runs in an exported figure, each under its label and readings.
import type { Result } from "../../bridge";
import type { Run } from "../../model/player";
import type { Playground } from "../../model/playground";
import type { Pair } from "../../model/versus/pair";
import type { Exports, FigureCanvas } from "../../problems/common/kind";
import { FONT_FAMILY } from "../../render/palette";
import { styleText } from "../../render/plot";
import { formatCount, formatNumber } from "../../text/numbers";
import { bestOf, labelsOf, letterOf, lineOf, SIDES, type Side } from "./sides";

const HEAD_HEIGHT = 52;

/** The second run's playground, except that its landscape is sampled as the first's is, through that one's best point. */
function withLandscapeOf(first: () => Result, { second }: Pair): Playground {
  const sampleFor = (_: Result, pixels: number[]) => second.landscapeSampler.sampleFor(first(), pixels);
  return Object.create(second, { landscapeSampler: { value: { sampleFor } } });
}

/** Divides a figure in two, and gives the function that draws one moment of both runs. */
export function pairFigure(
  canvas: FigureCanvas,
  pair: Pair,
  figure: Exports["figure"],
): (first: Result, second?: Result) => Promise<void> {
  const { pen, words, surface, box, legendBox } = canvas;
  const runs = pair.runs.peek() as [Run, Run];
  const labels = labelsOf(runs, words);
  const width = surface.width / 2;
  const inner = width - 2 * box.left;
  const half = {
    surface: { ...surface, width },
    box: { ...box, top: box.top + HEAD_HEIGHT, width: inner, height: box.height - HEAD_HEIGHT },
    legendBox: { ...legendBox, width: inner },
  };
  let latest: Result;
  const isSliced = pair.first.player.dimension.peek() > 2;
  const playgrounds = [pair.first, isSliced ? withLandscapeOf(() => latest, pair) : pair.second];
  const pictures = playgrounds.map((playground) => figure({ ...canvas, ...half, playground }));

  function drawHead(side: Side, result: Result): void {
    const { colour } = lineOf(side, canvas.palette);
    const readings = [
      bestOf(result, runs[side].description, words).join(" ").trim(),
      words.say("figure.moment", {
        sweep: formatCount(result.sweep),
        sweeps: formatCount(result.scene.sweeps),
        temperature: formatNumber(result.temperature, 3),
      }),
    ];
    pen.fillStyle = colour;
    pen.fillRect(box.left, box.top + 2, inner, 2);
    write(`600 15px ${FONT_FAMILY}`, colour, `${letterOf(side)}: ${labels[side]}`, box.top + 25);
    write(`13px ${FONT_FAMILY}`, canvas.palette.ink, readings.join("  ·  "), box.top + 45);
  }

  function write(font: string, colour: string, text: string, baseline: number): void {
    styleText(pen, font, colour, "left", "alphabetic");
    pen.fillText(text, box.left, baseline, inner);
  }

  return async (first, second = pair.second.player.result.peek() as Result) => {
    const results = [first, second] as const;
    latest = first;
    for (const side of SIDES) {
      pen.save();
      pen.translate(side * width, 0);
      await pictures[side]?.(results[side]);
      drawHead(side, results[side]);
      pen.restore();
    }
  };
}
