import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { FilledScene } from "../../../bridge";
import { watchedChains } from "../../../model/player";
import type { ExportContext } from "../../../problems/common/kind";
import type { Task } from "../../../util/download";
import { createFigure } from "./figure";

const SURFACE = { width: 720, height: 500, ratio: 1 };
const MAX_FRAMES = 75;
const FRAME_MS = 80;
const LAST_FRAME_MS = 1500;
/** The palette index reserved for transparency. */
const TRANSPARENT = 255;
const KEEP_EARLIER_FRAME = 1;
/** The colours of a model's drawing are chosen afresh this often, and for the last frame. */
const PALETTE_FRAMES = 10;

/** The whole run in evenly spaced frames, from a separate run that leaves the page's unchanged. */
export async function makeGif(
  context: ExportContext,
  scene: FilledScene,
  { signal, report }: Task,
): Promise<Blob> {
  const { engine, viewport } = context.playground;
  const { width, height } = SURFACE;
  const figure = await createFigure(context, scene, SURFACE);
  const gif = GIFEncoder();
  const last = Math.min(MAX_FRAMES - 1, scene.sweeps);
  const live = await engine.start(scene);
  try {
    await live.watch(watchedChains(live, viewport.followed.peek()));
    let colours: number[][] | undefined;
    let previous: Uint8Array | undefined;
    for (let frame = 0; frame <= last; frame++) {
      const result = await live.seek(Math.round((frame * scene.sweeps) / Math.max(1, last)), { signal });
      await figure.draw(result);
      const { data } = figure.pen.getImageData(0, 0, width, height);
      // A landscape's colour bar and legend show every colour in the first frame. A drawing gains new ones.
      if (result.drawings && (last - frame) % PALETTE_FRAMES === 0)
        [colours, previous] = [undefined, undefined];
      colours ??= quantize(data, TRANSPARENT);
      const indexes = applyPalette(data, colours);
      // A pixel that has not changed is left transparent, which makes the file several times smaller.
      const changes = indexes.map((index, pixel) => (index === previous?.[pixel] ? TRANSPARENT : index));
      gif.writeFrame(changes, width, height, {
        palette:
          previous && !result.drawings
            ? undefined
            : Array.from({ length: 256 }, (_, index) => colours?.[index] ?? [0, 0, 0]),
        delay: frame === last ? LAST_FRAME_MS : FRAME_MS,
        transparent: true,
        transparentIndex: TRANSPARENT,
        dispose: KEEP_EARLIER_FRAME,
      });
      previous = indexes;
      report((frame + 1) / (last + 1));
    }
  } finally {
    live.close();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
