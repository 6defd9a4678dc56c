import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Engine } from "../../bridge";
import type { Preset } from "../../model/draft";
import { usePlayground } from "../../playground/context";
import type { Thumbnail } from "../../problems/common/kind";
import { loadThumbnails } from "../../problems/registry";
import { usePalette } from "../../render/palette";
import { fitCanvas, type Pen, rectOf } from "../../render/plot";
import { useWords } from "../../ui/appearance";

type Pictured = Omit<Preset, "id">;

/** Every picture is painted at this size, and scaled to its card. */
const BOX = { left: 0, top: 0, width: 270, height: 180 };
const RATIO = 2;

const made = new WeakMap<Pictured, Thumbnail>();
/** Settles when the engine has done all that was asked of it so far. */
let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Pictures are made one at a time, so that they take one worker from the run and no more. Undefined if `isWanted` is
 * false when this one's turn comes.
 */
async function make(engine: Engine, preset: Pictured, isWanted: () => boolean) {
  // A picture that waits for the whole engine to arrive must not hold up the landscapes.
  const [{ thumbnailOf }] = await Promise.all([loadThumbnails(), engine.preload(preset.scene)]);
  const turn = lastTurn.then(async () => {
    if (!made.has(preset) && isWanted()) made.set(preset, await thumbnailOf(engine, preset));
    return made.get(preset);
  });
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** A preset's picture, which is made when it is first scrolled into view. */
export function Picture({ preset }: { preset: Pictured }) {
  const { engine } = usePlayground();
  const words = useWords();
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  const thumbnail = useSignal<Thumbnail | "failed" | undefined>(undefined);

  useEffect(() => {
    let isInView = false;
    const observer = new IntersectionObserver(async (entries) => {
      isInView = entries.at(-1)?.isIntersecting ?? false;
      if (!isInView) return;
      const outcome = await make(engine, preset, () => isInView).catch(() => "failed" as const);
      if (outcome) thumbnail.value = outcome;
    });
    observer.observe(canvas.current as Element);
    return () => {
      isInView = false;
      observer.disconnect();
    };
  }, []);

  const paint = thumbnail.value;
  useLayoutEffect(() => {
    if (typeof paint !== "function") return;
    const pen = canvas.current?.getContext("2d") as Pen;
    fitCanvas(pen, { ...BOX, ratio: RATIO });
    pen.fillStyle = palette.paper;
    pen.fillRect(...rectOf(BOX));
    pen.save();
    paint({ pen, ratio: RATIO, palette, words }, BOX);
    pen.restore();
  }, [paint, palette]);

  return (
    <span class="gallery-picture" data-drawn={typeof paint === "function"}>
      <canvas ref={canvas} />
      {paint === "failed" && words.say("gallery.noPicture")}
    </span>
  );
}
