// The frames that the GIF and the video share.
import type { FilledScene, Result } from "../../../bridge";
import { type Run, watchChains } from "../../../model/player";
import type { ExportContext } from "../../../problems/common/kind";
import type { Task } from "../../../util/download";
import type { Figure } from "./figure";

/** In CSS pixels. */
export const FRAME_SIZE = { width: 720, height: 500 };
export const FRAME_MS = 80;
const MAX_FRAMES = 75;
/** The last frame is held for this many periods. */
const HELD_PERIODS = 19;

interface Frame {
  result: Result;
  /** How many frames follow. */
  remaining: number;
  /** How long it is shown, in periods of `FRAME_MS`. */
  periods: number;
}

/**
 * Draws the whole run on `figure` in evenly spaced frames, and yields after each. They come from a separate run,
 * which leaves the page's unchanged.
 */
export async function* drawFrames(
  figure: Figure,
  context: ExportContext,
  scene: FilledScene,
  { signal, report }: Task,
): AsyncGenerator<Frame> {
  const { engine, player, viewport } = context.playground;
  const last = Math.min(MAX_FRAMES - 1, scene.sweeps);
  const live = await engine.start(scene);
  try {
    await watchChains(live, (player.run.peek() as Run).description, viewport.view.peek());
    for (let frame = 0; frame <= last; frame++) {
      const result = await live.seek(Math.round((frame * scene.sweeps) / Math.max(1, last)), { signal });
      await figure.draw(result);
      yield { result, remaining: last - frame, periods: frame === last ? HELD_PERIODS : 1 };
      report((frame + 1) / (last + 1));
    }
  } finally {
    live.close();
  }
}
