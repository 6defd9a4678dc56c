import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { FilledScene } from "../../../bridge";
import type { ExportContext } from "../../../problems/common/kind";
import type { Task } from "../../../util/download";
import { drawFrames, FRAME_MS, FRAME_SIZE } from "./animation";
import { createFigure, sizeOf } from "./figure";

/** The palette index reserved for transparency. */
const TRANSPARENT = 255;
const KEEP_EARLIER_FRAME = 1;
/** The colours of a model's drawing, or of a path, are chosen afresh this often, and for the last frame. */
const PALETTE_FRAMES = 10;

export async function makeGif(context: ExportContext, scene: FilledScene, task: Task): Promise<Blob> {
  const surface = sizeOf(context, { ...FRAME_SIZE, ratio: 1 });
  const { width, height } = surface;
  const figure = await createFigure(context, scene, surface);
  const gif = GIFEncoder();
  let colours: number[][] | undefined;
  let previous: Uint8Array | undefined;
  for await (const { result, remaining, periods } of drawFrames(figure, context, scene, task)) {
    const { data } = figure.pen.getImageData(0, 0, width, height);
    // A landscape's colour bar and legend show every colour in the first frame. A drawing or a path gains more.
    const gainsColours = result.drawings || result.path;
    if (gainsColours && remaining % PALETTE_FRAMES === 0) [colours, previous] = [undefined, undefined];
    colours ??= quantize(data, TRANSPARENT);
    const indexes = applyPalette(data, colours);
    // A pixel that has not changed is left transparent, which makes the file several times smaller.
    const changes = indexes.map((index, pixel) => (index === previous?.[pixel] ? TRANSPARENT : index));
    gif.writeFrame(changes, width, height, {
      palette:
        previous && !gainsColours
          ? undefined
          : Array.from({ length: 256 }, (_, index) => colours?.[index] ?? [0, 0, 0]),
      delay: periods * FRAME_MS,
      transparent: true,
      transparentIndex: TRANSPARENT,
      dispose: KEEP_EARLIER_FRAME,
    });
    previous = indexes;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
