import { type Box, offscreenPen, type Pen, rectOf } from "../../picture/plot";
import type { View } from "./view";

/** Cells this large are set apart by lines. */
const RULED_PIXELS = 14;

let scratch: Pen | undefined;

/** Fills a box with rows of bits: 1 in ink and 0 faint. */
export function drawBits({ pen, palette }: View, box: Box, bits: ArrayLike<number>, columns: number): void {
  const rows = bits.length / columns;
  const image = new ImageData(columns, rows);
  for (let at = 0; at < bits.length; at++) image.data[4 * at + 3] = bits[at] ? 255 : 22;
  scratch ??= offscreenPen(1, 1);
  scratch.canvas.width = columns;
  scratch.canvas.height = rows;
  scratch.putImageData(image, 0, 0);
  scratch.globalCompositeOperation = "source-in";
  scratch.fillStyle = palette.curve;
  scratch.fillRect(0, 0, columns, rows);

  pen.imageSmoothingEnabled = columns > box.width || rows > box.height;
  pen.drawImage(scratch.canvas, ...rectOf(box));

  const [across, down] = [box.width / columns, box.height / rows];
  pen.fillStyle = palette.paper;
  for (let column = 1; across >= RULED_PIXELS && column < columns; column++) {
    pen.fillRect(box.left + column * across - 0.5, box.top, 1, box.height);
  }
  for (let row = 1; down >= RULED_PIXELS && row < rows; row++) {
    pen.fillRect(box.left, box.top + row * down - 0.5, box.width, 1);
  }
}
