import type { Result } from "../../../bridge";
import type { ExportContext } from "../../../problems/common/kind";
import { svgOf, svgPen } from "../../../render/svg/pen";
import { createFigure, headingOf, STILL, sizeOf } from "./figure";

/** The figure that a PNG has, drawn by the same painters with a pen that writes SVG. */
export async function makeSvg(context: ExportContext, surface = sizeOf(context, STILL)): Promise<Blob> {
  const { width, height, ratio } = surface;
  const result = context.playground.player.result.peek() as Result;
  const figure = await createFigure(context, result.scene, surface, svgPen(width * ratio, height * ratio));
  await figure.draw(result);
  return new Blob([svgOf(figure.pen, ratio, headingOf(context))], { type: "image/svg+xml" });
}
