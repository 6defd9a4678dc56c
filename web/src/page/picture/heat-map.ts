import { placeContour, traceContours } from "./contours";
import { levelsOf } from "./energy-scale";
import { canvasOf } from "./layer";
import type { Palette, Rgb } from "./palette";
import { type Box, hatch, type Pen, rectOf } from "./plot";
import type { Terrain } from "./terrain";

const LEVELS = 9;

/** The energies at which contours are drawn. The colour bar marks the same ones. */
export function contourLevels({ scale }: Terrain): number[] {
  return levelsOf(scale, LEVELS);
}

/** Fills a box with the terrain's colours, over hatching that shows where it is undefined. */
export function paintColours(pen: Pen, box: Box, terrain: Terrain, palette: Palette): Float32Array {
  const { energies, scale } = terrain;
  const [columns = 1, rows = 1] = terrain.size;
  const heights = new Float32Array(energies.length);
  const image = new ImageData(columns, rows);
  const bytes = image.data;
  let hasHoles = false;
  for (let row = 0; row < rows; row++) {
    let pixel = (rows - 1 - row) * columns * 4;
    for (let cell = row * columns; cell < (row + 1) * columns; cell++, pixel += 4) {
      const energy = energies[cell] as number;
      if (!Number.isFinite(energy)) {
        heights[cell] = Number.NaN;
        hasHoles = true;
        continue;
      }
      const height = scale.fractionOf(energy);
      const colour = palette.ramp[Math.round(height * 255)] as Rgb;
      heights[cell] = height;
      bytes[pixel] = colour[0];
      bytes[pixel + 1] = colour[1];
      bytes[pixel + 2] = colour[2];
      bytes[pixel + 3] = 255;
    }
  }
  pen.fillStyle = palette.paper;
  pen.fillRect(...rectOf(box));
  if (hasHoles) hatch(pen, box, palette);
  pen.drawImage(canvasOf(image), ...rectOf(box));
  return heights;
}

/** Paints the colours and their contours. */
export function paintHeatMap(pen: Pen, box: Box, terrain: Terrain, palette: Palette): void {
  const heights = paintColours(pen, box, terrain, palette);
  const [columns = 1] = terrain.size;
  const levels = contourLevels(terrain).map((level) => Math.fround(terrain.scale.fractionOf(level)));

  // One device pixel wide: browsers draw such lines several times faster than wider ones.
  pen.lineWidth = 1 / pen.getTransform().a;
  const strength = Math.min(2, pen.getTransform().a);
  traceContours(heights, columns, levels).forEach((line, index) => {
    pen.strokeStyle = contourColour(palette, levels[index] as number, strength);
    pen.beginPath();
    placeContour(box, terrain.size, line, (x1, y1, x2, y2) => {
      pen.moveTo(x1, y1);
      pen.lineTo(x2, y2);
    });
    pen.stroke();
  });
}

/** Light where the ramp is dark at this height, and dark where it is light. */
export function contourColour({ ramp }: Palette, height: number, strength: number): string {
  const green = ramp[Math.round(height * 255)]?.[1] ?? 0;
  return green < 150 ? `rgb(255 255 255 / ${0.24 * strength})` : `rgb(8 40 70 / ${0.24 * strength})`;
}
