import type { Vector } from "./camera";
import { type Field, mix } from "./terrain";

/** Far below any height. It is finite, so that it can be interpolated. */
const OPEN = -1e3;

/**
 * For each cell, the height below which the ground between it and the viewer hides a point. `toViewer` is in u, v and
 * height. One sweep away from the viewer gives them all:
 *
 *     horizon(p) = max(ground(q), horizon(q)) − rise,
 *
 * where q is one row or column nearer along the line of sight, which climbs by `rise` on the way.
 */
export function horizonOf({ columns, rows, values }: Field, toViewer: Vector): Field {
  const [across, up] = [toViewer[0] * columns, toViewer[1] * rows];
  const isByColumn = Math.abs(across) > Math.abs(up);
  const [forward, sideways] = isByColumn ? [across, up] : [up, across];
  const [lines, length] = isByColumn ? [columns, rows] : [rows, columns];
  const [lineStride, stride] = isByColumn ? [1, columns] : [columns, 1];
  const drift = sideways / Math.abs(forward);
  const rise = toViewer[2] / Math.abs(forward);
  const step = Math.sign(forward);

  const horizon = new Float32Array(values.length).fill(OPEN);
  const cover = (cell: number) => {
    const height = values[cell] as number;
    return Math.max(Number.isNaN(height) ? OPEN : height, horizon[cell] as number);
  };
  for (let count = 1; count < lines && step !== 0; count++) {
    const line = step > 0 ? lines - 1 - count : count;
    for (let at = 0; at < length; at++) {
      const place = at + drift;
      if (place < -1e-6 || place > length - 1 + 1e-6) continue;
      const first = Math.max(0, Math.min(Math.floor(place), length - 2));
      const nearer = (line + step) * lineStride + first * stride;
      const height = mix(cover(nearer), cover(nearer + stride), place - first) - rise;
      horizon[line * lineStride + at * stride] = Math.max(OPEN, height);
    }
  }
  return { columns, rows, values: horizon };
}
