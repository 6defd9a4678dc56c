// The parts of an exported figure that kinds share.

import type { Result } from "../../bridge";
import { followsSchedule } from "../../model/capabilities";
import type { Comparison } from "../../model/exact-distribution";
import type { Run } from "../../model/player";
import type { Playground } from "../../model/playground";
import { ignoreInputError } from "../../model/scene-loader";
import type { ShownAxis } from "../../model/viewport";
import { FONT_FAMILY } from "../../render/palette";
import { acrossBox, styleText, upBox } from "../../render/plot";
import { chainToDraw, type Drawing, type DrawingFor } from "./drawing";
import type { Exports } from "./kind";

const LINE_HEIGHT = 15;

/** Undefined if the exact distribution is switched off or unavailable. */
export async function comparisonFor(
  { exactDistribution, isCompared }: Playground,
  result: Result,
  axes: ShownAxis[] = [],
  pixels: number[] = [],
): Promise<Comparison | undefined> {
  if (!isCompared.peek() || !followsSchedule(result.scene)) return undefined;
  return exactDistribution.compare(result, axes, pixels).catch(ignoreInputError);
}

/** The figure of a kind that has a `Drawing`. Its caption stands in for a legend. */
export function stateFigure(drawingFor: DrawingFor): Exports["figure"] {
  return ({ playground, palette, words, pen, box, legendBox }) =>
    async (result) => {
      const drawing = drawingFor(result.scene) as Drawing;
      const { description } = playground.player.run.peek() as Run;
      const comparison = drawing.showsExact?.(description)
        ? await comparisonFor(playground, result)
        : undefined;
      const chain = chainToDraw(drawing, result, playground.viewport.followed.peek());
      const data = { result, description, exact: comparison?.exact, chain };
      drawing.draw({ ...data, pen, box, palette, words });
      styleText(pen, `13px ${FONT_FAMILY}`, palette.ink, "center", "middle");
      const caption = drawing.caption(data, words);
      const lines = pen.measureText(caption).width > box.width ? inTwoLines(caption) : [caption];
      lines.forEach((line, index) => {
        const y = upBox(legendBox, 0.5) + LINE_HEIGHT * (index - (lines.length - 1) / 2);
        pen.fillText(line, acrossBox(legendBox, 0.5), y, box.width);
      });
    };
}

/** Breaks after the space or Chinese stop that is nearest to the middle. */
function inTwoLines(text: string): string[] {
  const offCentre = (at: number) => Math.abs(at - text.length / 2);
  const breaks = [...text.matchAll(/[ 。，](?=.)/g)].map(({ index }) => index + 1);
  const [at] = breaks.sort((one, other) => offCentre(one) - offCentre(other));
  return at ? [text.slice(0, at).trimEnd(), text.slice(at)] : [text];
}
