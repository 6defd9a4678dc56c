// Where the large picture and the small ones go.

import type { Box } from "../../../render/plot";
import { clamp } from "../../../util/axis";

/** A picture with its label above it. */
export interface Panel {
  whole: Box;
  label: Box;
  picture: Box;
}

export interface Layout {
  large: Panel;
  small: Panel[];
}

const MAX_SMALL = 4;
const GAP = 8;
/** The least room for a small picture and its label, in CSS pixels. */
const SMALL = { width: 84, height: 84 };
export const LINE_HEIGHT = 14;

/** Edges fall on device pixels, so that one panel can be painted again without touching the next. */
export function layOut(room: Box, wanted: number, isWide: boolean, ratio: number): Layout {
  const { left, top, width, height } = room;
  const snap = (length: number) => Math.round(length * ratio) / ratio;
  function panel(x: number, y: number, across: number, down: number, head: number): Panel {
    const whole = {
      left: snap(x),
      top: snap(y),
      width: snap(x + across) - snap(x),
      height: snap(y + down) - snap(y),
    };
    const picture = { ...whole, top: whole.top + snap(head), height: whole.height - snap(head) };
    return { whole, label: { ...whole, height: snap(head) }, picture };
  }
  const large = (across: number, down: number) => panel(left, top, across, down, 20);
  const small = (x: number, y: number, across: number, down: number) =>
    panel(x, y, across, down, across < 170 ? 2 * LINE_HEIGHT + 4 : LINE_HEIGHT + 6);
  const countAlong = (length: number, least: number) =>
    Math.min(wanted, MAX_SMALL, Math.floor((length + GAP) / (least + GAP)));

  const isBelow = height > 2.8 * SMALL.height && (isWide || height > 0.95 * width);
  if (isBelow) {
    const count = countAlong(width, SMALL.width);
    const across = Math.min(260, (width + GAP) / count - GAP);
    const down = clamp((isWide ? 0.2 : 0.24) * height, SMALL.height, across + 30);
    const first = left + (width + GAP - count * (across + GAP)) / 2;
    const y = top + height - down;
    return {
      large: large(width, count > 0 ? height - down - GAP : height),
      small: Array.from({ length: count }, (_, at) => small(first + at * (across + GAP), y, across, down)),
    };
  }

  const across = clamp(0.2 * width, SMALL.width, 190);
  const count = width < 3 * SMALL.width ? 0 : countAlong(height, Math.max(SMALL.height, 0.62 * across));
  const down = Math.min(across + 30, (height + GAP) / count - GAP);
  const x = left + width - across;
  return {
    large: large(count > 0 ? width - across - GAP : width, height),
    small: Array.from({ length: count }, (_, at) => small(x, top + at * (down + GAP), across, down)),
  };
}
