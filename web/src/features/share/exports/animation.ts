// The frames that the GIF and the video share.
import type { FilledScene, LiveRun, Result } from "../../../bridge";
import { type Run, watchChains } from "../../../model/player";
import { sweepAt } from "../../../model/versus/timeline";
import type { ExportContext } from "../../../problems/common/kind";
import type { Task } from "../../../util/download";
import { type Figure, pairOf } from "./figure";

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
 * Draws the whole run, or both of two, on `figure` in evenly spaced frames, and yields after each. They come from a separate run,
 * which leaves the page's unchanged.
 */
export async function* drawFrames(
  figure: Figure,
  context: ExportContext,
  scene: FilledScene,
  { signal, report }: Task,
): AsyncGenerator<Frame> {
  const { engine, player, viewport } = context.playground;
  const pair = pairOf(context);
  const scenes = pair ? [scene, (pair.second.player.run.peek() as Run).live.scene] : [scene];
  const longest = Math.max(...scenes.map(({ sweeps }) => sweeps));
  const isStretched = pair?.isStretched.peek() ?? false;
  const last = Math.min(MAX_FRAMES - 1, longest);
  const runs: LiveRun[] = [];
  try {
    for (const each of scenes) {
      const live = await engine.start(each);
      runs.push(live);
      await watchChains(live, (player.run.peek() as Run).description, viewport.view.peek());
    }
    for (let frame = 0; frame <= last; frame++) {
      const position = Math.round((frame * longest) / Math.max(1, last));
      const seek = (live: LiveRun) => {
        const { sweeps } = live.scene;
        return live.seek(Math.min(sweeps, sweepAt(position, sweeps, longest, isStretched)), { signal });
      };
      const [result, second] = (await Promise.all(runs.map(seek))) as [Result, Result?];
      await figure.draw(result, second);
      yield { result, remaining: last - frame, periods: frame === last ? HELD_PERIODS : 1 };
      report((frame + 1) / (last + 1));
    }
  } finally {
    for (const live of runs) live.close();
  }
}
