import { FONT_FAMILY } from "../../../render/palette";
import { strokeLine, styleText } from "../../../render/plot";
import { formatTick } from "../../../text/numbers";
import { ticksOf } from "../../../util/axis";
import type { Canvas } from "./marks";

/** The room for the ticks' labels, to the left and below. */
export const AXIS_ROOM = { left: 38, bottom: 18 };

/** A faint grid under a drawing, with its values along two edges. */
export function paintAxes({ pen, projection, palette }: Canvas): void {
  const { left, top, width, height } = projection.box;
  const [across, up] = projection.extent;
  const font = `11px ${FONT_FAMILY}`;
  pen.strokeStyle = palette.grid;
  pen.lineWidth = 1;
  styleText(pen, font, palette.faintInk, "center", "top");
  for (const tick of ticksOf({ range: across, log: false }, width / 90)) {
    const x = Math.round(projection.x(tick)) + 0.5;
    strokeLine(pen, [x, top], [x, top + height]);
    pen.fillText(formatTick(tick), x, top + height + 8);
  }
  styleText(pen, font, palette.faintInk, "right", "middle");
  for (const tick of ticksOf({ range: up, log: false }, Math.max(4, height / 110))) {
    const y = Math.round(projection.y(tick)) + 0.5;
    strokeLine(pen, [left, y], [left + width, y]);
    pen.fillText(formatTick(tick), left - 8, y, AXIS_ROOM.left);
  }
}
