import { type Box, type Pen, penFor, rectOf } from "../../../render/plot";
import type { Setting } from "./state-picture";

/** All that a backdrop depends on, besides its size and the theme. */
interface Inputs {
  numbers: Float64Array;
  others: unknown;
}

/** The part of a picture that stands still. It is copied from a canvas of its own until its inputs change. */
export class Backdrop {
  #key = "";
  #numbers: Float64Array = new Float64Array();
  #pen: Pen | undefined;

  paint(
    { pen, ratio, palette }: Setting,
    box: Box,
    { numbers, others }: Inputs,
    draw: (pen: Pen) => void,
  ): void {
    const key = JSON.stringify([box.width, box.height, ratio, palette.paper, numbers.length, others]);
    const isCurrent =
      key === this.#key && numbers.every((number, at) => Object.is(number, this.#numbers[at]));
    if (!this.#pen || !isCurrent) {
      this.#pen = penFor(pen, box.width * ratio, box.height * ratio, { alpha: false });
      this.#pen.setTransform(ratio, 0, 0, ratio, -box.left * ratio, -box.top * ratio);
      this.#pen.fillStyle = palette.paper;
      this.#pen.fillRect(...rectOf(box));
      draw(this.#pen);
      this.#key = key;
      this.#numbers = numbers;
    }
    pen.drawImage(this.#pen.canvas, ...rectOf(box));
  }
}
