// The stage's picture and caption for a model.

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { PALETTES } from "../../render/palette";
import type { Pen } from "../../render/plot";
import { DRAWING_CAMERA } from "../../render/surface/camera";
import { formatCount } from "../../text/numbers";
import { joinSentences } from "../../text/words";
import { useLanguage, useTheme, useWords } from "../../ui/appearance";
import { PictureFrame, usePictureCanvas } from "../common/picture-frame";
import { listenForTurning } from "../common/turning";
import type { Arrangement, Placed } from "./picture/painter";
import { BEST } from "./picture/state-picture";
import { summarise } from "./picture/summary";
import { Screen } from "./screen";
import { enlarge, painterFor, wantedLarge } from "./shown";
import { fetchSolidPainter, hasSpheres, solidPainterFor } from "./spheres";

export function Picture() {
  const playground = usePlayground();
  const { player, viewport } = playground;
  const language = useLanguage();
  const { words } = language;
  const theme = useTheme();
  const picture = usePictureCanvas();
  const screen = useRef<Screen>(undefined);
  const arrangement = useSignal<Arrangement | undefined>(undefined);
  // A run of another kind may arrive just before this picture is replaced.
  const painter = useComputed(() => {
    const description = player.run.value?.description;
    return description?.model && painterFor(playground, description, words);
  });

  const isSolid = useComputed(() => solidPainterFor(player.run.value?.description) !== undefined);

  useSignalEffect(() => {
    if (hasSpheres(player.run.value?.description)) void fetchSolidPainter();
  });

  useSignalEffect(() => {
    if (!isSolid.value) return undefined;
    const listening = new AbortController();
    listenForTurning(picture.canvas.current as HTMLElement, viewport, DRAWING_CAMERA, listening.signal);
    return () => listening.abort();
  });

  useSignalEffect(() => {
    const [result, surface] = [player.result.value, picture.size.value];
    if (!painter.value || !result || !surface) return undefined;
    const moment = {
      painter: painter.value,
      result,
      wanted: wantedLarge(playground, result),
      surface,
      palette: PALETTES[theme.name.value],
      words,
      language: language.id.value,
      camera: viewport.view.value.camera,
      isMoving: player.isMoving.value,
    };
    const frame = requestAnimationFrame((now) => {
      screen.current ??= new Screen(picture.canvas.current?.getContext("2d", { alpha: false }) as Pen);
      arrangement.value = screen.current.paint(moment, now) ?? arrangement.peek();
    });
    return () => cancelAnimationFrame(frame);
  });

  const isDrawn = painter.value !== undefined && arrangement.value !== undefined;
  const hasDrawing = Boolean(player.run.value?.description.model?.layers.length);
  return (
    <>
      <PictureFrame
        picture={picture}
        class={isSolid.value ? "turned drawing" : "still"}
        label={words.say(hasDrawing ? "drawing.label" : "drawing.label.unknowns")}
        isDrawn={isDrawn}
        keys={isSolid.value ? words.say("surface.keys") : undefined}
        summary={arrangement.value && <Summary chain={arrangement.value.large.chain} />}
      >
        {null}
      </PictureFrame>
      {/* Keyed by place, so that the keyboard's focus stays put when the chains change places. */}
      {isDrawn && arrangement.value?.small.map((panel, place) => <SmallPicture key={place} panel={panel} />)}
    </>
  );
}

/** A button that lies over a small picture. */
function SmallPicture({ panel: { whole, chain } }: { panel: Placed }) {
  const playground = usePlayground();
  const { say } = useWords();
  const label =
    chain === BEST ? say("drawing.enlarge") : say("drawing.follow", { chain: formatCount(chain + 1) });
  const { left, top, width, height } = whole;
  return (
    <button
      type="button"
      class="small-picture"
      style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}
      title={label}
      aria-label={label}
      onClick={() => enlarge(playground, chain)}
    />
  );
}

function Summary({ chain }: { chain: number }) {
  const description = usePlayground().player.run.value?.description;
  const result = useThrottledResult();
  const words = useWords();
  return description?.model && result ? summarise(description, result, chain, words) : null;
}

export function Caption() {
  const { player, isEmbedded } = usePlayground();
  const model = player.run.value?.description.model;
  const { say } = useWords();
  if (!model) return <p class="view-caption">{say("load.waiting")}</p>;
  // An embed has little height to spare.
  if (isEmbedded) return null;
  const isDefault = model.layers.length === 0;
  const hasSingles = model.unknowns.some(({ shape }) => shape.length === 0);
  const hasArrays = model.unknowns.some(({ shape }) => shape.length > 0);
  return (
    <p class="view-caption">
      {joinSentences(
        solidPainterFor(player.run.value?.description) && say("surface.turn"),
        isDefault && hasSingles && say("drawing.caption.ranges"),
        (!isDefault || hasArrays) && say("drawing.caption"),
      )}
    </p>
  );
}
