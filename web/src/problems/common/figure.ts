// The parts of an exported figure that kinds share.

import type { Result } from "../../bridge";
import { followsSchedule } from "../../model/capabilities";
import type { Comparison } from "../../model/exact-distribution";
import type { Run } from "../../model/player";
import type { Playground } from "../../model/playground";
import { ignoreInputError } from "../../model/scene-loader";
import type { ShownAxis } from "../../model/viewport";
import { FONT_FAMILY } from "../../render/palette";
import { acrossBox, upBox } from "../../render/plot";
import { chainToDraw, type Drawing, type DrawingFor } from "./drawing";
import type { Exports } from "./kind";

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
      pen.font = `13px ${FONT_FAMILY}`;
      pen.fillStyle = palette.ink;
      pen.textAlign = "center";
      const caption = drawing.caption(data, words);
      pen.fillText(caption, acrossBox(legendBox, 0.5), upBox(legendBox, 0.5), box.width);
    };
}
