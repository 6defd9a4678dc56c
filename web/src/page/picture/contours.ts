import type { Box } from "./plot";

/** Past this many pieces the lines would only be noise, and slow noise. */
const MOST_SEGMENTS = 60_000;

/**
 * Marching squares. For each of the rising `levels` it returns line segments as x1, y1, x2, y2, …
 * in cell units, where cell (i, j) has its centre at (i + ½, j + ½).
 *
 * A square with a NaN corner is skipped, so no line runs along the edge of an undefined region or
 * of the picture. Ground too rough to read gets no lines at all.
 */
export function traceContours(heights: Float32Array, columns: number, levels: number[]): number[][] {
  const lines = levels.map((): number[] => []);
  const rows = heights.length / columns;
  let segments = 0;
  for (let row = 0; row < rows - 1; row++) {
    for (let column = 0; column < columns - 1; column++) {
      const cell = row * columns + column;
      const a = heights[cell] as number;
      const b = heights[cell + 1] as number;
      const c = heights[cell + columns + 1] as number;
      const d = heights[cell + columns] as number;
      const low = Math.min(a, b, c, d);
      const high = Math.max(a, b, c, d);
      for (let index = 0; index < levels.length; index++) {
        const level = levels[index] as number;
        if (!(level <= high)) break;
        if (level <= low) continue;
        const corners: Corners = [a - level, b - level, c - level, d - level];
        crossSquare(lines[index] as number[], column + 0.5, row + 0.5, corners);
        segments++;
      }
    }
    if (segments > MOST_SEGMENTS) return levels.map(() => []);
  }
  return lines;
}

/** Gives each of one level's segments to `draw`, in CSS pixels, for a grid of this size that fills the box. */
export function placeContour(
  box: Box,
  [columns = 1, rows = 1]: number[],
  line: number[],
  draw: (x1: number, y1: number, x2: number, y2: number) => void,
): void {
  const x = (at: number) => box.left + ((line[at] as number) / columns) * box.width;
  const y = (at: number) => box.top + (1 - (line[at] as number) / rows) * box.height;
  for (let at = 0; at < line.length; at += 4) draw(x(at), y(at + 1), x(at + 2), y(at + 3));
}

/** Heights above the level, anticlockwise from the corner (x, y). */
type Corners = [number, number, number, number];

function crossSquare(line: number[], x: number, y: number, [a, b, c, d]: Corners): void {
  const start = line.length;
  if (a < 0 !== b < 0) line.push(x + a / (a - b), y);
  if (b < 0 !== c < 0) line.push(x + 1, y + b / (b - c));
  if (d < 0 !== c < 0) line.push(x + d / (d - c), y + 1);
  if (a < 0 !== d < 0) line.push(x, y + a / (a - d));

  // At a saddle the pairs above cut off b and d. If the centre sides with them, cut off a and c.
  const isSaddle = line.length - start === 8;
  if (isSaddle && a + b + c + d < 0 === b < 0) line.push(...line.splice(start, 2));
}
